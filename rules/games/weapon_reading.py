"""Reading a list of weapons: `Sword +1 1d8+1, Bow 1d6 ranged`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from rules import dice
from rules.games.figure import Figure
from rules.games.rider_reading import split_off_riders
from rules.model.counter import Use
from rules.model.weapon import ALL_LABEL, Weapon
from rules.refusal import Refusal
from rules.words import fold, listed, plain_minus, quoted, tidy, valid_name

MOST_WEAPONS = 8
LONGEST_DAMAGE = 100
MOST_IN_A_ROUTINE = 12
_COSTS = range(1, 31)
_AMOUNTS = range(1, 1001)

_BETWEEN_WEAPONS = re.compile(r"(?:;|,(?!\d{3}(?!\w)))(?![^(]*\))")  # not the comma of 1,000, nor one in brackets
_FLAG = re.compile(r" (ranged|blunt|cost:? ?(\d{1,3}))$", re.IGNORECASE)
_COUNTER_WORD = r"(?!uses\b|\d*d[\d%])\d{0,3}[^\W\d_][\w.'’-]{0,19}"  # arrows, slot1 or 9mm, but no dice
_USES = re.compile(
    rf" uses:? (?:(?P<amount>-?\d[\d,]{{0,8}}) )?(?P<counter>{_COUNTER_WORD}(?: {_COUNTER_WORD})?)$", re.IGNORECASE
)
_BONUS = re.compile(r"(?:^| )\(?([-+]) ?(\d{1,2})\)?$")
_STARTS_DAMAGE = re.compile(r"\(?(\d|d[\d%])", re.IGNORECASE)
_HAS_DICE = re.compile(r"d[\d%]", re.IGNORECASE)
_RANGED = re.compile(r"\b(\w*bow|sling|rock|boulder|javelin|dart|rifle|pistol|\w*gun|laser|cannon|missile|blaster)s?\b")
_AFTER_RANGED = re.compile(r" ranged (.+)", re.IGNORECASE)
_PLAIN_LABEL = re.compile(r"(m\.? ?d\.? ?c?\.?|s\.? ?d\.? ?c\.?|[(\[].*[)\]])?", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class WeaponList(Figure):
    def fits(self, text: str) -> bool:
        try:
            return all(_is_unmistakable(weapon, text) for weapon in read_weapons(text))
        except Refusal:
            return False

    def check(self, text: str) -> None:
        read_weapons(text)

    def read(self, text: str, random: Random, held: Any) -> tuple[Weapon, ...]:
        return read_weapons(text)

    def check_value(self, value: tuple[Weapon, ...]) -> None:
        if read_weapons(self.write(value)) != value:
            raise Refusal(f"The weapons {quoted(self.write(value))} are not as a sheet would give them.")

    def show(self, value: tuple[Weapon, ...]) -> str:
        return self.write(value)

    def write(self, value: tuple[Weapon, ...]) -> str:
        return ", ".join(map(str, value))


@lru_cache(maxsize=256)
def read_weapons(text: str) -> tuple[Weapon, ...]:
    parts = [part for part in map(tidy, _BETWEEN_WEAPONS.split(text.strip('"“”„'))) if part]
    if not 0 < len(parts) <= MOST_WEAPONS:
        raise Refusal(f"Give from 1 to {MOST_WEAPONS} weapons, as in Sword +1 1d8+1, Bow 1d6 ranged.")
    weapons = tuple(map(_read_weapon, parts))
    if _share_a_label(weapons):
        with suppress(Refusal):  # release 1.1.0 took `1d6, 1d6 + poison`, and told them apart by the label
            weapons = tuple(
                _read_weapon(part, labels_only=not one.name) for part, one in zip(parts, weapons, strict=True)
            )
    if _share_a_label(weapons):
        raise Refusal("Two weapons have the same name. Give each its own.")
    return weapons


def read_damage(text: str) -> str:
    """A weapon's damage as it was understood. A slash makes a routine, even before a plain number."""
    damage = dice.points(text)
    if len(damage.parts) > MOST_IN_A_ROUTINE:
        raise Refusal(f"A routine makes at most {MOST_IN_A_ROUTINE} attacks. Leave some out.")
    for part in damage.each():
        if not part.dice:
            dice.within(part.flat, "Damage", range(10**9))
    return damage.text


def sounds_ranged(name: str) -> bool:
    """Whether it is the name of a missile weapon, and of nothing besides."""
    return bool(_RANGED.search(name.lower())) and " and " not in name


def ranged_hint(weapons: Iterable[Weapon]) -> str:
    """What to tell someone who typed a bow without `ranged`, or nothing. A sheet means only what it says."""
    unmarked = [weapon for weapon in weapons if not weapon.ranged and _seems_a_missile(weapon)]
    if not unmarked:
        return ""
    names = listed(weapon.label for weapon in unmarked)
    missile = replace(unmarked[0], ranged=True, damage=_AFTER_RANGED.sub("", unmarked[0].damage))
    hint = f"{names} will count as melee. For a missile, write {missile}."
    if astray := _AFTER_RANGED.search(unmarked[0].damage):
        return f'{hint} {quoted(astray[1])} cannot follow ranged. Shots go in counters "clip 20", with uses clip.'
    return hint


