"""The ACKS attack throw: judging it, and applying it."""

from dataclasses import replace
from random import Random

from rules import dice
from rules.fight import health
from rules.games import counted_turns
from rules.games.acks import cleaving
from rules.games.attack_throw import AttackThrow, announce, wound
from rules.games.base import Attack
from rules.initiative import system_of, with_counts
from rules.initiative.counts import STANCE_AC
from rules.model.change import Draft
from rules.model.declarations import RANGED, STANCE
from rules.model.encounter import Combatant, Encounter
from rules.model.settings import Setting
from rules.model.stats import FIREARM

SURE_HIT = Setting("sure_hit", ("20", "18"), "The roll that always hits; with 18, a 20 is a critical")


def objection(encounter: Encounter, one: Combatant) -> str | None:
    return None if cleaving.due(encounter, one) else counted_turns.objection(encounter, one)


def begin(fight: Draft, one: Combatant) -> None:
    """Take a cleave that is due, or else its turn."""
    one = cleaving.taken(one) if cleaving.due(fight.now, one) else counted_turns.with_turn_taken(fight.now, one)
    fight.put(counted_turns.as_having_attacked(one))


def judge(encounter: Encounter, attack: Attack) -> AttackThrow:
    """Measure a roll against the attacker's throw and the target's AC, with all that changes those."""
    system = with_counts(system_of(encounter))
    attacker, target = encounter.combatants[attack.attacker], encounter.combatants[attack.target]
    changes = list(target.modifiers("ac").items())
    if (declaration := system.acting_on(encounter, target)) and declaration.move == STANCE:
        changes.append(("stance", STANCE_AC))
    if system.aiming(encounter, attacker):
        changes.append(("called attack", -_pierced(encounter, attacker, target, attack)))
    if target.surprised:
        changes.append(("surprised", -2))
    sure_hit = int(encounter.in_force[SURE_HIT])
    return AttackThrow(
        attack.roll,
        needed=attacker.stats.throw + (target.stats.ac or 0) + sum(amount for _, amount in changes),
        sure_hit=sure_hit,
        has_criticals=sure_hit < 20,
        changes=tuple(f"{name} {amount:+}" for name, amount in changes),
        at_the_helpless=target.helpless,
    )


def apply(fight: Draft, attack: Attack, throw: AttackThrow, random: Random) -> None:
    """Announce a throw, deal its damage, and note the cleave that a kill earns."""
    attacker, target = fight[attack.attacker], fight[attack.target]
    announce(fight, attack, throw)
    _use_up_aim(fight, attacker)
    if throw.hits and attack.weapon.damage:
        wound(fight, attacker, target.id, _harm(attacker, attack, throw, random))
        if fight[target.id].down and not target.down:
            fight.put(cleaving.earned(fight.now, fight[attacker.id], attack.weapon))


def _harm(attacker: Combatant, attack: Attack, throw: AttackThrow, random: Random) -> health.Harm:
    """Roll the damage. A critical doubles the dice and not the bonus. Dice deal at least 1."""
    damage = dice.parse(attack.weapon.damage)
    points = damage.roll(random).total
    if throw.is_critical:
        points += points - damage.flat
    points += sum(attacker.modifiers("damage").values())
    return health.Harm(max(points, 1 if damage.dice else 0), damage.mega)


def _use_up_aim(fight: Draft, attacker: Combatant) -> None:
    """Spend its called attack: one left from an earlier round, and this round's too, since they do not stack."""
    plan, without_old_aim = attacker.plan, replace(attacker, aim=False)
    if plan and with_counts(system_of(fight.now)).aiming(fight.now, without_old_aim):
        fight.put(replace(without_old_aim, plan=replace(plan, aim_used=True)))
    elif attacker.aim:
        fight.put(without_old_aim)


def _pierced(encounter: Encounter, attacker: Combatant, target: Combatant, attack: Attack) -> int:
    """What a called attack takes off the AC: never more than the part of it which is armor."""
    declaration = system_of(encounter).acting_on(encounter, attacker)
    is_ranged = attack.weapon.ranged or (declaration is not None and declaration.action == RANGED)
    ac = target.stats.ac or 0
    armor = ac if target.stats.armor is None else target.stats.armor
    most = 4 if is_ranged and FIREARM in attacker.stats.traits else 2
    return max(0, min(most, armor))
