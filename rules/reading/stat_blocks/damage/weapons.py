"""Choosing the cells that give a block's weapons, and reading them in order."""

import re
from collections.abc import Mapping

from rules.games.weapon_reading import read_weapons
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.damage.armoury import Armoury
from rules.reading.stat_blocks.damage.bonus import with_damage_bonus
from rules.reading.stat_blocks.damage.left_out import warn_of_what_is_left_out
from rules.reading.stat_blocks.damage.lists import read_list
from rules.reading.stat_blocks.damage.multiattack import with_multiattack
from rules.reading.stat_blocks.damage.routines import read_inline, read_routines
from rules.reading.stat_blocks.fields import attacks
from rules.reading.stat_blocks.remarks import Remarks
from rules.words import tidy

_DICE = re.compile(r"\d[dD]\d")


def weapons_of(
    cells: Mapping[str, str], remarks: Remarks, is_of_palladium: bool, damage_bonus: str | None
) -> list[Weapon]:
    """Read the damage, and then what the foe carries, which counts even if the damage cannot be read."""
    weapons: list[Weapon] = []
    earlier_warnings = len(remarks.warnings)
    with remarks.about("damage") as warn:
        armoury = Armoury(warn, notes=remarks.notes)
        _read_damage(armoury, cells, is_of_palladium)
        weapons = armoury.weapons
    with remarks.about("damage") as warn:
        carried = cells.get("carried", "")
        if _DICE.search(carried) and (is_of_palladium or not weapons):
            read_list(Armoury(warn, weapons, remarks.notes), carried)
    if "weapons" not in cells:
        with remarks.about("damage") as warn:
            said = " ".join(remarks.warnings[earlier_warnings:]).lower()
            warn_of_what_is_left_out(cells, weapons, said, warn)
    if damage_bonus:
        with remarks.about("bonuses") as warn:
            weapons = with_damage_bonus(damage_bonus, weapons, warn)
    if "multiattack" in cells:
        with remarks.about("multiattack") as warn:
            weapons = with_multiattack(cells["multiattack"], weapons, warn)
    return weapons


def _read_damage(armoury: Armoury, cells: Mapping[str, str], is_of_palladium: bool) -> None:
    """Read the cell that says most about its weapons: Weapons, Damage, or else Attacks."""
    routines = attacks.routines(cells.get("attacks", ""))
    parts = [part for routine in routines for part in routine]
    has_a_weapon = any(part.name == "weapon" for part in parts)
    if "weapons" in cells:
        armoury.weapons += read_weapons(tidy(cells["weapons"]))
    elif "damage" in cells and is_of_palladium:
        read_list(armoury, cells["damage"])
    elif "damage" in cells:
        read_routines(armoury, cells["damage"], routines)
    elif any(part.damage for part in parts) or (has_a_weapon and "carried" not in cells):
        read_inline(armoury, routines)
