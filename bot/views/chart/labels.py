"""Fitting names into a narrow column and a small font, without letting two of them look alike."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, groupby, product
from string import ascii_uppercase

from anyascii import anyascii

from bot.views.chart.style import NAME_WIDTH, SMALL, TEXT, drawable, width_of

GAP = 7


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    letter: str = ""  # drawn in a badge before the text, and explained in the key

    @property
    def indent(self) -> int:
        return badge_width(self.letter) + GAP if self.letter else 0

    @property
    def width(self) -> int:
        return self.indent + width_of(self.text, TEXT)


def label_names(names: Iterable[str]) -> dict[str, Label]:
    """How each name is written in the chart.

    A name gets a letter if it cannot be spelled in the font, or if it then reads like another.
    """
    cuts = {name: _cut(_spelled(name), NAME_WIDTH) for name in dict.fromkeys(names)}
    uses, letters = Counter(cuts.values()), _letters()
    labels = {}
    for name, cut in cuts.items():
        if drawable(_unaccented(name)) and (cut == name or uses[cut] == 1):
            labels[name] = Label(cut)
        else:
            letter = next(letters)
            labels[name] = Label(_cut(_spelled(name), NAME_WIDTH - Label("", letter).indent), letter)
    return labels


def badge_width(letter: str) -> int:
    return max(28, width_of(letter, SMALL) + 10)


def detail_lines(label: Label, detail: str) -> list[str]:
    """The small print of a row.

    Members' numbers are never cut. The first line goes beside the name, and is empty if they need more room.
    """
    detail = detail.replace("–", "-")
    if not detail or label.width + GAP + width_of(detail, SMALL) <= NAME_WIDTH:
        return [detail]
    first, *words = detail.split()
    lines = ["", first]
    for word in words:
        if width_of(f"{lines[-1]} {word}", SMALL) <= NAME_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _spelled(name: str) -> str:
    """As much as the font can draw: `Bjørn` is `Bjorn`, `Ash 龍` is `Ash ?`, and `龍王` is nothing."""
    bare = _unaccented(name)
    if drawable(bare):
        return bare
    text = "".join("".join(run) if known else "?" for known, run in groupby(bare, drawable))
    return text if any(one.isalnum() for one in text) else ""


def _unaccented(name: str) -> str:
    """The name with its Latin letters and its punctuation in ASCII, where the font lacks them."""
    parts = (one for one in unicodedata.normalize("NFKD", name) if not unicodedata.combining(one))
    return "".join(anyascii(one) if _is_latin(one) and not drawable(one) else one for one in parts)


def _is_latin(character: str) -> bool:
    is_punctuation = unicodedata.category(character).startswith("P")
    return is_punctuation or unicodedata.name(character, "").startswith(("LATIN", "MODIFIER LETTER"))


def _cut(text: str, room: int) -> str:
    """Shorten a name. The middle goes, since the end of a long name is often what sets it apart."""
    short, kept = text, len(text)
    while width_of(short, TEXT) > room:
        kept -= 1
        tail = kept * 2 // 5
        short = f"{text[: kept - tail].rstrip()}…{text[len(text) - tail :].lstrip()}"
    return short


def _letters() -> Iterator[str]:
    """A to Z, then AA."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
