"""Words after an amount of damage or healing."""

from random import Random

import pytest

from rules import Refusal, dice
from rules.fight import health
from rules.turns import saving_throws
from tests.rules.table import Table


@pytest.mark.parametrize(
    ("amount", "points", "mega"),
    [
        ("11 half", 5, False),
        ("11 (Halved)", 5, False),
        ("11, half damage", 5, False),
        ("3d1/4d1 half", 3, False),
        ("11 quarter", 2, False),
        ("2d1+1 twice", 6, False),
        ("10 M.D. doubled", 20, True),
        ("5 each", 5, False),
        ("12 crit", 12, False),
        ("2d1 M.D.", 2, True),
        ("3d1 fire", 3, False),
        ("3 plus poison", 3, False),
        ("3 half-orc's quarterstaff", 3, False),
        ("3 from Max", 3, False),
        ("3 temple guard 2", 3, False),
    ],
)
def test_a_clear_word_is_obeyed_and_a_plain_label_changes_nothing(amount, points, mega):
    assert health.points_of(dice.points(amount).divided(), Random(1)) == (points, mega)


@pytest.mark.parametrize(
    ("amount", "way_out"),
    [
        *[(amount, "3d6/2") for amount in ("10 not halved", "10 fire, half", "10 resisted", "50 percent", "2d6 crit")],
        *[(amount, "3d6/2") for amount in ("10 plus 5", "10 fire/2", "10 fire 50%", "10 fire 2x")],
        ("5 temp", "absorbs"),
        ("5 temporary HP", "absorbs"),
        ("2d6 max", "the number itself"),
        ("1d6 each", "rolled once"),
        ("2 per round", "hurts"),
        ("50%", "Try 7"),
    ],
)
def test_any_other_word_that_would_change_it_is_refused_with_the_way_out(amount, way_out):
    table = Table("worldship").add("Ogre hp 20/40")
    for deed in (table.damage, table.heal):
        with pytest.raises(Refusal, match=way_out):
            deed("Ogre", amount)


@pytest.mark.parametrize(("damage", "cause"), [("6d6 half", "by itself"), ("6d6 resisted", "no resistances")])
def test_a_save_does_not_halve_twice_or_pass_over_a_word(damage, cause):
    with pytest.raises(Refusal, match=cause):
        Table("worldship").add("Ogre hp 40").to(
            "Ogre", saving_throws.save, saving_throws.Peril("blast", damage=damage), Random(1)
        )