def _seems_a_missile(weapon: Weapon) -> bool:
    return sounds_ranged(weapon.name) or bool(_AFTER_RANGED.search(weapon.damage))


def _share_a_label(weapons: tuple[Weapon, ...]) -> bool:
    return len({fold(weapon.label) for weapon in weapons}) < len(weapons)


def _is_unmistakable(weapon: Weapon, text: str) -> bool:
    """Whether it needs no quotes. A stray word after the dice is no label, as it may be a slip for `hidden`."""
    damage = dice.parse(weapon.damage)
    if weapon.name and not damage.dice and not weapon.riders:
        return False
    if any(" " in rider for rider in weapon.riders) or (weapon.uses and " " in weapon.uses.counter):
        return False
    is_one_word_after_a_plus = f"+{fold(damage.label)}" in fold(text).replace("+ ", "+") and " " not in damage.label
    return bool(_PLAIN_LABEL.fullmatch(damage.label)) or is_one_word_after_a_plus


def _read_weapon(text: str, labels_only: bool = False) -> Weapon:
    if re.search('["“”„]', text):
        raise Refusal(f"{quoted(text)} has a quotation mark in it. Put one pair around the whole list.")
    flags: dict[str, Any] = {}
    rest = _without_flags(text, flags)
    if not labels_only:
        rest = _without_uses(rest, flags)
    rest, damage, riders = _split_off_damage(rest, labels_only)
    if riders:  # as in `1d6 ranged uses arrows + poison`
        damage = _without_flags(damage, flags)
        damage = damage if "uses" in flags else _without_uses(damage, flags)
    rest = _without_flags(rest, flags)
    if bonus := _BONUS.search(plain_minus(rest)):
        flags["bonus"] = int(bonus[1] + bonus[2])
        rest = _without_flags(rest[: bonus.start()], flags)
    name = rest.rstrip(" :")
    if name.endswith("/") or (not riders and _FLAG.search(f"{name} {damage}")):
        raise Refusal(f"The name {quoted(name)} would run into its damage. Leave off its last word.")
    return Weapon(valid_name(name) if name else "", damage, riders=riders, **flags)


def _without_flags(text: str, flags: dict[str, Any]) -> str:
    """The text without the `ranged`, `blunt` and `cost 2` at its end, which are put in `flags`."""
    while match := _FLAG.search(text):
        if match[2]:
            flags["cost"] = dice.within(int(match[2]), "A weapon's cost", _COSTS)
        else:
            flags[match[1].lower()] = True
        text = text[: match.start()]
    return text


def _without_uses(text: str, flags: dict[str, Any]) -> str:
    """The text without the `uses 3 clip` at its end and the flags before that, which are put in `flags`."""
    match = _USES.search(text)
    if not match:
        return text
    earlier: dict[str, Any] = {}
    rest = _without_flags(text[: match.start()], earlier)
    try:
        name, _, _ = _split_off_damage(rest)
    except Refusal:
        return text  # in `Axe uses 3 fire`, the word is a part of the name
    if ALL_LABEL in rest.removeprefix(name):
        return text
    amount = dice.within(int((match["amount"] or "1").replace(",", "")), "What a weapon uses", _AMOUNTS)
    flags.update(earlier, uses=Use(match["counter"], amount))
    return rest


def _split_off_damage(text: str, labels_only: bool = False) -> tuple[str, str, tuple[str, ...]]:
    """Split the text before the first word from which all the rest reads as dice, as in `Colt 45 4d6`."""
    words = text.split()
    starts = [index for index, word in enumerate(words) if _STARTS_DAMAGE.match(word)]
    # Dice after `2d6 M.D. /` go on with that routine. Starting there would turn its first part into a name.
    starts = starts[:1] + [index for index in starts[1:] if not words[index - 1].endswith("/")]
    for index in starts[-LONGEST_DAMAGE:]:
        rest = " ".join(words[index:])
        with suppress(Refusal):
            damage, riders = (rest, ()) if labels_only else split_off_riders(rest)
            if len(damage.replace(f" {ALL_LABEL} ", " ", 1)) <= LONGEST_DAMAGE:
                return " ".join(words[:index]), read_damage(damage), riders
    if starts and _HAS_DICE.search(words[starts[0]]):
        damage, _ = split_off_riders(" ".join(words[starts[0] :]))
        read_damage(damage)  # for its own account of what is wrong
    raise Refusal(f"{quoted(text)} has no damage that I can read. Write a weapon as Sword +1 1d8+1, or Bow 1d6 ranged.")
