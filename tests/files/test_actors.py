import json

import pytest

from rules.model.declarations import DiceTable, Option
from rules.model.settings import HouseRules
from tests.files.samples import actor, figures, lines, read, refusal, weapon

IMP = {"hp": "3d8+1", "ac": "4", "throw": "8"}
TWO = [actor(), actor("Toad, Glass ")]


def test_an_actor_gives_its_hit_dice_ascending_ac_and_throw():
    assert figures(actor()) == {"Mire Imp": IMP}


def test_an_older_file_says_data():
    old = json.dumps(actor(items=[weapon("Sling", melee=False, missile=True)])).replace('"system"', '"data"')
    assert figures(old) == {"Mire Imp": IMP | {"action": "ranged"}}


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
        ({"hp": {"hd": "1", "max": 1}}, {"hp": "1"}),
        ({"hp": {"hd": "", "max": 9, "value": 2}}, {"hp": "9"}),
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
        (lines(actor("Toad", aac={"value": "thick"})), "Toad, aac.value: “thick”"),
        (lines(actor("Toad", hp={"hd": "(@level)d8"})), "Toad, hp.hd"),
        (lines(actor(None)), "name cannot be empty"),
        (lines(actor("mire imp")), "appears twice"),
        (lines(weapon("Sword")), "not an actor"),
        (lines(actor("Toad") | {"_stats": {"systemId": "ose"}}), "not an actor of the ACKS system"),
        (lines(actor("Ash") | {"type": "character"}), "is a character"),
    ],
    ids=range(8),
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
