"""Changing, revealing and removing those who are in a fight."""

from collections import Counter
from dataclasses import replace
from random import Random

from rules.fight import health
from rules.games.sheets import check_workload, differences, revised
from rules.initiative import system_of
from rules.model.blow import Blow
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.secrecy import Secret
from rules.model.sheet import Sheet
from rules.refusal import Refusal
from rules.roster.entering import check_can_take, check_room, with_note_and_orders
from rules.roster.names import (
    check_name_free,
    group_spelling,
    labels_of,
    labels_taken,
    with_hidden_number,
    with_public_number,
)
from rules.roster.wounds import with_edited_stats
from rules.words import quoted, valid_name


@change
def edit(fight: Draft, ids: list[int], sheet: Sheet, random: Random) -> None:
    """Change figures, traits, orders or flags. Turns that are already scheduled stay as they are."""
    check_workload([(len(ids), sheet)])
    befores = fight.each(ids)
    for one in befores:
        if sheet.hidden and not one.hidden:
            _hide(fight, one)
        _apply_sheet(fight, fight[one.id], sheet, random)
    _report_edits(fight, befores)
    if sheet.hidden is False:
        _reveal(fight, [one for one in fight.each(ids) if one.hidden])


def _hide(fight: Draft, one: Combatant) -> None:
    if not one.foe:
        raise Refusal(f"{one.name} is a character, whose player must see it. Try an /effect, such as Invisible.")
    check_room(fight.now, 1, hidden=True)
    told = tuple(replace(turn, told=fight.now.has_reached(turn)) for turn in one.turns)
    fight.put(replace(with_hidden_number(fight, one), turns=told))
    _let_blows_lapse(fight, [one.id])  # their cards would go on telling of it


def _apply_sheet(fight: Draft, one: Combatant, sheet: Sheet, random: Random) -> None:
    """Give it what the sheet says. It falls if that leaves it no points, and gets up if it had none."""
    edited = with_edited_stats(one, revised(one.stats, sheet, random, fight.now.system))
    check_can_take(fight.now, one.name, edited.stats)
    if sheet.surprised is not None:
        edited = replace(edited, surprised=sheet.surprised)
    edited = with_note_and_orders(fight.now, edited, sheet)
    fight.put(edited)
    if edited.stats.emptied and not one.stats.emptied:
        health.fall(fight, edited)
    elif one.stats.emptied and not edited.stats.emptied and one.fate != "dead":
        health.stand(fight, edited)


def _report_edits(fight: Draft, befores: list[Combatant]) -> None:
    """Say what each thing was, and what it is now."""
    table = system_of(fight.now).table(fight.now.house)
    figures: dict[str, list[Combatant]] = {}
    orders: dict[str, list[Combatant]] = {}
    for before in befores:
        after = fight[before.id]
        changes = differences(before.stats, after.stats)
        for flag in ("down", "hidden", "surprised"):
            if getattr(before, flag) != getattr(after, flag):
                changes.append(f"now {flag}" if getattr(after, flag) else f"no longer {flag}")
        if before.note != after.note:
            changes.append(f"note {quoted(before.note)} → {quoted(after.note)}")
        figures.setdefault("; ".join(changes), []).append(after)
        if before.declaration != after.declaration:
            old, new = (table.words(one.declaration) if one.declaration else "as usual" for one in (before, after))
            orders.setdefault(f"{old} → {new}", []).append(after)
    for text, who in figures.items():
        fight.say(who, f"edited, {text}" if text else "edited", only_if=Secret.FIGURES, news=False)
    for text, who in orders.items():
        fight.say(who, "new orders", detail=f", {text}", secret=Secret.DECLARATION, only_if=Secret.FIGURES, news=False)


@change
def rename(fight: Draft, combatant_id: int, name: str) -> None:
    """Give it another name. A foe is numbered on from any others of that name."""
    one, name = fight[combatant_id], valid_name(name)
    others = replace(fight.now, combatants={other.id: other for other in fight if other.id != one.id})
    if not one.hidden:
        check_name_free(others, name, joining_group=one.foe)
    fight.say([one], f"is now called {name}")
    renamed = replace(one, name=group_spelling(others, name, one.hidden) if one.foe else name)
    changes_group = one.foe and name.casefold() != one.name.casefold()
    if changes_group and one.hidden:
        renamed = with_hidden_number(fight, replace(renamed, number=0))
    elif changes_group:
        renamed = with_public_number(fight, renamed)
    fight.put(renamed)


@change
def hand_over(fight: Draft, combatant_id: int, owner: int | None, borrower: int | None, away: bool) -> None:
    """Say whose it is, who has borrowed it, and whether anyone is there to play it."""
    one = fight[combatant_id]
    fight.put(replace(one, owner=owner, borrower=borrower, away=away))
    if away:
        text = "away"
    elif borrower:
        text = "lent to another player"
    else:
        text = "back" if owner == one.owner else "has a new player"
    fight.say([one], text, news=False)


@change
def remove(fight: Draft, ids: list[int]) -> None:
    """Take them out of the fight. The XP that they have earned the party stays, and so does their loss to morale."""
    leaving = fight.each(ids)
    fight.say(leaving, "leaves the fight")
    fallen = Counter(fight.now.fallen_removed) + Counter(one.company for one in leaving if one.is_a_loss)
    fight.now = replace(
        fight.now,
        combatants={one.id: one for one in fight if one.id not in ids},
        xp_removed=fight.now.xp_removed + sum(one.xp_earned for one in leaving),
        fallen_removed=dict(fallen),
    )
    _let_blows_lapse(fight, ids)


def _let_blows_lapse(fight: Draft, targets: list[int]) -> None:
    def is_waiting(blow: Blow) -> bool:
        return blow.target in targets and not blow.settled

    blows = (replace(blow, lapsed=True) if is_waiting(blow) else blow for blow in fight.now.blows)
    fight.now = replace(fight.now, blows=tuple(blows))


@change
def reveal(fight: Draft, ids: list[int]) -> None:
    """Bring those of them who are hidden into view, each with a public number."""
    hidden = [one for one in fight.each(ids) if one.hidden]
    if not hidden:
        cause = fight.now.sentence(fight.each(ids), "is not hidden")
        raise Refusal(f"{cause}. /screen shows who is.")
    _reveal(fight, hidden)


def _reveal(fight: Draft, who: list[Combatant]) -> None:
    check_room(fight.now, len(who), hidden=False)
    for one in who:
        one = replace(one, hidden_number=0, name=group_spelling(fight.now, one.name, hidden=False))
        keeps_number = one.number and labels_of(fight.now, one).isdisjoint(labels_taken(fight.now, one))
        fight.put(one if keeps_number else with_public_number(fight, one))
    fight.say(fight.each(one.id for one in who), "appears")
