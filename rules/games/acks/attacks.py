"""The ACKS attack throw: judging it, and applying it."""

from dataclasses import dataclass, replace
from random import Random

from rules import dice
from rules.fight import health
from rules.fight.clock import tick_off_by_attack, turn_to_attack_in
from rules.games.acks import cleaving
from rules.games.base import Attack
from rules.games.rolls import D20, named
from rules.initiative import system_of
from rules.initiative.counts import Counts
from rules.model.change import Draft
from rules.model.declarations import DISENGAGE, RANGED, STANCE
from rules.model.encounter import Combatant, Encounter
from rules.model.secrecy import Event, Secret
from rules.model.settings import Setting
from rules.model.stats import FIREARM

SURE_HIT = Setting("sure_hit", ("20", "18"), "The roll that always hits; with 18, a 20 is a critical")


@dataclass(frozen=True, slots=True)
class AttackThrow:
    """A roll, with what it is measured against. `changes` says what moved the number needed."""

    roll: D20
    needed: int
    sure_hit: int
    changes: tuple[str, ...] = ()
    at_the_helpless: bool = False

    @property
    def hits(self) -> bool:
        if self.at_the_helpless:
            return True
        if self.roll.face == 1:
            return False
        return self.roll.face >= self.sure_hit or self.roll.total >= self.needed

    @property
    def is_critical(self) -> bool:
        return self.roll.face == 20 and self.sure_hit < 20 and not self.at_the_helpless

    @property
    def verdict(self) -> str:
        if self.is_critical:
            return "critical hit"
        return "hit" if self.hits else "miss"


def objection(encounter: Encounter, one: Combatant) -> str | None:
    if cleaving.due(encounter, one):
        return None
    if encounter.declaring:
        return "attacks before the roll"
    if one.plan and one.plan.action_lost:
        return "has lost its action"
    if one.plan and one.plan.declaration.move and not one.plan.declaration.action:
        return "has disengaged" if one.plan.declaration.move == DISENGAGE else "declared only a move"
    if turn_to_attack_in(encounter, one) is None:
        return "has had its turn" if one.plan and one.plan.attacked else "is not up"
    return None


def begin(fight: Draft, one: Combatant) -> None:
    """Take a cleave that is due, or else tick off a turn that is open in this step."""
    if cleaving.due(fight.now, one):
        one = cleaving.taken(one)
    elif (index := turn_to_attack_in(fight.now, one)) is not None:
        one = tick_off_by_attack(one, index)
    fight.put(replace(one, plan=replace(one.plan, attacked=True)) if one.plan else one)


def judge(encounter: Encounter, attack: Attack) -> AttackThrow:
    system = _counts(encounter)
    attacker, target = encounter.combatants[attack.attacker], encounter.combatants[attack.target]
    changes = list(target.modifiers("ac").items())
    if (declaration := system.acting_on(encounter, target)) and declaration.move == STANCE:
        changes.append(("stance", 2))
    if system.aiming(encounter, attacker):
        changes.append(("called attack", -_pierced(encounter, attacker, target, attack)))
    if target.surprised:
        changes.append(("surprised", -2))
    return AttackThrow(
        attack.roll,
        needed=attacker.stats.throw + (target.stats.ac or 0) + sum(amount for _, amount in changes),
        sure_hit=int(encounter.in_force[SURE_HIT]),
        changes=tuple(f"{name} {amount:+}" for name, amount in changes),
        at_the_helpless=target.helpless,
    )


def apply(fight: Draft, attack: Attack, throw: AttackThrow, random: Random) -> None:
    """Announce a throw, deal its damage, and note the cleave that a kill earns."""
    attacker, target = fight[attack.attacker], fight[attack.target]
    _announce(fight, attack, throw)
    _use_up_aim(fight, attacker)
    if throw.hits and attack.weapon.damage:
        _wound(fight, attacker, target.id, _harm(attacker, attack, throw, random))
        if fight[target.id].down and not target.down:
            fight.put(cleaving.earned(fight.now, fight[attacker.id], attack.weapon))


def _announce(fight: Draft, attack: Attack, throw: AttackThrow) -> None:
    now, attacker, target = fight.now, fight[attack.attacker], fight[attack.target]
    weapon = f" with {attack.weapon.name}" if attack.weapon.name else ""
    result = "helpless" if throw.at_the_helpless else str(throw.roll)
    text = f"{now.label(attacker)} attacks {now.label(target)}{weapon}: {result}, {throw.verdict}"
    if throw.hits and attack.weapon.damage and (more := named(attacker.modifiers("damage"), " damage")):
        text += f" ({', '.join(more)})"
    needs = "" if throw.at_the_helpless else f" ({', '.join([f'needs {throw.needed}', *throw.changes])})"
    fight.events.append(Event(text, attacker if attacker.hidden else target, needs, Secret.NUMBER_NEEDED, value=throw))


def _harm(attacker: Combatant, attack: Attack, throw: AttackThrow, random: Random) -> health.Harm:
    """A critical doubles the dice and not the bonus. No penalty takes rolled damage below 1."""
    damage = dice.parse(attack.weapon.damage)
    points = damage.roll(random).total
    if throw.is_critical:
        points += points - damage.flat
    points += sum(attacker.modifiers("damage").values())
    return health.Harm(max(points, 1 if damage.dice else 0), damage.mega)


def _counts(encounter: Encounter) -> Counts:
    system = system_of(encounter)
    assert isinstance(system, Counts)
    return system


def _use_up_aim(fight: Draft, attacker: Combatant) -> None:
    system, plan = _counts(fight.now), attacker.plan
    if system.aiming(fight.now, attacker):
        if plan and system.aiming(fight.now, replace(attacker, aim=False)):
            plan = replace(plan, aim_used=True)
        fight.put(replace(attacker, aim=False, plan=plan))


def _wound(fight: Draft, attacker: Combatant, target: int, harm: health.Harm) -> None:
    """The clock does not stop for the hidden, so a blow from an earlier count is dealt as of that count."""
    now = fight.now.tick
    earlier = (turn.tick for turn in attacker.turns if attacker.hidden and fight.now.has_passed(turn))
    fight.now = replace(fight.now, tick=next(earlier, now))
    health.wound(fight, [fight[target]], harm)
    fight.now = replace(fight.now, tick=now)


def _pierced(encounter: Encounter, attacker: Combatant, target: Combatant, attack: Attack) -> int:
    """What a called attack takes off the AC: never more than the part of it which is armor."""
    declaration = _counts(encounter).acting_on(encounter, attacker)
    is_ranged = attack.weapon.ranged or (declaration is not None and declaration.action == RANGED)
    ac = target.stats.ac or 0
    armor = ac if target.stats.armor is None else target.stats.armor
    return max(0, min(4 if is_ranged and FIREARM in attacker.stats.traits else 2, armor))
