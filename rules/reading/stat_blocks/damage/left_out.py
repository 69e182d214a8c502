"""What the cells on damage say that reached no weapon, so that the GM can be told."""

import re

from rules.model.weapon import Weapon
from rules.reading.stat_blocks.fields.numbers import plain

_DURATION = r"[-+\d]* (?:melee )?(?:round|turn|minute|hour|day|week)s?\b"
_DAMAGE_ROLL = re.compile(rf"\b\d{{0,3}}d\d{{1,3}}+(?!{_DURATION})")


def dice_left_out(cell: str, weapons: list[Weapon]) -> list[str]:
    """The dice in a cell that are in no weapon. Those of a duration are no damage."""
    kept = {roll.removeprefix("1") for weapon in weapons for roll in re.findall(r"\d*d\d+", weapon.damage)}
    return [roll for roll in dict.fromkeys(_DAMAGE_ROLL.findall(plain(cell))) if roll.removeprefix("1") not in kept]
