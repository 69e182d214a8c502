"""A weapon's riders, and the counter that it uses."""

import pytest

from rules import Refusal, Stats, read_foes
from rules.games.sheets import check_stats, sheet_of
from rules.games.weapon_reading import read_weapons
from rules.model.counter import Use
from rules.model.weapon import Weapon
from rules.reading.foe_line_writing import sheet_words
from tests.rules.games.test_sheets import stats


@pytest.mark.parametrize(
    ("text", "damage", "riders"),
    [
        ("1d8+2+poison", "1d8+2", ("poison",)),
        ("0 + paralysis", "0", ("paralysis",)),
        ("1d6 + energy drain", "1d6", ("energy drain",)),
        ("2d6 M.D. + poison", "2d6 M.D.", ("poison",)),
        ("2d6 M.D. + poison / 1d6 M.D.", "2d6/1d6 M.D.", ("poison", "")),
        ("1d6 + poison/1d4", "1d6/1d4", ("poison", "")),
        ("1d3/1d3 + poison", "1d3/1d3", ("", "poison")),
        ("1d3/1d3/1d3 + Paralysis", "1d3/1d3/1d3", ("Paralysis",) * 3),
        ("1d3/1d6 + paralysis", "1d3/1d6", ("", "paralysis")),
        ("1d3 + paralysis/1d3", "1d3/1d3", ("paralysis", "")),
        ("1d3 + poison/1d3 + paralysis", "1d3/1d3", ("poison", "paralysis")),
        ("2d6 + M.D.", "2d6 M.D.", ()),
        ("2d6 + SDC", "2d6 SDC", ()),
        ("2d6 + mega damage", "2d6 mega damage", ()),
        ("1d6 fire", "1d6 fire", ()),
        ("1d6 + very slow rot", "1d6 very slow rot", ()),
    ],
)
def test_a_rider_belongs_to_its_attack_and_is_written_back(text, damage, riders):
    weapon = Weapon("Bite", damage, riders=riders)
    assert read_weapons(f"Bite {text}") == read_weapons(str(weapon)) == (weapon,)


@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("Gun #2 2d6 uses Clip", Weapon("Gun #2", "2d6", uses=Use("Clip"))),
        ("Gun 2d6 cost 2 uses 3 9mm ranged", Weapon("Gun", "2d6", ranged=True, cost=2, uses=Use("9mm", 3))),
        ("1d6 + poison uses blunt darts", Weapon("", "1d6", uses=Use("blunt darts"), riders=("poison",))),
        ("1d6 ranged uses darts + rot", Weapon("", "1d6", ranged=True, uses=Use("darts"), riders=("rot",))),
        ("Axe uses 1d6", Weapon("Axe uses", "1d6")),
        ("Axe uses 3 fire", Weapon("Axe uses", "3 fire")),
        ("Colt 45 uses d6", Weapon("Colt 45 uses", "d6")),
    ],
)
def test_uses_names_a_counter_only_after_the_damage(text, weapon):
    assert read_weapons(text) == read_weapons(str(weapon)) == (weapon,)


@pytest.mark.parametrize("amount", ["0", "-1", "1,001"])
def test_an_amount_out_of_range_is_refused(amount):
    with pytest.raises(Refusal, match="must be from 1 to 1,000"):
        read_weapons(f"Gun 2d6 uses {amount} clip")


def test_one_word_needs_no_quotes():
    read = stats("weapons Bow 1d6 ranged uses arrows, Touch 0 + paralysis hp 9")
    assert [str(weapon) for weapon in read.weapons] == ["Bow 1d6 ranged uses arrows", "Touch 0 + paralysis"]
    [foe] = read_foes("Imp dmg 1d6 ranged uses arrows hidden", system="worldship")
    assert (foe.name, foe.sheet.weapons, foe.sheet.hidden) == ("Imp", "1d6 ranged uses arrows", True)


@pytest.mark.parametrize("text", ["dmg 1d6 + poison hiden", "dmg 1d6 uses arrows hiden"])
def test_a_slip_is_not_taken_for_a_second_word(text):
    with pytest.raises(Refusal, match="hiden"):
        stats(text)


@pytest.mark.parametrize("damage", ["1d8 poison", "2d6 M.D. + poison", "1d6 uses arrows", "1d6 ranged uses arrows"])
def test_a_label_that_an_earlier_release_stored_stays_a_label(damage):
    stored = Stats(weapons=(Weapon("Bite", damage, blunt=True),))
    check_stats(stored)
    assert stats("\n".join(sheet_words(sheet_of(stored)))) == stored


def test_unnamed_weapons_that_differ_only_in_a_word_keep_it_as_a_label():
    assert read_weapons("1d6, 1d6 + poison") == (Weapon("", "1d6"), Weapon("", "1d6 poison"))
