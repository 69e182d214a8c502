"""Attacks in any game: which weapon, who strikes whom, and the roll. The game judges each throw and applies it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import filterfalse
from random import Random

from rules import dice
from rules.fight import counters
from rules.fight.amount_words import check_unchanged
from rules.fight.clock import moment_of_attack, turn_in_play
from rules.fight.group_deeds import each_who_can
from rules.games import declared_parts, game_of
from rules.games.base import Attack
from rules.games.rolls import roll_to_hit, typed_bonus
from rules.games.way_to_attack import PLAIN, Way
from rules.games.weapon_choice import declared_action, throws_of, usual_weapon, weapon_called
from rules.games.weapon_reading import read_damage
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant, LastAttack
from rules.model.encounter import Encounter
from rules.model.power import Casting
from rules.model.secrecy import is_in_view
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.turns import ammunition, way_choice
from rules.turns.ammunition import Short
from rules.turns.riders import befall, follow_hits

MOST_THROWS = 300  # in one command


@dataclass(frozen=True, slots=True)
class Orders:
    """What a command says about its attacks. All of it may be left out."""

    weapon: str | None = None
    bonus: str | None = None
    damage: str | None = None  # in place of the weapon's
    face: int | None = None  # of a physical die, for every throw
    may_overrule: bool = True
    short: Short | None = None
    how: str | None = None  # the way to attack, if not the declared or the plain one


@dataclass(frozen=True, slots=True)
class Assignment:
    """An attacker, and its targets in the order in which it turns to them as they fall."""

    attacker: int
    targets: Sequence[int]
    weapon: str | None = None
    carry_on_to: Sequence[int] = ()  # whom only the rest of a routine turns to, once the targets have fallen


@change
def attack(fight: Draft, assignments: Sequence[Assignment], orders: Orders, random: Random) -> None:
    """Have each attacker throw once, or once for each part of its weapon's routine."""
    armed = [(one, _weapon(fight.now, one, orders)) for one in assignments]
    if sum(len(throws_of(weapon)) for _, weapon in armed) > MOST_THROWS:
        raise Refusal(f"That is over {MOST_THROWS} attacks at once. Name fewer attackers.")
    down_before = {one.id for one in fight if one.down}
    make = partial(_attack_with, fight, orders=orders, down_before=down_before, random=random)
    targets = fight.each({target for one in assignments for target in one.targets})
    each_who_can(fight, {one.attacker: partial(make, one, weapon) for one, weapon in armed}, at=targets)
    game_of(fight.now.system).end_attacks(fight, random)
    follow_hits(fight, random)
    fight.keep_off_the_board()


def dealt_out(encounter: Encounter, attackers: list[int], targets: list[int]) -> list[Assignment]:
    """Deal the attackers who are standing out over the targets who are, in turn."""
    standing = [one for one in targets if not encounter.combatants[one].down] or targets
    assignments = []
    for number, attacker in enumerate(Draft(encounter).standing(attackers)):
        others = [one for one in standing if one != attacker.id] or standing
        assignments.append(Assignment(attacker.id, in_turn(others, number)))
    return assignments


def all_on_one(encounter: Encounter, attackers: list[int], target: int) -> list[Assignment]:
    """Set the attackers on one target. Those whom it does not outlast keep their turns."""
    others = starting_with(opponents(encounter, encounter.combatants[attackers[0]]), target)[1:]
    return [Assignment(attacker, [target], carry_on_to=others) for attacker in attackers]


def in_turn(targets: list[int], dealt: int) -> list[int]:
    """The targets, starting with the one that is next once so many attackers have been dealt out."""
    first = dealt % len(targets)
    return targets[first:] + targets[:first]


def starting_with(targets: list[int], first: int) -> list[int]:
    """One target, and then the others in turn from there."""
    return in_turn(targets, targets.index(first)) if first in targets else [first, *targets]


def opponents(encounter: Encounter, one: Combatant) -> list[int]:
    """Those in view on the other side who are standing."""
    others = (other for other in encounter.combatants.values() if other.with_party != one.with_party)
    return [other.id for other in others if is_in_view(encounter, other) and not other.down]


def means_to_attack(encounter: Encounter, one: Combatant) -> bool:
    """Whether it has declared an attack, or nothing that says otherwise."""
    system = system_of(encounter)
    declaration = system.acting_on(encounter, one)
    if declaration is None or not (declaration.move or declaration.action):
        return True
    if one.plan and one.plan.used and turn_in_play(encounter, one) is not None:  # its turn goes on with another part
        return bool(declared_parts.throws_left(encounter, one))
    return bool(system.table(encounter.in_force).attacks(declaration))


