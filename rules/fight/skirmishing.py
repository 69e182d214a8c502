"""Skirmishing, by which a declared move becomes a disengage after the roll."""

from dataclasses import replace

from rules.initiative import system_of, system_taking
from rules.initiative.worldship_table import SKIRMISH_KEEPS_ACTION
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.declarations import DISENGAGE, MOVE, SKIRMISHING, Declaration
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.refusal import Refusal


@change
def disengage(fight: Draft, ids: list[int]) -> None:
    """Turn a skirmisher's declared Move into Disengage, on the same count."""
    system_taking(fight.now.system, "disengage")
    now, who = fight.now, fight.standing(ids)
    for one in who:
        if fault := disengage_fault(now, one):
            raise Refusal(f"{now.label(one)} {fault}")
        assert one.plan
        declaration = replace(one.plan.declaration, move=DISENGAGE)
        if not now.in_force.on(SKIRMISH_KEEPS_ACTION):
            declaration = replace(declaration, action=None, maneuver=None)
        still_lost = one.plan.action_lost and declaration.action is not None
        fight.put(replace(one, plan=replace(one.plan, declaration=declaration, action_lost=still_lost)))
    fight.say(who, "disengages instead of moving", only_if=Secret.DECLARATION)


def disengage_fault(encounter: Encounter, one: Combatant) -> str | None:
    """Why it cannot disengage now, as the rest of a sentence that starts with its name."""
    if SKIRMISHING not in one.stats.traits:
        return f"needs {SKIRMISHING} to disengage without declaring it. Declare disengage before the roll."
    if system_of(encounter).table(encounter.in_force).fault(Declaration(DISENGAGE), traits=()):
        return "cannot disengage, since this campaign has switched that off. A GM can /campaign table change it."
    if encounter.declaring:
        return "can simply /declare disengage, since the round has not been rolled."
    if one.plan is None or one.plan.declaration.move != MOVE:
        return "did not declare a plain move in this round, and only that can become a disengage."
    if one.plan.attacked:
        return "has attacked, and the move comes before the action. The GM can /undo the attack."
    if "action" in one.plan.used:
        return "has taken its action, and the move comes before that. The GM can /undo the action."
    if not encounter.has_turn_left(one):
        return "has had its turn. Declare disengage in the next round."
    return None
