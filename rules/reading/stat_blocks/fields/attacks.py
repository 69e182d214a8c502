"""Reading an Attacks cell: `3 (2 claws, bite)`, `2 claws, 1 bite`, `1 × bite (1d6) or 1 × spit`, `Four`."""

import re
from typing import NamedTuple

from rules.reading.stat_blocks.fields.numbers import Warn, plain
from rules.refusal import Refusal
from rules.words import quoted

NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NUMBER_WORD = re.compile(rf"\b({'|'.join(NUMBER_WORDS)})\b")
_TIMES = r"(\d{1,3})(?:[.,]0+)?(?![\d.,]*\d|d\d|\+) ?[x×]? ?"  # 2, 2.0 or 2 ×; not 2.5, 2d6 or a throw of 2+
_NAME = r"([^(\[]*)"
_IN_BRACKETS = r"[(\[](.*)[)\]]"
_PART = re.compile(f"(?:{_TIMES})?{_NAME}(?:{_IN_BRACKETS})?.*")  # 2 × claw (1d4)
_TOTAL_AND_PARTS = re.compile(r"(?:1 or )?(\d{1,3})(?: or \d{1,3})? ?\(([^()]*)\)")  # 3 (2 claws, bite)
_THROW = re.compile(r" ?-?\d+\+(?=[),]| or|$)")  # the 8+ of 1 (bite 8+)
_GAP_AFTER_A_BRACKET = r"(?<=\)) (?:\+ (?=\d))?(?!or |and |plus )"
_NAME_AND_DICE = r"\w[^(,]{0,30}\(\d*d\d"
_AFTER_ITS_DICE = f"{_GAP_AFTER_A_BRACKET}(?={_NAME_AND_DICE})"  # claw (1d3) bite (1d6)
_BETWEEN_PARTS = rf",(?! or)|/| and |;|{_AFTER_ITS_DICE}"
_TIMES_BEHIND = re.compile(r" [x×] ?(\d\d?) ?$")  # sling x2
_RIDER_BEHIND = re.compile(r"\d\)( \+ [a-z][a-z ]*)$")  # touch (1d4) + drain
_TO_HIT = re.compile(r"([-+]\d\d?) to hit")
_OPENING_WORDS = re.compile(r"^(?:(?:starts|begins) with|has|usually|typically|a total of) ")
_NO_BLOW = re.compile("see |special|magic|spell")
_STARTS_WITH_A_COUNT = re.compile(r"(?!\d+\.\d*[1-9]|\d+d\d)\[?\d")  # not 2.5 or 1d4
# Three attacks in two rounds, and the dates that a spreadsheet makes of that.
_IN_TWO_ROUNDS = re.compile(r"[35]/2|\d{4}-\d\d-\d\d.*|\d\d?-[a-z]{3}")
_TOTAL_FIRST = re.compile(r"(\d{1,3})(?:\D*per melee|[,;.] | physical| hand to hand)")  # nothing later adds to it
_DICE = re.compile(r"\dd\d|\bd\d")


class Part(NamedTuple):
    """`2 claws`, with its damage where the cell has that too."""

    times: int
    name: str
    damage: str = ""

    @property
    def bonus(self) -> int:
        """That of `1 horn (+3 to hit)`."""
        match = _TO_HIT.match(self.damage)
        return int(match[1]) if match else 0


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Split at a pattern, except inside brackets."""
    parts, depth, start = [], 0, 0
    for match in re.finditer(rf"[(\[]|[)\]]|{separator}", text):
        if match[0] in ("(", "["):
            depth += 1
        elif match[0] in (")", "]"):
            depth = max(0, depth - 1)
        elif not depth:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def routines(cell: str) -> list[list[Part]]:
    """The ways in which it may attack, the usual one first. Each is a list of what it does in one turn."""
    text = _THROW.sub("", with_digits(cell))
    if match := _TOTAL_AND_PARTS.fullmatch(text):
        return _from_brackets(int(match[1]), match[2])
    # In `1 bite, 1 sting or 2 talons, 1 sting`, an attack that comes again shows each side to be a whole routine.
    sides = [split_outside_brackets(side, _BETWEEN_PARTS) for side in split_outside_brackets(text, r",? or ")]
    if len(sides) > 1 and min(map(len, sides)) > 1 and set(sides[0]) & set(sides[1]):
        return [[part for item in side for part in _parts(item)] for side in sides]
    # In `2 claws, 1 bite or breath, 1 tail`, the breath takes only the bite's place.
    items = [split_outside_brackets(item, r" or ") for item in split_outside_brackets(text, _BETWEEN_PARTS)]
    if len(items) > 1:
        usual = [part for first, *_ in items for part in _parts(first)]
        return [usual, *(_parts(other) for _, *others in items for other in others)]
    return [_parts(option) for options in items for option in options]


def number_of_attacks(cell: str, warn: Warn) -> int:
    """How many attacks the usual routine makes, or how many the cell gives for a melee."""
    text = _OPENING_WORDS.sub("", with_digits(cell))
    if not _STARTS_WITH_A_COUNT.match(text) or _IN_TWO_ROUNDS.fullmatch(text):
        raise Refusal(f"{quoted(cell)} is not a number of attacks.")
    if total := _TOTAL_FIRST.match(text):
        if re.search(r"\d", text[total.end() :]):
            warn(f"{quoted(cell)} was read as {total[1]}.")
        return int(total[1])
    return attacks_in(routines(text)[0])


def attacks_in(routine: list[Part]) -> int:
    return sum(part.times for part in routine)


def with_digits(cell: str) -> str:
    """The plain cell, with `4` for `Four`."""
    return _NUMBER_WORD.sub(lambda word: str(NUMBER_WORDS.index(word[0]) + 1), plain(cell).removeprefix("att "))


def _parts(text: str) -> list[Part]:
    """Read one item of a routine, or a list of them in brackets."""
    text = text.rstrip(" ,.")
    if text.startswith("["):
        return [part for item in split_outside_brackets(text.strip("[]"), ",") for part in _parts(item)]
    if match := _TOTAL_AND_PARTS.fullmatch(text):
        return _from_brackets(int(match[1]), match[2])[0]
    match = _PART.fullmatch(text)
    assert match, "every part of the pattern may be empty"
    times, name, in_brackets = match.groups("")
    if rider := _RIDER_BEHIND.search(text):
        in_brackets += rider[1]
    if not times and (behind := _TIMES_BEHIND.search(name)):
        times, name = behind[1], name[: behind.start()]
    if not times and not _DICE.search(in_brackets) and _NO_BLOW.match(name):
        return []
    return [Part(int(times or 1), name.strip(), in_brackets)]


def _from_brackets(total: int, inside: str) -> list[list[Part]]:
    """The routines of `3 (2 claws, bite)`. The total wins over a single part, as in `2 (claws)`, and if it is 1."""
    if _DICE.search(inside):
        return [[Part(total, name="", damage=inside)]]
    usual, *others = routines(inside) or [[]]
    listed = attacks_in(usual)
    total_wins = len(usual) <= 1 or (total == 1 and listed > 1)
    if listed != total and total_wins:
        usual = [Part(total, usual[0].name if usual else "")]
    return [usual, *others]
