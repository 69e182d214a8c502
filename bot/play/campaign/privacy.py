"""Erasing what is stored about a member, or about a server."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from bot.requests.context import Context
from bot.requests.request import Caller, Outcome, Request, pressable
from bot.store import StorageTrouble
from bot.store.writes import AskForErasure, DeleteServer, LapsePartyReceipts
from bot.views.message import plain
from rules.model.change import Change
from rules.refusal import Question, Refusal
from rules.roster import editing
from rules.words import listed

_LONGEST_WAIT = 15  # seconds for other processes to do their part
_PAUSE = 0.25  # seconds


@pressable("forget")
async def forget(context: Context, sure: bool = False) -> Outcome:
    member = context.caller.member
    if not sure:
        raise Question(_warning(context), "sure", {"Erase it all": True})
    upkeep = context.store.upkeep
    places = await upkeep.places_of(member)
    elsewhere = {server for server, _ in places if not upkeep.shards.serve(server)}
    context.write(*(AskForErasure(server, member) for server in elsewhere))

    async def work() -> Request:
        with suppress(StorageTrouble):
            if elsewhere:
                await _wait_for_other_processes(context, member)
            if not await upkeep.places_of(member):
                await upkeep.flush_erased()
                return Request(_confirm)
        raise Refusal("Some of it could not be erased just now. Run /forget again in a minute.")

    here = [(server, channel) for server, channel in places if server not in elsewhere]
    return Outcome(errands=erasing(member, here), work=work)


def _warning(context: Context) -> str:
    campaigns = context.server.campaigns.values()
    alone = [one.name for one in campaigns if one.gms == (context.caller.member,) and not one.gm_roles]
    text = "Erase your characters and your place as a GM, on every server that this bot is in? It cannot be undone."
    if alone:
        text += f"\nYou are the only GM of {listed(alone)}."
    text += "\nAnyone can take over a campaign that is left with no GM, and see its secrets."
    return text + " To choose who, use /campaign gm add first."


def erasing(member: int, places: Iterable[tuple[int, int]]) -> list[tuple[Caller, Request]]:
    """The errands that erase a member from these servers and channels."""
    return [
        (Caller(server, channel), Request(_leave_fight if channel else _leave_campaigns, {"member": member}))
        for server, channel in places
    ]


async def _wait_for_other_processes(context: Context, member: int) -> None:
    for _ in range(round(_LONGEST_WAIT / _PAUSE)):
        await asyncio.sleep(_PAUSE)
        if all(who != member for _, who in await context.store.upkeep.erasures()):
            return


async def _confirm(context: Context) -> Outcome:
    return Outcome(plain("Done. Your Discord id and your characters are no longer stored."))


async def _leave_campaigns(context: Context, member: int) -> Outcome:
    for campaign in context.server.campaigns.values():
        kept = (one for one in campaign.party if one.owner != member)
        party = tuple(replace(one, borrower=None, away=True) if one.borrower == member else one for one in kept)
        context.save(replace(campaign, party=party, gms=tuple(gm for gm in campaign.gms if gm != member)))
        if any(one.owner == member for one in campaign.party):
            context.write(LapsePartyReceipts(campaign.id))  # they name its characters
    return Outcome()


async def _leave_fight(context: Context, member: int) -> Outcome:
    fight = await context.store.fight(context.caller.channel)  # as it is stored, before it follows the party
    if fight is None or context.here is None:
        return Outcome()
    change = Change(fight.encounter)
    for one in fight.encounter.combatants.values():
        if one.owner == member and not one.foe:
            change = change.then(editing.remove(change.encounter, [one.id]))
        elif member in (one.owner, one.borrower):
            owner = None if one.owner == member else one.owner
            change = change.then(editing.hand_over(change.encounter, one.id, owner, None, away=not one.foe))
    context.erase(member, change)
    return Outcome()


async def forget_server(context: Context) -> Outcome:
    context.write(DeleteServer())
    return Outcome()
