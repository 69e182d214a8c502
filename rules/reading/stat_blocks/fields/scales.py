"""Other games count AC, morale and attacks differently. A figure is never taken on the wrong scale."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeAlias

from rules import dice
from rules.games import game_of
from rules.games.sheets import FIGURES
from rules.model.sheet import Sheet
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.block import Block
from rules.reading.stat_blocks.fields.numbers import Warn, first_number, is_blank, plain
from rules.refusal import Question, Refusal
from rules.words import quoted

Scale: TypeAlias = Literal["acks", "descending", "ascending", "bfrpg"]

_BOTH_WAYS = re.compile(r"(-?\d{1,2}) ?[\[(/] ?(-?\d{1,2}) ?[\])]?(.*)")  # 6 [13], 6 (13), 6/13
_THROW_IN_BRACKETS = re.compile(r"[( ](-?\d{1,2})\+[),]")  # 1 (spear 9+)
UNARMORED = {"acks": 0, "descending": 9, "ascending": 10, "bfrpg": 11}
_WORST_DESCENDING = 10
_SUM_OF_BOTH = 19  # a descending AC and its ascending twin
_BEST_MORALE = 4
_STEADY_MORALE = 8  # on the scale from 2 to 12


def own_scale(vocabulary: Vocabulary) -> Scale:
    """The scale of the campaign's game."""
    return game_of(vocabulary.system).scale if vocabulary.system else "acks"


def scales_of(blocks: Sequence[Block], given: Scale | None, own: Scale) -> list[Scale]:
    """The scale of each block: the one given, or the one that it shows. Refuses blocks that only look foreign."""
    if given:
        return [given] * len(blocks)
    shows = [_shows_descending(block.cells) for block in blocks]
    others = [block for block, shown in zip(blocks, shows, strict=True) if not shown]
    advice = _foreign_look(others) if own == "acks" else _descending_look(others)
    if not advice:
        return ["descending" if shown else own for shown in shows]
    if _most(shows):  # so the others are from the same book
        return ["descending"] * len(blocks)
    text = f"Nothing was kept, since {advice} If they are right as they are, give scale: {own}."
    raise Question(text, "scale", {scale: scale for scale in UNARMORED})


def conversion_notes(scales_used: Sequence[Scale], own: Scale) -> list[str]:
    """A line for each scale that was converted."""
    kept = ("acks",) if own == "acks" else ("ascending", "bfrpg")
    what = "AC, morale and attack throws were" if own == "acks" else "AC was"
    lines = []
    for scale, count in Counter(scale for scale in scales_used if scale not in kept).items():
        share = f", for the {count} of {len(scales_used)} that showed it" if count < len(scales_used) else ""
        lines.append(f"{what} converted from the scale {scale}{share}.")
    return lines


def armor_class(cells: Mapping[str, str], scale: Scale, own: Scale, warn: Warn) -> int:
    """A block's AC, on the campaign's own scale."""
    return _on_own_scale(_above_unarmored(cells, scale, warn), scale, own)


def _on_own_scale(above_unarmored: int, scale: Scale, own: Scale) -> int:
    """The AC in the campaign's game. One whose AC ascends keeps any ascending AC as it is."""
    is_kept = own != "acks" and scale in ("ascending", "bfrpg")
    return above_unarmored + UNARMORED[scale if is_kept else own]


def _above_unarmored(cells: Mapping[str, str], scale: Scale, warn: Warn) -> int:
    """By how much a block's AC is better than no armor, from whichever of its ACs suits the scale."""
    if pair := _both_ways(cells):
        descending, rest = pair
        outside_brackets = re.sub(r"\([^()]*\)", "", rest)
        if re.search(r"\d", outside_brackets):
            warn(f"{quoted(cells['ac'])} was read as {descending}.")
        return UNARMORED["descending"] - descending
    if scale != "descending":
        return _better_by(cells["aac" if "aac" in cells else "ac"], scale, warn)
    if "ac" not in cells:
        return _better_by(cells["aac"], "ascending", warn)
    return _better_by(cells["ac"], "descending", warn)


def _better_by(cell: str, scale: Scale, warn: Warn) -> int:
    """By how much one AC is better than no armor."""
    ac = first_number(cell, warn)
    if scale != "descending":
        return ac - UNARMORED[scale]
    if ac > _WORST_DESCENDING:
        raise Refusal(f"{quoted(cell)} is no descending AC.")
    return UNARMORED[scale] - ac


