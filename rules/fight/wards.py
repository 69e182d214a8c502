"""Effects that absorb damage before any pool does: magic armor, and temporary hit points."""

from dataclasses import replace

from rules.model.combatant import Combatant
from rules.model.effect import Effect
from rules.model.pools import MEGA


def wards_of(one: Combatant) -> list[Effect]:
    """Its effects that absorb damage, in the order in which they take it."""
    return sorted((effect for effect in one.effects if effect.does.absorbs), key=lambda ward: not ward.does.mega)


def only_mega_harms(one: Combatant) -> bool:
    """Whether the first thing that damage meets is M.D.C."""
    wards = wards_of(one)
    return wards[0].does.mega if wards else one.stats.has_mdc_left


def absorb(one: Combatant, points: int, last_point: bool) -> tuple[Combatant, int]:
    """The combatant once its wards have taken what they can of so many ordinary points, and the points that are left.

    With `last_point`, a ward of M.D.C. that is destroyed takes all the rest too.
    """
    effects = {effect.name: effect for effect in one.effects}
    for ward in wards_of(one):
        worth = MEGA if ward.does.mega else 1
        taken = min(ward.does.absorbs, points // worth)
        points = 0 if last_point and ward.does.mega else points - taken * worth
        effects[ward.name] = replace(ward, does=replace(ward.does, absorbs=ward.does.absorbs - taken))
        if taken == ward.does.absorbs:
            del effects[ward.name]
    return replace(one, effects=tuple(effects.values())), points
