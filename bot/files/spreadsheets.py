"""Finding the tables in a CSV file or a workbook: a header, and a row for each foe."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.files.reading import Found, Tally
from rules.reading.keywords import Vocabulary
from rules.reading.labels import column_of, columns_in
from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY
from rules.reading.stat_blocks.finding.table_rows import row_as_block
from rules.reading.stat_blocks.foes import drop_other_meanings
from rules.refusal import Refusal
from rules.words import listed, quoted

MOST_TITLE_ROWS = 50  # above the header, not counting blank ones
_MOST_HEADERS = 200  # in one sheet


@dataclass(frozen=True, slots=True)
class Grid:
    """A sheet as rows of text. Blank rows are kept, so that a row's number is the one that its author sees."""

    rows: list[list[str]]
    sheet: str | None = None  # None for a text file


@dataclass(frozen=True, slots=True)
class _Section:
    """A header, and the filled rows below it by their numbers. A sheet may hold several."""

    header: list[str]
    rows: dict[int, list[str]]


def read_tables(grids: Sequence[Grid], vocabulary: Vocabulary, tally: Tally) -> None:
    """Tally a block for each row below a header, and note what was ignored."""
    sheets = [(grid, _sections(grid)) for grid in grids]
    if not any(sections for _, sections in sheets):
        raise Refusal(
            "No header or stat block was found. Above a table, put a row with Name and Attacks, Init, HP, HD or AC."
        )
    if ignored := [quoted(grid.sheet or "") for grid, sections in sheets if not sections]:
        tally.note(f"Sheets that were ignored, having no header with Name and a figure: {listed(ignored)}.")
    if sum(len(section.rows) for _, sections in sheets for section in sections) > MOST_BLOCKS:
        raise Refusal(TOO_MANY)
    for grid, sections in sheets:
        prefix = f"Sheet {quoted(grid.sheet or '')}, row" if len(grids) > 1 else "Row"
        for section in sections:
            _read_section(section, prefix, vocabulary, tally, is_delimited=grid.sheet is None)


def fields_in_header(cells: Sequence[str]) -> int:
    """How many fields the row names. It is 0 unless the row is a header: a name and something else."""
    fields = columns_in(cells)
    return len(fields) if "name" in fields and len(fields) > 1 else 0


def _sections(grid: Grid) -> list[_Section]:
    sections: list[_Section] = []
    filled = ((number, row) for number, row in enumerate(grid.rows, 1) if any(row))
    for count, (number, row) in enumerate(filled):
        if count > MOST_TITLE_ROWS + MOST_BLOCKS + _MOST_HEADERS:
            raise Refusal(TOO_MANY)
        # A foe may be called Creature and have `move` for its move, but then it has figures too.
        is_a_foe = sections and any(cell[:1].isdigit() for cell in row)
        if not is_a_foe and fields_in_header(row):
            sections.append(_Section(row, {}))
        elif sections:
            sections[-1].rows[number] = row
        elif count >= MOST_TITLE_ROWS:
            break
    return sections


def _read_section(section: _Section, prefix: str, vocabulary: Vocabulary, tally: Tally, is_delimited: bool) -> None:
    columns = _columns(section.header)
    blocks = []
    for number, row in section.rows.items():
        place = f"{prefix} {number}"
        with tally.entry(place):
            if is_delimited and any(row[len(section.header) :]):
                raise Refusal("It has more cells than the header. Put quotes around a cell that holds a comma.")
            blocks.append(row_as_block(section.header, row, place))
            tally.keep(Found(blocks[-1]))
    for field, cell in drop_other_meanings(blocks, vocabulary).items():
        title = quoted(section.header[columns.pop(field)])
        tally.note(f"The column {title} was ignored: nothing in it is known, such as {quoted(cell)}.")
    _note_what_is_ignored(section, columns, tally)


def _columns(header: Sequence[str]) -> dict[str, int]:
    """The index of the column that holds each field. Refuses a header that has its best title for one twice."""
    columns = columns_in(header)
    for index, title in enumerate(header):
        column = column_of(title)
        if column is None:
            continue
        chosen = columns[column.field]
        if chosen != index and column_of(header[chosen]) == column:
            titles = f"{quoted(header[chosen])} and {quoted(title)}"
            raise Refusal(f"The columns {titles} mean the same. Rename or delete one of them.")
    return columns


def _note_what_is_ignored(section: _Section, columns: dict[str, int], tally: Tally) -> None:
    if {"hp", "hd"} <= columns.keys():
        tally.note("Where a row has both HP and HD, its HP were used. Leave HP empty to roll the Hit Dice.")
    titles = {index: title for index, title in enumerate(section.header) if title}
    if ignored := [quoted(title) for index, title in titles.items() if index not in columns.values()]:
        tally.note(f"Columns that were ignored: {listed(ignored)}.")
    if any(cell and index not in titles for row in section.rows.values() for index, cell in enumerate(row)):
        tally.note("Cells with no title above them were ignored.")
