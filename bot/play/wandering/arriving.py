"""Turning a wandering table's roll into a fight, once."""

import asyncio
from dataclasses import replace

from bot.play import receipts
from bot.play.campaign.saved_foes import NamedFoes, read_against
from bot.play.fight import adding, lifecycle
from bot.records import FoesReceipt
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.store.writes import SpendReceipt
from bot.views.controls import press
from bot.views.forms import rolled_foes_form
from bot.views.message import plain, with_what_was_typed
from rules.initiative import SYSTEMS
from rules.model.change import Change
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.roster import editing

_BRING_THEM_IN = "bring in wandering monsters"


def may_be_surprised(context: Context) -> bool:
    """Whether the fight that they would come into has had no roll yet."""
    return not (context.has_fight and context.running.rolled)


@pressable("wander-in")
async def fight(context: Context, receipt: int, surprise: bool = True, foes: str | None = None) -> Outcome:
    """Bring the foes in, or with `foes` those of the Edit form. If no fight is running, this starts one."""
    campaign = context.gm_only(_BRING_THEM_IN)
    rolled, saved_names = await asyncio.gather(
        context.store.receipt(campaign.id, receipt, FoesReceipt), context.store.bestiary_names(campaign.id)
    )
    if rolled is None:
        return _too_late(foes) if foes else receipts.refuse()
    line = await read_against(context, foes or rolled.foes, saved_names, expects_saved=True)
    if foes is None and not all(_can_take(campaign.system, entry.sheet) for entry in line.with_saved_figures()):
        return _form(context, receipt, rolled, surprise)
    context.write(SpendReceipt(receipt))
    is_surprise = surprise and may_be_surprised(context)
    opening = None if context.has_fight else await lifecycle.start(context)
    ambush = _surprise_the_party(context) if is_surprise and rolled.party_surprised else None
    if is_surprise and rolled.foes_surprised:
        line = _surprised(line)
    added = adding.add_line(context, line, after=ambush)
    if opening is None or added.reply is None:
        return added
    return replace(opening, follow_ups=[added.reply, *opening.follow_ups])


@pressable("wander-edit")
async def edit(context: Context, receipt: int) -> Outcome:
    context.gm_only(_BRING_THEM_IN)
    return _form(context, receipt, await receipts.look_up(context, receipt, FoesReceipt), surprise=True)


def _too_late(typed: str) -> Outcome:
    """Answer the Edit form of a spent roll. A refusal would offer Try again, which could never work."""
    text = "That roll has been used, or has lapsed, so nothing changed. /add brings these foes into a running fight."
    return Outcome(with_what_was_typed(plain(text), [typed]))


def _form(context: Context, receipt: int, rolled: FoesReceipt, surprise: bool) -> Outcome:
    custom_id = press("wander-in", context.stamps.campaign, receipt=receipt, surprise=surprise)
    return Outcome(form=rolled_foes_form(custom_id, context.campaign.system, rolled.foes))


def _can_take(system: str, sheet: Sheet) -> bool:
    """Whether the system could deal turns to a foe with this sheet. No dice are rolled."""
    return SYSTEMS[system].can_take(Stats(attacks=1 if sheet.attacks else None))


def _surprise_the_party(context: Context) -> Change:
    party = [one.id for one in context.encounter.combatants.values() if one.with_party]
    return editing.edit(context.encounter, party, Sheet(surprised=True), context.random)


def _surprised(line: NamedFoes) -> NamedFoes:
    entries = [replace(entry, sheet=replace(entry.sheet, surprised=True)) for entry in line.entries]
    return replace(line, entries=entries)
