"""Answering one blow: which answers are open to its target, what each costs, and how it turns out."""

from dataclasses import replace
from random import Random
from typing import get_args

from rules import dice
from rules.fight import counters, wards
from rules.games.base import Attack
from rules.games.palladium import paying_in_attacks, strikes
from rules.games.rolls import roll_d20
from rules.games.weapon_choice import in_order_of_choice, short_of, throws_of
from rules.model.blow import FREE, Answer, Blow, Defence, Price, StrikeBack
from rules.model.change import Draft
from rules.model.encounter import Encounter
from rules.model.secrecy import Event, Secret, is_in_view
from rules.model.stats import AUTO_DODGE, UNTRAINED
from rules.model.weapon import Weapon

DEFENCES: tuple[Defence, ...] = get_args(Defence)
_TRIED_IN_ORDER: dict[str, tuple[Defence, ...]] = {"dodge": ("dodge", "parry"), "parry": ("parry",), "take": ()}
_DEEDS = {"parry": "parries", "dodge": "dodges", "roll": "rolls with it"}
ONLY_A_20 = "only a natural 20 stops a natural 20"


def obstacle(encounter: Encounter, blow: Blow, how: Defence, weapon: Weapon | None = None) -> str | None:
    """Why the target cannot answer in this way, as the rest of a sentence that starts with its name.

    `weapon` is one that it has picked to strike back with.
    """
    target = encounter.combatants[blow.target]
    if how == "take":
        return None
    if target.down or target.helpless or (target.surprised and _is_in_second_1(encounter, blow)):
        return "is in no state to defend"
    if blow.answers and how != "roll":
        return "has tried to stop this blow already"
    if how == "parry" and blow.ranged:
        return "cannot parry a ranged strike"
    if how == "roll" and not blow.blunt:
        return "can roll only with a blunt blow"
    if how == "counter" and (reason := _cannot_strike_back(encounter, blow)):
        return reason
    if how == "counter" and (use := short_of(target, weapon or weapon_to_strike_back(encounter, blow))):
        return f"has too little left of {use.counter}"
    cost = _cost(encounter, blow, how, weapon)
    if cost and not paying_in_attacks.can_pay(encounter, target, cost, after=blow.moment):
        return "has no attack left to pay for that" if cost == 1 else f"has not the {cost} attacks that this costs"
    return None


def prices(encounter: Encounter, blow: Blow) -> dict[Defence, Price]:
    """Each answer that is open, with what it costs."""
    costs = {how: _cost(encounter, blow, how) for how in DEFENCES if obstacle(encounter, blow, how) is None}
    price_of = {cost: _payment(encounter, blow, cost).price for cost in set(costs.values()) if cost}
    return {how: price_of.get(cost, FREE) for how, cost in costs.items()}


def weapon_to_strike_back(encounter: Encounter, blow: Blow) -> Weapon:
    """The target's usual weapon, unless another can harm the striker, or be paid for, where that one cannot."""
    striker, target = encounter.combatants[blow.striker], encounter.combatants[blow.target]
    weapons = in_order_of_choice(encounter, target)
    weapons = [weapon for weapon in weapons if not short_of(target, weapon)] or weapons
    if wards.only_mega_harms(striker):
        weapons = [weapon for weapon in weapons if dice.parse(weapon.damage).mega] or weapons
    if len(weapons) == 1:
        return weapons[0]
    affordable = (one for one in weapons if paying_in_attacks.can_pay(encounter, target, one.cost, after=blow.moment))
    return next(affordable, weapons[0])


def standing_answer(encounter: Encounter, blow: Blow) -> Defence | None:
    """The answer that is given without asking, if there is one."""
    target = encounter.combatants[blow.target]
    standing = target.stats.defend or ("parry" if target.foe else "ask")
    if standing == "ask" and (target.away or not is_in_view(encounter, target)):
        standing = "parry"  # nobody is there to ask, or no card can be shown
    if standing == "ask":
        has_a_choice = first_open(encounter, blow, *DEFENCES) != "take"
        return None if has_a_choice else "take"
    return first_open(encounter, blow, *_TRIED_IN_ORDER[standing])


def first_open(encounter: Encounter, blow: Blow, *answers: Defence) -> Defence:
    """The first of these answers that is open, or else taking the blow."""
    return next((how for how in answers if obstacle(encounter, blow, how) is None), "take")


