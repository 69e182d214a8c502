"""Sheets in one grammar: weapons, and the figures of each game."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Character, Refusal, Stats, enter, read_foes
from rules.games.acks.saves import numbers_needed
from rules.games.sheets import changes_from, check_stats, revised, sheet_of, shown
from rules.games.weapon_reading import read_weapons
from rules.model.settings import HouseRules
from rules.model.weapon import Weapon
from rules.reading.foe_line_writing import sheet_words, write_foe
from rules.reading.keywords import Vocabulary
from rules.reading.sheet_words import read_sheet
from tests.rules.table import Table, seeded, unless_refused


def stats(text, system="worldship", onto=None):
    return revised(onto or Stats(), read_sheet(text, Vocabulary(HouseRules(), system)), Random(0))


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("Sword +1 1d8+1", Weapon("Sword", "1d8+1", 1)),
        ("Cursed Axe -1 1d6 - 1", Weapon("Cursed Axe", "1d6-1", -1)),
        ("Bow 1d6 ranged", Weapon("Bow", "1d6", ranged=True)),
        ("Bow ranged +2 1d6", Weapon("Bow", "1d6", 2, ranged=True)),
        ("Power punch 2D6 M.D. blunt cost 2", Weapon("Power punch", "2d6 M.D.", blunt=True, cost=2)),
        ("Colt 45 4d6 ranged", Weapon("Colt 45", "4d6", ranged=True)),
        ("C-12 Laser 1D4x1,000 M.D.", Weapon("C-12 Laser", "1d4x1000 M.D.")),
        ("1d3/1d3/1d6", Weapon("", "1d3/1d3/1d6")),
        ("Dart 1", Weapon("Dart", "1")),
        ("Bite 1d4/1 (poison, weak)", Weapon("Bite", "1d4/1 (poison, weak)")),
    ],
)
def test_a_weapon_is_read_and_written_back(text, weapon):
    assert read_weapons(text) == read_weapons(str(weapon)) == (weapon,)


@pytest.mark.parametrize(
    "text", ["", "Sword", "Sword 2-8", "Axe 1d6, axe 1d8", "Fist 1d4 cost 0", "A 1, " * 9, "Maw " + "1/" * 12 + "1"]
)
def test_a_slip_in_a_list_of_weapons_is_refused(text):
    with pytest.raises(Refusal):
        read_weapons(text)


def test_a_sheet_may_run_over_lines_and_leave_its_weapons_unquoted():
    read = stats("hp 11, ac 3\nweapons Axe +1 1d8, Bow 1d6 ranged\nCombat Reflexes")
    assert (read.hp.most, read.ac, read.traits) == (11, 3, ("Combat Reflexes",))
    assert read.weapons == (Weapon("Axe", "1d8", 1), Weapon("Bow", "1d6", ranged=True))


def test_in_a_line_of_foes_ranged_after_dmg_is_the_weapon_and_the_action():
    card = Table("worldship").add("Archer hp 4 dmg 1d6 ranged hidden").card("Archer")
    assert (card.call.words, card.stats.weapons, card.hidden) == ("ranged", (Weapon("", "1d6", ranged=True),), True)


@pytest.mark.parametrize(
    ("system", "line", "name"),
    [
        ("worldship", "Imp Strike 4", "Imp Strike 4"),
        ("seconds", "Imp Morale 4", "Imp Morale 4"),
        ("seconds", "Heavy Weapons Team 2", "Heavy Weapons Team 2"),
        ("seconds", "Old Dodge City", "Old Dodge City"),
        ("seconds", '"Imp Strike 4"', "Imp Strike 4"),
        ("seconds", "Imp Strike 4", "Imp"),
    ],
)
def test_a_figure_counts_only_in_its_own_game_and_with_a_value(system, line, name):
    assert read_foes(line, system=system)[0].name == name


@pytest.mark.parametrize(
    ("dice", "throw"),
    [
        ("1/2", 10),
        ("1-1", 10),
        ("1", 10),
        ("1+1", 9),
        ("2", 9),
        ("3+1", 7),
        ("6+3**", 4),
        ("7", 4),
        ("7+1", 3),
        ("9", 3),
        ("9+1", 2),
        ("11", 2),
        ("13", 1),
        ("15", 0),
        ("21", -3),
        ("21+1", -4),
        ("40", -4),
    ],
)
def test_hit_dice_give_the_throw(dice, throw):
    assert stats(f"hd {dice}").throw == throw


def test_hit_dice_give_the_rest_where_it_is_not_given():
    troll = stats("hd 6+3")
    assert (9 <= troll.hp.most <= 51, troll.saves, troll.cleaves) == (True, "F6", 6)
    assert (stats("hd 1-1").saves, stats("hd 1/2").cleaves) == ("F0", 0)
    given_too = stats("hd 6 hp 5 throw 9 saves M2 cleaves 0")
    assert (given_too.hp.most, given_too.throw, given_too.saves, given_too.cleaves) == (5, 9, "M2", 0)


def test_new_hit_dice_change_only_what_the_old_ones_gave():
    grown = stats("hd 5", onto=stats("hd 2 hp 9 saves C1"))
    assert (grown.hp.most, grown.throw, grown.saves, grown.cleaves) == (9, 6, "C1", 5)


@pytest.mark.parametrize(
    ("saves", "numbers"),
    [
        ("NH", "16/15/17/17/18"),
        ("F1", "15/14/16/16/17"),
        ("F3", "14/13/15/15/16"),
        ("F4", "13/12/14/14/15"),
        ("F14", "6/5/7/7/8"),
        ("C2", "13/10/16/13/15"),
        ("C13", "7/4/10/7/9"),
        ("M4", "12/12/14/10/11"),
        ("T5", "11/11/14/12/13"),
        ("D2", "10/9/12/11/12"),
        ("E5", "11/11/13/13/13"),
        ("9/8/7/6/5", "9/8/7/6/5"),
    ],
)
def test_saves_by_class_and_level(saves, numbers):
    assert "/".join(map(str, numbers_needed(stats(f"saves {saves}").saves).values())) == numbers


def test_figures_of_another_game_are_kept_and_neither_shown_nor_used():
    both = stats('attacks 3 hp 9 force_field 20 strike +2 saves "magic +2"', "seconds", onto=stats("saves F2 xp 5"))
    assert shown(both, "seconds") == ["3 attacks", "strike +2", "saves magic +2"]
    assert shown(both, "classic") == ["3 attacks", "saves F2", "5 XP"]
    assert Table("classic").do(enter, Character("Bo", both)).damage("Bo", 4).card("Bo").health == "5/9 HP"


FIGURES = {
    "worldship": [
        "hd 3+1",
        "hd 1/2",
        "saves M3",
        "saves 9/8/7/6/5",
        "morale -1",
        "xp 1,200",
        "cleaves 2",
        "side party",
    ],
    "seconds": ["strike +3", "roll -1", "defend dodge", "ar 14", "armor_sdc 60", "hf 12", 'saves "magic +2, fear +1"'],
}
WEAPONS = ['weapons "Sword +1 1d8+1, Bow 1d6 ranged"', "dmg 1d3/1d3", "dmg 2D6 M.D. blunt", "dmg 1d6 + poison"]
WEAPONS += ["dmg 1d6 blunt uses 2 clip", 'weapons "Claw 1d6 + energy drain/1d4, Ray 2d6 # M.D. + heat"']


@seeded(60)
@given(st.sampled_from(list(FIGURES)), st.data())
def test_a_sheet_that_is_written_out_reads_back_the_same(system, data):
    words = data.draw(
        st.lists(
            st.sampled_from([*FIGURES[system], *WEAPONS, "hp 7"]), unique_by=lambda one: one[:3].replace("dmg", "wea")
        )
    )
    [foe] = read_foes(" ".join(["Orc", *words]), system=system)
    assert read_foes(write_foe(foe), system=system) == [foe]
    rolled = revised(Stats(), foe.sheet, Random(0))
    check_stats(rolled)
    form = read_sheet("\n".join(sheet_words(sheet_of(rolled))), Vocabulary(HouseRules(), system))
    assert changes_from(rolled, form).given() == {}


WEAPON_WORDS = ["Axe", "+1", "1d6", "2", "/", ",", "ranged", "cost", "(", ")", '"', "M.D.", "x"]
WEAPON_WORDS += ["+", "uses", "uses clip", "+ poison", "1d6 + paralysis", "1d6/1d6"]


@seeded(40)
@given(st.lists(st.sampled_from(WEAPON_WORDS)).map(" ".join))
def test_any_text_is_refused_or_gives_weapons_that_an_export_can_hold(text):
    weapons = unless_refused(read_weapons, text)
    assume(weapons is not None)
    assert read_weapons(", ".join(map(str, weapons))) == weapons


@pytest.mark.parametrize("text", ["Axe cost ranged 2", "1d6 / ranged 1d6"])
def test_a_name_that_would_run_into_its_damage_is_refused(text):
    with pytest.raises(Refusal, match="would run into its damage"):
        read_weapons(text)


@pytest.mark.parametrize(
    ("system", "natural", "keywords"),
    [
        ("worldship", "AC 2, hp 14, attack throw 8+", "ac 2 hp 14 throw 8"),
        ("worldship", "Armor Class: 2; 14 hp; Initiative +1.", "ac 2 hp 14 bonus +1"),
        ("seconds", "+2 to strike, +3 to parry and dodge", "strike +2 parry +3 dodge +3"),
        ("seconds", "hp 9 +2 to strike, parry +3", "hp 9 strike +2 parry +3"),
        ("seconds", "+1 on initiative and +2 to roll with punch/fall.", "bonus +1 roll +2"),
        ("seconds", "4 attacks\n+2 to strike +3 to parry", "attacks 4 strike +2 parry +3"),
        (
            "seconds",
            "Attacks per melee: 4\nHit Points: 18, S.D.C.: 25\nWeapons: Knife 1D6, Axe 2D6\n+2 to strike",
            'attacks 4 hp 18 sdc 25 strike +2 weapons "Knife 1d6, Axe 2d6"',
        ),
        ("seconds", 'Hit Points 9 weapons "Axe of Initiative 1d6"', "hp 9 weapons Axe of Initiative 1d6"),
    ],
)
def test_a_sheet_may_be_worded_as_in_a_rulebook(system, natural, keywords):
    assert stats(natural, system) == stats(keywords, system)


@pytest.mark.parametrize(
    ("system", "text", "fault"),
    [
        ("worldship", "AC 2, likes ale, hp 14", "“likes ale” is not a figure"),
        ("worldship", "AC 2, +2 to strike", "“+2 to strike” is not a figure"),
        ("worldship", "AC 2, Dagger 1d4", "“Dagger 1d4” is not a figure or a trait here. Put the word weapons"),
        ("worldship", "hp 4 trow 9", "Did you mean throw?"),
        ("worldship", "hp 4, ac high", "“ac high” was not understood"),
        ("seconds", "hp 9, +4 to damage", "“+4 to damage” is not a figure"),
        ("seconds", "weapons Axe 1d8 +2 to strike", "+2 to strike” was not understood"),
    ],
)
def test_a_refused_sheet_names_the_words_at_fault_and_shows_the_games_example(system, text, fault):
    with pytest.raises(Refusal) as refusal:
        stats(text, system)
    assert fault in str(refusal.value)
    assert f"A sheet looks like this: {'attacks 4' if system == 'seconds' else 'Fighter 3'}" in str(refusal.value)
