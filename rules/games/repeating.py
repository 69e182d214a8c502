"""Who may attack by a tap, and what Again does for each of them. A button offers only what the rules allow."""

from rules.games import game_of
from rules.games.attacking import Assignment, in_turn, opponents
from rules.games.weapon_choice import weapon_to_repeat
from rules.model.encounter import Combatant, Encounter


def may_attack(encounter: Encounter, one: Combatant) -> bool:
    """Whether a button offers it an attack."""
    game = game_of(encounter.system)
    is_armed = bool(one.stats.weapons or game.follow_up_weapon(encounter, one))
    return is_armed and objection(encounter, one) is None


def objection(encounter: Encounter, one: Combatant) -> str | None:
    """Why it is not offered an attack. By post, only the GM knows whether a fallen foe's turn came first."""
    if encounter.by_post and one.foe and one.down:
        return "is down"
    if one.holding:
        return "is holding its turn"
    return game_of(encounter.system).objection(encounter, one)


def last_target(encounter: Encounter, one: Combatant) -> int | None:
    """Whom it attacked last, if that one is still standing in view."""
    target = encounter.combatants.get(one.last_attack.target) if one.last_attack else None
    return target.id if target and not (target.down or target.hidden or target is one) else None


def again(encounter: Encounter, ids: list[int]) -> list[Assignment]:
    """Assign each its last target and weapon. Those without a target are spread over their opponents."""
    assignments, spread = [], 0
    for one in (encounter.combatants[attacker] for attacker in ids):
        targets = opponents(encounter, one)
        if (last := last_target(encounter, one)) is not None:
            targets = [last, *(other for other in targets if other != last)]
        elif targets:
            targets = in_turn(targets, spread)
            spread += 1
        if targets:
            assignments.append(Assignment(one.id, targets, weapon_to_repeat(encounter, one).label))
    return assignments
