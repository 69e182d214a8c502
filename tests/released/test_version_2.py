"""What format 2 stored, and the buttons that were posted with it, still work. The files in v2/ never change."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bot.buttons import request_of
from bot.files.export import read_export
from bot.play.campaign import bestiary
from bot.play.fight import history, lifecycle, reports, saves
from bot.store import Store, codec
from bot.views.blow_lines import blow_lines, story
from bot.views.message import dotted
from rules import Encounter
from rules.model.combatant import Cleaves, Nerve
from rules.model.effect import Does, Effect
from rules.model.pools import Pool
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.model.weapon import Weapon
from rules.viewing.blows import SeenBlow
from tests.released.place import Place, shown, told
from tests.released.promises import PARTS, field_promises, promises

V2 = Path(__file__).parent / "v2"
TABLE = json.loads((V2 / "table.json").read_text())

SWORD = Weapon("Sword", "1d8+4", bonus=1)
BO = Stats(hp=Pool(16, 24), ac=4, throw=8, saves="F3", cleaves=2, weapons=(SWORD, Weapon("Bow", "1d6", ranged=True)))
CY = Stats(hp=Pool(9, 9), saves="13/13/15/11/12", weapons=(Weapon("Staff", "1d4"),))
JIM = Stats(
    attacks=3,
    hp=Pool(20, 20),
    sdc=Pool(30, 30),
    strike=2,
    parry=30,
    dodge=4,
    roll=3,
    ar=12,
    armor_sdc=Pool(40, 40),
    save_bonuses="magic +2, horror +4",
    weapons=(Weapon("Knife", "1d6", bonus=1), Weapon("Haymaker", "2d6", blunt=True, cost=2)),
)
PARTIES = {"worldship": {"Bo": BO, "Cy": CY}, "seconds": {"Jim": JIM}}
SETTINGS = {"worldship": {"sure_hit": "18"}, "seconds": {"ranged_hit": "5", "last_point": "on"}}
BESTIARIES = {
    "worldship": {
        "Goblin": Sheet(hp="3", ac="3", hd="1-1", morale="-1", xp="5", weapons="1d6"),
        "Hound": Sheet(hp="7", weapons="1d4", side="party"),
        "Ogre": Sheet(
            hp="26",
            ac="4",
            hd="4+1",
            saves="F4",
            cleaves="1",
            morale="+2",
            xp="140",
            weapons="Club +1 1d10, Fists 1d3/1d3",
        ),
    },
    "seconds": {
        "Borg": Sheet(
            attacks="2", mdc="80", defend="take", force_field="20", hf="12", weapons="Rail gun 1d4 md ranged"
        ),
        "Raider": Sheet(attacks="5", hp="18", strike="+3", parry="+1", weapons="Blade 7, Rifle 3d6 ranged"),
    },
}


@pytest.fixture
async def store(tmp_path):
    store = await Store.open(Path(shutil.copy(V2 / "turncaller.db", tmp_path)))
    yield store
    await store.close()


@pytest.fixture
def acks(store):
    return Place(store, TABLE, "worldship")


@pytest.fixture
def melee(store):
    return Place(store, TABLE, "seconds")


async def test_the_acks_fight_is_whole(acks):
    encounter, cast = await acks.encounter(), await acks.combatants()
    assert (encounter.round, encounter.tick, encounter.xp_removed) == (1, 3, 10)
    assert [cast["Bo"].stats, cast["Cy"].stats] == [BO, CY]
    weapons = (Weapon("Club", "1d10", bonus=1), Weapon("Fists", "1d3/1d3"))
    assert cast["Ogre"].stats == Stats(
        hp=Pool(26, 26), ac=4, throw=6, hd="4+1", saves="F4", cleaves=1, morale=2, xp=140, weapons=weapons
    )
    assert {name: one.effects for name, one in cast.items() if one.effects} == {
        "Bo": (Effect("Bless", round=2, does=Does(attack=1, damage=2, ac=1, save=1)),),
        "Goblin 3": (Effect("Asleep", does=Does(helpless=True)),),
        "Ogre": (Effect("Burning", does=Does(hurts="2")),),
    }
    assert cast["Bo"].cleaves == Cleaves(round=1, tick=3, due=(SWORD,))
    assert (cast["Ogre"].last_attack.weapon, cast["Ogre"].last_attack.target) == ("Club", cast["Bo"].id)
    assert cast["Goblin 2"].nerve == Nerve(rolled=1, told=1)
    assert {name: one.fate for name, one in cast.items() if one.down} == {"Goblin 1": "", "Goblin 4": "surrendered"}
    assert (cast["Hound"].with_party, cast["Shaman"].hidden) == (True, True)


async def test_the_melee_is_whole(melee):
    [blow], cast = (await melee.encounter()).blows, await melee.combatants()
    assert (blow.striker, blow.target) == (cast["Raider"].id, cast["Jim"].id)
    assert (blow.roll.total, blow.points, blow.card, blow.settled) == (15, 7, 1, False)
    assert cast["Jim"].stats == JIM
    assert cast["Jim"].effects == (Effect("Dazzled", round=2, tick=1, does=Does(defend=-4)),)
    gun = Weapon("Rail gun", "1d4 md", ranged=True)
    assert cast["Borg"].stats == Stats(
        attacks=2, mdc=Pool(80, 80), force_field=Pool(20, 20), defend="take", hf=12, weapons=(gun,)
    )


async def test_the_acks_round_plays_on_with_its_effects_and_its_secret(acks):
    first = shown(await acks.tap("gm", "board", "Next"))
    assert "Round 1 · Count 5\n▶ Goblin 2 · move, melee" in first
    assert "Shaman" not in first
    for _ in range(3):
        last = await acks.order(lifecycle.step)
    assert "Round 2 · Declare" in shown(last)
    assert (await acks.combatants())["Ogre"].stats.hp == Pool(24, 26)


async def test_an_old_cleave_button_and_an_old_panel_still_strike(acks):
    assert "Ogre" in [one.label for row in (await acks.tap("bo", "cleave", "Cleave")).outcome.reply.rows for one in row]
    assert "Sword" in told(await acks.tap("bo", "panel", "Goblin 3"))
    cast = await acks.combatants()
    assert (cast["Goblin 3"].down, cast["Bo"].cleaves.made) == (True, 1)


async def test_morale_saves_and_xp_go_by_the_stored_figures(acks):
    assert "Goblin 2: morale" in told(await acks.tap("gm", "screen", "Morale: Goblin"))
    assert (await acks.combatants())["Goblin 2"].nerve.rolled == 2
    left_out = dict.fromkeys(["needs", "bonus", "damage", "effect", "duration", "roll", "does"])
    assert "needs 11" in told(await acks.order(saves.save, who="Cy", against="wands", **left_out))
    assert "Bless +1" in told(await acks.order(saves.save, who="Bo", against="poison", **left_out))
    assert "20 XP" in told(await acks.order(lifecycle.end))


async def test_what_was_undone_before_the_upgrade_can_be_redone(acks):
    before = await acks.encounter()
    assert "Redone: Ogre: 6 damage" in told(await acks.order(history.redo))
    assert "Redone: Cy" in told(await acks.order(history.redo))
    assert "nothing to redo" in told(await acks.order(history.redo))
    assert (await acks.combatants())["Ogre"].stats.hp == Pool(20, 26)
    assert (await acks.export()).party["Cy"] == replace(CY, ac=1)
    for _ in range(2):
        await acks.order(history.undo)
    assert (await acks.encounter(), (await acks.export()).party["Cy"]) == (before, CY)


async def test_an_old_undo_button_takes_back_the_step_and_its_kill(acks):
    before = await acks.encounter()
    [[sure]] = (await acks.tap("gm", "board", "Undo")).outcome.reply.rows
    assert "Round 1 · Count 2\n✓ Ogre" in shown(await acks.run(request_of(sure.custom_id, [])))
    assert (await acks.combatants())["Goblin 1"].stats.hp == Pool(3, 3)
    await acks.order(history.redo)
    assert await acks.encounter() == before


@pytest.mark.parametrize("system", PARTIES)
async def test_a_fight_can_be_undone_to_its_start_and_redone(store, system):
    place = Place(store, TABLE, system)
    before = await place.encounter(), await place.export()
    undone = 0
    while "Undone" in told(await place.order(history.undo)):
        undone += 1
    assert await place.combatants() == {}
    for _ in range(undone):
        await place.order(history.redo)
    assert (await place.encounter(), await place.export()) == before


async def test_the_log_and_the_last_save_are_whole(acks):
    log = await acks.run(await (await acks.order(reports.log, fight=None, players=False)).outcome.work())
    assert b"Ogre attacks Bo with Club" in log.outcome.reply.file.data
    assert b"Ogre: 6 damage" not in log.outcome.reply.file.data
    assert "taken back" in told(await acks.order(bestiary.undo_import))
    assert (await acks.export()).bestiary == {}


async def test_an_old_parry_button_answers_the_blow_that_waited(melee):
    assert "No blow is waiting" in told(await melee.tap("bo", "card", "Parry"))
    await melee.tap("jim", "card", "Parry")
    [blow] = (await melee.encounter()).blows
    assert blow.settled
    assert "parried" in " ".join(story(blow))
    assert (await melee.combatants())["Jim"].stats == JIM
    assert "Melee 1 · Second 6\n▶ Jim" in shown(await melee.tap("gm", "board", "Next"))


async def test_the_blow_that_waited_holds_up_next_and_lands_past_the_armor(melee):
    question = (await melee.tap("gm", "board", "Next")).outcome.reply
    assert [one.label for one in question.rows[0]] == ["Parry where they can", "They take the blows"]
    await melee.tap("jim", "card", "Take it")
    assert (await melee.combatants())["Jim"].stats == replace(JIM, sdc=Pool(23, 30))


BUTTONS = [
    (system, message, label)
    for system in PARTIES
    for message, posted in TABLE[system].items()
    if message != "channel"
    for label in posted["buttons"]
]


@pytest.mark.parametrize(("system", "message", "label"), BUTTONS)
async def test_every_posted_button_is_still_known_and_current(store, system, message, label):
    reply = (await Place(store, TABLE, system).tap("gm", message, label)).outcome.reply
    assert not any(words in (reply.text if reply else "") for words in ("do not know that button", "earlier moment"))


@pytest.mark.parametrize("system", PARTIES)
async def test_the_export_and_the_database_hold_the_same_whole_campaign(store, system):
    released = read_export((V2 / f"campaign-{system}.json").read_bytes())
    assert (released.party, released.bestiary) == (PARTIES[system], BESTIARIES[system])
    assert released.settings == SETTINGS[system]
    assert await Place(store, TABLE, system).export() == released


@pytest.mark.parametrize(
    ("system", "foes", "figures"),
    [
        ("worldship", "Ogre", "HD 4+1 · saves F4 · 1 cleave · morale +2 · 140 XP · Club +1 1d10, Fists 1d3/1d3"),
        ("seconds", "Borg", "defend take · H.F. 12 · Rail gun 1d4 md ranged"),
    ],
)
async def test_an_export_is_imported_and_played_with(table, system, foes, figures):
    released = (V2 / f"campaign-{system}.json").read_bytes()
    assert "is imported" in (await table.order("campaign import", file=("old.json", released))).text
    [again] = (await table.order("campaign export")).files.values()
    assert read_export(again) == read_export(released)
    await table.order("start")
    assert figures in (await table.order("add", foes=foes)).text


def test_stored_fields_their_defaults_and_the_arguments_of_buttons_are_as_they_were():
    assert set((V2 / "promises.txt").read_text().splitlines()) - promises() == set()
    gone = set((V2 / "parts.txt").read_text().splitlines()) - field_promises(PARTS)
    upgraded = ["Blow.settled", "Blow.story", "Blow.strike", "Blow.title", "Blow.total", "Blow.tried"]
    assert sorted(line.split()[1] for line in gone) == upgraded


@pytest.mark.parametrize(
    ("strike", "total", "told"),
    [
        ("Colt 45, 12+2-1 = 13 (entered)", 13, ["lost second 6 and 11", "5 damage, down", "struck back (12): miss"]),
        ("20, natural 20", 20, ["parry failed (19), as only a natural 20 stops a natural 20", "1,200 M.D."]),
        ("Club, 9", 9, ["dodge failed (-1)", "lost second 6 and 1 of the next melee", "rolled with it (9)", "hit"]),
        ("Club, 15", 15, ["lost 1 of the next melee", "no harm to M.D.C.", "struck back (7): does not get through"]),
        ("Rifle, helpless", 3, ["lapsed"]),
        ("Rifle, 2, miss", 2, []),
    ],
)
def test_a_blow_that_was_stored_in_words_reads_the_same(strike, total, told):
    blow = {"striker": 1, "target": 2, "title": "Dude → Jim", "strike": strike, "total": total, "story": told}
    blow |= {"settled": True, "natural_20": total == 20}
    stored = json.dumps({"format": 2, "value": {"system": "seconds", "seed": 1, "blows": [blow]}})
    [read] = codec.unpack(stored, codec.pack_combatants(Encounter("seconds", 1))).blows
    shown = blow_lines(SeenBlow(read)).replace("\u00a0", " ")
    assert (shown, read.roll.total, read.settled) == (
        f"-# {dotted('Dude → Jim', strike, '; '.join(told))}",
        total,
        True,
    )
