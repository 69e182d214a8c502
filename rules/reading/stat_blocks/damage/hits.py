"""Cutting damage such as `1d4/1d4/1d8 bite + poison` into its hits."""

import re
from typing import NamedTuple

from rules import dice
from rules.reading.stat_blocks.damage.names import name_in
from rules.reading.stat_blocks.damage.riders import rider_after_a_plus, rider_in
from rules.reading.stat_blocks.fields.attacks import split_outside_brackets

_ROLL = r"(?<![\w+])(?P<roll>\d{0,3}d\d{1,3})"
_TIMES = r" ?[x×*] ?(?P<times>\d{1,3}(?:,\d{3})*)"
_PLUS = r"(?P<plus> ?[-+] ?\d{1,3}(?![\dd/]|%| ?(?:per|to)\b))"  # not + 1d4, +1/round, +10% or +1 to hit
DICE = re.compile(f"{_ROLL}(?:{_TIMES})?{_PLUS}?")
_REPEATED = re.compile(r"\([x×] ?([2-9])\)")  # 1d4+1 (×2)
_RANGE = re.compile(r"(\d{1,3}) ?- ?(\d{1,3})\b")  # 2-8
_FLAT = re.compile(r"(\d{1,3})(?: points?| ?hp)?(?=$| [a-z+(])")  # 1 point
BY_WEAPON = re.compile(r"(?:by |as |per )?weapon(?: type)? ?([-+] ?\d)?")  # by weapon + 1
_SOMETHING_MORE = re.compile(r"\+|\((?!each|per|all)|\band\b|&|plus")  # + poison, (swallows on a 20)
_RIDER = re.compile(r"(?:[+&]|\b(?:plus|and)\b).*")  # what a hit does besides its damage

COMMA = r",(?!\d{3})|;"  # not that of 1,000
_BETWEEN_HITS = r"/(?!r(?:ou)?n?d\b|turn)"  # not the slash of 1d4/round


class Hit(NamedTuple):
    """One part of a Damage cell."""

    dice: str
    name: str
    times: int
    clue: str = ""  # the words that may tell whose damage it is, even those of `+ poison bite`, which are no name
    rider: str = ""
    bonus: int = 0  # to hit


def hits_in(text: str, notes: list[str]) -> list[Hit]:
    """Read one alternative, such as `1d4/1d4, poison`. A part with no damage is added to the notes."""
    hits: list[Hit] = []
    follows_a_hit = False
    for clause in split_outside_brackets(text, COMMA):
        for place, part in enumerate(split_outside_brackets(clause, _BETWEEN_HITS)):
            if hit := _hit(part, notes):
                hits.append(hit)
            elif not BY_WEAPON.fullmatch(part) and part != "-":
                notes.append(part)
                if follows_a_hit and place == 0 and not hits[-1].rider:
                    hits[-1] = hits[-1]._replace(rider=rider_in(part))
            follows_a_hit = hit is not None
    return hits


def _hit(text: str, notes: list[str]) -> Hit | None:
    times = 1
    if (match := DICE.search(text)) and not _is_a_side_effect(match):
        notation, times = _dice_and_times(match)
    elif (match := _RANGE.match(text)) and int(match[1]) < int(match[2]):
        notation = dice.dice_from(int(match[1]), int(match[2]))
    elif match := _FLAT.match(text):
        notation = match[1]
    else:
        return None
    before, after = text[: match.start()], text[match.end() :].strip()
    if repeated := _REPEATED.fullmatch(after):
        times, after = int(repeated[1]), ""
    if _SOMETHING_MORE.search(after):
        notes.append(after)
    words_after = "" if DICE.search(after) else after
    name = name_in(before) or name_in(_RIDER.sub("", words_after))
    clue = name_in(before) or name_in(words_after.replace("+", ""))
    return Hit(notation, name, times, clue, rider_after_a_plus(after))


def _dice_and_times(match: re.Match[str]) -> tuple[str, int]:
    """The dice, and how many attacks roll them: `1d6x4` is four attacks, but `1d6x10` is one."""
    multiplier = match["times"] or ""
    times = int(multiplier) if len(multiplier) == 1 else 1
    roll = match["roll"] + (match["plus"] or "") if times > 1 else match[0]
    return dice.single(roll).text, times


def _is_a_side_effect(roll: re.Match[str]) -> bool:
    """Whether the dice are in an aside, as in `sleep (2d4 turns)`, or come each round, as in `1d4/round`."""
    return "(" in roll.string[: roll.start()] or "/r" in roll.string[: roll.end() + 2]
