"""Changing who is in a fight. None of it moves the clock."""

from dataclasses import dataclass, field, replace
from random import Random

from rules import health
from rules.change import Draft, change
from rules.dice_table import Declaration
from rules.encounter import Combatant, Encounter
from rules.foes import MOST_COMBATANTS, Foe, whole_table
from rules.refusal import Refusal
from rules.secrecy import Secret
from rules.stats import Sheet, Stats
from rules.systems import system_of
from rules.words import valid_name, valid_note


@dataclass(frozen=True, slots=True)
class Character:
    """A member of a campaign's party. A fight holds a copy of it."""

    name: str
    stats: Stats = field(default_factory=Stats)
    owner: int | None = None
    borrower: int | None = None
    away: bool = False
    id: int = 0  # ties it to its copies, whatever it or they are renamed to


@change
def enter(fight: Draft, character: Character) -> None:
    """Bring a character in."""
    name = valid_name(character.name)
    _check_stats(fight.now, name, character.stats)
    _check_room(fight.now, 1, hidden=False)
    _check_name_free(fight.now, name)
    new_id = fight.now.last_id + 1
    fight.now = replace(fight.now, last_id=new_id)
    one = Combatant(new_id, name, new_id, character.stats, character=character.id, down=character.stats.emptied)
    one = replace(one, pools_on_arrival=tuple(character.stats.pools.values()))
    _admit(fight, replace(one, owner=character.owner, borrower=character.borrower, away=character.away))
    fight.say([fight[new_id]], "joins", news=fight.now.tick is not None)


@change
def add_foes(fight: Draft, foes: list[Foe], random: Random) -> None:
    """Members of a group are numbered on from any earlier ones, and each rolls its own HP."""
    for foe in foes:
        hidden = bool(foe.sheet.hidden)
        _check_room(fight.now, foe.count, hidden)
        name = _spelling(fight.now, valid_name(foe.name), hidden)
        if not hidden:
            _check_name_free(fight.now, name, joining_group=True)
        first = fight.now.last_hidden_id - 1 if hidden else fight.now.last_id + 1
        ids = [first - k if hidden else first + k for k in range(foe.count)]
        for new_id in ids:
            stats = Stats().revised(foe.sheet, random)
            _check_stats(fight.now, name, stats)
            one = Combatant(new_id, name, first, stats, foe=True, surprised=bool(foe.sheet.surprised))
            one = _instructed(fight.now, one, foe.sheet)
            _admit(fight, _hidden(fight, one) if hidden else _numbered(fight, one))
        now = fight.now
        fight.now = replace(now, last_hidden_id=ids[-1]) if hidden else replace(now, last_id=ids[-1])
        fight.say(fight.each(ids), "joins", news=now.tick is not None)


@change
def edit(fight: Draft, ids: list[int], sheet: Sheet, random: Random) -> None:
    """Change figures, traits, orders or flags. Turns that are already scheduled stay as they are."""
    for one in fight.each(ids):
        if sheet.hidden and not one.foe:
            raise Refusal(f"{one.name} is a character, whose player must see it. Try an /effect, such as Invisible.")
        stats = one.stats.revised(sheet, random)
        surprised = one.surprised if sheet.surprised is None else sheet.surprised
        fight.put(_instructed(fight.now, replace(one, stats=stats, surprised=surprised), sheet))
        if one.stats.emptied and not stats.emptied:
            health.stand(fight, fight[one.id])
        if sheet.hidden and not one.hidden:
            _check_room(fight.now, 1, hidden=True)
            told = tuple(replace(turn, told=fight.now.has_reached(turn)) for turn in one.turns)
            fight.put(replace(_hidden(fight, fight[one.id]), turns=told))
    fight.say(fight.each(ids), "edited", only_if=Secret.FIGURES, news=False)
    if sheet.hidden is False:
        _reveal(fight, [one for one in fight.each(ids) if one.hidden])


@change
def rename(fight: Draft, combatant_id: int, name: str) -> None:
    one, name = fight[combatant_id], valid_name(name)
    others = {key: other for key, other in fight.now.combatants.items() if key != one.id}
    if not one.hidden:
        _check_name_free(replace(fight.now, combatants=others), name, joining_group=one.foe)
    renamed = replace(one, name=_spelling(replace(fight.now, combatants=others), name, one.hidden) if one.foe else name)
    fight.say([one], f"is now called {name}")
    if one.foe and name.casefold() != one.name.casefold():
        renamed = _hidden(fight, replace(renamed, number=0)) if one.hidden else _numbered(fight, renamed)
    fight.put(renamed)


