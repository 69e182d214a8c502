"""Declaring, and losing a declared action."""

from dataclasses import replace

from rules.initiative import system_of, system_taking, with_counts
from rules.initiative.base import System
from rules.initiative.counts import Counts
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.declarations import Declaration
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.secrecy import Secret
from rules.model.settings import HouseRules
from rules.refusal import Refusal
from rules.words import pick, valid_note


def read(system: System, house: HouseRules, typed: Declaration) -> Declaration:
    """Turn a typed declaration into the keys of the system's table, or refuse a part that the system lacks."""
    if typed.bonus_action:
        system_taking(system.key, "declare bonus_action")
    if typed.edge:
        system_taking(system.key, "declare edge")
    return system.table(house).read(typed)


@change
def declare(fight: Draft, ids: list[int], typed: Declaration) -> None:
    """Record each combatant's move and action. If declaring is optional, an empty one cancels it."""
    system = _counts_taking(fight.now, "declare")
    declaration = replace(read(system, fight.now.in_force, typed), note=valid_note(typed.note))
    who = _declarers(fight, ids)
    _declare(fight, system, [(one, _as_its_own(fight.now, one, declaration)) for one in who])


def _as_its_own(encounter: Encounter, one: Combatant, declaration: Declaration) -> Declaration:
    """The declaration with any note that it had ready, and with a named power spelled as on its sheet."""
    power = power_named(encounter, one, declaration.power).name if declaration.power else ""
    return replace(declaration, note=declaration.note or one.note_ahead, power=power)


def power_named(encounter: Encounter, one: Combatant, name: str) -> Power:
    """The power that a name, or a unique beginning of one, means."""
    if not one.stats.usable_powers:
        raise Refusal(f"{encounter.label(one)} has no powers. Add some under Powers, behind the Sheet button.")
    return pick(name, {power.name: power for power in one.stats.usable_powers}, "power")


@change
def note_ahead(fight: Draft, ids: list[int], note: str) -> None:
    """Keep a note for a declaration that has yet to be chosen."""
    who = _declarers(fight, ids)
    fight.put(*(replace(one, note_ahead=valid_note(note)) for one in who))
    fight.say(who, "has a note ready", only_if=Secret.FIGURES, news=False)


@change
def repeat(fight: Draft, ids: list[int]) -> None:
    """Declare the same as last time, for each of them who has declared before."""
    system = _counts_taking(fight.now, "declare")
    who = _declarers(fight, ids)
    again = [(one, one.last_declaration) for one in who if one.last_declaration]
    if not again:
        cause = fight.now.sentence(who, "has no earlier declaration to repeat")
        raise Refusal(f"{cause}. Choose one for this round.")
    _declare(fight, system, again)


@change
def interrupt(fight: Draft, ids: list[int], reason: str = "") -> None:
    """Take away the action of each of them who still has one. A declared move still happens."""
    system, now = _counts_taking(fight.now, "interrupt"), fight.now
    if now.declaring:
        raise Refusal("Nothing is rolled yet, so there is no action to lose. Change it with /declare instead.")
    named = fight.each(ids)
    who = [one for one in named if not _interrupt_fault(now, one)]
    if not who:
        raise Refusal(f"{now.label(named[0])} {_interrupt_fault(now, named[0])}")
    for one in who:
        system.lose_action(fight, one, valid_note(reason))


def _interrupt_fault(encounter: Encounter, one: Combatant) -> str | None:
    """Why it cannot be interrupted, as the rest of a sentence that starts with its name."""
    if one.plan is None:
        return "has no turn in this round, so there is nothing to interrupt."
    if one.plan.action_lost:
        return "has lost its action already. /undo takes that back."
    if one.plan.declaration.move and not one.plan.declaration.action:
        return "has only a move, and that still happens. Use /down to stop it altogether."
    if not (one.holding or encounter.has_turn_left(one)):
        return "has had its turn. /undo goes back to it."
    return None


def check_declarers(encounter: Encounter, ids: list[int]) -> None:
    """Refuse at once if they could not declare anything, so that nobody fills in a panel in vain."""
    _counts_taking(encounter, "declare")
    _declarers(Draft(encounter), ids)


def _counts_taking(encounter: Encounter, request: str) -> Counts:
    return with_counts(system_taking(encounter.system, request))


def _declarers(fight: Draft, ids: list[int]) -> list[Combatant]:
    """Those of them who are standing, provided that they may declare now."""
    now, who = fight.now, fight.standing(ids)
    may_declare_again = all(one.plan and one.plan.redeclare == "owed" for one in who)
    if not (now.declaring or may_declare_again):
        raise Refusal("The round is rolled, so declarations are locked. Declare when the next round opens.")
    if surprised := [one for one in who if system_of(now).sits_out(one.surprised) and not one.foe]:
        cause = now.sentence(surprised, "is surprised and sits out this round")
        raise Refusal(f"{cause}. Declare in the next one.")
    return who


def _declare(fight: Draft, system: Counts, declarations: list[tuple[Combatant, Declaration]]) -> None:
    """Check and record each declaration. Those who declare alike share a receipt."""
    table = system.table(fight.now.in_force)
    receipts: dict[tuple[bool, str], list[Combatant]] = {}  # the hidden apart, or their order would show
    for one, declaration in declarations:
        one = replace(one, note_ahead="")
        cancels = not system.waits and replace(declaration, note="") == system.usual
        if not cancels:
            table.check(declaration, one.stats.traits)
        if not fight.now.declaring:
            system.redeclare(fight, one, declaration)
            continue
        fight.put(replace(one, declaration=declaration))
        dice = system.dice_of(fight.now, one, declaration)
        receipt = f" {table.words(declaration) or 'nothing'} · {dice.explained}"
        receipt += f" · {declaration.power}" if declaration.power and not one.foe else ""
        receipts.setdefault((one.hidden, receipt), []).append(one)
    for (_, receipt), who in receipts.items():
        fight.say(who, "declares", receipt, Secret.DECLARATION, news=False)
