"""Whom a power can affect when it is limited by Hit Dice, as Sleep is."""

from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.power import Power
from rules.turns.power_dice import Amounts


def within_hit_dice(fight: Draft, power: Power, amounts: Amounts, targets: list[Combatant]) -> list[int]:
    """Those whom it can affect. The weakest are taken first, while they fit in what is left of the roll."""
    left = amounts.hit_dice.points if amounts.hit_dice else None
    taken = set()
    for one in sorted(targets, key=_hit_dice):
        if _hit_dice(one) > (power.most_hit_dice or _hit_dice(one)) or (left is not None and _hit_dice(one) > left):
            break
        taken.add(one.id)
        left = None if left is None else left - _hit_dice(one)
    fight.say([one for one in targets if one.id not in taken], "not affected")
    return [one.id for one in targets if one.id in taken]


def _hit_dice(one: Combatant) -> int:
    return one.stats.hit_dice if one.foe else one.stats.caster_level
