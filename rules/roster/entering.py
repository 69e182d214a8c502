"""Bringing characters and foes into a fight."""

from dataclasses import replace
from itertools import zip_longest
from random import Random

from rules.games.sheets import check_workload, revised, used_in
from rules.initiative import system_of
from rules.initiative.known_words import known_table
from rules.model.change import Draft, change
from rules.model.character import Character
from rules.model.combatant import Combatant
from rules.model.declarations import Declaration
from rules.model.encounter import MOST_COMBATANTS, Encounter
from rules.model.secrecy import Secret
from rules.model.sheet import Foe, Sheet
from rules.model.stats import Stats
from rules.refusal import Refusal
from rules.roster.names import check_name_free, group_spelling, with_hidden_number, with_public_number
from rules.words import stored_name, valid_name, valid_note


@change
def enter(fight: Draft, character: Character) -> None:
    """Bring a character in."""
    name = stored_name(character.name)
    check_can_take(fight.now, name, used_in(fight.now.system, character.stats))
    check_room(fight.now, 1, hidden=False)
    check_name_free(fight.now, name)
    [new_id] = _new_ids(fight, 1, hidden=False)
    one = copy_for(fight.now.system, replace(character, name=name), new_id)
    _admit(fight, one)
    health = f" ({one.stats.health})" if one.stats.pools else ""
    fight.say([fight[new_id]], "joins", detail=health, secret=Secret.FIGURES, news=fight.now.tick is not None)


def copy_for(system: str, character: Character, new_id: int) -> Combatant:
    """A character as a combatant, with the figures that this system uses."""
    stats = used_in(system, character.stats)
    return Combatant(
        new_id,
        character.name,
        batch=new_id,
        stats=stats,
        character=character.id,
        pools_on_arrival=tuple(stats.pools.values()),
        spent_on_arrival=stats.spent,
        owner=character.owner,
        borrower=character.borrower,
        away=character.away,
        down=stats.emptied or stats.dead,
        below_zero=stats.below_zero if stats.emptied else 0,
        fate="dead" if stats.dead else "",
    )


@change
def add_foes(fight: Draft, foes: list[Foe], random: Random) -> None:
    """Bring foes in. Members of a group are numbered on from any earlier ones, and each rolls its own HP."""
    for hidden in (False, True):  # counted before any dice are rolled
        check_room(fight.now, sum(foe.count for foe in foes if bool(foe.sheet.hidden) == hidden), hidden)
    check_workload((foe.count, foe.sheet) for foe in foes)
    for foe in foes:
        _add_group(fight, foe, random)


def _add_group(fight: Draft, foe: Foe, random: Random) -> None:
    hidden, surprised = bool(foe.sheet.hidden), bool(foe.sheet.surprised)
    name = group_spelling(fight.now, valid_name(foe.name), hidden)
    if not hidden:
        check_name_free(fight.now, name, joining_group=True)
    ids = _new_ids(fight, foe.count, hidden)
    for new_id, hp in zip_longest(ids, foe.hp_of_each[: foe.count]):
        sheet = replace(foe.sheet, hp=hp) if hp else foe.sheet
        stats = used_in(fight.now.system, revised(Stats(), sheet, random, fight.now.system))
        check_can_take(fight.now, name, stats)
        one = Combatant(new_id, name, batch=ids[0], stats=stats, foe=True, down=stats.emptied, surprised=surprised)
        one = with_note_and_orders(fight.now, one, foe.sheet)
        _admit(fight, with_hidden_number(fight, one) if hidden else with_public_number(fight, one))
    fight.say(fight.each(ids), "joins", news=fight.now.tick is not None)


def _new_ids(fight: Draft, count: int, hidden: bool) -> list[int]:
    """Take so many ids, which count down for the hidden and up for the rest."""
    now = fight.now
    if hidden:
        fight.now = replace(now, last_hidden_id=now.last_hidden_id - count)
        return [now.last_hidden_id - 1 - k for k in range(count)]
    fight.now = replace(now, last_id=now.last_id + count)
    return [now.last_id + 1 + k for k in range(count)]


def _admit(fight: Draft, one: Combatant) -> None:
    """Put a newcomer in. If the round is scheduled already, the system deals it any turns."""
    fight.put(system_of(fight.now).admit(fight, one) if fight.now.locked else one)


def with_note_and_orders(encounter: Encounter, one: Combatant, sheet: Sheet) -> Combatant:
    """The combatant with the sheet's note, and its move and action as a declaration if this system has them."""
    if sheet.note is not None:
        one = replace(one, note=valid_note(sheet.note))
    if not (sheet.move or sheet.action):
        return one
    declaration = known_table(encounter.house, encounter.system).read(Declaration(sheet.move, sheet.action))
    table = system_of(encounter).table(encounter.house)
    if table.lacks_a_row_for(declaration):
        return replace(one, declaration=None)
    if fault := table.fault(declaration, one.stats.traits):
        raise Refusal(f"{one.name}: {fault}")
    return replace(one, declaration=declaration)


def check_can_take(encounter: Encounter, name: str, stats: Stats) -> None:
    """Refuse someone whom the system could deal no turns."""
    if not system_of(encounter).can_take(stats):
        raise Refusal(f"{name} needs a number of attacks per melee, from 1 to 30. Write it as {name} attacks 4.")


def check_room(encounter: Encounter, more: int, hidden: bool) -> None:
    """Refuse more combatants than a fight holds. The hidden are counted apart, or a full one would give them away."""
    present = sum(one.hidden == hidden for one in encounter.combatants.values())
    if more and present + more > MOST_COMBATANTS:
        kind = "hidden foes" if hidden else "combatants in view"
        raise Refusal(f"A fight holds at most {MOST_COMBATANTS} {kind}. The GM can /remove the fallen first.")
