"""A campaign's settings, and its own dice table."""

from dataclasses import replace

from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.store.writes import SetReminder
from bot.views import campaigns as shown
from bot.views.message import Message, plain, undotted
from rules.games import every_setting, rule_settings
from rules.initiative import SYSTEMS, custom_table
from rules.model.declarations import Slot
from rules.model.settings import PACE, REMIND, TABLE_SETTINGS, HouseRules, Setting
from rules.refusal import Refusal
from rules.words import pick


def settings_of(context: Context) -> dict[str, Setting]:
    return {one.name: one for one in (*rule_settings(context.campaign.system), *TABLE_SETTINGS)}


async def show_settings(context: Context) -> Outcome:
    return Outcome(shown.settings(context.campaign))


async def set_option(context: Context, option: str, value: str) -> Outcome:
    campaign, system = context.gm_only("change its settings"), SYSTEMS[context.campaign.system]
    foreign = set(every_setting()) - set(settings_of(context))
    if option in foreign:
        raise Refusal(f"{option} is not a setting of {system.title}. /campaign settings lists those that are.")
    setting = pick(undotted(option), settings_of(context), "setting")
    house = campaign.house.set(setting, value)
    context.save(replace(campaign, house=house))
    if setting is REMIND:
        delay = REMIND.seconds(house)
        for fight in await context.store.running_fights(campaign.id):
            context.write(SetReminder(fight, delay and context.caller.time + delay))
    waits = (
        (setting in rule_settings(campaign.system) or setting is PACE)
        and context.has_fight
        and context.encounter.locked
    )
    when = f" It applies from the next {system.round_word}." if waits else ""
    return Outcome(plain(f"{setting.name} is now {house[setting]}.{when}"))


async def show_table(context: Context) -> Outcome:
    context.system_must_take("campaign table")
    table = SYSTEMS[context.campaign.system].table(context.campaign.house)
    return Outcome(Message("\n".join(shown.dice_table(table))))


async def change_option(context: Context, name: str, die: str | None, on: bool | None) -> Outcome:
    return await _changed(context, custom_table.change_option(_house(context), name, die, on))


async def add_option(context: Context, name: str, slot: Slot, die: str, attack: bool, alone: bool) -> Outcome:
    return await _changed(context, custom_table.add_option(_house(context), name, slot, die, attack, alone))


async def add_proficiency(context: Context, name: str, steps: str) -> Outcome:
    return await _changed(context, custom_table.add_proficiency(_house(context), name, steps))


async def reset_table(context: Context, name: str | None) -> Outcome:
    return await _changed(context, custom_table.reset(_house(context), name))


def _house(context: Context) -> HouseRules:
    campaign = context.gm_only("change its dice table")
    context.system_must_take("campaign table")
    return campaign.house


async def _changed(context: Context, house: HouseRules) -> Outcome:
    context.save(replace(context.campaign, house=house))
    lines = shown.dice_table(SYSTEMS[context.campaign.system].table(house))
    return Outcome(Message("\n".join(["From the next roll, the table is:", *lines])))
