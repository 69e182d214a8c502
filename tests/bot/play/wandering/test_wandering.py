"""Wandering monsters, from a pasted table to a fight."""

import pytest

from bot.files.export import VERSION, Export, read_export, write_export
from bot.requests.limits import MOST_TABLES
from rules.games.acks import game
from rules.games.acks.surprise_and_reaction import roll_meeting
from rules.games.base import Meeting
from rules.wandering.table import MOST_ROWS, Row, WanderingTable
from tests.rules.table import Loaded


@pytest.fixture
async def camp(worldship):
    worldship.bo = await worldship.join("Bo", hp=20)
    await worldship.order("bestiary save", foes="Mire Imp hp 7, Marsh Cat hp 11")
    await worldship.order("wandering save", name="Crypt", table="1-5 Mire Imp (3); 6 A bell rings, far off")
    await worldship.order("end")
    return worldship


@pytest.fixture
def surprised(monkeypatch):
    def both(**sides):
        monkeypatch.setattr(game.Acks, "meeting", lambda self, random: Meeting(**sides))

    return both


async def rolled(table, name="Crypt", roll=1):
    return (await table.order("wandering roll", name=name, roll=roll)).message


@pytest.mark.both_engines
async def test_two_taps_lead_from_the_recap_to_a_declaration_and_only_the_gm_sees_the_roll(camp):
    await camp.order("wandering save", name="Fen", table="2 marsh cats; Marsh Cat (2)")
    recap = camp.offering(camp.gm, "Wandering")
    assert "Only a GM" in (await camp.tap(camp.bo, "Wandering", recap)).text
    result = (await camp.tap(camp.gm, "Wandering", recap)).message
    assert not any("Marsh Cat" in message.text for message in camp.public)
    await camp.tap(camp.gm, "Fight", result)
    assert (camp.heading, "Marsh Cat ×2" in camp.board.text) == ("Round 1 · Declare", True)


async def test_a_campaign_with_no_tables_sees_no_button(worldship):
    screen, recap, status = [await worldship.order(command) for command in ("screen", "end", "status")]
    assert not any("Wandering" in message.buttons for reply in (screen, recap, status) for message in reply.messages)


async def test_fight_works_once_after_a_restart_and_a_double_tap(camp):
    result = await rolled(camp)
    await camp.restart()
    await camp.tap(camp.gm, "Fight", result)
    assert "has been used" in (await camp.tap(camp.gm, "Fight", result)).text
    assert "Mire Imp ×3" in (await camp.order("screen")).text


async def test_edit_opens_the_add_form_filled_in_and_spends_the_roll(camp):
    result = await rolled(camp)
    form = await camp.tap(camp.gm, "Edit", result)
    assert form.filled_in == {"foes": '3 "Mire Imp"'}
    await camp.fill(camp.gm, form, foes="2 Mire Imp")
    assert "has been used" in (await camp.tap(camp.gm, "Fight", result)).text
    assert "Mire Imp ×2" in camp.board.text


async def test_a_rows_figures_are_said_to_be_unused_on_saving_and_on_rolling(camp):
    saved = await camp.order("wandering save", name="Tomb", table="1-6: 1d4 Skeleton hp 5 ac 2")
    result = await rolled(camp, "Tomb")
    assert all("“hp 5”, are not used" in one.text for one in (saved, result))
    assert "Fight" in result.buttons


@pytest.mark.parametrize(("row", "offered"), [("Crag Drake", '"Crag Drake"'), ("A bell rings, far off", "")])
async def test_a_row_with_no_foes_leads_to_a_fight_by_edit_alone(camp, row, offered):
    await camp.order("wandering save", name="Peak", table=f"1-6: {row}")
    result = await rolled(camp, "Peak")
    assert result.buttons == ["Edit", "Roll again"]
    form = await camp.tap(camp.gm, "Edit", result)
    assert form.filled_in.get("foes", "") == offered
    await camp.fill(camp.gm, form, foes="2 Drake hp 9")
    assert "Drake ×2" in camp.board.text


async def test_the_form_of_a_spent_roll_gives_back_what_was_typed_and_offers_no_second_try(camp):
    result = await rolled(camp)
    form = await camp.tap(camp.gm, "Edit", result)
    await camp.tap(camp.gm, "Fight", result)
    answer = await camp.fill(camp.gm, form, foes="2 Ogre hp 9")
    assert (answer.private, "2 Ogre hp 9" in answer.text, answer.message.buttons) == (True, True, [])
    assert "Ogre" not in camp.board.text


async def test_fight_opens_edit_where_a_foe_lacks_its_attacks(seconds):
    await seconds.order("wandering save", name="Road", table="1-6 2 Bandits")
    assert (await seconds.tap(seconds.gm, "Fight", await rolled(seconds, "Road"))).form


