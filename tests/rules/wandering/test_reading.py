from dataclasses import replace

import pytest

from rules.refusal import Refusal
from rules.wandering.reading import read_pasted
from rules.wandering.table import Row, WanderingTable
from rules.wandering.validation import check_table


def only(text):
    [table] = read_pasted("Crypt", text).tables
    return table


def test_numbered_lines():
    rows = (Row(1, 1, "Mire Imp (2d4)"), Row(2, 4, "1d6 cats"), Row(5, 5, "Toad"), Row(6, 6, "A bell — far off"))
    text = "1. **[Mire Imp](imp.md)** (2d4)\n2–4: 1d6 cats\n5 [[toads|Toad]]\n6) A bell — far off"
    assert only(text) == WanderingTable("Crypt", "1d6", rows)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2-6 Imp\n7-12 Cat", "2d6"),
        ("1-10 Imp\n11-66 Cat", "1d66"),
        ("01-50 Imp\n51-00 Cat", "1d100"),
        ("d12 + d8\n2-9 Imp\n10+ Cat", "1d12+1d8"),
        ("d%\tFoe\n1-99\tImp\n00\tCat", "1d100"),
        ("1d6 imps\n2 cats\nToad", "1d3"),
        ("**Imp**\n**Cat**", "1d2"),
        ("|d4|Foe|d4|Foe|\n|-|-|-|-|\n|1|Imp|3|Cat|\n|2|Elk|4|Toad|", "1d4"),
    ],
)
def test_the_die(text, die):
    assert only(text).die == die


def test_columns_are_tables_and_a_number_counts_the_one_before():
    fen, hills = read_pasted("Wilds", "| d2 | Fen | No. | Hills\n|-|-|-|-\n| 1-2 | Imp | 2d4 | Drake").tables
    assert (fen.name, fen.rows) == ("Wilds: Fen", (Row(1, 2, "Imp", "2d4"),))
    assert (hills.name, hills.rows) == ("Wilds: Hills", (Row(1, 2, "Drake"),))


def test_headings_name_tables_and_a_faulty_one_is_skipped():
    found = read_pasted(None, "# Fen\n1-6 Imp\n**fen**\nCat\nToad\n## Hills\n1 Elk\n3 Drake")
    assert [table.name for table in found.tables] == ["Fen", "fen (2)"]
    assert found.skipped == ["Hills: There is no row for 2. Give each result of 1d3 one row."]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("Crypt", "1-6 Imp\n8-12 Cat", "no row for 7"),
        ("Crypt", "1-8 Imp\n7-12 Cat", "more than one row for 7–8"),
        ("Crypt", "d6\n1-3 Imp\n4-8 Cat", "has 4–8"),
        ("Crypt", "11-36 Imp\n41-66 Cat", "d66 table.*from 1 to 36"),
        ("Crypt", "2d6\n11-36 Imp\n41-66 Cat", "d66 table"),
        ("Crypt", "Roll|Foe\n1|Imp\n2x|Cat", "2x Cat"),
        ("Crypt", "|Level|Foe\n|1|Imp", "no column of rolls"),
        ("Crypt", " ", "no rows"),
        ("Crypt", "Imp\n" * 201, "201"),
        (None, "1-6 Imp", "no name"),
    ],
)
def test_refusals(name, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_pasted(name, text)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "x" * 101}, "too long"),
        ({"die": "1d2x10"}, "not a table's die"),
        ({"die": "1d4"}, "no row for 3–4"),
        ({"rows": (Row(2, 2, "Cat"), Row(1, 1, "Imp"))}, "out of order"),
        ({"rows": (Row(1, 2, "x" * 1001),)}, "too long"),
        ({"rows": (Row(1, 2, "a\nb"),)}, "line breaks"),
    ],
)
def test_an_edited_table_is_refused(change, cause):
    with pytest.raises(Refusal, match=cause):
        check_table(replace(only("Imp\nCat"), **change))


def test_tables_under_one_heading_are_told_apart_by_their_columns():
    found = read_pasted(None, "# Fen\n|d2|Day\n|1-2|Elk\n\n|d2|Night\n|1-2|Imp")
    assert [table.name for table in found.tables] == ["Fen: Day", "Fen: Night"]
