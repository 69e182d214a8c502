"""Spells and rulings by taps."""

import pytest

SPELLS = "Dart: 4, uses slot1; Mend: heals 5, uses slot1; Burst: 6, many, uses slot2; Shield: self, ac +2"


@pytest.fixture
async def mage(worldship):
    """Cy has declared a spell, and is up."""
    table = worldship
    table.cy = await table.join("Cy", hp=20, weapons="Dagger 1", figures=f'slots 2/1 powers "{SPELLS}"')
    table.bo = await table.join("Bo", hp="10/30", weapons="Sword 5, Mace 4, Bow 3 ranged")
    await table.order("add", foes='Ogre hp 50, Drake hp 40 powers "Breath: 3, foes, other, x1"')
    await table.say(table.cy, "declare", action="spell")
    await table.say(table.bo, "declare", action="melee")
    await table.initiative(Cy=2, Bo=4, foes=6)
    await table.step()
    return table


async def taps(table, member, *labels):
    reply = await table.tap(member, labels[0])
    for label in labels[1:]:
        reply = await table.tap(member, label, table.offering(member, label))
    return reply


async def test_three_taps_cast_a_spell_and_take_the_turn(mage):
    reply = await taps(mage, mage.cy, "Cast", "Dart", "Ogre")
    assert reply.notices[0].text.startswith("Cy casts Dart on Ogre (4, slot1 1/2)")
    assert (await mage.lost("Ogre"), "Cast" in mage.board.buttons) == (4, False)


async def test_a_power_that_says_whom_takes_two_taps(mage):
    await taps(mage, mage.cy, "Cast", "Shield")
    assert "Shield" in mage.board.text


async def test_many_offers_a_menu_of_targets(mage):
    panel = (await taps(mage, mage.cy, "Cast", "Burst")).message
    await mage.choose(mage.cy, panel, "Pick targets", panel.menus["Pick targets"]["options"][1]["value"])
    assert (await mage.lost("Ogre"), await mage.lost("Drake")) == (0, 6)


async def test_a_typed_cast_with_no_target_asks_on_whom(mage):
    question = (await mage.say(mage.cy, "cast", power="mend")).message
    await mage.tap(mage.cy, "Bo", question)
    assert await mage.lost("Bo") == 15


async def test_nobody_else_is_offered_the_casters_powers(mage):
    assert "Bo has no powers" in (await mage.tap(mage.bo, "Cast")).text
    assert await mage.suggestions(mage.bo, "cast", "power") == []
    assert "not yours" in await mage.refuses(mage.bo, "cast", power="Breath", who="Drake")


async def test_only_a_gm_harms_another_players_character(mage):
    assert "only a GM" in await mage.refuses(mage.cy, "cast", power="Burst", target="Ogre, Bo")


async def test_a_player_is_offered_the_weapons_that_were_declared_and_a_gm_all(mage):
    await mage.step()
    assert (await mage.tap(mage.bo, "Attack")).message.buttons[:3] == ["Sword", "Mace", "Ogre"]
    assert (await mage.tap(mage.gm, "Attack")).message.buttons[:3] == ["Sword", "Mace", "Bow"]


async def test_a_foe_with_only_a_power_puts_attack_on_the_board(mage):
    await mage.step()
    await mage.step()
    assert "Cast" not in mage.board.buttons
    await taps(mage, mage.gm, "Attack", "Use Breath")
    assert (await mage.lost("Cy"), await mage.lost("Bo")) == (3, 23)


async def test_the_declaration_panel_names_a_spell_and_cast_opens_on_it(worldship):
    cy = await worldship.join("Cy", figures=f'slots 2/1 powers "{SPELLS}"')
    await worldship.order("add", foes="Ogre hp 50")
    panel = (await worldship.say(cy, "declare")).message
    panel = (await worldship.choose(cy, panel, "Action", "action:spell")).message
    panel = (await worldship.choose(cy, panel, "Which spell? (optional)", "spell:2")).message
    await worldship.tap(cy, "Declare", panel)
    await worldship.initiative(Cy=2, Ogre=6)
    await worldship.step()
    assert (await taps(worldship, cy, "Cast")).message.buttons == ["All foes"]
    await taps(worldship, cy, "Cast", "All foes")
    assert await worldship.lost("Ogre") == 6


async def test_the_save_against_a_bite_is_posted_when_the_blow_is_answered(seconds):
    lee = await seconds.join("Lee", attacks=3, hp=20)
    await seconds.order("add", foes='Asp attacks 2 weapons "Fang 1 + poison"')
    await seconds.step()
    await seconds.order("attack", who="Asp", target="Lee", roll=15)
    await seconds.tap(lee, "Take it", seconds.offering(lee, "Take it"))
    assert "Lee against poison" in seconds.public[-1].text


async def test_the_sheet_form_holds_the_powers_one_on_each_line(mage):
    sheet = (await mage.say(mage.cy, "character show")).message
    form = await mage.tap(mage.cy, "Sheet", sheet)
    assert (len(form.filled_in["powers"].splitlines()), "Dart" in form.filled_in["figures"]) == (4, False)
    assert "Magic Missile: 1d6+1, uses slot1" in (await mage.fill(mage.cy, form, powers="magic missile")).text


@pytest.mark.parametrize(
    ("button", "filled_in", "shown"),
    [
        ("Heal", {"amount": "7"}, "17/30"),
        ("Save", {"against": ["blast"], "damage": "0", "effect": []}, "Bo against blast"),
        ("Effect", {"name": ["Blind · attack -4"], "duration": "2"}, "Blind (until round 3, count 2) · attack -4"),
        ("Effect", {"own": "Webbed: ac -2"}, "Webbed · ac -2"),
    ],
)
async def test_a_ruling_from_the_screen(mage, button, filled_in, shown):
    form = await mage.tap(mage.gm, button, (await mage.order("screen")).message)
    reply = await mage.fill(mage.gm, form, who=["Bo"], **filled_in)
    assert shown in " ".join(one.text for one in (*reply.messages, *reply.notices))


async def test_a_panel_with_no_room_for_every_target_says_so(mage):
    await mage.order("add", foes="30 Rat")
    assert "can name the other 7" in (await taps(mage, mage.cy, "Cast", "Burst")).text


async def test_a_gm_who_taps_a_power_that_a_foe_did_not_declare_is_warned(mage):
    await mage.step()
    await mage.step()
    assert "went through all the same" in (await taps(mage, mage.gm, "Attack", "Use Breath")).text
