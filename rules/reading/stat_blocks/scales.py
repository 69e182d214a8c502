"""Other games count AC, morale and attacks differently. A figure is never taken on the wrong scale."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeAlias

from rules.games import game_of
from rules.games.sheets import FIGURES
from rules.model.stats import Sheet
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.block import Block
from rules.reading.stat_blocks.cells import Warn, first_number
from rules.reading.stat_blocks.numbers import is_blank, plain
from rules.refusal import Refusal
from rules.words import quoted

Scale: TypeAlias = Literal["acks", "descending", "ascending", "bfrpg"]

_BOTH_WAYS = re.compile(r"(-?\d{1,2}) ?[\[(/] ?(-?\d{1,2}) ?[\])]?(.*)")
_THROW_IN_BRACKETS = re.compile(r"[( ](-?\d{1,2})\+[),]")  # 1 (spear 9+)
_UNARMORED = {"ascending": 10, "bfrpg": 11}
_SUM_OF_BOTH = 19  # a descending AC and its ascending twin
_BEST_MORALE = 4
_STEADY_MORALE = 8  # on the scale from 2 to 12


def own_scale(vocabulary: Vocabulary) -> Scale:
    """That of the campaign's game."""
    return game_of(vocabulary.system).scale if vocabulary.system else "acks"


def scales_of(blocks: Sequence[Block], given: Scale | None, own: Scale) -> list[Scale]:
    """The scale of each block: the one given, or the one that it shows. Refuses blocks that only look foreign."""
    if given:
        return [given] * len(blocks)
    shows = [_shows_descending(block) for block in blocks]
    rest, unshown = own, [block for block, shown in zip(blocks, shows, strict=True) if not shown]
    if advice := _foreign_look(unshown) if own == "acks" else _descending_look(unshown):
        if 2 * sum(shows) <= len(blocks):
            raise Refusal(f"Nothing was kept, since {advice} If they are right as they are, give scale: {own}.")
        rest = "descending"
    return ["descending" if shown else rest for shown in shows]


def armor_class(block: Block, scale: Scale, own: Scale, warn: Warn) -> int:
    """A game whose AC ascends keeps any ascending AC as it is."""
    above_unarmored = _above_unarmored(block, scale, warn)
    return above_unarmored if own == "acks" else above_unarmored + _UNARMORED.get(scale, _UNARMORED[own])


def _above_unarmored(block: Block, scale: Scale, warn: Warn) -> int:
    if pair := _both_ways(block):
        descending, rest = pair
        if re.search(r"\d", re.sub(r"\([^()]*\)", "", rest)):
            warn(f"{quoted(block.cells['ac'])} was read as {descending}.")
        return 9 - descending
    is_ascending = "aac" in block.cells and (scale != "descending" or "ac" not in block.cells)
    cell = block.cells["aac" if is_ascending else "ac"]
    number = first_number(cell, warn)
    if scale == "descending":
        if number > 10 and not is_ascending:
            raise Refusal(f"{quoted(cell)} is no descending AC.")
        return number - 10 if is_ascending else 9 - number
    return number - _UNARMORED.get(scale, 0)


def morale(cell: str, scale: Scale, warn: Warn) -> int:
    return first_number(cell, warn) - (0 if scale == "acks" else _STEADY_MORALE)


def converted(sheet: Sheet, scale: Scale, own: Scale) -> Sheet:
    """A typed line's AC and morale, on the campaign's own scale."""
    if scale == own:
        return sheet
    given = {}
    if sheet.ac is not None:
        given["ac"] = str(armor_class(Block("", "", {"ac": sheet.ac}), scale, own, _unheard))
    if sheet.morale is not None:
        given["morale"] = str(morale(sheet.morale, scale, _unheard))
    for name, value in given.items():
        FIGURES[name].check(value)
    return replace(sheet, ac=given.get("ac"), morale=given.get("morale"))


def throw(block: Block, scale: Scale, warn: Warn) -> int | None:
    """The attack throw from the Attacks cell, a THAC0 or an attack bonus. With none, the Hit Dice give it."""
    if scale == "bfrpg":
        return None
    if scale == "acks" and (beside_an_attack := _THROW_IN_BRACKETS.search(plain(block.cells.get("attacks", "")))):
        return int(beside_an_attack[1])
    if "thac0" in block.cells:
        return first_number(block.cells["thac0"], warn) - 9
    if "attack_bonus" in block.cells:
        return 10 - first_number(block.cells["attack_bonus"], warn)
    return None


def _shows_descending(block: Block) -> bool:
    return bool(_both_ways(block)) or not is_blank(block.cells.get("thac0", ""))


def _both_ways(block: Block) -> tuple[int, str] | None:
    """The descending AC of `6 [13]`, or of two columns that say the same, and what follows it."""
    text = plain(block.cells.get("ac", ""))
    if "aac" in block.cells and "[" not in text:
        text = f"{text} ({plain(block.cells['aac'])})"
    match = _BOTH_WAYS.fullmatch(text)
    if not match:
        return None
    first, second = int(match[1]), int(match[2])
    if first + second != _SUM_OF_BOTH and not ("[" in text and first + second == _SUM_OF_BOTH + 1):
        return None
    # 13 [6] is the other way round, but 10 [9] is someone worse than unarmored.
    return second if first > 10 else first, match[3]


def _foreign_look(blocks: Sequence[Block]) -> str | None:
    classes = _numbers(blocks, "ac") or _numbers(blocks, "aac")
    morales = _numbers(blocks, "morale")
    is_plainly_acks = any(number < 2 for number in morales) and max(morales) <= _BEST_MORALE
    if 2 * sum(number > 10 for number in classes) > len(classes) and not is_plainly_acks:
        return "most ACs are above 10. Give scale: ascending if unarmored is 10, or scale: bfrpg if it is 11."
    if any(number > _BEST_MORALE for number in morales):
        return (
            "a morale is above 4. Give scale: descending for B/X, where unarmored is AC 9, or else ascending or bfrpg."
        )
    return None


def _descending_look(blocks: Sequence[Block]) -> str | None:
    """A sluggish monster may have an ascending AC of 8, but then it has no morale."""
    classes = _numbers(blocks, "ac")
    lowest_usual = _UNARMORED["ascending"] if _numbers(blocks, "morale") else 5
    if 2 * sum(number < lowest_usual for number in classes) > len(classes):
        return "most ACs are too low to be ascending. Give scale: descending for B/X, or scale: acks."
    return None


def _numbers(blocks: Sequence[Block], field: str) -> list[int]:
    numbers = []
    for block in blocks:
        with suppress(Refusal):
            numbers.append(first_number(block.cells.get(field, ""), _unheard))
    return numbers


def _unheard(warning: str) -> None:
    """For a cell that is only glanced at, or that holds one plain number."""
