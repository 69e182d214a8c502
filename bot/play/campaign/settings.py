"""A campaign's settings."""

from dataclasses import replace

from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.store.writes import SetReminder
from bot.views import campaigns as shown
from bot.views.message import plain, undotted
from rules.games import every_setting, rule_settings
from rules.initiative import SYSTEMS
from rules.model.settings import PACE, REMIND, TABLE_SETTINGS, Setting
from rules.refusal import Refusal
from rules.words import pick


def settings_of(context: Context) -> dict[str, Setting]:
    return {one.name: one for one in (*rule_settings(context.campaign.system), *TABLE_SETTINGS)}


async def show_settings(context: Context) -> Outcome:
    return Outcome(shown.settings(context.campaign))


async def set_option(context: Context, option: str, value: str) -> Outcome:
    campaign = context.gm_only("change its settings")
    system = SYSTEMS[campaign.system]
    of_other_systems = set(every_setting()) - set(settings_of(context))
    if option in of_other_systems:
        raise Refusal(f"{option} is not a setting of {system.title}. /campaign settings lists those that are.")
    setting = pick(undotted(option), settings_of(context), "setting")
    house = campaign.house.set(setting, value)
    context.save(replace(campaign, house=house))
    if setting is REMIND:
        delay = REMIND.seconds(house)
        for fight in await context.store.running_fights(campaign.id):
            context.write(SetReminder(fight, delay and context.caller.time + delay))
    moves_turns = setting is PACE or (setting in rule_settings(campaign.system) and not setting.at_once)
    is_scheduled = context.has_fight and context.encounter.locked is not None
    when = f" It applies from the next {system.round_word}." if moves_turns and is_scheduled else ""
    return Outcome(plain(f"{setting.name} is now {house[setting]}.{when}"))
