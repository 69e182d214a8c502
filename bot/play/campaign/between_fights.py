"""The party between fights: keeping what a trap, a cure or a rest did, and taking that back."""

import asyncio
from dataclasses import replace

from bot.play import receipts
from bot.play.campaign.party import party_as_it_stands
from bot.records import PartyReceipt
from bot.requests.context import Context
from bot.requests.place import in_step_with
from bot.requests.request import Outcome, pressable
from bot.store.writes import SaveReceipt, SpendReceipt
from bot.views import campaigns
from bot.views.controls import press
from bot.views.message import Button, Message, plain, sums_unbroken
from bot.views.wandering import wandering_button
from rules.model.change import Change
from rules.model.character import Character
from rules.model.secrecy import EVERYONE
from rules.refusal import Refusal
from rules.roster.wounds import condition_of, copy_of, moved_like, replayed, wounds
from rules.viewing.brief_results import told_briefly
from rules.viewing.view import view
from rules.words import listed

_LONGEST_SUMMARY = 600


async def result(context: Context, change: Change) -> Outcome:
    """Keep what a change did to the party, and post it with a button that takes it back."""
    changes = wounds(change.encounter, context.campaign.party)
    lines = told_briefly(change, EVERYONE)
    remarks = await _other_fights(context, [before for before, _ in changes])
    if any(one.effects for one in change.encounter.combatants.values()):
        remarks.insert(0, "No clock runs between fights, so an effect is told and not kept.")
    text = "\n".join([sums_unbroken(plain(*lines).text), *(f"-# {remark}" for remark in remarks)])
    if not changes:
        return Outcome(Message(text, public=True))
    context.save_party(changes)
    conditions = tuple((old.id, condition_of(old.stats), condition_of(new.stats)) for old, new in changes)
    receipt = receipts.issue(context, PartyReceipt("; ".join(lines)[:_LONGEST_SUMMARY], conditions))
    custom_id = press("take-back", context.stamps.campaign, receipt=receipt, by=context.caller.member)
    return Outcome(Message(text, [[Button("Take it back", custom_id)]], public=True))


async def _other_fights(context: Context, changed: list[Character]) -> list[str]:
    """Markdown that says which running fights have a copy of any of these characters."""
    remarks = []
    for fight in await context.store.running(context.campaign.id) if changed else []:
        if names := [one.name for one in changed if copy_of(fight.encounter, one)]:
            own_copy = plain(f"keeps its own copy of {listed(names)}, which this does not change.").text
            remarks.append(f"The fight in <#{fight.channel}> {own_copy}")
    return remarks


@pressable("take-back")
async def take_back(context: Context, receipt: int, by: int) -> Outcome:
    """Take back a change for its author or a GM. The author is in the button, so that no member's id is stored."""
    if context.caller.member != by and not context.is_gm:
        raise Refusal("Only whoever did that, or a GM, can take it back. Ask one of them.")
    return await _taken_back(context, receipt) or receipts.refuse()


async def undo(context: Context, receipt: int) -> Outcome:
    """Take back a change for /undo. A damaged one is dropped, so that the next /undo reaches the one before."""
    if outcome := await _taken_back(context, receipt):
        return outcome
    context.write(SpendReceipt(receipt))
    return Outcome(plain("The record of the party's last change cannot be read, so it stands. /undo now skips it."))


async def _taken_back(context: Context, receipt_id: int) -> Outcome | None:
    """Move the points back, unless the receipt is spent or damaged.

    Later changes are unwound first and then made anew, since a cure may have been capped.
    """
    campaign = context.campaign
    found = await context.store.party_receipts_from(campaign.id, receipt_id)
    if not found or found[0][0] != receipt_id:
        return None
    (_, _, receipt), *later = found
    context.write(SpendReceipt(receipt_id))
    stats = {one.id: one.stats for one in campaign.party}
    for unwound in [*(one for _, _, one in reversed(later)), receipt]:
        stats |= {one: moved_like(stats[one], new, old) for one, old, new in unwound.changes if one in stats}
    for later_id, channel, again in later:
        anew = {one: replayed(stats[one], old, new) for one, old, new in again.changes if one in stats}
        changes = tuple((one, condition_of(stats[one]), condition_of(new)) for one, new in anew.items())
        context.write(SaveReceipt(later_id, campaign.id, channel, replace(again, changes=changes)))
        stats |= anew
    party = [(one, replace(one, stats=stats[one.id])) for one in campaign.party]
    context.save_party([(old, new) for old, new in party if old != new])
    concerned = {one for one, _, _ in receipt.changes}
    now = [campaigns.condition_line(new, campaign.system) for _, new in party if new.id in concerned]
    return Outcome(Message("\n".join([plain(f"Taken back: {receipt.summary}").text, *now]), public=True))


async def status(context: Context) -> Outcome:
    """Tell how the party stands, and where on this server the caller is awaited."""
    lines = ["No fight is running in this channel. A GM opens one with `/start`."]
    if context.here:
        lines += [campaigns.condition_line(one, context.here.system) for one in await party_as_it_stands(context)]
    if awaited := await _awaited_in(context):
        lines.append(f"You are awaited in {listed(f'<#{channel}>' for channel in awaited)}.")
    has_tables = context.is_gm and await context.store.has_tables(context.campaign.id)
    return Outcome(Message("\n".join(lines), [[wandering_button(context.stamps)]] if has_tables else []))


async def _awaited_in(context: Context) -> list[int]:
    member, channels = context.caller.member, []
    for campaign in context.server.campaigns.values():
        if not any(member in (one.owner, one.borrower) for one in campaign.party):
            continue
        for fight in await context.store.running(campaign.id):
            await asyncio.sleep(0)  # a campaign may have a hundred fights, and other servers must not wait for them all
            if any(card.player == member for card in view(in_step_with(campaign, fight).encounter).pending):
                channels.append(fight.channel)
    return channels