@pytest.mark.parametrize(
    ("side", "button", "marked"),
    [
        ("party_surprised", "Fight", ["Bo"]),
        ("foes_surprised", "Fight", ["Mire"]),
        ("party_surprised", "No surprise", []),
    ],
)
async def test_fight_marks_the_surprised_side(camp, surprised, side, button, marked):
    surprised(**{side: True})
    await camp.tap(camp.gm, button, await rolled(camp))
    screen = (await camp.order("screen")).text
    assert [line.split()[0] for line in screen.splitlines() if "surprised" in line] == marked


async def test_nobody_is_surprised_once_the_fight_has_had_a_roll(camp, surprised):
    surprised(party_surprised=True)
    await camp.order("start")
    await camp.step(missing="skip")
    result = await rolled(camp)
    assert "No surprise" not in result.buttons
    await camp.tap(camp.gm, "Fight", result)
    assert "surprised" not in (await camp.order("screen")).text


@pytest.mark.parametrize(
    ("faces", "lines"),
    [
        ((3, 4, 2, 3, 1, 1), ("70 feet", "the party", "2, hostile")),
        ((6, 6, 3, 1, 3, 2), ("120 feet", "the foes", "5, unfriendly")),
        ((1, 1, 6, 6, 4, 5), ("20 feet", "nobody", "9, indifferent")),
    ],
)
def test_distance_surprise_and_reaction(faces, lines):
    assert tuple(line.partition(": ")[2] for line in roll_meeting(Loaded(*faces)).lines) == lines


async def test_a_row_leads_on_to_a_table_or_a_prepared_encounter(camp):
    await camp.order("prepared save", name="Patrol", foes="2 Guard hp 5")
    await camp.order("wandering save", name="Gate", table="1-6 Patrol")
    await camp.order("wandering save", name="Town", table="1-6 Gate")
    await camp.tap(camp.gm, "Fight", await rolled(camp, "Town"))
    assert "Guard ×2" in camp.board.text


@pytest.mark.parametrize(
    ("row", "answer"), [("Loop", "5 tables deep"), ("1000d1000 rats", "100"), ("@everyone", "@\u200b")]
)
async def test_an_odd_row_gets_a_clear_answer_and_no_fight(camp, row, answer):
    await camp.order("wandering save", name="Loop", table=f"1-6: {row}")
    result = await rolled(camp, "Loop")
    assert (answer in result.markdown, "Fight" in result.buttons) == (True, False)


async def test_the_menu_rolls_another_table_which_is_then_the_last_used(camp):
    await camp.order("wandering save", name="Fen", table="1-6 Marsh Cat")
    result = await rolled(camp, "Fen")
    options = result.menus["Roll another table"]["options"]
    assert [option["label"] for option in options] == ["Fen", "Crypt"]
    await camp.choose(camp.gm, result, "Roll another table", options[1]["value"])
    assert (await camp.tap(camp.gm, "Wandering", (await camp.order("status")).message)).text.startswith("Crypt")


async def test_tables_are_the_gms_alone(camp):
    assert await camp.suggestions(camp.gm, "wandering roll", "name", "ryp") == ["Crypt"]
    assert await camp.suggestions(camp.bo, "wandering roll", "name") == []
    for command, options in [("list", {}), ("roll", {"name": "Crypt"}), ("remove", {"name": "Crypt"}), ("save", {})]:
        assert "Only a GM" in await camp.refuses(camp.bo, f"wandering {command}", **options)


async def test_saving_names_what_the_bestiary_lacks_and_a_roll_off_the_die_is_refused(camp):
    saved = await camp.order("wandering save", name="Bog", table="1-3 2d4 bog toads; 4-6 Mire Imp")
    assert "not in the bestiary: bog toad" in saved.text.lower()
    assert "from 1 to 6" in await camp.refuses(camp.gm, "wandering roll", name="Bog", roll=7)


@pytest.mark.both_engines
async def test_tables_and_receipts_go_with_their_campaign(camp):
    await rolled(camp)
    question = (await camp.order("campaign delete")).message
    await camp.tap(camp.gm, "Delete for good", question)
    assert [await camp.host.sql(f"SELECT 1 FROM {table}") for table in ("wandering", "receipts")] == [[], []]


def test_the_fullest_campaigns_tables_come_back_from_its_export():
    rows = tuple(Row(number, number, "Mire Imp", "2d4") for number in range(1, MOST_ROWS + 1))
    tables = tuple(WanderingTable(f"Fen {number}", f"1d{MOST_ROWS}", rows) for number in range(MOST_TABLES))
    export = Export("turncaller-campaign", VERSION, "Keep", "classic", wandering=tables)
    assert read_export(write_export(export)).wandering == tables


async def test_the_screen_has_the_button_from_the_first_table_saved_to_the_last_removed(worldship):
    async def is_offered():
        return "Wandering" in (await worldship.order("screen")).message.buttons

    assert not await is_offered()
    await worldship.order("wandering save", name="Crypt", table="1-6 Imp (2)")
    assert await is_offered()
    await worldship.order("wandering remove", name="Crypt")
    assert not await is_offered()
