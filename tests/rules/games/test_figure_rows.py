"""A figure is its row and its two fields. Everything else follows from the row."""

import inspect
from dataclasses import fields
from random import Random

import pytest

import rules
from rules.games import GAMES, common_figures
from rules.games.sheets import FIGURES, check_stats, revised, shown
from rules.model.stats import Stats


def test_each_row_has_its_field_in_the_sheet_and_in_the_stats():
    rows = [*common_figures.FIGURES, *(figure for game in GAMES.values() for figure in game.figures)]
    assert set(map(id, rows)) == set(map(id, FIGURES.values()))
    assert set(FIGURES) == {field.name for field in fields(Stats)} - {"traits", "spent", "dead", "below_zero"}


@pytest.mark.parametrize("word", ["attacks", "apm", "bonus", "init", "hp", "sdc", "mdc", "ac", "armour", "throw"])
def test_a_figure_is_read_rolled_and_shown_by_its_row(word):
    [foe] = rules.read_foes(f"Ogre {word} 7d1")
    stats = revised(Stats(), foe.sheet, Random(0))
    check_stats(stats)
    assert (foe.name, list(foe.sheet.given().values())) == ("Ogre", ["7d1"])
    assert "7" in stats.health + "".join(shown(stats, "worldship"))


def test_a_rule_describes_itself_as_a_function_from_an_encounter_to_a_change():
    signature = inspect.signature(rules.advance)
    assert list(signature.parameters) == ["encounter", "missing"]
    assert (signature.parameters["encounter"].annotation, signature.return_annotation) == (
        rules.Encounter,
        rules.Change,
    )
