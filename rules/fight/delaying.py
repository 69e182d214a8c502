"""Holding a turn, and taking it on a later count. One that is still held when the round ends is lost."""

from dataclasses import replace

from rules.fight.clock import turn_to_attack_in
from rules.initiative import system_of, system_taking
from rules.model.change import Draft, change
from rules.model.encounter import Combatant, Encounter, Turn
from rules.refusal import Refusal


def may_hold(encounter: Encounter, one: Combatant) -> bool:
    return not one.down and turn_to_attack_in(encounter, one) is not None


@change
def hold(fight: Draft, ids: list[int]) -> None:
    """Each of them who has a turn open in this step holds it."""
    system_taking(fight.now.system, "delay")
    who = [one for one in fight.each(ids) if may_hold(fight.now, one)]
    if not who:
        named = fight.each(ids)
        if all(one.holding for one in named):
            raise Refusal(f"{fight.now.sentence(named, 'is holding already')}. Tap Act now to take the turn.")
        cause = fight.now.sentence(named, "has no turn open in this step")
        raise Refusal(f"{cause}. Delay when the board's ▶ shows it.")
    fight.put(*(replace(one, turns=(replace(one.turns[0], state="held"),)) for one in who))
    fight.say(who, "delays", news=False)


@change
def act_now(fight: Draft, ids: list[int]) -> None:
    """Each of them who holds a turn takes it on the count that is showing."""
    system_taking(fight.now.system, "delay")
    who = [one for one in fight.each(ids) if system_of(fight.now).may_act_now(one)]
    if not who:
        cause = fight.now.sentence(fight.each(ids), "has no held turn to take")
        raise Refusal(f"{cause}. The board lists those who have.")
    fight.put(*(released(fight.now, one) for one in who))
    fight.say(who, "acts now", news=False)


def released(encounter: Encounter, one: Combatant) -> Combatant:
    """The combatant with its held turn open in this step. By post no count is showing, so it keeps its own."""
    tick = one.turns[0].tick if encounter.by_post or encounter.tick is None else encounter.tick
    return replace(one, turns=(Turn(tick, told=one.hidden),))
