"""A campaign's settings, and its own dice table."""

from dataclasses import replace

from bot.play.request import Outcome
from bot.play.scene import Scene
from bot.views import campaigns as shown
from bot.views.message import Message, plain, undotted
from rules.initiative import SYSTEMS, custom_table
from rules.model.declarations import Slot
from rules.model.settings import PACE, REMIND, TABLE_SETTINGS, HouseRules, Setting
from rules.refusal import Refusal
from rules.words import pick


def settings_of(scene: Scene) -> dict[str, Setting]:
    return {one.name: one for one in (*SYSTEMS[scene.campaign.system].settings, *TABLE_SETTINGS)}


async def show_settings(scene: Scene) -> Outcome:
    return Outcome(shown.settings(scene.campaign))


async def set_option(scene: Scene, option: str, value: str) -> Outcome:
    campaign, system = scene.gm_only("change its settings"), SYSTEMS[scene.campaign.system]
    foreign = {one.name for other in SYSTEMS.values() for one in other.settings} - set(settings_of(scene))
    if option in foreign:
        raise Refusal(f"{option} is not a setting of {system.title}. /campaign settings lists those that are.")
    setting = pick(undotted(option), settings_of(scene), "setting")
    house = campaign.house.set(setting, value)
    scene.save(replace(campaign, house=house))
    if setting is REMIND:
        delay = REMIND.seconds(house)
        for fight in await scene.store.running_fights(campaign.id):
            scene.writes.remind(fight, delay and scene.caller.time + delay)
    waits = (setting in system.settings or setting is PACE) and scene.has_fight and scene.encounter.locked
    when = f" It applies from the next {system.round_word}." if waits else ""
    return Outcome(plain(f"{setting.name} is now {house[setting]}.{when}"))


async def show_table(scene: Scene) -> Outcome:
    scene.system_must_take("campaign table")
    table = SYSTEMS[scene.campaign.system].table(scene.campaign.house)
    return Outcome(Message("\n".join(shown.dice_table(table))))


async def change_option(scene: Scene, name: str, die: str | None, on: bool | None) -> Outcome:
    return await _changed(scene, custom_table.change_option(_house(scene), name, die, on))


async def add_option(scene: Scene, name: str, slot: Slot, die: str, attack: bool, alone: bool) -> Outcome:
    return await _changed(scene, custom_table.add_option(_house(scene), name, slot, die, attack, alone))


async def add_proficiency(scene: Scene, name: str, steps: str) -> Outcome:
    return await _changed(scene, custom_table.add_proficiency(_house(scene), name, steps))


async def reset_table(scene: Scene, name: str | None) -> Outcome:
    return await _changed(scene, custom_table.reset(_house(scene), name))


def _house(scene: Scene) -> HouseRules:
    campaign = scene.gm_only("change its dice table")
    scene.system_must_take("campaign table")
    return campaign.house


async def _changed(scene: Scene, house: HouseRules) -> Outcome:
    scene.save(replace(scene.campaign, house=house))
    lines = shown.dice_table(SYSTEMS[scene.campaign.system].table(house))
    return Outcome(Message("\n".join(["From the next roll, the table is:", *lines])))
