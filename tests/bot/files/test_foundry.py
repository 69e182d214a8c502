import json

import pytest

from rules.model.declarations import DiceTable, Option
from rules.model.settings import HouseRules
from tests.bot.files.samples import actor, figures, lines, read, refusal, weapon

IMP = {"hp": "3d8+1", "ac": "4", "throw": "8", "hd": "3+1"}
TWO = [actor(), actor("Toad, Glass ")]


def test_an_actor_gives_its_hit_dice_ascending_ac_and_throw():
    assert figures(actor()) == {"Mire Imp": IMP}


def test_an_older_file_says_data():
    old = json.dumps(actor(items=[weapon("Sling", melee=False, missile=True)])).replace('"system"', '"data"')
    assert figures(old) == {"Mire Imp": IMP | {"action": "ranged", "weapons": "Sling 1d6 ranged"}}


@pytest.mark.parametrize(
    "content",
    [
        TWO,
        {"items": TWO},
        lines(*TWO),
        lines(*TWO).replace("\n", "\r\n\r\n").encode("utf-16"),
        "".join(json.dumps(one, indent=2) for one in TWO),
        "[\n" + ",\n".join(map(json.dumps, TWO)) + "\n]",
        f"```json\n{json.dumps(TWO)}\n```",
    ],
    ids=range(7),
)
def test_actors_come_in_a_list_or_one_after_another(content):
    assert figures(content, "foes.csv") == {"Mire Imp": IMP, "Toad, Glass": IMP}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"aac": {"value": -13}}, {"ac": "-13"}),
        ({"aac": {"value": "0"}, "thac0": {"throw": 7.0}}, {"ac": "0", "throw": "7"}),
        ({"initiative": {"value": -2, "mod": -2}}, {"bonus": "-2"}),
        ({"initiative": {"value": 0, "mod": 1}}, {"bonus": "1"}),
    ],
)
def test_figures_are_read_as_foundry_uses_them(changes, expected):
    assert figures(actor(**changes)) == {"Mire Imp": IMP | expected}


@pytest.mark.parametrize(
    ("weapons", "action"),
    [
        ([], None),
        ([weapon("Bite")], None),
        ([weapon("Muddy Claws", times=2), weapon("Bite")], "multiattack"),
        ([weapon("Claw"), weapon("Bite", pattern="red")], "multiattack"),
        ([weapon("Feelers", times=6)], "multiattack"),
        ([weapon("Sword"), weapon("Bow", melee=False, missile=True)], None),
        ([weapon("Sword", pattern="red"), weapon("Axe", pattern="red")], None),
        ([weapon("Sword"), weapon("Claw")], None),
        ([weapon("Bite"), weapon("Tail Spikes", missile=True, times=4)], None),
        ([weapon("Bow", melee=False, missile=True), weapon("Sling", melee=False, missile=True)], "ranged"),
    ],
)
def test_claws_and_a_bite_are_a_routine_but_arms_are_alternatives(weapons, action):
    [foe] = read(actor(items=weapons)).foes
    assert (foe.sheet.move, foe.sheet.action) == (None, action)


def test_an_action_that_the_campaign_switched_off_is_left_unset():
    house = HouseRules(table=DiceTable((Option("action", "multiattack", "multiattack", 10, off=True),)))
    assert read(actor(items=[weapon("Claws", times=2)]), house=house).foes[0].sheet.action is None


def test_abilities_that_bear_on_initiative_become_traits():
    abilities = [{"name": name, "type": "ability"} for name in ("Combat Reflexes", "Smells of Peat")]
    assert read(actor(items=abilities)).foes[0].sheet.traits == ("Combat Reflexes",)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"name": "Toad", \n', "not valid JSON"),
        (lines(actor(None)), "no name"),
        (lines(actor("mire imp")), "appears twice"),
        (lines(weapon("Sword")), "not an actor"),
    ],
    ids=range(4),
)
def test_a_bad_line_is_reported_by_its_number_and_the_rest_are_read(line, cause):
    reading = read(lines(actor()) + "\n" + line + lines(actor("Ox")))
    assert [foe.name for foe in reading.foes] == ["Mire Imp", "Ox"]
    [skipped] = reading.skipped
    assert skipped.startswith("Line 3: ")
    assert cause in skipped


def test_the_last_version_in_a_journal_counts():
    first, edited, gone = actor() | {"_id": "a"}, actor(aac={"value": 6}) | {"_id": "a"}, actor("Ox") | {"_id": "b"}
    reading = read(lines(first, gone, edited, {"$$deleted": True, "_id": "b"}))
    assert [(foe.name, foe.sheet.ac) for foe in reading.foes] == [("Mire Imp", "6")]
    assert len(reading.skipped) == 2


def test_broken_json_is_refused_with_its_place():
    assert "line 3, column 3" in refusal('{\n  "name": "Imp"\n  "type": "monster"\n}')


def test_other_json_is_refused():
    assert "no actors" in refusal({"name": "Imp", "system": {"attributes": {"hp": 7}}})


@pytest.mark.parametrize(("hp", "expected"), [({"hd": "1", "max": 1}, "1"), ({"hd": "", "max": 9, "value": 2}, "9")])
def test_hp_that_foundry_does_not_roll_are_kept_as_they_are(hp, expected):
    assert figures(actor(hp=hp))["Mire Imp"] == {"hp": expected, "ac": "4", "throw": "8"}


def test_a_bad_figure_costs_a_warning_and_not_the_actor():
    reading = read(actor(aac={"value": "thick"}))
    assert (reading.foes[0].sheet.hd, reading.foes[0].sheet.ac) == ("3+1", None)
    assert reading.warnings == ["Mire Imp, AC left out: “thick” is not a number."]


def test_an_actor_keeps_its_weapons_saves_morale_and_xp():
    saves = {"paralysis": 14, "death": 13, "breath": 15, "wand": 15, "spell": 16}
    claws = {"name": "Claws", "type": "weapon", "system": {"damage": "1d3", "counter": {"max": 2}, "melee": True}}
    imp = actor(
        items=[claws], saves={key: {"value": value} for key, value in saves.items()}, details={"morale": 1, "xp": 65}
    )
    kept = {"saves": "14/13/15/15/16", "morale": "1", "xp": "65", "weapons": "Claws 1d3/1d3", "action": "multiattack"}
    assert figures(imp)["Mire Imp"] == IMP | kept


def test_an_actor_of_old_school_essentials_is_converted():
    system = {"hp": {"hd": "1d8-1"}, "ac": {"value": 6}, "aac": {"value": 13}, "thac0": {"value": 18}}
    reading = read({"name": "Mire Imp", "type": "monster", "system": system | {"details": {"morale": 7}}})
    assert reading.foes[0].sheet.given() == {"hp": "1d8-1", "hd": "1-1", "ac": "3", "throw": "9", "morale": "-1"}
    assert "descending" in reading.notes[0]


def test_a_character_is_kept_apart_from_the_foes_with_the_ac_of_what_it_wears():
    mail = {"name": "Mail", "type": "armor", "system": {"aac": {"value": 4}, "equipped": True}}
    reading = read(
        actor("Ash", items=[mail], hp={"hd": "1d8", "max": 12}, scores={"dex": {"value": 13}}) | {"type": "character"}
    )
    assert reading.foes == []
    assert reading.characters[0].sheet.given() == {"hp": "12", "ac": "5", "throw": "8"}
