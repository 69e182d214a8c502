"""HP, S.D.C. and M.D.C."""

import pytest

from rules import Refusal
from rules.model.secrecy import EVERYONE
from tests.rules.table import Table


def ash(**pools):
    return Table("seconds").join("Ash", attacks=3, **pools).add("Turret attacks 15").next()


def state(table):
    card = table.card("Ash")
    return f"{card.health}, down" if card.down else card.health


def test_at_zero_someone_is_down_still_listed_and_never_up():
    table = ash(hp=5).damage("Ash", 9)
    assert (state(table), table.labels) == ("0/5 HP, down", ["Ash", "Turret"])
    assert all(up == ["Turret"] for _ in range(2) for up in table.play_round().values())


def test_healing_brings_them_back_for_the_turns_still_to_come():
    table = ash(hp=5).damage("Ash", 9).go_to(1, 7).heal("Ash", 1)
    assert (state(table), table.left("Ash")) == ("1/5 HP", [11])


def test_healing_nothing_revives_nobody_and_healing_stops_at_the_maximum():
    assert state(ash(hp=5).damage("Ash", 5).heal("Ash", 0)) == "0/5 HP, down"
    assert state(ash(hp=5).damage("Ash", 2).heal("Ash", 50)) == "5/5 HP"


def test_getting_up_from_zero_leaves_one_point():
    assert state(ash(hp=5, sdc=5).damage("Ash", 10).revive("Ash")) == "0/5 S.D.C., 1/5 HP"


def test_that_point_is_not_one_of_the_armor():
    assert state(ash(mdc=5, armor_sdc=9).damage("Ash", "6 M.D.").revive("Ash")) == "1/5 M.D.C., 0/9 armor"


def test_with_names_alone_damage_is_only_noted_and_the_gm_says_who_is_down():
    table = ash().damage("Ash", 500)
    assert (table.said(), table.card("Ash").down) == (["Ash: 500 damage"], False)
    assert table.down("Ash").card("Ash").down


def test_down_and_up_are_refused_when_they_would_change_nothing():
    with pytest.raises(Refusal, match="down already"):
        ash().down("Ash").down("Ash")
    with pytest.raises(Refusal, match="not down"):
        ash().revive("Ash")


def test_one_roll_of_damage_serves_for_several():
    table = Table("worldship").add("3 Goblin hp 10").damage("Goblin 1,3", "2d6", 3, 4)
    assert [table.card(f"Goblin {number}").health for number in (1, 2, 3)] == ["3/10 HP", "10/10 HP", "3/10 HP"]


def test_each_member_of_a_group_rolls_its_own_hp():
    table = Table("worldship").add("6 Ogre hp 4d8+1")
    points = {one.stats.hp.most for one in table.fight.combatants.values()}
    assert len(points) > 1
    assert points <= set(range(5, 34))


def test_an_attack_routine_adds_up_and_a_bad_roll_never_heals():
    assert state(ash(hp=20).damage("Ash", "1d3/1d3/1d6", 1, 2, 6)) == "11/20 HP"
    assert state(ash(hp=20).damage("Ash", 5).damage("Ash", "1d4-3", 1)) == "15/20 HP"
    with pytest.raises(Refusal, match="below 0"):
        ash(hp=20).damage("Ash", -3)


@pytest.mark.parametrize(
    ("pools", "amount", "after"),
    [
        ({"hp": 10, "sdc": 20}, "15", "5/20 S.D.C., 10/10 HP"),
        ({"hp": 10, "sdc": 20}, "24 S.D.C.", "0/20 S.D.C., 6/10 HP"),
        ({"hp": 10, "sdc": 20}, "1 M.D.", "0/20 S.D.C., 0/10 HP, down"),
        ({"hp": 60, "sdc": 70}, "1md", "0/70 S.D.C., 30/60 HP"),
        ({"sdc": 20}, "20", "0/20 S.D.C., down"),
        ({"mdc": 50}, "500", "50/50 M.D.C."),
        ({"mdc": 50}, "5 mad slashes", "50/50 M.D.C."),
        ({"mdc": 50}, "20 M.D.", "30/50 M.D.C."),
        ({"mdc": 50}, "60 mega-damage", "0/50 M.D.C., down"),
        ({"mdc": 50, "hp": 10}, "50 MDC", "0/50 M.D.C., 10/10 HP"),
        ({"mdc": 50, "hp": 150}, "51 M.D.", "0/50 M.D.C., 50/150 HP"),
    ],
)
def test_sdc_goes_before_hp_and_only_mega_damage_harms_mdc(pools, amount, after):
    assert state(ash(**pools).damage("Ash", amount)) == after


def test_once_the_armor_is_gone_ordinary_damage_gets_through():
    assert state(ash(mdc=5, hp=10).damage("Ash", "5 M.D.").damage("Ash", 4)) == "0/5 M.D.C., 6/10 HP"


def test_hp_heal_before_sdc_and_armor_only_by_mega_points():
    table = ash(mdc=5, sdc=10, hp=10).damage("Ash", "5 M.D.").damage("Ash", 14)
    assert state(table.heal("Ash", 6)) == "0/5 M.D.C., 2/10 S.D.C., 10/10 HP"
    assert state(table.heal("Ash", "3 M.D.")) == "3/5 M.D.C., 2/10 S.D.C., 10/10 HP"
    assert state(table.heal("Ash", "Full")) == "5/5 M.D.C., 10/10 S.D.C., 10/10 HP"


@pytest.mark.parametrize(("amount", "band"), [(0, "unhurt"), (1, "hurt"), (4, "hurt"), (5, "badly hurt")])
def test_players_see_only_how_hurt_a_foe_looks(amount, band):
    table = Table("worldship").add("Ogre hp 10").damage("Ogre", amount)
    assert (table.card("Ogre", EVERYONE).health, table.said()) == (band, [f"Ogre: {amount} damage, {band}"])


def test_healing_tells_what_a_character_had_room_for_but_not_what_a_foe_had():
    table = ash(hp=5).add("Dog attacks 1 hp 5").damage("Ash", 2).damage("Dog", 2)
    assert table.heal("Ash", 3).said(EVERYONE) == ["Ash: healed 2 of 3 (5/5 HP)"]
    assert table.heal("Ash", 3).said(EVERYONE) == ["Ash: needs no healing (5/5 HP)"]
    assert table.heal("Dog", 3).said(EVERYONE) == ["Dog: healed 3, unhurt"]
