"""Reading a list of powers: `Frost Dart: 1d6+1, uses slot1; Tonic: heals 1d8, item, x2`."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

from rules.fight import effect_words
from rules.games.figure import Figure
from rules.games.power_parts import ENDS_IN_A_DURATION, PARTS
from rules.model.power import Power
from rules.refusal import Refusal
from rules.words import closest, fold, plain_minus, quoted, tidy, valid_name

MOST_POWERS = 20
LONGEST_LINE = 180
_BETWEEN_PARTS = re.compile(r",(?!\d{3}(?!\w)| or )")  # not the comma of 1,000, nor of `save magic, or Blind`
_SAVE_OR = re.compile(r"(?P<save>save .+?),? or (?:(?:be|become|fall|take|suffer) )?(?P<failure>.+)", re.IGNORECASE)
_NO_NAME = re.compile(r"self|party|foes|many|item|[x×] ?\d+|\d+ a day|(?:uses|heals) .*")  # only ever a part
_EXAMPLE = "Frost Dart: 1d6+1, uses slot1"
_HOW_TO_WRITE = f"Put a colon after each name, as in {_EXAMPLE}, and a semicolon between two powers."
_FOR_A_CONDITION = "For a condition, give what it does, as in attack -2, or only how long it lasts, as in 3 rounds."
_SOME_PARTS = "Parts look like these: 3d6, heals 1d6, save blast, Blind, attack +1, 3 rounds, uses slot1."
_EVERY_EXAMPLE = (*(part.example for part in PARTS), *effect_words.EXAMPLES)


@dataclass(frozen=True, kw_only=True)
class PowerList(Figure):
    def fits(self, text: str) -> bool:
        """Never without quotes, since any words could be a power's name."""
        return False

    def check(self, text: str) -> None:
        read_powers(text)

    def read(self, text: str, random: Random, held: Any) -> tuple[Power, ...]:
        return read_powers(text)

    def check_value(self, value: tuple[Power, ...]) -> None:
        if read_powers(self.write(value)) != value:
            raise Refusal(f"The powers {quoted(self.write(value))} are not as a sheet would give them.")

    def show(self, value: tuple[Power, ...]) -> str:
        return ", ".join(power.name for power in value)

    def write(self, value: tuple[Power, ...]) -> str:
        return "; ".join(map(str, value))


@lru_cache(maxsize=256)
def read_powers(text: str) -> tuple[Power, ...]:
    lines = lines_of(text)
    if not 0 < len(lines) <= MOST_POWERS:
        raise Refusal(f"Give from 1 to {MOST_POWERS} powers, as in {_EXAMPLE}.")
    powers = tuple(map(read_power, lines))
    if len({fold(power.name) for power in powers}) < len(powers):
        raise Refusal("Two powers have the same name. Give each its own.")
    return powers


def lines_of(text: str) -> list[str]:
    """The text of each power. Bare names, with no colon, may have commas between them."""
    lines: list[str] = []
    for line in re.split(r"[;\n]", text.strip().strip('"“”„')):
        has_parts = ":" in line or any(_NO_NAME.fullmatch(tidy(piece)) for piece in line.split(",")[1:])
        lines += [line] if has_parts else line.split(",")
    return list(filter(None, map(tidy, lines)))


def read_power(line: str) -> Power:
    name, _, rest = line.partition(":")
    if re.search('["“”„]', line):
        raise Refusal(f"{quoted(line)} has a quotation mark in it. Put one pair around the whole list.")
    if "," in name or re.search(r"\b\d*d\d", name):
        raise Refusal(f"{quoted(name)} is not a power's name. {_HOW_TO_WRITE}")
    name = valid_name(name)
    try:
        power = Power(name, **_fields(list(filter(None, map(tidy, _BETWEEN_PARTS.split(rest))))))
        _check_whole(power)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    return power