def morale(cell: str, scale: Scale, warn: Warn) -> int:
    """A block's morale, as ACKS counts it."""
    return first_number(cell, warn) - (0 if scale == "acks" else _STEADY_MORALE)


def converted(sheet: Sheet, scale: Scale, own: Scale) -> Sheet:
    """A typed line's AC and morale, on the campaign's own scale."""
    if scale == own:
        return sheet
    given = {}
    if sheet.ac is not None:
        given["ac"] = str(_on_own_scale(_better_by(_worked_out(sheet.ac), scale, _unheard), scale, own))
    if sheet.morale is not None:
        given["morale"] = str(morale(_worked_out(sheet.morale), scale, _unheard))
    for name, value in given.items():
        FIGURES[name].check(value)
    return replace(sheet, ac=given.get("ac"), morale=given.get("morale"))


def _worked_out(figure: str) -> str:
    """A typed figure, which may be a sum, as one number."""
    expression = dice.single(figure)
    if expression.dice:
        raise Refusal(f"{quoted(figure)} is dice, which cannot be converted. Give a number, or leave out the scale.")
    return str(expression.flat)


def throw(cells: Mapping[str, str], scale: Scale, own: Scale, warn: Warn) -> int | None:
    """The attack throw from a THAC0, an attack bonus, or else the Attacks cell. With none, the Hit Dice give it."""
    if scale == "bfrpg" and own == "acks":
        return None
    if "thac0" in cells:
        return first_number(cells["thac0"], warn) - UNARMORED["descending"]
    if "attack_bonus" in cells:
        return UNARMORED["ascending"] - first_number(cells["attack_bonus"], warn)
    if scale == "acks" and (beside_an_attack := _THROW_IN_BRACKETS.search(plain(cells.get("attacks", "")))):
        return int(beside_an_attack[1])
    return None


def _shows_descending(cells: Mapping[str, str]) -> bool:
    return bool(_both_ways(cells)) or not is_blank(cells.get("thac0", ""))


def _both_ways(cells: Mapping[str, str]) -> tuple[int, str] | None:
    """The descending AC of `6 [13]`, or of two columns that say the same, and what follows it."""
    text = plain(cells.get("ac", ""))
    if "aac" in cells and "[" not in text:
        text = f"{text} ({plain(cells['aac'])})"
    match = _BOTH_WAYS.fullmatch(text)
    if not match:
        return None
    first, second = int(match[1]), int(match[2])
    # Some books count down from 10. Only square brackets tell such a pair from two ACs that happen to make 20.
    sums = (_SUM_OF_BOTH, _SUM_OF_BOTH + 1) if "[" in text else (_SUM_OF_BOTH,)
    if first + second not in sums:
        return None
    # 13 [6] is the other way round, but 10 [9] is someone worse than unarmored.
    descending = second if first > _WORST_DESCENDING else first
    return descending, match[3]


def _foreign_look(blocks: Sequence[Block]) -> str | None:
    """Why the blocks seem not to be on the scale of ACKS, and what to do, if they do."""
    classes = _numbers(blocks, "ac") or _numbers(blocks, "aac")
    morales = _numbers(blocks, "morale")
    has_high_morale = any(number > _BEST_MORALE for number in morales)
    is_plainly_acks = any(number < 2 for number in morales) and not has_high_morale
    if _most([number > 10 for number in classes]) and not is_plainly_acks:
        return "most ACs are above 10. Give scale: ascending if unarmored is 10, or scale: bfrpg if it is 11."
    if has_high_morale:
        return (
            "a morale is above 4. Give scale: descending for B/X, where unarmored is AC 9, or else ascending or bfrpg."
        )
    return None


def _descending_look(blocks: Sequence[Block]) -> str | None:
    """Why the blocks seem not to have ascending ACs, and what to do, if they do."""
    # A sluggish monster of the fifth edition may have an AC of 8, but then it has no morale.
    lowest_usual = UNARMORED["ascending"] if _numbers(blocks, "morale") else 5
    if _most([number < lowest_usual for number in _numbers(blocks, "ac")]):
        return "most ACs are too low to be ascending. Give scale: descending for B/X, or scale: acks."
    return None


def _most(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) > len(answers)


def _numbers(blocks: Sequence[Block], field: str) -> list[int]:
    numbers = []
    for block in blocks:
        with suppress(Refusal):
            numbers.append(first_number(block.cells.get(field, ""), _unheard))
    return numbers


def _unheard(warning: str) -> None:
    """For a cell that is only glanced at, or that holds one plain number."""
