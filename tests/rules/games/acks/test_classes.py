"""What a class and a level give, and the reminder of Mortal Wounds."""

from random import Random

import pytest

from rules.games.sheets import revised, shortest_sheet
from rules.model.character import Character
from rules.model.counter import Use
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.foe_line import read_foes
from rules.reading.keywords import Vocabulary
from rules.reading.sheet_words import read_sheet
from rules.roster import entering
from rules.roster.wounds import wounds
from tests.rules.table import Table


def stats(text, held=None):
    return revised(held or Stats(), read_sheet(text, Vocabulary(system="worldship")), Random(0), "worldship")


def figures(one):
    return one.throw, one.saves, one.cleaves, one.slots


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Fighter 1", (10, "F1", 1, ())),
        ("Fighter 3", (9, "F3", 3, ())),
        ("Fighter 14", (1, "F14", 14, ())),
        ("Thief 3", (9, "T3", 1, ())),
        ("Cleric 1", (10, "C1", None, ())),
        ("Cleric 6", (8, "C6", 3, (2, 2, 1, 1))),
        ("Mage 3", (10, "M3", None, (2, 1))),
        ("class mage level 13", (6, "M13", None, (4, 4, 4, 3, 3, 2))),
        ("class fighter level 2d1+1", (9, "F3", 3, ())),
        ("Fighter 4 throw 5 cleaves 1", (5, "F4", 1, ())),
    ],
)
def test_what_a_class_gives(sheet, expected):
    assert figures(stats(sheet)) == expected


def test_a_level_gained_moves_what_the_class_gave_and_keeps_what_was_given_or_spent():
    mage = stats("level 4", held=stats("Mage 3 saves 9/9/9/9/9").after_using([Use("slot1")]))
    assert (figures(mage), mage.counter("slot1").now) == ((9, "9/9/9/9/9", None, (2, 2)), 1)


def test_another_class_takes_away_what_the_old_one_gave():
    assert figures(stats("Fighter 2", held=stats("Mage 2"))) == (9, "F2", 2, ())


def test_the_form_leaves_out_what_the_class_gives_and_the_class_fills_a_blank():
    fighter = stats("Fighter 4 throw 5")
    assert shortest_sheet(fighter) == Sheet(throw="5", character_class="fighter", level="4")
    assert stats("throw none", held=fighter).throw == 8


def test_a_cleric_with_no_slots_yet_cannot_pay_for_a_spell():
    assert not stats("Cleric 1").can_pay(Use("slot1"))


@pytest.mark.parametrize(("sheet", "slot"), [("Mage 5", "slot3"), ("Cleric 5", "slot2"), ("level 5", "slot2")])
def test_a_ready_made_spell_takes_the_slot_of_the_class(sheet, slot):
    assert stats(f'{sheet} spells "Hold Person"').powers[0].uses == Use(slot)


@pytest.mark.parametrize("name", ["Fighter 3", "Guard Level 3", "Upper Class Thief"])
def test_a_foe_keeps_such_a_name(name):
    [foe] = read_foes(name, system="worldship")
    assert (foe.name, foe.sheet) == (name, Sheet())


@pytest.mark.parametrize(("system", "reminded"), [("classic", True), ("greyhawk", False)])
def test_healing_the_fallen_reminds_of_mortal_wounds_after_the_fight_too(system, reminded):
    bo = Character("Bo", stats("hp 9"), id=1)
    [(_, bo)] = wounds(Table(system).do(entering.enter, bo).damage("Bo", 12).fight, [bo])
    later = Table(system).do(entering.enter, bo).heal("Bo", 2)
    assert ("Bo: roll on the Mortal Wounds table, having fallen to 3 below 0" in later.said()) == reminded
    assert len(later.heal("Bo", 2).said()) == 1
