"""Paying in attacks, in the 15-second melee."""

from collections.abc import Callable
from dataclasses import replace

from rules.dice import within
from rules.initiative import system_taking
from rules.initiative.seconds import BORROW
from rules.model.change import Draft, change
from rules.model.encounter import Combatant, Encounter
from rules.model.secrecy import Secret
from rules.model.stats import AUTO_DODGE
from rules.refusal import Question, Refusal
from rules.words import counted, listed, valid_note

USUAL_COSTS = ("untrained parry", "roll with impact", "knocked down", "reload", "power punch", "spell")


@change
def dodge(fight: Draft, ids: list[int], attacked: bool | None = None) -> None:
    """Each of them gives up its next unused attack."""
    system_taking(fight.now.system, "dodge")

    def one_dodge(one: Combatant) -> None:
        if AUTO_DODGE in one.stats.traits:
            fight.say([one], "dodges", " for free", Secret.TIMING)
        else:
            _pay(fight, one, 1, "dodges", attacked)

    _each_who_can(fight, ids, one_dodge)


@change
def spend(fight: Draft, ids: list[int], attacks: int, reason: str = "", attacked: bool | None = None) -> None:
    """Like that many dodges, with no discount for auto-dodge. A negative number gives attacks back."""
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
    """Members of a group who cannot do it are named, and hold up no other. It is refused only if none can."""
    able, refused = _able(fight, ids), {}
    for one in able:
        try:
            deed(one)
        except Question:
            raise
        except Refusal as refusal:
            refused[one.id] = refusal
    if len(refused) == len(able):
        raise refused[able[0].id]
    fight.say(fight.each(refused), "has not the attacks for it", only_if=Secret.TIMING, news=False)


def _able(fight: Draft, ids: list[int]) -> list[Combatant]:
    if not fight.now.round:
        raise Refusal("The fight has not begun, so there are no attacks to give up. The GM begins it with /next.")
    return fight.standing(ids)


def _unused(encounter: Encounter, one: Combatant) -> list[int]:
    return [index for index, turn in enumerate(one.turns) if turn.state == "open" and not encounter.has_passed(turn)]


def _pay(fight: Draft, one: Combatant, cost: int, text: str, attacked: bool | None) -> None:
    now = fight.now
    unused = _unused(now, one)
    if unused and now.is_now(one.turns[unused[0]]) and not one.away:
        if attacked is None and not now.by_post:
            question = f"{now.label(one)} also attacks on second {now.tick}. Has that attack been made?"
            raise Question(question, "attacked", {"Already attacked": True, "Not yet": False})
        if attacked:
            made = unused.pop(0)
            one = one.with_turn(made, replace(one.turns[made], state="done"))
    paid, borrowed = unused[:cost], max(0, cost - len(unused))
    if borrowed:
        _check_credit(now, one, len(unused), borrowed)
    for index in paid:
        one = one.with_turn(index, replace(one.turns[index], state="spent"))
    fight.put(one := replace(one, owed=one.owed + borrowed))
    losses = [f"second {listed(str(one.turns[index].tick) for index in paid)}"] if paid else []
    losses += [f"{borrowed} of the next melee"] if borrowed else []
    fight.say([one], text, f", loses {listed(losses)}; {_next_left(now, one)}", Secret.TIMING)


def _check_credit(encounter: Encounter, one: Combatant, left: int, borrowed: int) -> None:
    has = f"{encounter.label(one)} has {f'only {left}' if left else 'no attacks'} left in this melee"
    if not encounter.in_force.on(BORROW):
        hint = "borrowing begins with it" if encounter.house.on(BORROW) else "the setting borrow would allow a debt"
        raise Refusal(f"{has}. Attacks return with the next one, and {hint}.")
    if one.owed + borrowed > (one.stats.attacks or 0):
        raise Refusal(f"{has}, and the next one cannot cover that much. Wait for the next melee.")


def _give_back(fight: Draft, one: Combatant, number: int) -> None:
    """Debts are forgiven first, and then the latest attacks return."""
    now = fight.now
    spent = [index for index, turn in enumerate(one.turns) if turn.state == "spent" and not now.has_passed(turn)]
    if number > one.owed + len(spent):
        most = counted(one.owed + len(spent), "spent attack")
        raise Refusal(f"{now.label(one)} has {most} whose second is still to come. /undo reaches further back.")
    forgiven = min(number, one.owed)
    for index in spent[::-1][: number - forgiven]:
        one = one.with_turn(index, replace(one.turns[index], state="open"))
    fight.put(one := replace(one, owed=one.owed - forgiven))
    fight.say([one], f"gets {counted(number, 'attack')} back", f"; {_next_left(now, one)}", Secret.TIMING)


def _next_left(encounter: Encounter, one: Combatant) -> str:
    unused = _unused(encounter, one)
    return f"next {one.turns[unused[0]].tick}" if unused else "none left"
