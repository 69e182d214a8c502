"""Erasing what is stored about a member, or about a server."""

from dataclasses import replace

from bot.play.request import Caller, Outcome, Request, pressable
from bot.play.scene import Scene
from bot.views.message import plain
from rules.model.change import Change
from rules.refusal import Question, Refusal
from rules.roster import editing


@pressable("forget")
async def forget(scene: Scene, sure: bool = False) -> Outcome:
    if not sure:
        text = "Erase your characters and your place as a GM, on every server that this bot is in? It cannot be undone."
        raise Question(text, "sure", {"Erase it all": True})
    member = scene.caller.member
    errands = [
        (Caller(server, channel), Request(_leave_fight if channel else _leave_campaigns, {"member": member}))
        for server, channel in await scene.store.places_of(member)
    ]

    async def work() -> Request:
        return Request(_confirm)

    return Outcome(errands=errands, work=work)


async def _confirm(scene: Scene) -> Outcome:
    if await scene.store.places_of(scene.caller.member):
        raise Refusal("Some of it could not be erased just now. Run /forget again in a minute.")
    await scene.store.flush_erased()
    return Outcome(plain("Done. Your Discord id and your characters are no longer stored."))


async def _leave_campaigns(scene: Scene, member: int) -> Outcome:
    for campaign in scene.server.campaigns.values():
        kept = (one for one in campaign.party if one.owner != member)
        party = tuple(replace(one, borrower=None, away=True) if one.borrower == member else one for one in kept)
        scene.writes.save_campaign(replace(campaign, party=party, gms=tuple(gm for gm in campaign.gms if gm != member)))
    return Outcome()


async def _leave_fight(scene: Scene, member: int) -> Outcome:
    fight = await scene.store.fight(scene.caller.channel)  # as it is stored, before it follows the party
    if fight is None or scene.here is None:
        return Outcome()
    change = Change(fight.encounter)
    for one in fight.encounter.combatants.values():
        if one.owner == member and not one.foe:
            change = change.then(editing.remove(change.encounter, [one.id]))
        elif member in (one.owner, one.borrower):
            owner = None if one.owner == member else one.owner
            change = change.then(editing.hand_over(change.encounter, one.id, owner, None, away=not one.foe))
    scene.fight = replace(fight, runner=None if fight.runner == member else fight.runner)
    scene.record(change, summary="a member's data was erased")
    scene.writes.forget_member(scene.fight, member)
    return Outcome()


async def forget_server(scene: Scene) -> Outcome:
    scene.writes.delete_server()
    return Outcome()
