"""Charges, backstabs, maneuvers and aimed shots."""

import pytest

from rules.games.acks.ways_to_attack import WAYS
from rules.initiative import SYSTEMS
from rules.model.settings import HouseRules
from rules.refusal import Question
from rules.turns import repeating, way_choice
from tests.rules.table import Table


def brawl(move=None, action="melee", maneuver=None, **figures):
    """Bo needs 12 to hit the Orc, and is up."""
    table = Table("worldship").join("Bo", **{"hp": 30, "weapons": "Spear 1d6+1"} | figures)
    table.add("Orc hp 90 ac 2 dmg 1, Rat hp 1")
    table.declare("Bo", move, action, maneuver=maneuver).init("foes", 9).roll(Bo=2)
    return table


@pytest.mark.parametrize(
    ("how", "needs", "lost"),
    [
        *(("charge", 10, 5), ("spear_charge", 10, 9), ("backstab", 8, 9), ("medium_range", 14, 5)),
        *(("long_range", 17, 5), ("incapacitate", 16, 5), ("brawl", 12, 4), ("disarm", 16, 0), ("sunder", 18, 0)),
    ],
)
def test_what_a_way_needs_and_deals(how, needs, lost):
    table = brawl()
    assert (table.attack("Bo", "Orc", needs - 1, how=how), table.attack("Bo", "Orc", needs, 4, how=how)) == (
        "miss",
        "hit",
    )
    assert table.lost("Orc") == lost


@pytest.mark.parametrize(("level", "times"), [(4, 2), (5, 3), (8, 3), (9, 4), (12, 4), (13, 5)])
def test_a_backstab_multiplies_the_dice_by_level_and_not_the_bonus(level, times):
    table = brawl(level=level)
    table.attack("Bo", "Orc", 19, 4, how="backstab")
    assert table.lost("Orc") == 4 * times + 1


@pytest.mark.parametrize(
    ("how", "effect"),
    [("disarm", "Disarmed"), ("knock_down", "Prone"), ("wrestle", "Held"), ("force_back", "Forced back 5 feet")],
)
def test_a_maneuver_is_saved_against_and_makes_one_throw(how, effect):
    table = brawl(weapons="Claws 1d6+1/1d6+1")
    faces = [19, 4] if how == "force_back" else [19]
    table.attack("Bo", "Orc", *faces, 15, how=how)
    assert table.effects("Orc") == []
    table.attack("Bo", "Orc", *faces, 14, how=how)
    assert (table.effects("Orc"), sum("attacks" in line for line in table.said())) == ([effect], 1)


def test_every_maneuver_that_can_be_declared_has_its_row():
    declarable = {name for option in SYSTEMS["worldship"].table(HouseRules()).options for name in option.maneuvers}
    assert declarable == {way.maneuver for way in WAYS if way.maneuver}


def test_a_charger_is_easier_to_hit_for_a_round_even_after_a_miss():
    table = brawl()
    table.attack("Bo", "Orc", 2, how="charge")
    assert table.attack("Orc", "Bo", 8) == "hit"
    table.go_to(2)
    assert table.effects("Bo") == ["Charging"]
    table.declare("Bo", action="melee").init("foes", 9).roll(Bo=2)
    assert table.effects("Bo") == []


def test_a_maneuver_as_the_move_comes_first_and_leaves_the_action():
    table = brawl("maneuver", "melee", "Knock down")
    table.attack("Bo", "Orc", 19, 1)
    assert (table.effects("Orc"), table.lost("Orc"), table.up) == (["Prone"], 0, ["Bo"])
    table.attack("Bo", "Orc", 10, 4)
    assert (table.lost("Orc"), table.up) == (5, [])


def test_another_attack_forgoes_the_maneuver_that_was_to_be_the_move():
    table = brawl("maneuver", "melee", "Disarm")
    table.attack("Bo", "Orc", 19, how="charge")
    assert table.up == []


def test_a_maneuver_needs_no_weapon_and_one_with_no_name_is_asked_for():
    table = brawl("maneuver", None, weapons=None)
    assert (repeating.may_attack(table.fight, table.combatant("Bo")), table.card("Bo").armed) == (True, True)
    with pytest.raises(Question) as asked:
        table.attack("Bo", "Orc", 19)
    assert set(asked.value.choices) == {"Disarm", "Force back", "Knock down", "Sunder"}


def test_a_cleave_is_a_plain_attack():
    table = brawl(None, "maneuver", "Incapacitate", cleaves=1)
    table.attack("Bo", "Rat", 19)
    assert "nonlethal" in table.said()[0]
    assert table.attack("Bo", "Orc", 12) == "hit"


def test_a_player_is_offered_maneuvers_only_where_they_need_no_declaration():
    def offered(table):
        bo = table.combatant("Bo")
        return [way.key for way in way_choice.ways_offered(table.fight, bo, bo.stats.weapons[0], everything=False)]

    assert offered(brawl()) == ["plain", "charge", "spear_charge", "backstab"]
    assert "disarm" in offered(Table("classic").join("Bo", weapons="Axe 1d6"))


@pytest.mark.parametrize(
    ("how", "face", "lost", "left"),
    [("aimed", 6, 4, [11]), ("wild", 13, 0, [6, 11]), ("wild", 14, 4, [6, 11]), ("called", 12, 0, [11])],
)
def test_palladiums_shots(how, face, lost, left):
    table = Table("seconds").join("Jim", attacks=3, weapons="Rifle 4 ranged").add("Dude attacks 1 hp 90")
    table.next()
    table.attack("Jim", "Dude", face, how=how)
    assert (table.lost("Dude"), table.left("Jim")) == (lost, left)


@pytest.mark.parametrize(("face", "told"), [(11, False), (12, True)])
def test_a_called_shot_needs_12_and_its_damage_is_told(face, told):
    table = Table("seconds").join("Jim", attacks=3, weapons="Rifle 4 ranged").add("Dude attacks 1 hp 90")
    table.next()
    table.attack("Jim", "Dude", face, how="called")
    assert any("4 damage" in line for line in table.said()) == told


@pytest.mark.parametrize(("how", "verdict"), [("advantage", "hit"), ("disadvantage", "miss")])
def test_advantage_keeps_one_of_two_dice(how, verdict):
    table = Table("greyhawk").join("Bo", weapons="Axe 1").add("Orc ac 12")
    assert table.attack("Bo", "Orc", 3, 17, how=how) == verdict
