"""The ACKS attack throw, with the defensive stance and the called attack."""

from dataclasses import replace
from itertools import product
from random import Random

from rules import dice
from rules.fight import health
from rules.fight.clock import turn_in_play
from rules.fight.declaring import counts_taking
from rules.initiative.counts import SURE_HIT, Counts, arithmetic
from rules.model.change import Draft, change
from rules.model.declarations import RANGED, STANCE
from rules.model.encounter import Combatant
from rules.model.secrecy import Event, Secret
from rules.model.stats import FIGURES, FIREARM


@change
def attack(
    fight: Draft, ids: list[int], target_id: int, random: Random, bonus: str = "0", damage: str | None = None
) -> None:
    """Each attacker who is standing throws once, or once for each part of a routine such as `1d3/1d3/1d6`."""
    system = counts_taking(fight.now, "attack")
    attackers = fight.standing(ids)
    routine = dice.parse(damage or "0").each()
    for part in routine:
        health.points_of(part, Random(0))  # a slip is refused whether or not the throw hits
    for attacker, part in product(attackers, routine):
        plus = dice.number(bonus, random, "The bonus", FIGURES["bonus"])
        if _throw(fight, system, fight[attacker.id], fight[target_id], random.randint(1, 20), plus) and damage:
            _strike(fight, attacker, fight[target_id], *health.points_of(part, random))


def _strike(fight: Draft, attacker: Combatant, target: Combatant, points: int, mega: bool) -> None:
    """The clock does not stop for the hidden, so a blow from an earlier count is dealt as of that count."""
    now = fight.now.tick
    earlier = (turn.tick for turn in attacker.turns if attacker.hidden and fight.now.has_passed(turn))
    fight.now = replace(fight.now, tick=next(earlier, now))
    health.wound(fight, [target], points, mega)
    fight.now = replace(fight.now, tick=now)


def _throw(fight: Draft, system: Counts, attacker: Combatant, target: Combatant, face: int, bonus: int) -> bool:
    now = fight.now
    ac, notes = target.stats.ac or 0, ""
    if (stance := system.acting_on(now, target)) and stance.move == STANCE:
        ac, notes = ac + 2, ", stance +2"
    if system.aiming(now, attacker):
        pierced = _pierced(system, fight, attacker, target)
        ac, notes = ac - pierced, f"{notes}, called attack -{pierced}"
        plan = attacker.plan
        if plan and system.aiming(now, replace(attacker, aim=False)):
            plan = replace(plan, aim_used=True)
        fight.put(replace(attacker, aim=False, plan=plan))
    sure, needed = int(now.in_force[SURE_HIT]), attacker.stats.throw + ac
    hit = face != 1 and (face >= sure or face + bonus >= needed)
    verdict = "critical hit" if face == 20 and sure < 20 else "hit" if hit else "miss"
    result = f"{arithmetic([face, bonus])} = {face + bonus}, {verdict}" if bonus else f"{face}, {verdict}"
    detail = f" (needs {needed}{notes})"
    text = f"{now.label(attacker)} attacks {now.label(target)}: {result}"
    fight.events.append(Event(text, attacker if attacker.hidden else target, detail, Secret.NUMBER_NEEDED, news=False))
    # A hidden attacker has now acted, so revealing it must not stop the clock for the same turn.
    if attacker.hidden and (index := turn_in_play(now, attacker)) is not None:
        fight.put(fight[attacker.id].with_turn(index, replace(attacker.turns[index], state="done")))
    return hit


def _pierced(system: Counts, fight: Draft, attacker: Combatant, target: Combatant) -> int:
    """What a called attack takes off the AC: never more than the part of it which is armor."""
    declaration = system.acting_on(fight.now, attacker)
    shot = FIREARM in attacker.stats.traits and declaration is not None and declaration.action == RANGED
    ac = target.stats.ac or 0
    armor = ac if target.stats.armor is None else target.stats.armor
    return max(0, min(4 if shot else 2, armor))
