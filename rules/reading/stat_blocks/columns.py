"""A stat block's name, and its columns, each of which is a variant and a foe of its own."""

import re
from dataclasses import dataclass, field

from rules.reading.stat_blocks.block import Block
from rules.words import LONGEST_NAME, tidy

_COUNT = r"\d{1,3}|\d?d\d{1,2}(?:\+\d)?"
_COUNT_IN_FRONT = re.compile(rf"({_COUNT}) ?[x×]? (?=\D)")
_COUNT_BEHIND = re.compile(rf" ?(?:\(({_COUNT})\)| [x×]({_COUNT}))$")
_COUNT_IN_A_SENTENCE = re.compile(r" [a-z]+ \d+ [^\W\d]")
_FLAG = re.compile(r"^\W{0,3}(hidden|surprised)\b\W{0,3}(?=\w)|\W{1,3}(hidden|surprised)\W{0,3}$", re.IGNORECASE)
_FLAG_IN_A_LIST = re.compile(r"[,;] ?(hidden|surprised)\b", re.IGNORECASE)
_SUFFIX = re.compile(r" (primary )?characteristics$", re.IGNORECASE)
# A PDF reader copies columns with one space between them: `1d6 1d8/1d8 or 2d4`.
_FLAT_GAP = re.compile(r"(?<=[\d)\]]) (?=[-+]?\d|[A-Z]\d)(?![^(\[]*[)\]])")


@dataclass(slots=True)
class Draft:
    """A block while its lines are being collected. Each cell has its columns, and last its whole text."""

    title: list[str]
    place: str
    cells: dict[str, list[str]] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def blocks_of(draft: Draft) -> list[Block]:
    title, *variants = draft.title
    variants = [variant for variant in variants if variant.strip("- ")]
    columns = {name: [value for value in values[:-1] if value] for name, values in draft.cells.items()}
    width = min((len(columns[name]) for name in ("ac", "hd") if name in columns), default=1)
    if width == 1 and not variants and (flat := _flat_columns(draft.cells)):
        columns, width = flat, len(flat["ac"])
        words = title.split()
        if len(words) > width:
            title, variants = " ".join(words[:-width]), words[-width:]
    width = max(width, len(variants)) if any(len(values) > 1 for values in columns.values()) else 1
    if width == 1:
        cells = {name: values[-1] for name, values in draft.cells.items()}
        return [_block(_variant_name(title, variants[0]) if variants else title, draft, cells)]
    variants += [str(number) for number in range(len(variants) + 1, width + 1)]
    return [
        _block(
            _variant_name(title, variant),
            draft,
            {name: _cell(values, column, width) for name, values in columns.items()},
        )
        for column, variant in enumerate(variants[:width])
    ]


def _flat_columns(cells: dict[str, list[str]]) -> dict[str, list[str]] | None:
    split = {name: _FLAT_GAP.split(values[-1]) for name, values in cells.items()}
    return split if len(split.get("ac", ())) == len(split.get("hd", ())) > 1 else None


def _cell(values: list[str], column: int, width: int) -> str:
    """One value serves every column. If some are missing, which is whose cannot be told."""
    if len(values) >= width:
        return values[column]
    return values[0] if len(values) == 1 else "? " + " | ".join(values) if values else ""


def _variant_name(title: str, variant: str) -> str:
    title = _SUFFIX.sub("", title)
    if title.casefold() in variant.casefold():
        return variant
    return f"{title} {variant}" if variant[0].isdigit() else f"{variant} {title}"


def without_flags(text: str) -> tuple[str, list[str]]:
    """Takes `hidden` and `surprised` off either end of a name or a value, and out of a list in it."""
    flags = [word.lower() for word in _FLAG_IN_A_LIST.findall(text)]
    text = _FLAG_IN_A_LIST.sub("", text)
    while match := _FLAG.search(text):
        text = text[: match.start()] + text[match.end() :]
        flags.append((match[1] or match[2]).lower())
    return text, flags


def _block(title: str, draft: Draft, cells: dict[str, str]) -> Block:
    """The name may be the end of a sentence, and have a number or `hidden` on either side of it."""
    name, flags = without_flags(tidy(_SUFFIX.sub("", title)))
    name, count = name.strip(" :([-,.\"'"), "1"
    if len(name) > LONGEST_NAME or _COUNT_IN_A_SENTENCE.search(name):
        name = re.split(r"[.;:!?] | (?=\d+ \D)", name)[-1]
    if match := _COUNT_IN_FRONT.match(name) or _COUNT_BEHIND.search(name):
        name, count = name.replace(match[0], "", 1), next(filter(None, match.groups()))
    name, inner_flags = without_flags(name)
    flags += [*inner_flags, *draft.flags]
    for key in cells.keys() - {"note"}:
        cells[key], its_flags = without_flags(cells[key])
        flags += its_flags
    if name.isupper() and len(name) > 3:
        name = name.title()
    return Block(name, draft.place, cells | dict.fromkeys(flags, "yes"), count, draft.unused)
