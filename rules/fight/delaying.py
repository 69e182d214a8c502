"""Holding a turn, and taking it on a later count. One that is still held when the round ends is lost."""

from dataclasses import replace

from rules.fight.clock import turn_to_attack_in
from rules.initiative import system_of, system_taking
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.turn import Turn
from rules.refusal import Refusal


def may_hold(encounter: Encounter, one: Combatant) -> bool:
    """Whether it has a turn open that it could hold."""
    return not one.down and turn_to_attack_in(encounter, one) is not None


@change
def hold(fight: Draft, ids: list[int]) -> None:
    """Hold the turn of each of them who has one open in this step."""
    system_taking(fight.now.system, "delay")
    named = fight.each(ids)
    who = [one for one in named if may_hold(fight.now, one)]
    if not who:
        if all(one.holding for one in named):
            raise Refusal(f"{fight.now.sentence(named, 'is holding already')}. Tap Act now to take the turn.")
        cause = fight.now.sentence(named, "has no turn open in this step")
        raise Refusal(f"{cause}. Delay when the board's ▶ shows it.")
    fight.put(*(replace(one, turns=(replace(one.turns[0], state="held"),)) for one in who))
    fight.say(who, "delays", news=False)


@change
def act_now(fight: Draft, ids: list[int]) -> None:
    """Open the held turn of each of them who has one, on the count that is showing."""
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
