"""Pointing out what the cells on damage say that reached no weapon."""

import re
from collections.abc import Mapping

from rules.model.weapon import Weapon
from rules.reading.stat_blocks.damage.hits import BY_WEAPON, DICE
from rules.reading.stat_blocks.damage.names import share_a_word
from rules.reading.stat_blocks.damage.riders import WITH_A_SAVE, rider_in
from rules.reading.stat_blocks.fields.attacks import routines
from rules.reading.stat_blocks.fields.numbers import Warn, plain
from rules.words import listed, quoted

_DURATION = r"[-+\d]* (?:melee )?(?:round|turn|minute|hour|day|week)s?\b"
_DAMAGE_ROLL = re.compile(rf"\b\d{{0,3}}d\d{{1,3}}+(?!{_DURATION})")

_BRACKET = r"[)\]]| ?[(\[][^()\[\]]*[)\]]"  # that of bite (1d6), or those of 1d6 (1d4)
_END_OF_AN_ATTACK = r"$|[,;/.)]| (?:or|and|plus|\+) | \((?!\d*d\d)"  # a word before more dice is a name
_WORDS_AFTER_DICE = re.compile(rf"\dd[-+\d]++(?P<bracket>{_BRACKET})? (?P<words>[a-z][a-z -]*?)(?={_END_OF_AN_ATTACK})")
_BETWEEN_DAMAGES = re.compile(r"[,;/()\[\].]|\b(?:or|and)\b")


def warn_of_what_is_left_out(cells: Mapping[str, str], weapons: list[Weapon], said: str, warn: Warn) -> None:
    """Name the dice, riders and attacks that no weapon has. `said` holds the warnings on damage so far."""
    text = plain(", ".join(cells.get(field, "") for field in ("attacks", "damage", "carried")))
    lost = [roll for roll in _dice_left_out(text, weapons) if roll not in said]
    if lost and (weapons or not said):
        warn(f"no weapon has its {listed(lost)}.")
    if not weapons:
        return
    for rider in _riders_left_out(text, weapons):
        warn(f"no weapon has its {rider}. If a hit brings it, write + {rider} after the dice.")
    if "weapon" in text and (words := _weapon_without_dice(cells, weapons)):
        warn(f"{quoted(words)} has no dice, and was left out. Add a weapon with Sheet, as in Sword 1d6.")


def _dice_left_out(text: str, weapons: list[Weapon]) -> list[str]:
    """The dice that are in no weapon. Those of a duration are no damage."""
    kept = {roll.removeprefix("1") for weapon in weapons for roll in re.findall(r"\d*d\d+", weapon.damage)}
    return [roll for roll in dict.fromkeys(_DAMAGE_ROLL.findall(text)) if roll.removeprefix("1") not in kept]


def _riders_left_out(text: str, weapons: list[Weapon]) -> list[str]:
    """What may be riders that lack their plus, as in `bite (1d6) poison`."""
    kept = ", ".join(map(str, weapons)).lower()
    riders = []
    for match in _WORDS_AFTER_DICE.finditer(text):
        rider = rider_in(match["words"])
        # Right after bare dice, most words name the attack, as in `1d6 trample`.
        if (match["bracket"] or rider in WITH_A_SAVE) and rider and rider not in kept:
            riders.append(rider)
    return list(dict.fromkeys(riders))


def _weapon_without_dice(cells: Mapping[str, str], weapons: list[Weapon]) -> str | None:
    """The words of an attack such as `1 weapon` or `by weapon`, unless something else gave it dice."""
    if any("weapon" in weapon.name.lower() for weapon in weapons) or DICE.search(plain(cells.get("carried", ""))):
        return None
    attacks = [part for routine in routines(cells.get("attacks", "")) for part in routine]
    damages = ", ".join([plain(cells.get("damage", "")), *(part.damage for part in attacks)])
    for words in map(str.strip, _BETWEEN_DAMAGES.split(damages)):
        if BY_WEAPON.fullmatch(words):
            return words
    # A weapon that no attack names, such as the sword of `1d4 bite or 1d8 sword`, is the one that was meant.
    if all(any(share_a_word(weapon.name, part.name) for part in attacks) for weapon in weapons):
        return next((part.name for part in attacks if BY_WEAPON.match(part.name)), None)
    return None
