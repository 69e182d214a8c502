"""Reading foes from tables: a header, and a row for each foe."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.files.figures import is_blank, read_figure, read_hit_dice
from bot.files.grid import MOST_TITLE_ROWS, Grid
from bot.files.headers import breadth, find_columns
from bot.files.reading import MOST_FOES, TOO_MANY, Tally
from rules.games.figure import Number
from rules.games.sheets import FIGURES
from rules.model.declarations import Declaration
from rules.model.stats import Foe, Sheet
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal
from rules.words import LONGEST_NOTE, fold, listed, quoted, tidy, valid_name

# Rulebooks use these titles for other things: a speed of 120', leather, infravision.
_LOOSE_FIELDS = (
    "move",
    "action",
    "traits",
    "armor",
    "weapons",
    "side",
    "strike",
    "parry",
    "dodge",
    "roll",
    "ar",
    "hf",
    "cleaves",
)
_TOTALS = ("total", "totals", "subtotal", "grand total", "sum", "average")
_MOST_HEADERS = 200  # in one sheet
_MOST_TRAITS = 12


@dataclass(frozen=True, slots=True)
class _Section:
    """A header, and the filled rows below it by their numbers. A sheet may hold several."""

    header: list[str]
    rows: dict[int, list[str]]

    def cells(self, column: int) -> Iterator[str]:
        return (row[column] for row in self.rows.values() if column < len(row) and not is_blank(row[column]))


@dataclass(frozen=True, slots=True)
class _Reader:
    vocabulary: Vocabulary
    tally: Tally

    def read_section(self, section: _Section, prefix: str, ragged: bool) -> None:
        columns = self._columns(section)
        titles = {field: tidy(section.header[column]) for field, column in columns.items()}
        for number, row in section.rows.items():
            place = f"{prefix} {number}"
            with self.tally.entry(place):
                if not ragged and any(row[len(section.header) :]):
                    raise Refusal("It has more cells than the header. Put quotes around a cell that holds a comma.")
                cells = {field: row[column] for field, column in columns.items() if column < len(row)}
                self.tally.keep(place, self._foe(cells, titles))

    def _columns(self, section: _Section) -> dict[str, int]:
        columns = find_columns(section.header)
        for field in _LOOSE_FIELDS:
            cells = list(dict.fromkeys(section.cells(columns[field]))) if field in columns else []
            if cells and not any(self._readable(field, cell) for cell in cells):
                title = quoted(section.header[columns.pop(field)])
                self.tally.note(f"The column {title} was ignored: nothing in it is known, such as {quoted(cells[0])}.")
        ignored = [
            quoted(title) for index, title in enumerate(section.header) if title and index not in columns.values()
        ]
        if ignored:
            self.tally.note(f"Columns that were ignored: {listed(ignored)}.")
        titled = {index for index, title in enumerate(section.header) if title}
        if any(cell and index not in titled for row in section.rows.values() for index, cell in enumerate(row)):
            self.tally.note("Cells with no title above them were ignored.")
        return columns

    def _readable(self, field: str, cell: str) -> bool:
        with suppress(Refusal):
            self._value(field, cell)
            return True
        return False

    def _foe(self, cells: dict[str, str], titles: Mapping[str, str]) -> Foe:
        name = _name(cells.pop("name", ""))
        filled = {field: cell for field, cell in cells.items() if not is_blank(cell)}
        if not filled:
            raise Refusal(f"{quoted(name)} has no figures. Give it at least one, unless it is a heading.")
        if filled.get("hp") == "0" and filled.keys() & {"hd", "sdc", "mdc"}:
            del filled["hp"]  # how a table says that a robot has none
        if filled.keys() >= {"hp", "hd"}:
            del filled["hd"]
            self.tally.note("Where a row has both HP and HD, its HP were used. Leave HP empty to roll the Hit Dice.")
        given: dict[str, Any] = {}
        for field, cell in filled.items():
            try:
                given["hp" if field == "hd" else field] = self._value(field, cell)
            except Refusal as refusal:
                raise Refusal(f"{name}, {titles[field]}: {refusal}") from None
        sheet = Sheet(**given)
        if sheet.move or sheet.action:
            self.vocabulary.table.check(Declaration(sheet.move, sheet.action), sheet.traits or ())
        return Foe(name, sheet)

    def _value(self, field: str, cell: str) -> str | tuple[str, ...]:
        if field == "hd":
            return read_hit_dice(cell)
        if field in FIGURES and not isinstance(FIGURES[field], Number):
            FIGURES[field].check(cell)
            return tidy(cell)
        if field in FIGURES:
            return read_figure(field, cell)
        if field == "traits":
            return self._traits(cell.replace("\n", ","))
        if field == "note":
            return self._note(tidy(cell))
        return self.vocabulary.table.find("move" if field == "move" else "action", cell).key

    def _traits(self, text: str) -> tuple[str, ...]:
        if text.count(",") + text.count(";") >= _MOST_TRAITS:
            raise Refusal(f"That is more than {_MOST_TRAITS} traits. Keep those that bear on initiative.")
        return self.vocabulary.read_traits(text)

    def _note(self, text: str) -> str:
        if len(text) <= LONGEST_NOTE:
            return text
        self.tally.note(f"Notes longer than {LONGEST_NOTE} characters were shortened.")
        return text[: LONGEST_NOTE - 1].rstrip() + "…"


def read_tables(grids: Sequence[Grid], vocabulary: Vocabulary, tally: Tally) -> None:
    tables = [(grid, sections) for grid in grids if (sections := _sections(grid))]
    if not tables:
        raise Refusal(
            "No header was found. Above the foes, put a row with Name and at least one of Attacks, Init, HP, HD or AC."
        )
    if others := [quoted(grid.sheet or "") for grid in grids if all(grid is not table for table, _ in tables)]:
        tally.note(f"Sheets that were ignored, having no header with Name and a figure: {listed(others)}.")
    if sum(len(section.rows) for _, sections in tables for section in sections) > MOST_FOES:
        raise Refusal(TOO_MANY)
    reader = _Reader(vocabulary, tally)
    for grid, sections in tables:
        prefix = f"Sheet {quoted(grid.sheet or '')}, row" if len(grids) > 1 else "Row"
        for section in sections:
            # In a workbook a stray comma cannot push cells to the right.
            reader.read_section(section, prefix, ragged=grid.sheet is not None)


def _sections(grid: Grid) -> list[_Section]:
    sections: list[_Section] = []
    filled = ((number, row) for number, row in enumerate(grid.rows, 1) if any(row))
    for count, (number, row) in enumerate(filled):
        if count > MOST_TITLE_ROWS + MOST_FOES + _MOST_HEADERS:
            raise Refusal(TOO_MANY)
        # A foe may be called Creature and have `move` for its move, but then it has figures too.
        if breadth(row) and not (sections and any(cell[:1].isdigit() for cell in row)):
            sections.append(_Section(row, {}))
        elif sections:
            sections[-1].rows[number] = row
        elif count >= MOST_TITLE_ROWS:
            break
    return sections


def _name(cell: str) -> str:
    if not tidy(cell):
        raise Refusal("It has no name. Give it one.")
    if cell.startswith("#"):
        raise Refusal(f"{quoted(cell)} looks like a comment or a formula's error. Give a name without the #.")
    if fold(cell).rstrip(":") in _TOTALS:
        raise Refusal(f"{quoted(cell)} looks like a row of totals. If it is a foe, give it another name.")
    return valid_name(cell)
