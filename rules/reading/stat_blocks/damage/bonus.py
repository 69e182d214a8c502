"""Adding Palladium's `+4 to damage` to the weapons that it helps."""

import re
from dataclasses import replace

from rules import dice
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.fields.numbers import Warn
from rules.words import listed, quoted

_FROM_AFAR = re.compile(r"\b(breath|spit|spray|gaze|ray|beam|bolt|blast|arrow|thrown|revolver|grenade)", re.IGNORECASE)
_ROLL_AND_PLUS = re.compile(r"(.*?\d)([-+]\d+)?((?: .*)?)")  # 2d6, +6, a label


def with_damage_bonus(bonus: str, weapons: list[Weapon], warn: Warn) -> list[Weapon]:
    """The weapons, with the bonus added to those that do ordinary damage in melee."""
    helped = [weapon for weapon in weapons if _takes_the_bonus(weapon)]
    words = f"The bonus {quoted(bonus + ' to damage')}"
    if helped:
        warn(f"{words} was added to {listed(weapon.label for weapon in helped)}.")
    else:
        warn(f"{words} was left out, as no melee weapon does ordinary damage.")
    return [_raised(weapon, int(bonus)) if weapon in helped else weapon for weapon in weapons]


def _takes_the_bonus(weapon: Weapon) -> bool:
    is_melee = not weapon.ranged and not _FROM_AFAR.search(weapon.name)
    return is_melee and not any(blow.mega for blow in dice.parse(weapon.damage).each())


def _raised(weapon: Weapon, bonus: int) -> Weapon:
    """The weapon with more damage for each blow: `2d6+6` and 4 make `2d6+10`."""
    blows = []
    for blow in weapon.damage.split("/"):
        if match := _ROLL_AND_PLUS.fullmatch(blow):
            roll, plus, label = match.groups("")
            total = int(plus or 0) + bonus
            blows.append(f"{roll}{total:+}{label}" if total else roll + label)
        else:
            blows.append(f"{blow}{bonus:+}")  # d%
    return replace(weapon, damage="/".join(blows))
