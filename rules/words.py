"""Text as people type and read it: tidying, checking and comparing names, and wording lists and sums."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from rapidfuzz import fuzz, process

from rules.refusal import Refusal

T = TypeVar("T")

_PLURALS = {"is": "are", "has": "have", "attacks": "attack", "sits": "sit", "its": "their", "itself": "themselves"}

LONGEST_NAME = 32
LONGEST_NOTE = 100
_LONGEST_QUOTE = 40
MINUS_SIGNS = "−–"  # besides the hyphen
DASHES = MINUS_SIGNS + "—‑‐"  # noqa: RUF001  # in a book's figures, any of these stands for a minus
_AS_HYPHENS = str.maketrans(dict.fromkeys(MINUS_SIGNS, "-"))

# Controls, and the marks that reverse the direction of the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"


def tidy(text: str) -> str:
    """The text on one line, without stray spaces or control characters."""
    on_one_line = " ".join(text.split())  # first, since a line break is a control character too
    printable = _UNPRINTABLE.sub("", on_one_line)
    return unicodedata.normalize("NFC", " ".join(printable.split()))


def plain_minus(text: str) -> str:
    """A figure with a hyphen for each minus sign. `tidy` leaves them, since a name keeps its dashes."""
    return text.translate(_AS_HYPHENS)


def fold(text: str) -> str:
    """The form in which two names are compared."""
    return tidy(text).casefold()


def keyword(text: str) -> str:
    """The form in which keywords are compared: `Two-Handed`, `two handed` and `two_handed` are one."""
    return re.sub(r"[\W_]+", "", fold(text))


def quoted(text: str) -> str:
    """Someone's input, short enough to repeat in a refusal."""
    text = tidy(text)
    return f"“{text[:_LONGEST_QUOTE]}…”" if len(text) > _LONGEST_QUOTE else f"“{text}”"


def valid_name(text: str) -> str:
    """The text as a new name, or a refusal."""
    name = stored_name(text)
    if all(_is_invisible(character) for character in name):
        raise Refusal("That name would show as a blank. Give at least one letter.")
    return name


def stored_name(text: str) -> str:
    """A name that was saved earlier, or a refusal. It may show as a blank, since release 1.0.0 took such names."""
    name = tidy(text)
    if not name:
        raise Refusal("A name cannot be empty. Give at least one letter.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"{quoted(name)} is too long. A name has at most {LONGEST_NAME} characters.")
    if "▶" in name or re.fullmatch(r"#[-\d,.]+", name):
        raise Refusal(f"{quoted(name)} looks like one of the board's own marks. Choose another name.")
    return name


def _is_invisible(character: str) -> bool:
    """Whether it is a space, a format mark, an accent by itself, or one of the few blank letters and signs."""
    return unicodedata.category(character) in ("Zs", "Cf", "Mn", "Me") or character in _BLANK_GLYPHS


def valid_note(text: str) -> str:
    """The text as a note, or a refusal."""
    note = tidy(text)
    if len(note) > LONGEST_NOTE:
        raise Refusal(f"That text is too long. Keep it to {LONGEST_NOTE} characters.")
    return note


def pick(text: str, choices: Mapping[str, T], what: str) -> T:
    """The choice that `text` names, exactly or by a unique beginning. Never a guess."""
    exact = [name for name in choices if fold(name) == fold(text)]
    typed = keyword(text)
    alike = [name for name in choices if typed and keyword(name) == typed]
    begun = [name for name in choices if typed and keyword(name).startswith(typed)]
    found = exact or alike or begun
    if not found:
        raise Refusal(f"There is no {what} {quoted(text)}. {suggestion(text, _one_name_each(choices))}".strip())
    if any(choices[name] != choices[found[0]] for name in found):
        candidates = _one_name_each({name: choices[name] for name in found})
        raise Refusal(f"{quoted(text)} could be {listed(candidates, 'or')}. Type more of it.")
    return choices[found[0]]


def _one_name_each(choices: Mapping[str, T]) -> list[str]:
    """One name for each choice. Of two, the later is the one to show."""
    return list({id(choice): name for name, choice in choices.items()}.values())


def closest(text: str, names: Iterable[str], likeness: int) -> str | None:
    """The name that is most like the text, if any is at least `likeness` percent like it."""
    match = process.extractOne(text[:60], list(names), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=likeness)
    return match[0] if match else None


def suggestion(text: str, names: Iterable[str]) -> str:
    """`Did you mean Goblin?`, or else the choices."""
    choices = list({name.casefold(): name for name in names}.values())
    if close := closest(tidy(text), choices, likeness=60):
        return f"Did you mean {close}?"
    return f"Choose {listed(choices, 'or')}." if choices else ""


def listed(items: Iterable[str], last: str = "and", most: int = 15) -> str:
    """`Ash, Bo and Cy`."""
    words = list(items)
    if len(words) > most:
        words[most:] = [f"{len(words) - most} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """`1 attack`, `3 attacks`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def arithmetic(terms: Iterable[int]) -> str:
    """`13+2-1`."""
    return "+".join(map(str, terms)).replace("+-", "-")


def worked_out(terms: Sequence[int]) -> str:
    """`13+2-1 = 14`, or a single term by itself."""
    return f"{arithmetic(terms)} = {sum(terms)}" if len(terms) > 1 else arithmetic(terms)


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers in order, split wherever one is skipped."""
    ordered = enumerate(sorted(set(numbers)))
    return [[number for _, number in run] for _, run in groupby(ordered, lambda pair: pair[1] - pair[0])]


def in_the_plural(rest: str) -> str:
    """The rest of a sentence about one, for several: `has lost its action` is `have lost their action`."""
    return " ".join(_PLURALS.get(word, word) for word in rest.split())


def roll_call(members: Iterable[tuple[str, str]]) -> str:
    """List each name once, with its members' tags: `Bo, Goblin 1, 3, 5–9`."""
    groups: dict[str, list[str]] = {}
    for name, tag in members:
        groups.setdefault(name, []).append(tag)
    return ", ".join(f"{name} {_tags(tags)}".strip() for name, tags in groups.items())


def _tags(tags: list[str]) -> str:
    if len(tags) == 1:
        return tags[0]
    numbers = (int(tag) for tag in tags if tag.isdigit())
    spans = [f"{run[0]}–{run[-1]}" if len(run) > 3 else ", ".join(map(str, run)) for run in runs(numbers)]
    hidden = [tag for tag in tags if tag and not tag.isdigit()]
    return ", ".join(spans + hidden)
