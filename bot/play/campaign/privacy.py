"""Erasing what is stored about a member, or about a server."""

from dataclasses import replace

from bot.requests.context import Context
from bot.requests.request import Caller, Outcome, Request, pressable
from bot.store.writes import DeleteServer
from bot.views.message import plain
from rules.model.change import Change
from rules.refusal import Question, Refusal
from rules.roster import editing
from rules.words import listed


@pressable("forget")
async def forget(context: Context, sure: bool = False) -> Outcome:
    member = context.caller.member
    if not sure:
        text = "Erase your characters and your place as a GM, on every server that this bot is in? It cannot be undone."
        alone = [one.name for one in context.server.campaigns.values() if one.gms == (member,) and not one.gm_roles]
        if alone:
            text += f"\nYou are the only GM of {listed(alone)}."
        text += "\nAnyone can take over a campaign that is left with no GM, and see its secrets."
        text += " To choose who, use /campaign gm add first."
        raise Question(text, "sure", {"Erase it all": True})
    errands = [
        (Caller(server, channel), Request(_leave_fight if channel else _leave_campaigns, {"member": member}))
        for server, channel in await context.store.places_of(member)
    ]

    async def work() -> Request:
        return Request(_confirm)

    return Outcome(errands=errands, work=work)


async def _confirm(context: Context) -> Outcome:
    if await context.store.places_of(context.caller.member):
        raise Refusal("Some of it could not be erased just now. Run /forget again in a minute.")
    await context.store.flush_erased()
    return Outcome(plain("Done. Your Discord id and your characters are no longer stored."))


async def _leave_campaigns(context: Context, member: int) -> Outcome:
    for campaign in context.server.campaigns.values():
        kept = (one for one in campaign.party if one.owner != member)
        party = tuple(replace(one, borrower=None, away=True) if one.borrower == member else one for one in kept)
        context.save(replace(campaign, party=party, gms=tuple(gm for gm in campaign.gms if gm != member)))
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
