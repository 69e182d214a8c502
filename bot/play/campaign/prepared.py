"""Encounters that a GM keeps ready, each as a line of foes under a name."""

import asyncio

from bot.play.campaign.saved_foes import read_against, read_line
from bot.play.fight import adding
from bot.requests.context import Context
from bot.requests.limits import MOST_PREPARED, check_room
from bot.requests.request import Outcome, pressable
from bot.store.writes import SavePrepared
from bot.views.message import Message, escape, plain
from rules.model.settings import HouseRules
from rules.reading.foe_line import one_line
from rules.reading.foe_line_writing import write_entry
from rules.reading.keywords import Vocabulary
from rules.words import keyword, pick, valid_name


@pressable("prepare")
async def prepare(context: Context, name: str, foes: str) -> Outcome:
    """Keep a line as it was typed, so that it follows later changes to the bestiary."""
    campaign = context.gm_only("prepare encounters")
    name = valid_name(name)
    text = one_line(one_line(foes))  # its length counts as it is stored, too
    line = await read_line(context, text)
    held = {one.casefold(): kept for one, kept in (await context.store.prepared(campaign.id)).items()}
    total = len({*held, name.casefold()})
    check_room(total, MOST_PREPARED, "prepared encounters", "Make some with /prepared remove.")
    context.write(SavePrepared(campaign.id, name, text))
    lines = [*(f"⚠️ {warning}" for warning in line.warnings), f"Prepared {name}:"]
    lines += map(write_entry, line.with_saved_figures())
    old = held.get(name.casefold(), text)
    if old != text:
        lines.insert(0, f"Replaced the earlier {name}. To keep that too, save it under another name: {old}")
    return Outcome(plain(*lines, "/prepared add brings it into a fight."))


async def list_prepared(context: Context) -> Outcome:
    prepared = await context.store.prepared(context.gm_only("see prepared encounters").id)
    lines = [f"**{escape(name)}** {escape(line)}" for name, line in prepared.items()]
    return Outcome(Message("\n".join(lines or ["Nothing is prepared. `/prepared save` keeps a line of foes."])))


@pressable("add-prepared")
async def add_prepared(context: Context, name: str, foes: str | None = None) -> Outcome:
    """Bring an encounter in. `foes` is its line as the answer to a question has put it."""
    store, campaign = context.store, context.gm_only("use prepared encounters").id
    (_, text), saved_names, latest_import = await asyncio.gather(
        _prepared(context, name), store.bestiary_names(campaign), store.latest_import(campaign)
    )
    context.check_running()
    has_used_a_bestiary = bool(saved_names or latest_import)  # the record of the latest change outlasts the last foe
    line = await read_against(context, foes or text, saved_names, expects_saved=has_used_a_bestiary)
    return adding.add_line(context, line)


async def remove_prepared(context: Context, name: str) -> Outcome:
    name, line = await _prepared(context, name)
    context.write(SavePrepared(context.campaign.id, name, None))
    return Outcome(plain(f"Removed {name}: {line}"))


async def _prepared(context: Context, name: str) -> tuple[str, str]:
    prepared = await context.store.prepared(context.gm_only("use prepared encounters").id)
    name = pick(name, {one: one for one in prepared}, "prepared encounter")
    return name, prepared[name]


async def affected_by(context: Context, house: HouseRules) -> dict[str, str]:
    """The prepared lines that hold a keyword which these house rules would add or drop."""
    campaign = context.campaign
    words = campaign.vocabulary.meanings.keys() ^ Vocabulary(house, campaign.system).meanings.keys()
    lines = await context.store.prepared(campaign.id) if words else {}
    squeezed = {name: keyword(line) for name, line in lines.items()}
    return {name: line for name, line in lines.items() if any(word in squeezed[name] for word in words)}
