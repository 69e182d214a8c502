"""Taking changes to a fight back, and putting them back again."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace

from bot.play.campaign import between_fights
from bot.records import Fight, PartyChange, Revision
from bot.requests.context import Context
from bot.requests.limits import MOST_CHARACTERS, check_room
from bot.requests.request import Outcome, pressable
from bot.views import notices
from bot.views.message import plain
from rules.model.character import Character
from rules.refusal import Question, Refusal
from rules.roster.wounds import moved_like

_MOST_LISTED = 8


@pressable("undo")
async def undo(context: Context, step: bool = False, sure: int = 0) -> Outcome:
    """Take back the last change, or with `step` the last step too. `sure` is the revision that was asked about."""
    context.gm_only("undo")
    fight = context.fight
    receipt, undone = await asyncio.gather(_latest_receipt(context), _undoable(context, step))
    if receipt:
        return await between_fights.undo(context, receipt)
    if fight is None or not undone:
        raise Refusal(f"There is no {'step' if step else 'change'} left to undo in this channel's fight.")
    since_the_step = [one.summary for one in undone[:-1]]
    if since_the_step and sure != fight.revision:
        text = "\n".join(["Going back a step also takes back what was done since.", *since_the_step[:_MOST_LISTED]])
        raise Question(text, "sure", {"Undo it all": str(fight.revision)})
    _change_party(context, ((after, before) for one in undone for before, after in reversed(one.party)))
    return await _return_to(context, fight, undone[-1].number - 1, "Undone", undone)


async def _latest_receipt(context: Context) -> int | None:
    """That of this channel's latest change to the party between fights, which is taken back before any fight's."""
    if context.has_fight:
        return None
    return await context.store.latest_party_receipt(context.campaign.id, context.caller.channel)


async def _undoable(context: Context, whole_step: bool) -> list[Revision]:
    return await context.store.undoable(context.fight, whole_step) if context.fight else []


async def redo(context: Context) -> Outcome:
    context.gm_only("redo")
    fight = context.fight
    redone = await context.store.redoable(fight) if fight else []
    if fight is None or not redone:
        raise Refusal("There is nothing to redo. /redo puts back what /undo took, until the next change.")
    _change_party(context, (change for one in redone for change in one.party))
    return await _return_to(context, fight, redone[-1].number, "Redone", redone)


async def _return_to(context: Context, fight: Fight, revision: int, word: str, passed: list[Revision]) -> Outcome:
    encounter = await context.store.snapshot(fight.id, revision)
    if encounter is None:
        raise Refusal("That record of the fight cannot be read, so nothing changed. /end closes the fight.")
    if encounter.system != context.campaign.system:
        raise Refusal("The campaign has changed its system since this fight, so it stays closed. /start opens another.")
    moved = fight.encounter.ended or encounter.ended or any(one.is_step for one in passed)
    context.return_to(encounter, revision, moved)
    receipt = plain(*(f"{word}: {one.summary}" for one in passed))
    told = notices.undone(word, passed, context.public_view, context.stamps, moved, encounter.ended)
    return Outcome(receipt, notices=told)


def _change_party(context: Context, changes: Iterable[PartyChange]) -> None:
    size = len(context.campaign.party)
    for old, new in changes:
        present = next((one for one in context.campaign.party if old and one.id == old.id), None)
        if present != old:
            new = _with_points_moved(present, old, new)
        name_is_free = new is None or context.campaign.character(new.name) in (None, present)
        if name_is_free and (present or new):
            context.save_party([(present, new)])
    if len(context.campaign.party) > size:
        check_room(len(context.campaign.party), MOST_CHARACTERS, "characters in a party", "Retire one first.")


def _with_points_moved(present: Character | None, old: Character | None, new: Character | None) -> Character | None:
    """What undo makes of a character.

    A character that has changed again since, in another channel, keeps that change. Only its points move.
    """
    if not (present and old and new):
        return present
    return replace(present, stats=moved_like(present.stats, old.stats, new.stats))