def with_a_colon(name: str) -> Power | None:
    """The power that a bare name may have been meant for, if it ends in a part, as `Tonic x2` does."""
    words = name.split()
    for size in range(1, len(words)):
        part = " ".join(words[size:])
        if re.search(r"\d", part) and not part.isdecimal():  # `Cure Blind` and `Fireball 2` are names
            with suppress(Refusal):
                return read_power(f"{' '.join(words[:size])}: {part}")
    return None


def _fields(texts: list[str]) -> dict[str, Any]:
    given: dict[str, Any] = {}
    deeds = []
    for text in (part for typed in texts for part in _parts_in(plain_minus(typed))):
        part, match = next(((part, match) for part in PARTS if (match := part.match(text))), (None, None))
        if part is None or match is None:
            deeds.append(_as_a_deed(text))
        elif part.field in given:
            raise Refusal(f"{quoted(text)} is the second part of its kind. Give only one.")
        else:
            try:
                given[part.field] = part.read(match)
            except Refusal as refusal:
                raise Refusal(f"{quoted(text)}: {refusal} {_nearest(text)}".strip()) from None
    if "damage" in given and "negates" not in given and any(map(_SAVE_OR.fullmatch, texts)):
        raise Refusal("A save would also halve the damage. If that will do, write a comma in place of “or”.")
    if "damage" in given and given.get("whom") not in ("self", "party"):
        _take_bonus_to_hit(given, deeds)
    return given | {"does": effect_words.read_does(", ".join(deeds))}


def _parts_in(text: str) -> list[str]:
    """The parts that a book runs together, as in `save vs magic or blinded for 1d4 melees`."""
    if match := _SAVE_OR.fullmatch(text):
        parts = [match["save"], *_parts_in(match["failure"])]
        return [*parts, "negates"] if _field_of(match["failure"]) == "damage" else parts
    match = ENDS_IN_A_DURATION.fullmatch(text)
    # Only an effect can last: `flees for 2 rounds` would be for good, and `uses 3 rounds` is ammunition.
    if match and not _field_of(text) and _field_of(match["effect"]) in (None, "effect"):
        return [match["effect"], match["duration"]]
    return [text]


def _field_of(text: str) -> str | None:
    return next((part.field for part in PARTS if part.match(text)), None)


def _take_bonus_to_hit(given: dict[str, Any], deeds: list[str]) -> None:
    """Move `+4 to strike` from the deeds to the power's own roll. `attack +4` is always an effect."""
    for deed in list(deeds):
        name, bonus = effect_words.read_part(fold(deed))
        if name == "attack" and bonus >= 0 and not fold(deed).startswith("attack"):
            if given.get("to_hit"):
                raise Refusal(f"{quoted(deed)} is a second bonus to hit. Give only one.")
            given["to_hit"] = bonus
            deeds.remove(deed)


def _as_a_deed(text: str) -> str:
    """The text, provided that it is something that an effect does."""
    with suppress(Refusal):
        effect_words.read_part(fold(text))
        return text
    way_out = effect_words.way_to_defend(text) or _nearest(text) or _SOME_PARTS
    if text.isalpha() and not closest(text, _EVERY_EXAMPLE, likeness=80):
        way_out += f" {_FOR_A_CONDITION}"
    raise Refusal(f"{quoted(text)} is not a part of a power. {way_out}")


def _nearest(text: str) -> str:
    meant = closest(text, _EVERY_EXAMPLE, likeness=55)
    return f"The nearest is {meant}." if meant else ""


def _check_whole(power: Power) -> None:
    if power.negates and not power.save:
        raise Refusal("negates needs a save. Add one, such as save blast.")
    if power.times_a_day and power.charges:
        raise Refusal("A power has one counter of its own. Give 3 a day or x3, and not both.")
    if len(str(power)) > LONGEST_LINE:
        raise Refusal(f"That line is too long. Keep it to {LONGEST_LINE} characters.")
