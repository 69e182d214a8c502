"""Changing, revealing and removing those who are in a fight."""

from dataclasses import replace
from random import Random

from rules.fight import health
from rules.games.sheets import revised
from rules.model.change import Draft, change
from rules.model.encounter import Combatant
from rules.model.secrecy import Secret
from rules.model.stats import Sheet
from rules.refusal import Refusal
from rules.roster.entering import check_room, instructed
from rules.roster.names import (
    check_name_free,
    labels_of,
    labels_taken,
    spelling,
    with_hidden_number,
    with_public_number,
)
from rules.words import valid_name


@change
def edit(fight: Draft, ids: list[int], sheet: Sheet, random: Random) -> None:
    """Change figures, traits, orders or flags. Turns that are already scheduled stay as they are."""
    for one in fight.each(ids):
        if sheet.hidden and not one.foe:
            raise Refusal(f"{one.name} is a character, whose player must see it. Try an /effect, such as Invisible.")
        stats = revised(one.stats, sheet, random)
        surprised = one.surprised if sheet.surprised is None else sheet.surprised
        fight.put(instructed(fight.now, replace(one, stats=stats, surprised=surprised), sheet))
        if one.stats.emptied and not stats.emptied:
            health.stand(fight, fight[one.id])
        if sheet.hidden and not one.hidden:
            check_room(fight.now, 1, hidden=True)
            told = tuple(replace(turn, told=fight.now.has_reached(turn)) for turn in one.turns)
            fight.put(replace(with_hidden_number(fight, fight[one.id]), turns=told))
    fight.say(fight.each(ids), "edited", only_if=Secret.FIGURES, news=False)
    if sheet.hidden is False:
        _reveal(fight, [one for one in fight.each(ids) if one.hidden])


@change
def rename(fight: Draft, combatant_id: int, name: str) -> None:
    one, name = fight[combatant_id], valid_name(name)
    others = {key: other for key, other in fight.now.combatants.items() if key != one.id}
    if not one.hidden:
        check_name_free(replace(fight.now, combatants=others), name, joining_group=one.foe)
    renamed = replace(one, name=spelling(replace(fight.now, combatants=others), name, one.hidden) if one.foe else name)
    fight.say([one], f"is now called {name}")
    if one.foe and name.casefold() != one.name.casefold():
        renamed = (
            with_hidden_number(fight, replace(renamed, number=0)) if one.hidden else with_public_number(fight, renamed)
        )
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
    check_room(fight.now, len(who), hidden=False)
    for one in who:
        one = replace(one, hidden_number=0, name=spelling(fight.now, one.name, hidden=False))
        keeps_number = one.number and not labels_of(fight.now, one) & labels_taken(fight.now, one)
        fight.put(one if keeps_number else with_public_number(fight, one))
    fight.say(fight.each(one.id for one in who), "appears")
