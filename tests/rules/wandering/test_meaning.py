"""What the rows of a random table mean. The monsters are made up."""

import pytest

from rules.wandering.meaning import Meaning, RowFoe, lacking, meaning_of
from rules.wandering.names import Names
from rules.wandering.table import Row, WanderingTable

FOES = [
    *("Mire Imp", "Mire Imp King", "Marsh Cat", "Giant Glass Toad", "Wolf", "Red Newt", "Blue Newt"),
    *("Reedman", "Fen Hounds", "Tooth and Claw", "Seven Sisters", "Hidden Party", "Rain Sprite", "Dr. Moss"),
    "Hydra (5 HD)",
]
TABLES = [
    *("Crypt", "Wilds: Fen", "Wilds: Hills", "Moor: Fen", "Wolf", "Others: Vermin"),
    *("Lists: Folk: Woods", "Lists: Folk: Peaks, Hills"),
]
NAMES = Names(foes=FOES, tables=TABLES, prepared=["Toll Bridge"])


def read(text, number="", in_table="Wilds: Hills"):
    return meaning_of(Row(1, 1, text, number), NAMES, in_table)


def foes(meaning):
    return ", ".join(f"{foe.count} {foe.name}{'' if foe.saved else '?'}" for foe in meaning.foes)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mire Imp (2d4)", "2d4 Mire Imp"),
        ("Mire Imp* (1)", "1 Mire Imp"),
        ("1d4 + 1 MIRE IMPS. They ride 3 wolves.", "1d4+1 Mire Imp"),
        ("2–8 wolves", "2d4 Wolf"),
        ("Marsh Cat (2-8)", "2d4 Marsh Cat"),
        ("Marsh Cat x3", "3 Marsh Cat"),
        ("Marsh cats: 2d6", "2d6 Marsh Cat"),
        ("A marsh cat and two wolves", "1 Marsh Cat, 2 Wolf"),
        ("Wolf (1d3), Marsh Cat (2)", "1d3 Wolf, 2 Marsh Cat"),
        ("3 wolves, 2 marsh cats, and a mire imp", "3 Wolf, 2 Marsh Cat, 1 Mire Imp"),
        ("Wolf (1d3) and Marsh Cat (2)", "1d3 Wolf, 2 Marsh Cat"),
        ("1 fen hound", "1 Fen Hounds"),
        ("2 Tooth and Claw and 1 wolf", "2 Tooth and Claw, 1 Wolf"),
        ("2 hidden parties", "2 Hidden Party"),
        ("1 Dr. Moss", "1 Dr. Moss"),
        ("100 wolves", "100 Wolf"),
    ],
)
def test_a_counted_saved_name_needs_no_remark(text, expected):
    meaning = read(text)
    assert (foes(meaning), meaning.remarks, meaning.table) == (expected, (), None)


@pytest.mark.parametrize(
    ("text", "count", "name"),
    [
        ("Toad, Glass (1d3)", "1d3", "Giant Glass Toad"),
        ("Imp, Mire (2)", "2", "Mire Imp"),
        ("2 reed men", "2", "Reedman"),
        ("2 Wolfen", "2", "Wolf"),
        ("Wolf (dire) (1)", "1", "Wolf"),
        ("2d4 mire imps arguing over a pot", "2d4", "Mire Imp"),
        ("3 wolves hidden party", "3", "Wolf"),
        ("A marsh cat, asleep", "1", "Marsh Cat"),
        ("A pack of 2d4 wolves", "2d4", "Wolf"),
    ],
)
def test_a_looser_match_is_announced(text, count, name):
    meaning = read(text)
    [remark] = meaning.remarks
    assert meaning.foes == (RowFoe(name, count, saved=True),)
    assert remark.endswith(f"is taken for {name}.")


