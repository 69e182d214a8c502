"""The ACKS attack throw, with the defensive stance and the called attack: roll it, judge it, apply it."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random

from rules import dice
from rules.fight import health
from rules.fight.clock import turn_in_play
from rules.games.common import BONUSES
from rules.initiative import system_of
from rules.initiative.counts import Counts, arithmetic
from rules.model.change import Draft, change
from rules.model.declarations import RANGED, STANCE
from rules.model.encounter import Combatant, Encounter
from rules.model.secrecy import Event, Secret
from rules.model.settings import Setting
from rules.model.stats import FIREARM
from rules.refusal import Refusal

SURE_HIT = Setting("sure_hit", ("20", "18"), "The roll that always hits; with 18, a 20 is a critical")
MOST_THROWS = 300  # in one command


@dataclass(frozen=True, slots=True)
class AttackRoll:
    face: int
    bonus: int

    @property
    def total(self) -> int:
        return self.face + self.bonus


@dataclass(frozen=True, slots=True)
class AttackThrow:
    """A roll, with what it is measured against. `changes` says what moved the number needed."""

    roll: AttackRoll
    needed: int
    sure_hit: int
    changes: tuple[str, ...] = ()

    @property
    def hits(self) -> bool:
        if self.roll.face == 1:
            return False
        return self.roll.face >= self.sure_hit or self.roll.total >= self.needed

    @property
    def is_critical(self) -> bool:
        return self.roll.face == 20 and self.sure_hit < 20

    @property
    def verdict(self) -> str:
        if self.is_critical:
            return "critical hit"
        return "hit" if self.hits else "miss"


@change
def attack(
    fight: Draft, ids: list[int], target_id: int, random: Random, bonus: str = "0", damage: str | None = None
) -> None:
    """Each attacker who is standing throws once, or once for each part of a routine such as `1d3/1d3/1d6`."""
    attackers = fight.standing(ids)
    routine = dice.points(damage or "0").each()
    if len(attackers) * len(routine) > MOST_THROWS:
        raise Refusal(f"That is over {MOST_THROWS} attacks at once. Name fewer attackers.")
    for part in routine:
        health.points_of(part, Random(0))  # a slip is refused whether or not the throw hits
    for attacker, part in product(attackers, routine):
        rolled = roll(bonus, random)
        throw = judge(fight.now, fight[attacker.id], fight[target_id], rolled)
        apply(fight, fight[attacker.id], fight[target_id], throw)
        if throw.hits and damage:
            _wound(fight, attacker, fight[target_id], *health.points_of(part, random))


def roll(bonus: str, random: Random) -> AttackRoll:
    plus = dice.number(bonus, random, "The bonus", BONUSES)
    return AttackRoll(face=random.randint(1, 20), bonus=plus)


def judge(encounter: Encounter, attacker: Combatant, target: Combatant, rolled: AttackRoll) -> AttackThrow:
    system = _counts(encounter)
    changes = {}
    if (declaration := system.acting_on(encounter, target)) and declaration.move == STANCE:
        changes["stance"] = 2
    if system.aiming(encounter, attacker):
        changes["called attack"] = -_pierced(encounter, attacker, target)
    return AttackThrow(
        rolled,
        needed=attacker.stats.throw + (target.stats.ac or 0) + sum(changes.values()),
        sure_hit=int(encounter.in_force[SURE_HIT]),
        changes=tuple(f"{name} {amount:+}" for name, amount in changes.items()),
    )


def apply(fight: Draft, attacker: Combatant, target: Combatant, throw: AttackThrow) -> None:
    """Announce a throw, and use up what it costs the attacker."""
    now, rolled = fight.now, throw.roll
    _use_up_aim(fight, attacker)
    if plan := fight[attacker.id].plan:
        fight.put(replace(fight[attacker.id], plan=replace(plan, attacked=True)))
    result = f"{arithmetic([rolled.face, rolled.bonus])} = {rolled.total}" if rolled.bonus else str(rolled.face)
    event = Event(
        f"{now.label(attacker)} attacks {now.label(target)}: {result}, {throw.verdict}",
        about=attacker if attacker.hidden else target,
        detail=f" ({', '.join([f'needs {throw.needed}', *throw.changes])})",
        secret=Secret.NUMBER_NEEDED,
        news=False,
        value=throw,
    )
    fight.events.append(event)
    # A hidden attacker has now acted, so revealing it must not stop the clock for the same turn.
    if attacker.hidden and (index := turn_in_play(now, attacker)) is not None:
        fight.put(fight[attacker.id].with_turn(index, replace(attacker.turns[index], state="done")))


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


def _wound(fight: Draft, attacker: Combatant, target: Combatant, points: int, mega: bool) -> None:
    """The clock does not stop for the hidden, so a blow from an earlier count is dealt as of that count."""
    now = fight.now.tick
    earlier = (turn.tick for turn in attacker.turns if attacker.hidden and fight.now.has_passed(turn))
    fight.now = replace(fight.now, tick=next(earlier, now))
    health.wound(fight, [target], points, mega)
    fight.now = replace(fight.now, tick=now)


def _pierced(encounter: Encounter, attacker: Combatant, target: Combatant) -> int:
    """What a called attack takes off the AC: never more than the part of it which is armor."""
    declaration = _counts(encounter).acting_on(encounter, attacker)
    shot = FIREARM in attacker.stats.traits and declaration is not None and declaration.action == RANGED
    ac = target.stats.ac or 0
    armor = ac if target.stats.armor is None else target.stats.armor
    return max(0, min(4 if shot else 2, armor))
