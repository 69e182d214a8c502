from datetime import date

import pytest

from bot.files.wandering import read_tables
from rules.refusal import Refusal
from rules.wandering.table import Row, WanderingTable

from .samples import xlsx

LONG = "Cat, " + "x" * 700
ROWS = (Row(1, 1, "Imp é"), Row(2, 4, LONG))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_delimited_text(delimiter, encoding):
    text = f'Title\r\nd4~Foe\r\n1~Imp é\r\n2-4~"{LONG}"\r\n'.replace("~", delimiter)
    assert read_tables("Deep_Fen.csv", text.encode(encoding), None).tables == [WanderingTable("Deep Fen", "1d4", ROWS)]


@pytest.mark.parametrize("mangled", [date(2026, 2, 4), date(2026, 4, 2), "4-Feb"])
def test_a_range_that_became_a_date(mangled):
    found = read_tables("book.xlsx", xlsx(Fen=[["Roll", "Foe"], [1, "Imp é"], [mangled, LONG]]), None)
    assert found.tables == [WanderingTable("Fen", "1d4", ROWS)]
    assert "dates" in found.notes[0]


def test_a_chapter_gives_its_tables_and_not_its_steps():
    text = "# Travel\nDo this.\n1. Roll.\n2. Look.\n\n## Fen\n|d2|Foe\n|-|-\n|1-2|Imp\n\n## Pay\n|Level|Gold\n|1|5\n"
    found = read_tables("chapter.md", text.encode(), None)
    assert [table.name for table in found.tables] == ["Fen"]
    assert "1 numbered list" in found.notes[0]


def test_a_wrapped_line_belongs_to_its_row():
    [table] = read_tables("fen.txt", b"1. Imps that\nsing\n2. Cat", None).tables
    assert [row.text for row in table.rows] == ["Imps that sing", "Cat"]


def test_tables_past_the_limit_are_counted():
    found = read_tables("many.md", "".join(f"# Fen {n}\n1-6 Imp\n" for n in range(203)).encode(), None)
    assert len(found.tables) == 200
    assert found.skipped[0].startswith("3 more tables")


def test_a_file_without_numbers_is_refused():
    with pytest.raises(Refusal, match="no numbered table"):
        read_tables("fen.txt", b"Imp\nCat", "Fen")


def test_a_picture_is_refused_with_the_formats_that_a_table_may_have():
    with pytest.raises(Refusal, match="UTF-8 text, CSV or xlsx"):
        read_tables("fen.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "Fen")