@change
def hand_over(fight: Draft, combatant_id: int, owner: int | None, borrower: int | None, away: bool) -> None:
    """Say whose it is, who has borrowed it, and whether anyone is there to play it."""
    one = fight[combatant_id]
    fight.put(replace(one, owner=owner, borrower=borrower, away=away))
    text = (
        "away"
        if away
        else "lent to another player"
        if borrower
        else "back"
        if owner == one.owner
        else "has a new player"
    )
    fight.say([one], text, news=False)


@change
def remove(fight: Draft, ids: list[int]) -> None:
    fight.say(fight.each(ids), "leaves the fight")
    fight.now = replace(fight.now, combatants={one.id: one for one in fight if one.id not in ids})


@change
def reveal(fight: Draft, ids: list[int]) -> None:
    hidden = [one for one in fight.each(ids) if one.hidden]
    if not hidden:
        raise Refusal(f"{fight.now.names(fight.each(ids))} is not hidden. /screen shows who is.")
    _reveal(fight, hidden)


def _reveal(fight: Draft, who: list[Combatant]) -> None:
    _check_room(fight.now, len(who), hidden=False)
    for one in who:
        one = replace(one, hidden_number=0, name=_spelling(fight.now, one.name, hidden=False))
        keeps_number = one.number and not _labels(fight.now, one) & _taken(fight.now, one)
        fight.put(one if keeps_number else _numbered(fight, one))
    fight.say(fight.each(one.id for one in who), "appears")


def _admit(fight: Draft, one: Combatant) -> None:
    fight.put(system_of(fight.now).admit(fight, one) if fight.now.locked else one)


def _instructed(encounter: Encounter, one: Combatant, sheet: Sheet) -> Combatant:
    """With the sheet's note, and its move and action as a declaration if this system has them."""
    if sheet.note is not None:
        one = replace(one, note=valid_note(sheet.note))
    if not (sheet.move or sheet.action):
        return one
    declaration = whole_table(encounter.house).read(Declaration(sheet.move, sheet.action))
    table = system_of(encounter).table(encounter.house)
    if len(list(table.chosen(declaration))) < bool(sheet.move) + bool(sheet.action):
        return replace(one, declaration=None)
    if fault := table.fault(declaration, one.stats.traits):
        raise Refusal(f"{one.name}: {fault}")
    return replace(one, declaration=declaration)


def _visible(encounter: Encounter) -> list[Combatant]:
    return [one for one in encounter.combatants.values() if not one.hidden]


def _spelling(encounter: Encounter, name: str, hidden: bool) -> str:
    """A group keeps the letter case that it was first given."""
    known = encounter.combatants.values() if hidden else _visible(encounter)
    return next((one.name for one in known if one.foe and one.name.casefold() == name.casefold()), name)


def _labels(encounter: Encounter, one: Combatant) -> set[str]:
    """Its label, and the one that a lone foe takes when another of its name arrives."""
    numbered = [f"{one.name} {one.number}"] if one.foe else []
    return {label.casefold() for label in (encounter.label(one), *numbered)}


def _taken(encounter: Encounter, but: Combatant) -> set[str]:
    return {label for other in _visible(encounter) if other.id != but.id for label in _labels(encounter, other)}


def _numbered(fight: Draft, one: Combatant) -> Combatant:
    """With the next public number of its name that gives it a label of its own."""
    name = one.name.casefold()
    taken = _taken(fight.now, one)
    number = fight.now.numbers.get(name, 0) + 1
    while f"{name} {number}" in taken or (number == 1 and name in taken):
        number += 1
    fight.now = replace(fight.now, numbers={**fight.now.numbers, name: number})
    return replace(one, number=number)


def _hidden(fight: Draft, one: Combatant) -> Combatant:
    numbers = (other.hidden_number for other in fight if other.name.casefold() == one.name.casefold())
    return replace(one, hidden_number=1 + max(numbers, default=0))


def _check_stats(encounter: Encounter, name: str, stats: Stats) -> None:
    if not system_of(encounter).can_take(stats):
        raise Refusal(f"{name} needs a number of attacks per melee, from 1 to 30. Write it as {name} attacks 4.")


def _check_room(encounter: Encounter, more: int, hidden: bool) -> None:
    """The hidden are counted apart, or a full fight would give them away."""
    if more + sum(one.hidden == hidden for one in encounter.combatants.values()) > MOST_COMBATANTS:
        kind = "hidden foes" if hidden else "combatants in view"
        raise Refusal(f"A fight holds at most {MOST_COMBATANTS} {kind}. The GM can /remove the fallen first.")


def _check_name_free(encounter: Encounter, name: str, joining_group: bool = False) -> None:
    for one in _visible(encounter):
        same_name = one.name.casefold() == name.casefold()
        if same_name and one.foe and joining_group:
            continue
        if same_name or name.casefold() in _labels(encounter, one):
            raise Refusal(f"{name} is in this fight already. Choose another name.")
