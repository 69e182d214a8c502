"""Paying in attacks, in the 15-second melee."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rules.dice import within
from rules.fight.group_deeds import each_who_can
from rules.initiative import system_of, system_taking
from rules.initiative.seconds import BORROW
from rules.model.blow import Price
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.stats import AUTO_DODGE
from rules.model.turn import Moment
from rules.refusal import CannotPay, Question, Refusal
from rules.words import counted, valid_note

USUAL_COSTS = ("untrained parry", "roll with impact", "knocked down", "reload", "power punch", "spell")


class Payment(NamedTuple):
    payer: Combatant  # once it has paid
    price: Price


@change
def dodge(fight: Draft, ids: list[int], attacked: bool | None = None) -> None:
    """Have each of them give up its next unused attack."""
    system_taking(fight.now.system, "dodge")

    def one_dodge(one: Combatant) -> None:
        if AUTO_DODGE in one.stats.traits:
            fight.say([one], "dodges", detail=" for free", secret=Secret.TIMING)
        else:
            _pay(fight, one, cost=1, text="dodges", attacked=attacked)

    _each_who_can(fight, ids, one_dodge)


@change
def spend(fight: Draft, ids: list[int], attacks: int, reason: str = "", attacked: bool | None = None) -> None:
    """Pay attacks as for so many dodges, with no discount for auto-dodge. A negative number gives attacks back."""
    system_taking(fight.now.system, "spend")
    if not within(attacks, "The attacks spent", range(-30, 31)):
        raise Refusal("Spending 0 attacks does nothing. Give 1 or more.")
    why = f" ({valid_note(reason)})" if reason.strip() else ""
    if attacks > 0:
        text = f"spends {counted(attacks, 'attack')}{why}"
        _each_who_can(fight, ids, lambda one: _pay(fight, one, attacks, text, attacked))
    else:
        _each_who_can(fight, ids, lambda one: _give_back(fight, one, -attacks))


def _each_who_can(fight: Draft, ids: list[int], deed: Callable[[Combatant], None]) -> None:
    check_begun(fight.now)
    each_who_can(fight, {one.id: partial(deed, one) for one in fight.standing(ids)})


def check_begun(encounter: Encounter) -> None:
    if not encounter.round:
        raise Refusal("The fight has not begun, so there are no attacks to give up. The GM begins it with /next.")


def _unused(encounter: Encounter, one: Combatant) -> list[int]:
    """Its attacks that are still to come, less those that it will be stunned for."""
    ahead = (index for index, turn in enumerate(one.turns) if turn.state == "open" and not encounter.has_passed(turn))
    return [index for index in ahead if not one.as_of(encounter.round, one.turns[index].tick).stunned]


def _pay(fight: Draft, one: Combatant, cost: int, text: str, attacked: bool | None) -> None:
    """Take its next attacks. If the first of them is in this second, ask whether that has been made."""
    now = fight.now
    unused = _unused(now, one)
    if unused and now.is_now(one.turns[unused[0]]) and not one.away:
        if attacked is None and not now.by_post:
            question = f"{now.label(one)} also attacks on second {now.tick}. Has that attack been made?"
            raise Question(question, "attacked", {"Already attacked": True, "Not yet": False})
        if attacked:
            one = one.with_turn(unused[0], replace(one.turns[unused[0]], state="done"))
    one, price = paid(now, one, cost)
    fight.put(one)
    fight.say([one], text, detail=f", loses {price}; {_next_left(now, one)}", secret=Secret.TIMING)


def paid(encounter: Encounter, one: Combatant, cost: int, after: Moment = ()) -> Payment:
    """Give up so many of a combatant's next attacks, or refuse. Those of this second before `after` stay open."""
    spent = _payable(encounter, one, after)[:cost]
    borrowed = cost - len(spent)
    if not _may_borrow(encounter, one, borrowed):
        raise CannotPay(_why_not_borrow(encounter, one, len(spent), cost))
    turns = tuple(replace(turn, state="spent") if index in spent else turn for index, turn in enumerate(one.turns))
    price = Price(tuple(turns[index].tick for index in spent), borrowed)
    return Payment(replace(one, turns=turns, owed=one.owed + borrowed), price)


def rest_paid(encounter: Encounter, one: Combatant, cost: int) -> Payment:
    """Pay the rest of a cost, whose first attack is the one that it has just made. A refusal counts that one too."""
    if not can_pay(encounter, one, cost - 1):
        raise CannotPay(_why_not_borrow(encounter, one, len(_unused(encounter, one)) + 1, cost))
    return paid(encounter, one, cost - 1)


def taken_by_force(encounter: Encounter, one: Combatant) -> Payment:
    """Take its next attack. A debt for this is no choice, so it needs no setting to allow it."""
    if can_pay(encounter, one, 1) and encounter.round:
        return paid(encounter, one, 1)
    return Payment(replace(one, owed=one.owed + 1), Price(borrowed=1))


def can_pay(encounter: Encounter, one: Combatant, cost: int, after: Moment = ()) -> bool:
    return _may_borrow(encounter, one, cost - len(_payable(encounter, one, after)))


def _payable(encounter: Encounter, one: Combatant, after: Moment) -> list[int]:
    return [index for index in _unused(encounter, one) if not _comes_before(encounter, one, index, after)]


def _comes_before(encounter: Encounter, one: Combatant, index: int, moment: Moment) -> bool:
    """Whether an attack of this second is made before a moment. By post, the earliest open attack always pays."""
    is_due = one.turns[index].tick == encounter.tick and not (encounter.by_post or one.away)
    return is_due and system_of(encounter).moment(one, index) < moment


def _may_borrow(encounter: Encounter, one: Combatant, attacks: int) -> bool:
    """Whether no debt is needed, or else the house rules allow one and the next melee can cover it."""
    if attacks <= 0:
        return True
    return encounter.in_force.on(BORROW) and one.owed + attacks <= (one.stats.attacks or 0)


def _why_not_borrow(encounter: Encounter, one: Combatant, left: int, cost: int) -> str:
    has = f"{encounter.label(one)} has no attacks left in this melee"
    if left:
        has = f"{encounter.label(one)} has only {left} left in this melee, of the {cost} attacks that this takes"
    if encounter.in_force.on(BORROW):
        return f"{has}, and the next one cannot cover that much. Wait for the next melee."
    hint = "borrowing begins with it" if encounter.house.on(BORROW) else "the setting borrow would allow a debt"
    return f"{has}. Attacks return with the next one, and {hint}."


def _give_back(fight: Draft, one: Combatant, number: int) -> None:
    """Give attacks back: debts first, and then the latest that were spent."""
    now = fight.now
    spent = [index for index, turn in enumerate(one.turns) if turn.state == "spent" and not now.has_passed(turn)]
    if number > one.owed + len(spent):
        most = counted(one.owed + len(spent), "spent attack")
        raise CannotPay(f"{now.label(one)} has {most} whose second is still to come. /undo reaches further back.")
    forgiven = min(number, one.owed)
    for index in spent[::-1][: number - forgiven]:
        one = one.with_turn(index, replace(one.turns[index], state="open"))
    fight.put(replace(one, owed=one.owed - forgiven))
    text = f"gets {counted(number, 'attack')} back"
    fight.say([fight[one.id]], text, detail=f"; {_next_left(now, one)}", secret=Secret.TIMING)


def _next_left(encounter: Encounter, one: Combatant) -> str:
    unused = _unused(encounter, one)
    return f"next {one.turns[unused[0]].tick}" if unused else "none left"
