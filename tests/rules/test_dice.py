"""Dice notation."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Refusal, dice
from rules.games.weapon_reading import read_weapons
from rules.model.weapon import Weapon
from tests.rules.table import Loaded, seeded, unless_refused


class Always(Random):
    def __init__(self, end):
        super().__init__(0)
        self.end = end

    def randint(self, low, high):
        return self.end(low, high)


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "label"),
    [
        ("7", 7, 7, ""),
        ("+2", 2, 2, ""),
        ("-2", -2, -2, ""),
        ("d20", 1, 20, ""),
        ("1d6 xp", 1, 6, "xp"),
        ("2 x d6", 2, 12, ""),
        ("2 x (d6)", 2, 12, ""),
        ("1d20 (stealth)", 1, 20, "(stealth)"),
        ("1d6 🔥", 1, 6, "🔥"),
        ("d%", 1, 100, ""),
        ("d1", 1, 1, ""),
        ("4d6kh3", 3, 18, ""),
        ("1D20+4 perception", 5, 24, "perception"),
        ("2D6x10", 20, 120, ""),
        ("2d6 X 10", 20, 120, ""),
        ("2d6*10", 20, 120, ""),
        ("3D6×1,000", 3000, 18_000, ""),
        ("1d4x10+5", 15, 45, ""),
        ("5+1d4x10", 15, 45, ""),
        ("(1d4+1)x10", 20, 50, ""),
        ("1d6 - 1 - 1", -1, 4, ""),
        ("1D4x10 M.D.", 10, 40, "M.D."),
        ("1d20 dex save", 1, 20, "dex save"),
        ("1d8 xorn bite", 1, 8, "xorn bite"),
        ("500d100", 500, 50_000, ""),
        ("1000d6", 1000, 6000, ""),
    ],
)
def test_a_roll_has_its_range_and_keeps_its_label(text, lowest, highest, label):
    low, high = dice.parse(text).roll(Always(min)), dice.parse(text).roll(Always(max))
    assert (low.total, high.total, low.label) == (lowest, highest, label)


def test_the_highest_or_the_lowest_dice_are_kept():
    assert dice.parse("4d6kh3").roll(Loaded(5, 1, 6, 3)).total == 14
    assert dice.parse("2d20kl1").roll(Loaded(17, 4)).total == 4


def test_a_slash_separates_rolls_and_never_divides():
    assert [result.total for result in dice.parse("1d3/1d3/1d6").roll(Loaded(1, 3, 6)).results] == [1, 3, 6]
    assert [result.total for result in dice.parse("1d6/2").roll(Loaded(6)).results] == [6, 2]
    with pytest.raises(Refusal, match="several rolls"):
        dice.single("1d6/2")


def test_the_expression_is_echoed_as_it_was_understood():
    [result] = dice.parse("2D6 x 10").roll(Loaded(3, 4)).results
    assert (result.notation, result.faces) == ("2d6×10", "[3, 4]×10")


def test_a_huge_roll_stays_short():
    [result] = dice.parse("500d100").roll(Random(1)).results
    assert len(result.faces) < 100


@pytest.mark.parametrize(
    "text",
    [
        *["9999999d999999999", "1001d6", "600d6+600d6", "600d6/600d6", "(" * 300],
        *["!D4xlO", "1D4xlO", "", "fire", "d", "d0", "0d6", "4d6kh5", "4d6kh0", "1d6+", "(1d6", "1.5", "1,00"],
        *["1d6 2", "2 d6", "1d6!", "2d6x", "1d6 fire +2", "1d8 slash 1d6 fire", "1d6 M.D. x10", "4d6 kh3", "٣d٦"],
    ],
)
def test_too_many_dice_or_anything_half_understood_is_refused(text):
    with pytest.raises(Refusal):
        dice.parse(text)


PIECES = ["d6", "2D8", "d%", "kh", "1", "20", ",000", " md", " fire", *"dx×*+-−/() 0"]


@seeded(30)
@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
def test_any_text_is_refused_or_rolls_the_same_as_its_echo(text):
    roll = unless_refused(lambda: dice.parse(text).roll(Random(1)))
    assume(roll is not None)
    echo = dice.parse("/".join(result.notation for result in roll.results)).roll(Random(1))
    assert echo.results == roll.results


@pytest.mark.parametrize(
    ("text", "understood"),
    [
        ("2d6 M.D./2d6 M.D.", "2d6/2d6 M.D."),
        ("2D6+1 M.D. / d4x10 md / 3MD", "2d6+1/d4x10/3 M.D."),
        ("1d4 fire/1d6 Fire", "1d4/1d6 fire"),
        ("1d8 w/2 hands", "1d8 w/2 hands"),
    ],
)
def test_a_label_may_follow_each_part_of_a_routine(text, understood):
    assert dice.parse(text).text == understood
    assert read_weapons(f"Twin Blades {text}") == (Weapon("Twin Blades", understood),)


def test_a_part_with_its_own_label_is_no_divisor():
    assert dice.parse("10 M.D./5 M.D.").divided().roll(Random(1)).total == 15


@pytest.mark.parametrize(
    "text",
    ["2d6 M.D./2d6 S.D.C.", "2d6 M.D. / 2d6", "1d6/2d6 M.D./3d6 M.D.", "2d6 MD/5 SDC", "1d6/2d6 S.D.C./M.D."],
)
def test_parts_of_different_kinds_are_refused(text):
    with pytest.raises(Refusal, match="one kind"):
        dice.points(text)
    with pytest.raises(Refusal, match="one kind"):
        read_weapons(f"Swords {text}")


@pytest.mark.parametrize(
    ("cell", "understood"),
    [
        ("1d5 (each paw)/2d6", "1d5/2d6 (first: each paw)"),
        ("1d7/petrify", "1d7 petrify"),
        ("1d2/1d7/see below", "1d2/1d7 see below"),
        ("1d7 or by weapon + 2", "1d7 or by weapon + 2"),
    ],
)
def test_a_rulebooks_damage_with_one_meaning_is_read(cell, understood):
    assert dice.points(cell).text == dice.points(understood).text == understood


@pytest.mark.parametrize("cell", ["1d7 or 2d7", "1d6/level", "1d6 (each MDC)/2d6", "1d7 or weapon +1d4", "2d7 (+ 1d4)"])
def test_a_rulebooks_damage_with_two_meanings_is_refused(cell):
    with pytest.raises(Refusal):
        dice.points(cell)
