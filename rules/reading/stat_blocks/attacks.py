"""Reading an Attacks cell: `3 (2 claws, bite)`, `2 claws, 1 bite`, `1 × bite (1d6) or 1 × spit`, `Four`."""

import re
from typing import NamedTuple

from rules.reading.stat_blocks.cells import Warn
from rules.reading.stat_blocks.numbers import plain
from rules.refusal import Refusal
from rules.words import quoted

_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})\b")
_PART = re.compile(r"(?:(\d{1,3})(?:[.,]0+)?(?![\d.,]*\d|d\d|\+) ?[x×]? ?)?([^(\[]*)(?:[(\[](.*)[)\]])?.*")
_TOTAL_AND_PARTS = re.compile(r"(?:1 or )?(\d{1,3})(?: or \d{1,3})? ?\(([^()]*)\)")
_NO_COUNT = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?-[a-z]{3}|[35]/2"
)  # three in two rounds, and the date that a spreadsheet makes of it
_WHOLE_NUMBER = re.compile(r"(\d{1,3})(?:\D*per melee|[,;.] | physical| hand to hand)")  # nothing later adds to it
_DICE = re.compile(r"\dd\d|\bd\d")


class Part(NamedTuple):
    """`2 claws`, with its damage where the cell has that too."""

    times: int
    name: str
    damage: str = ""


def split(text: str, separator: str) -> list[str]:
    """Split at a pattern, except inside brackets."""
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"[(\[]|[)\]]|{separator}", text):
        if match[0] in "([" or match[0] in ")]":
            depth = max(0, depth + (1 if match[0] in "([" else -1))
        elif not depth:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def routines(cell: str) -> list[list[Part]]:
    """The ways in which it may attack, the usual one first. Each is a list of what it does in one turn."""
    text = re.sub(r" ?-?\d+\+(?=[),]| or|$)", "", _in_figures(cell))  # an attack throw, as in 1 (bite 8+)
    if match := _TOTAL_AND_PARTS.fullmatch(text):
        return _from_brackets(int(match[1]), match[2])
    # In `2 claws, 1 bite or breath, 1 tail`, the breath takes only the bite's place.
    items = [split(item, r" or ") for item in split(text, r",(?! or)|/| and |;")]
    if len(items) > 1:
        usual = [part for first, *_ in items for part in _parts(first)]
        return [usual, *(_parts(other) for _, *others in items for other in others)]
    return [_parts(option) for options in items for option in options]


def number_of_attacks(cell: str, warn: Warn) -> int:
    text = _in_figures(cell)
    if not re.match(r"\[?\d", text) or re.match(r"\d+(\.\d*[1-9]|d\d)", text) or _NO_COUNT.fullmatch(text):
        raise Refusal(f"{quoted(cell)} is not a number of attacks.")
    if whole := _WHOLE_NUMBER.match(text):
        if re.search(r"\d", text[whole.end() :]):
            warn(f"{quoted(cell)} was read as {whole[1]}.")
        return int(whole[1])
    return sum(part.times for part in routines(cell)[0])


def _in_figures(cell: str) -> str:
    """`Four` is `4`."""
    return _NUMBER_WORD.sub(lambda word: str(_NUMBER_WORDS.index(word[0]) + 1), plain(cell).removeprefix("att "))


def _parts(text: str) -> list[Part]:
    text = text.rstrip(" ,.")
    if text.startswith("["):
        return [part for item in split(text.strip("[]"), ",") for part in _parts(item)]
    if match := _TOTAL_AND_PARTS.fullmatch(text):
        return _from_brackets(int(match[1]), match[2])[0]
    match = _PART.fullmatch(text)
    assert match, "every part of the pattern may be empty"
    times, name, in_brackets = match.groups("")
    if not times and not _DICE.search(in_brackets) and re.match("see |special|magic|spell", name):
        return []
    return [Part(int(times or 1), name.strip(), in_brackets)]


def _from_brackets(total: int, inside: str) -> list[list[Part]]:
    """`3 (2 claws, bite)`. The total wins where the parts do not add up to it, as in `2 (claws)`."""
    if _DICE.search(inside):
        return [[Part(total, "", inside)]]
    usual, *others = routines(inside) or [[]]
    if sum(part.times for part in usual) != total and len(usual) <= 1:
        usual = [Part(total, usual[0].name if usual else "")]
    elif sum(part.times for part in usual) > total:
        usual = [Part(total, usual[0].name)] if total == 1 else usual
    return [usual, *others]
