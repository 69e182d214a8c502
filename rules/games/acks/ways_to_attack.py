"""Charges, backstabs, ranges and special maneuvers. The figures are those of the ACKS SRD."""

from rules.games.way_to_attack import Way
from rules.model.effect import NOTHING, Does
from rules.model.power import Power, Save

_CHARGING = Power("Charging", does=Does(ac=-2), duration="1 round")


def _maneuver(name: str, bonus: int, effect: str, does: Does = NOTHING, duration: str = "") -> Way:
    """A maneuver that does no damage, and that its target saves against."""
    on_hit = Power(name, save=Save("paralysis"), effect=effect, does=does, duration=duration)
    meaning = f"{bonus:+} to hit; it saves, or is {effect.replace(' {damage} feet', '').lower()}"
    key = name.lower().replace(" ", "_")
    return Way(key, meaning, ranged=False, maneuver=name, bonus=bonus, damage="", on_hit=on_hit)


WAYS = (
    Way("charge", "+2 to hit, and your AC -2 for a round", ranged=False, bonus=2, on_attacker=_CHARGING),
    Way(
        "spear_charge",
        "A charge that doubles the dice",
        ranged=False,
        bonus=2,
        more_dice_at=(1,),
        on_attacker=_CHARGING,
    ),
    Way("backstab", "+4 to hit, and the dice ×2 or more", bonus=4, more_dice_at=(1, 5, 9, 13)),
    Way("medium_range", "-2 to hit", ranged=True, bonus=-2),
    Way("long_range", "-5 to hit", ranged=True, bonus=-5),
    _maneuver("Disarm", -4, "Disarmed"),
    _maneuver("Knock down", -4, "Prone", Does(attack=-4, ac=-2)),
    _maneuver("Force back", -4, "Forced back {damage} feet", duration="1 round"),
    _maneuver("Overrun", -4, "Overrun", duration="1 round"),
    _maneuver("Wrestle", -4, "Held", Does(ac=-4)),
    _maneuver("Sunder", -6, "Sundered"),
    Way(
        "incapacitate", "-4 to hit, and nonlethal", ranged=False, maneuver="Incapacitate", bonus=-4, remark="nonlethal"
    ),
    Way("brawl", "1d3 damage, and nonlethal", ranged=False, maneuver="Brawl", damage="1d3", remark="nonlethal"),
)