def objections(encounter: Encounter, assignments: Sequence[Assignment], how: str | None = None) -> list[str]:
    """What the rules have against these attacks."""
    found: dict[str, list[Combatant]] = {}
    for assignment in assignments:
        if reason := _objection(encounter, assignment, how):
            found.setdefault(reason, []).append(encounter.combatants[assignment.attacker])
    targets = {target: encounter.combatants[target] for one in assignments for target in one.targets}
    if fallen := [target for target in targets.values() if target.down]:
        found["is down already"] = fallen
    return [f"{encounter.sentence(who, reason)}." for reason, who in found.items()]


def _objection(encounter: Encounter, assignment: Assignment, how: str | None) -> str | None:
    game, one = game_of(encounter.system), encounter.combatants[assignment.attacker]
    if one.id in assignment.targets:
        return "is attacking itself"
    if reason := game.objection(encounter, one):
        return reason
    way = way_choice.way_called(encounter.system, how) if how else PLAIN
    if way_choice.is_undeclared(encounter, one, way):
        return f"did not declare {way.maneuver}"
    if means_to_attack(encounter, one) or game.follow_up_weapon(encounter, one):
        return None
    return "declared no attack"


def _weapon(encounter: Encounter, assignment: Assignment, orders: Orders) -> Weapon:
    """The weapon that was named, or else that of a cleave, or else the usual one; with any damage that was typed."""
    one = encounter.combatants[assignment.attacker]
    follow_up = game_of(encounter.system).follow_up_weapon(encounter, one)
    if name := orders.weapon or assignment.weapon:
        weapon = weapon_called(encounter, one, name)
        if follow_up and follow_up.name == weapon.name:
            weapon = follow_up  # one attack, even if the weapon is a routine
    else:
        weapon = follow_up or usual_weapon(encounter, one)
    if not orders.damage:
        return weapon
    check_unchanged(dice.points(orders.damage))
    return replace(weapon, damage=read_damage(orders.damage), riders=())


def _attack_with(
    fight: Draft, assignment: Assignment, weapon: Weapon, orders: Orders, down_before: set[int], random: Random
) -> None:
    """Make one attacker's throws, each at the first of its targets who has not fallen to this command."""

    def has_fallen(one: int) -> bool:
        return fight[one].down and one not in down_before

    game, attacker = game_of(fight.now.system), assignment.attacker
    if has_fallen(attacker) and not fight[attacker].falling:
        return
    if assignment.carry_on_to and all(map(has_fallen, assignment.targets)):
        return  # it has not begun, and can be given another target
    way = way_choice.way_for(fight.now, fight[attacker], orders.how)
    # Beginning the attack may move it on to a bonus action, so these two are looked up first.
    throws = way_choice.throws_in(fight.now, fight[attacker], weapon, way)
    action = declared_action(fight.now, fight[attacker])
    if throws[0].uses and not ammunition.ready(fight, fight[attacker], weapon, orders.short, orders.may_overrule):
        return
    made = 0
    for throw in throws:
        target = next(filterfalse(has_fallen, (*assignment.targets, *assignment.carry_on_to)), None)
        if target is None:
            unused = f"{len(throws) - made} of its attacks" if made else "its attack"
            text = f"has nobody left to strike, so {unused} went unused"
            fight.say([fight[attacker]], text, also=fight.each(assignment.targets))
            break
        if not made:
            game.begin_attack(fight, fight[attacker], fight[target], weapon, way, orders.may_overrule)
        _remember(fight, fight[attacker], weapon, target, action)
        counters.use(fight, attacker, [throw.uses] if throw.uses else [])
        game.resolve(fight, _rolled(fight.now, fight[attacker], target, weapon, throw, way, orders, random), random)
        follow_hits(fight, random)
        made += 1
    if made:
        ammunition.report(fight, fight[attacker], throws[0])
    if made and way.on_attacker:
        befall(fight, attacker, Casting(way.on_attacker), moment_of_attack(fight.now, fight[attacker]), random)


def _rolled(
    encounter: Encounter,
    one: Combatant,
    target: int,
    weapon: Weapon,
    throw: Weapon,
    way: Way,
    orders: Orders,
    random: Random,
) -> Attack:
    bonuses = [game_of(encounter.system).attack_bonus(one), weapon.bonus, typed_bonus(orders.bonus, random)]
    roll = roll_to_hit(random, orders.face, bonuses, one.modifiers("attack"), way)
    on_hit = way_choice.on_hit(encounter, one, weapon, way, random)
    return Attack(one.id, target, throw, roll, moment_of_attack(encounter, one), on_hit, way=way)


def _remember(fight: Draft, one: Combatant, weapon: Weapon, target: int, action: str | None) -> None:
    """Note the attack for Again. A cleave, or typed damage, changes a weapon's dice but not which weapon it is."""
    if not one.stats.weapons:
        return
    if weapon not in one.stats.weapons:
        weapon = next((held for held in one.stats.weapons if held.name == weapon.name), weapon)
    fight.put(replace(one, last_attack=LastAttack(weapon.label, target, action)))
