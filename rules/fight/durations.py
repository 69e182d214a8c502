"""Reading a duration, such as `3 rounds` or `2 min.`, and working out where on the clock it ends."""

import re
from random import Random
from typing import NoReturn

from rules import dice
from rules.initiative import system_of
from rules.initiative.base import System
from rules.model.encounter import Encounter
from rules.refusal import Question, Refusal
from rules.words import counted, fold, quoted

DURATIONS = range(1, 10_000)
ROUND_START = -1_000_000  # a tick before any other

_AMOUNT_AND_UNIT = re.compile(r"(.*?) ?((?:melee |combat )?[^\W\d]*)\.?")
_SECOND_WORDS = ("s", "sec", "secs", "second", "seconds")
_TURN_WORDS = ("turn", "turns")
_MINUTES_IN_A_TURN = 10
_MINUTES_IN = {
    **dict.fromkeys(("min", "mins", "minute", "minutes"), 1),
    **dict.fromkeys(_TURN_WORDS, _MINUTES_IN_A_TURN),
    **dict.fromkeys(("hr", "hrs", "hour", "hours"), 60),
}


def expiry(encounter: Encounter, duration: str, random: Random, times: int = 1) -> tuple[int, int | None]:
    """The round and tick on which so many `times` a duration ends, from now. With no tick, it ends with that round."""
    system = system_of(encounter)
    notation, unit = read_duration(duration, system)
    amount = sum(dice.number(notation, random, "A duration", DURATIONS) for _ in range(times))
    if system.seconds_in_round and unit in _SECOND_WORDS:
        return _after_seconds(encounter, amount, system.seconds_in_round)
    if system.seconds_in_round and unit in _MINUTES_IN:
        return _after_seconds(encounter, amount * _MINUTES_IN[unit] * 60, system.seconds_in_round)
    if unit in _MINUTES_IN:
        return _after_rounds(encounter, amount * _MINUTES_IN[unit] * system.rounds_in_minute)
    return _after_rounds(encounter, amount)


def read_duration(duration: str, system: System) -> tuple[str, str]:
    """Split a duration into its amount and its unit, or refuse it."""
    match = _AMOUNT_AND_UNIT.fullmatch(fold(duration))
    assert match, "every part of the pattern may be empty"
    notation, unit = match.groups()
    if not notation or unit not in _units(system) or dice.single(notation).label:
        _refuse(duration, unit, system)
    if system.turn_may_mean_round and unit in _TURN_WORDS:
        _ask_about_turns(duration, dice.single(notation))
    return notation, unit


def _units(system: System) -> set[str]:
    """What may follow the amount. With nothing, it counts rounds."""
    rounds = [system.round_word, "melee round", "combat round"]
    units = {"", *rounds, *(f"{word}s" for word in rounds), *_MINUTES_IN}
    return units.union(_SECOND_WORDS if system.seconds_in_round else ("r", "rs"))


def _refuse(duration: str, unit: str, system: System) -> NoReturn:
    cause = f"{quoted(duration)} is not a duration here."
    if system.seconds_in_round and unit.startswith("round"):
        cause = "“Rounds” could mean seconds or melees."
    last = "10 seconds" if system.seconds_in_round else "1d4"
    raise Refusal(f"{cause} Give one such as 3, 3 {system.round_word}s, 2 minutes or {last}.")


def _ask_about_turns(duration: str, turns: dice.Expression) -> NoReturn:
    """Ask whether `3 turns` means rounds or tens of minutes."""
    if turns.dice:
        rounds, minutes = f"{turns.text} rounds", f"({turns.text})x{_MINUTES_IN_A_TURN} minutes"
    else:
        rounds, minutes = counted(turns.flat, "round"), counted(turns.flat * _MINUTES_IN_A_TURN, "minute")
    text = f"{quoted(duration)} could mean {rounds} or {minutes}. Give one of those as the duration."
    raise Question(text, "duration", {"A turn is a round": rounds, f"A turn is {_MINUTES_IN_A_TURN} minutes": minutes})


def _after_seconds(encounter: Encounter, seconds: int, seconds_in_round: int) -> tuple[int, int]:
    second_now = 1 if encounter.tick is None or encounter.by_post else encounter.tick
    rounds, offset = divmod(second_now - 1 + seconds, seconds_in_round)
    return max(encounter.round, 1) + rounds, 1 + offset


def _after_rounds(encounter: Encounter, rounds: int) -> tuple[int, int | None]:
    round_now = max(encounter.round, 1)
    if encounter.tick is None:
        return round_now + rounds - 1, None
    if system_of(encounter).effects_end_with_a_round:
        return round_now + rounds, None
    return round_now + rounds, ROUND_START if encounter.by_post else encounter.tick