@pytest.mark.parametrize(
    ("text", "expected", "remark"),
    [
        ("Marsh Cat", "1 Marsh Cat", "no number for Marsh Cat"),
        ("Seven Sisters", "1 Seven Sisters", "no number"),
        ("2 newts", "2 newt?", "could be Blue Newt or Red Newt"),
        ("2d4 bog imps", "2d4 bog imp?", "has no bog imp"),
        ("2 wolf spiders", "2 wolf spider?", "has no wolf spider"),
        ("Wolf, Ash (2)", "2 Wolf, Ash?", "has no Wolf, Ash"),
        ("An ogre and 2 wolves", "1 ogre?, 2 Wolf", "has no ogre"),
        ('2 "bog" imps', "2 bog imp?", "has no bog imp"),
        ("2 Unspeakable Subterranean Crawling-horrors", "2 Unspeakable Subterranean?", "has no"),
        ("1000d1000 rats", "", "more than the 100"),
        ("101 wolves and 1 marsh cat", "1 Marsh Cat", "more than the 100"),
        ("0 wolves", "", "none"),
        ("1d0 wolves", "", "left out"),
    ],
)
def test_what_is_in_doubt_is_remarked_on(text, expected, remark):
    meaning = read(text)
    [said] = meaning.remarks
    assert foes(meaning) == expected
    assert remark in said


@pytest.mark.parametrize(
    "text",
    [
        *("", "A bell rings, far off", "3 days of rain follow", "2d6 gold coins", "Wind and wolves"),
        *("2 torches gutter out", "A wolf skull", "Nothing. 2 wolves were here.", "Crag Drake"),
    ],
)
def test_prose_is_only_text(text):
    assert read(text) == Meaning()


@pytest.mark.parametrize(("number", "count"), [("2d4", "2d4"), ("2-8", "2d4"), ("1d6 (3d6)", "1d6"), ("—", "1")])
def test_a_column_gives_the_count(number, count):
    assert foes(read("Marsh Cat", number)) == f"{count} Marsh Cat"


@pytest.mark.parametrize(
    ("text", "table", "is_remarked_on"),
    [
        ("crypt", "Crypt", False),
        ("Roll on the Crypt table.", "Crypt", False),
        ("Fen", "Wilds: Fen", False),
        ("Wolf", "Wolf", False),
        ("Vermin", "Others: Vermin", True),
        ("2d4 Vermin", "Others: Vermin", True),
        ("Folk", "Lists: Folk: Peaks, Hills", True),
    ],
)
def test_a_row_names_a_table(text, table, is_remarked_on):
    meaning = read(text)
    assert (meaning.table, meaning.foes, bool(meaning.remarks)) == (table, (), is_remarked_on)


@pytest.mark.parametrize(
    ("text", "expected", "figure"),
    [
        ("1d4 Skeleton hp 5 ac 2", "1d4 Skeleton?", "hp 5"),
        ("2d4 goblins (HD 1, AC 3)", "2d4 goblin?", "HD 1"),
        ("2 goblins, HD 1, AC 3, 2 attacks", "2 goblin?", "HD 1"),
        ("Wolf (9 HD) (1d3)", "1d3 Wolf", "9 HD"),
        ("Marsh Cat hp 3 and 2 wolves (4 hp each)", "1 Marsh Cat, 2 Wolf", "hp 3"),
        ("2 wolves. AC: 3", "2 Wolf", "AC: 3"),
        ("2 Hydra (5 HD)", "2 Hydra (5 HD)", ""),
        ("A dart does 1d6 hp of damage", "", ""),
    ],
)
def test_figures_in_a_row_are_set_aside(text, expected, figure):
    meaning = read(text)
    assert (foes(meaning), meaning.unused_figure) == (expected, figure)


def test_several_tables_are_listed():
    meaning = read("Fen", in_table="Crypt")
    assert meaning.table is None
    assert "Wilds: Fen or Moor: Fen" in meaning.remarks[0]


def test_a_tables_own_name_is_a_foe_if_one_is_saved():
    assert foes(read("Wolf", in_table="Wolf")) == "1 Wolf"
    assert read("Crypt", in_table="Crypt").table == "Crypt"


def test_a_row_names_a_prepared_encounter():
    assert read("toll bridge") == Meaning(prepared="Toll Bridge")


def test_lacking_names_are_counted_ones_each_given_once():
    texts = ["2d4 bog imps", "Bog Imp (1)", "2 newts", "Toad, Glass (1)", "Crag Drake", "2 Vermin", "A bell rings"]
    rows = (*(Row(1, 1, text) for text in texts), Row(1, 1, "Ogre", "1d4"))
    assert lacking([WanderingTable("Moor", "1d8", rows)], NAMES) == ["bog imp", "newt", "Ogre"]
