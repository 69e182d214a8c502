"""Answering one blow: which answers are open to its target, what each costs, and how it turns out."""

from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from rules.games.base import Attack
from rules.games.palladium import paying, strikes
from rules.games.rolls import D20, roll_d20
from rules.games.weapon_choice import throws_of, usual_weapon
from rules.model.blow import Blow, Defence
from rules.model.change import Draft
from rules.model.encounter import Combatant, Encounter
from rules.model.secrecy import Event, Secret
from rules.model.stats import AUTO_DODGE, UNTRAINED

DEFENCES: tuple[Defence, ...] = get_args(Defence)
_TRIED_IN_ORDER: dict[str, tuple[Defence, ...]] = {"dodge": ("dodge", "parry"), "parry": ("parry",), "take": ()}
_DEEDS = {"parry": "parries", "dodge": "dodges", "roll": "rolls with it"}
_SUCCESSES = {"parry": "parried", "dodge": "dodged", "roll": "rolled with it"}


@dataclass(frozen=True, slots=True)
class DefenceRoll:
    how: Defence
    roll: D20
    against: Blow

    @property
    def succeeds(self) -> bool:
        if self.against.natural_20:
            return self.roll.face == 20
        return self.roll.total >= self.against.total

    @property
    def why_not(self) -> str:
        """The reason for a failure, where the totals do not show it."""
        return ", as only a natural 20 stops a natural 20" if self.against.natural_20 else ""


def obstacle(encounter: Encounter, blow: Blow, how: Defence) -> str | None:
    """Why the target cannot answer in this way, as the rest of a sentence that starts with its name."""
    target = encounter.combatants[blow.target]
    if how == "take":
        return None
    if target.down or target.helpless or (target.surprised and _is_in_second_1(encounter, blow)):
        return "is in no state to defend"
    if blow.tried and how != "roll":
        return "has tried to stop this blow already"
    if how == "parry" and blow.ranged:
        return "cannot parry a ranged strike"
    if how == "roll" and not blow.blunt:
        return "can roll only with a blunt blow"
    if how == "counter" and (reason := _cannot_strike_back(encounter, blow)):
        return reason
    if not paying.can_pay(encounter, _ready_to_pay(encounter, blow), _cost(target, how)):
        return "has no attack left to pay for that"
    return None


def prices(encounter: Encounter, blow: Blow) -> dict[Defence, str]:
    """Each answer that is open, with what it costs: `second 6`, or nothing."""
    payer = _ready_to_pay(encounter, blow)
    open_answers = (how for how in DEFENCES if obstacle(encounter, blow, how) is None)
    return {how: paying.paid(encounter, payer, _cost(payer, how)).losses for how in open_answers}


def standing_answer(encounter: Encounter, blow: Blow) -> Defence | None:
    """The answer that is given without asking, if there is one."""
    target = encounter.combatants[blow.target]
    standing = target.stats.defend or "ask"
    if standing == "ask" and (target.foe or target.away):
        standing = "parry"
    if standing == "ask":
        return "take" if len(prices(encounter, blow)) == 1 else None
    return first_open(encounter, blow, *_TRIED_IN_ORDER[standing])


def first_open(encounter: Encounter, blow: Blow, *answers: Defence) -> Defence:
    """The first of these answers that is open, or else taking the blow."""
    return next((how for how in answers if obstacle(encounter, blow, how) is None), "take")


def answered(fight: Draft, blow: Blow, how: Defence, random: Random, face: int | None = None) -> Blow:
    """Pay for an answer that is open, and roll it. After a failed parry or dodge, the blow has yet to land."""
    blow = _with_line(blow, _pay(fight, blow, how))
    if how == "take":
        return _landed(fight, blow, blow.points)
    if how == "counter":
        return _struck_back(fight, blow, random, face)
    defence = _roll(fight, blow, how, random, face)
    if not defence.succeeds:
        blow = _with_line(blow, f"{how} failed ({defence.roll.total}){defence.why_not}")
        return _landed(fight, blow, blow.points) if how == "roll" else replace(blow, tried=True)
    blow = _with_line(blow, f"{_SUCCESSES[how]} ({defence.roll.total})")
    return _landed(fight, blow, blow.points // 2) if how == "roll" else replace(blow, settled=True)


def _roll(fight: Draft, blow: Blow, how: Defence, random: Random, face: int | None) -> DefenceRoll:
    target = fight[blow.target]
    roll = roll_d20(random, face, [getattr(target.stats, how)], target.modifiers("defend"))
    defence = DefenceRoll(how, roll, blow)
    verdict = "success" if defence.succeeds else f"fails{defence.why_not}"
    text = f"{fight.now.label(target)} {_DEEDS[how]}: {roll}, {verdict}"
    fight.events.append(Event(text, target, value=defence))
    return defence


def _pay(fight: Draft, blow: Blow, how: Defence) -> str:
    """Take the answer's price. Returns it as the card may show it."""
    payer = _ready_to_pay(fight.now, blow)
    if not (cost := _cost(payer, how)):
        return ""
    payer, losses = paying.paid(fight.now, payer, cost)
    fight.put(payer)
    fight.say([payer], f"loses {losses}", only_if=Secret.TIMING)
    return "" if payer.foe else f"lost {losses}"


def _struck_back(fight: Draft, blow: Blow, random: Random, face: int | None) -> Blow:
    """Land both blows, undefended. The target's own does even if it falls."""
    target = fight[blow.target]
    weapon = usual_weapon(fight.now, target)
    blow = _landed(fight, blow, blow.points)
    for throw in throws_of(weapon):
        roll = roll_d20(random, face, [target.stats.strike, weapon.bonus], target.modifiers("attack"))
        attack = Attack(target.id, blow.striker, throw, roll)
        own = strikes.struck(fight, attack, strikes.judge(fight.now, attack), random)
        result = "miss" if own.settled else strikes.land(fight, own, own.points)
        blow = _with_line(blow, f"struck back ({roll.total}): {result}")
        if fight[blow.striker].down:
            break
    return blow


def _landed(fight: Draft, blow: Blow, points: int) -> Blow:
    return replace(_with_line(blow, strikes.land(fight, blow, points)), settled=True)


def _with_line(blow: Blow, line: str) -> Blow:
    return replace(blow, story=(*blow.story, line)) if line else blow


def _cost(one: Combatant, how: Defence) -> int:
    """The attacks that an answer costs."""
    free_parry = how == "parry" and UNTRAINED not in one.stats.traits
    free_dodge = how == "dodge" and AUTO_DODGE in one.stats.traits
    return 0 if how == "take" or free_parry or free_dodge else 1


def _ready_to_pay(encounter: Encounter, blow: Blow) -> Combatant:
    """The target, with those of its attacks ticked off that came before the striker's."""
    return paying.with_attacks_made_before(encounter, encounter.combatants[blow.target], blow.moment)


def _is_in_second_1(encounter: Encounter, blow: Blow) -> bool:
    return (blow.moment[0] if encounter.by_post else encounter.tick) == 1


def _cannot_strike_back(encounter: Encounter, blow: Blow) -> str | None:
    striker, target = encounter.combatants.get(blow.striker), encounter.combatants[blow.target]
    if blow.unseen or striker is None or striker.hidden or striker.down or striker is target:
        return "has nobody to strike back at"
    if target.stunned:
        return "is stunned"
    return None if target.stats.weapons else "has no weapon on its sheet to strike back with"
