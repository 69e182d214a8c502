"""A GM's changes to the campaign's dice table."""

from dataclasses import replace

from bot.play.campaign.prepared import affected_by
from bot.requests.context import Context
from bot.requests.request import Outcome, Request
from bot.requests.worker import TEXTS
from bot.store.writes import SavePrepared
from bot.views import campaigns as shown
from bot.views.message import Message, escape
from rules.initiative import SYSTEMS, custom_table
from rules.model.declarations import Slot
from rules.model.settings import HouseRules
from rules.reading.foe_line_writing import reworded
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal
from rules.words import listed


async def show_table(context: Context) -> Outcome:
    context.system_must_take("campaign table")
    table = SYSTEMS[context.campaign.system].table(context.campaign.house)
    return Outcome(Message("\n".join(shown.dice_table(table))))


async def change_option(context: Context, name: str, die: str | None, on: bool | None) -> Outcome:
    return await _changed(context, custom_table.change_option(_rules_to_change(context), name, die, on))


async def add_option(context: Context, name: str, slot: Slot, die: str, attack: bool, alone: bool) -> Outcome:
    return await _changed(context, custom_table.add_option(_rules_to_change(context), name, slot, die, attack, alone))


async def add_proficiency(context: Context, name: str, steps: str) -> Outcome:
    return await _changed(context, custom_table.add_proficiency(_rules_to_change(context), name, steps))


async def reset_table(context: Context, name: str | None) -> Outcome:
    return await _changed(context, custom_table.reset(_rules_to_change(context), name))


def _rules_to_change(context: Context) -> HouseRules:
    campaign = context.gm_only("change its dice table")
    context.system_must_take("campaign table")
    return campaign.house


async def _changed(context: Context, house: HouseRules) -> Outcome:
    """Save the new table. Its words are keywords, so any prepared line that they would misread is reworded with it."""
    campaign = context.campaign
    lines = await affected_by(context, house)
    if not lines:
        return _save(context, house, {})
    saved = {name.casefold() for name in await context.store.bestiary_names(campaign.id)}
    old, new = campaign.vocabulary, Vocabulary(house, campaign.system)

    def reword() -> dict[str, str]:
        new_lines = {name: reworded(line, old, new, saved) for name, line in lines.items()}
        return {name: line for name, line in new_lines.items() if line != lines[name]}

    async def save_if_nothing_moved(context: Context, new_lines: dict[str, str]) -> Outcome:
        if context.campaign.house != campaign.house or await affected_by(context, house) != lines:
            raise Refusal("The campaign changed in the meantime, so the table is as it was. Try again.")
        return _save(context, house, new_lines)

    async def work() -> Request:
        new_lines = await TEXTS.run(context.caller.server, reword)
        return Request(save_if_nothing_moved, {"new_lines": new_lines}, context.stamps.campaign)

    return Outcome(work=work)


def _save(context: Context, house: HouseRules, new_lines: dict[str, str]) -> Outcome:
    context.save(replace(context.campaign, house=house))
    context.write(*(SavePrepared(context.campaign.id, name, line) for name, line in new_lines.items()))
    lines = ["From the next roll, the table is:", *shown.dice_table(SYSTEMS[context.campaign.system].table(house))]
    if new_lines:
        lines.append(escape(f"Reworded, so that they name the same foes as before: {listed(new_lines)}."))
    return Outcome(Message("\n".join(lines)))
