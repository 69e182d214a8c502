"""/help, as a newcomer with a phone meets it."""

import re
import textwrap

import pytest

from rules.initiative import SYSTEMS

PHONE_COLUMNS, PHONE_LINES = 38, 22


async def every_page(table):
    member = table.member()
    first = await table.say(member, "help")
    assert first.private
    message, pages = first.message, {"First fight": first.text}
    for title in message.buttons:
        await table.tap(member, title, message)
        pages[title] = message.text
    assert "First fight" in message.buttons
    return pages


@pytest.mark.parametrize("system", [None, *SYSTEMS])
async def test_each_page_fits_a_phone_and_a_button_leads_to_it(table, system):
    if system:
        await table.order("start", system=system)
    for title, text in (await every_page(table)).items():
        assert text.startswith(title)
        assert sum(len(textwrap.wrap(line, PHONE_COLUMNS)) for line in text.splitlines()) <= PHONE_LINES, text


async def test_the_pages_name_every_command_but_none_that_the_system_lacks(table):
    named = {}
    for system in ("seconds", "worldship", "greyhawk"):
        await table.order("start", system=system)
        named[system] = set(re.findall(r"/([a-z]+)", " ".join((await every_page(table)).values())))
        await table.order("end")
    commands = {one.name for one in table.host.bot.tree.get_commands()}
    assert set().union(*named.values()) == commands - {"help", "Add as foes"}
    assert named["seconds"] & {"dodge", "declare", "same", "morale"} == {"dodge"}


async def test_the_pages_say_how_to_make_move_and_import_a_campaign(table):
    page = (await every_page(table))["Campaigns"]
    assert {"create", "use", "export", "import"} <= set(re.findall(r"/campaign ([a-z]+)", page))


async def test_the_way_to_count_shots_works_as_the_page_tells_it(worldship):
    counter, use = re.search(
        r"add (.+), and end the weapon in (.+)\.", (await every_page(worldship))["Weapons"]
    ).groups()
    await worldship.join("Bo", figures=f"{counter}, bow 1d6 ranged {use}")
    assert "arrows 20/20" in (await worldship.order("screen")).text
