"""What a hit brings, as stat blocks and files give it."""

import pytest

from rules.games.weapon_reading import read_weapons
from tests.bot.files.samples import actor, figures, pasted, weapon
from tests.rules.reading.stat_blocks.test_cells import sheet


@pytest.mark.parametrize(
    ("attacks", "damage", "weapons", "note"),
    [
        ("", "1d8, Energy drain", "1d8 + energy drain", None),
        ("", "1d6 + poison/1d4", "1d6 + poison/1d4", None),
        ("2 claws, sting", "1d4/1d6, poison", "Claws and sting 1d4/1d4/1d6 + poison", None),
        ("2 fangs", "1d4 + rot", "Fangs 1d4 + rot/1d4 + rot", None),
        ("", "1d6 + poison (save or die)", "1d6 + poison", "+ poison (save or die)"),
        ("", "1d6, poison, rot", "1d6 + poison", "rot"),
        ("", "1d6 + rot or by weapon", "1d6 + rot", None),
        ("", "1d6 + see below", "1d6", "+ see below"),
        ("", "1d6, special", "1d6", "special"),
        ("", "1d6, or weapon", "1d6", None),
        ("", "1d6, by weapon", "1d6", None),
        ("", "1d6 + str", "1d6", "+ str"),
        ("", "1d6, turns to glass", "1d6", "turns to glass"),
        ("", "Paralysis", "Touch 0 + paralysis", None),
        ("3 (feelers)", "Paralysis", "Feelers 0/0/0 + paralysis", None),
        ("1 × gaze (dread)", "", "Gaze 0 + dread", None),
        ("", "Varies", None, "varies"),
    ],
)
def test_a_word_or_two_after_a_plus_or_a_comma_are_a_rider(attacks, damage, weapons, note):
    read, _ = sheet(Attacks=attacks, Damage=damage)
    assert (read.weapons, read.note) == (weapons, note)


def test_paralysis_spreads_over_a_pasted_routine():
    read, _ = pasted("Crypt Gaunt: AC 3, HD 2, #AT 3, Dmg 1d1/1d1/1d1 + paralysis")
    assert read_weapons(read.weapons)[0].riders == ("paralysis",) * 3


def test_a_pasted_line_keeps_the_rider_after_its_comma():
    assert pasted("Imp: AC 3, HD 2, Dmg 1d6, poison, ML 0")[0].weapons == "1d6 + poison"


def test_a_palladium_list_has_riders_too():
    read, _ = pasted("Imp\nM.D.C.: 9\nDamage: Bite 2D6 M.D. plus poison, tail 1D6, rot, claws 1D4", "seconds")
    assert (read.weapons, read.note) == ("Bite 2d6 M.D. + poison, Tail 1d6 + rot, Claws 1d4", None)


def test_an_actors_routine_keeps_each_rider_with_its_attack():
    claw, bite = weapon("Claw", times=2), weapon("Bite")
    claw["system"]["damage"] = "1d4 + rot"
    assert figures(actor(items=[claw, bite]))["Mire Imp"]["weapons"] == "Claw and bite 1d4 + rot/1d4 + rot/1d6"