def answered(
    fight: Draft, blow: Blow, how: Defence, random: Random, face: int | None = None, weapon: Weapon | None = None
) -> Blow:
    """Pay for an answer that is open, and roll it. After a failed parry or dodge, the blow has yet to land."""
    if how == "take":
        return _landed(fight, blow, blow.points)
    if how == "counter":
        return _struck_back(fight, blow, weapon or weapon_to_strike_back(fight.now, blow), random, face)
    answer = _rolled(fight, blow, how, random, face)
    blow = replace(blow, answers=(*blow.answers, answer))
    if how == "roll":
        return _landed(fight, blow, blow.points // 2 if answer.succeeded else blow.points)
    return blow


def _rolled(fight: Draft, blow: Blow, how: Defence, random: Random, face: int | None) -> Answer:
    """Pay for a parry, a dodge or a roll with impact, roll it, and tell of it."""
    price = _pay(fight, blow, _cost(fight.now, blow, how))
    target = fight[blow.target]
    roll = roll_d20(random, face, [getattr(target.stats, how)], target.modifiers("defend"))
    succeeded = roll.face == 20 if blow.natural_20 else roll.total >= blow.roll.total
    failure = f"fails, as {ONLY_A_20}" if blow.natural_20 else "fails"
    text = f"{fight.now.label(target)} {_DEEDS[how]}: {roll}, {'success' if succeeded else failure}"
    fight.events.append(Event(text, target))
    return Answer(how, price, roll.total, succeeded)


def _pay(fight: Draft, blow: Blow, cost: int) -> Price:
    if not cost:
        return FREE
    payer, price = _payment(fight.now, blow, cost)
    fight.put(payer)
    fight.say([payer], f"loses {price}", only_if=Secret.TIMING)
    return price


def _struck_back(fight: Draft, blow: Blow, weapon: Weapon, random: Random, face: int | None) -> Blow:
    """Land both blows, undefended. The target's own does even if it falls."""
    target = fight[blow.target]
    blow = replace(blow, answers=(Answer("counter", _pay(fight, blow, weapon.cost)),))
    blow = _landed(fight, blow, blow.points)
    for throw in throws_of(weapon):
        counters.use(fight, target.id, [weapon.uses] if weapon.uses else [])
        roll = roll_d20(random, face, [target.stats.strike, weapon.bonus], target.modifiers("attack"))
        own = strikes.struck(fight, Attack(target.id, blow.striker, throw, roll, blow.moment), random)
        landing = strikes.land(fight, own, own.points) if own.hits else None
        blow = replace(blow, strikes_back=(*blow.strikes_back, StrikeBack(weapon.name, roll.total, landing)))
        if fight[blow.striker].down:
            break
    return blow


def _landed(fight: Draft, blow: Blow, points: int) -> Blow:
    return replace(blow, landing=strikes.land(fight, blow, points))


def _cost(encounter: Encounter, blow: Blow, how: Defence, weapon: Weapon | None = None) -> int:
    """The attacks that an answer costs."""
    if how == "counter":
        return (weapon or weapon_to_strike_back(encounter, blow)).cost
    traits = encounter.combatants[blow.target].stats.traits
    free_parry = how == "parry" and UNTRAINED not in traits
    free_dodge = how == "dodge" and AUTO_DODGE in traits
    return 0 if how == "take" or free_parry or free_dodge else 1


def _payment(encounter: Encounter, blow: Blow, cost: int) -> paying_in_attacks.Payment:
    """What the target would give up. The card quotes this, and an answer takes it, so the two cannot differ."""
    return paying_in_attacks.paid(encounter, encounter.combatants[blow.target], cost, after=blow.moment)


def _is_in_second_1(encounter: Encounter, blow: Blow) -> bool:
    return (blow.moment[0] if encounter.by_post else encounter.tick) == 1


def _cannot_strike_back(encounter: Encounter, blow: Blow) -> str | None:
    striker, target = encounter.combatants.get(blow.striker), encounter.combatants[blow.target]
    if blow.unseen or striker is None or striker is target or striker.down or not is_in_view(encounter, striker):
        return "has nobody to strike back at"
    if target.stunned:
        return "is stunned"
    return None if target.stats.weapons else "has no weapon on its sheet to strike back with"
