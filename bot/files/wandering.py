"""Reading the file of `/wandering save`: text, Markdown, CSV, TSV or an xlsx workbook."""

import re
from dataclasses import replace
from pathlib import PurePath

from bot.files.delimited import split_rows
from bot.files.encoding import decode
from bot.files.kinds import check_readable, is_workbook
from bot.files.reading import Tally
from bot.files.spreadsheets import Grid
from bot.files.workbook import open_sheets
from rules.refusal import Refusal
from rules.wandering.drafts import Draft, drafts_in_cells
from rules.wandering.finding import sections_of
from rules.wandering.markup import LONGEST_CELL
from rules.wandering.reading import HOW_TO_NUMBER, Found, drafts_in, read_drafts
from rules.wandering.table_die import heads_the_rolls, span_of
from rules.words import quoted, tidy

_DEFAULT_SHEET = re.compile(r"Sheet ?\d*")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAY_OR_MONTH = rf"(\d\d?|{'|'.join(_MONTHS)})"
# 2026-02-04 from a workbook, and 4-Feb or 2/4/2026 from a CSV file
_DATE = re.compile(rf"(?:\d{{4}}-)?{_DAY_OR_MONTH}[-/.]{_DAY_OR_MONTH}(?:[/.]\d{{4}})?(?: 00:00:00)?", re.IGNORECASE)
_MARK_OF_A_DATE = re.compile(r"\d{4}|[a-z]", re.IGNORECASE)
_DATES_NOTE = (
    "The spreadsheet had turned ranges such as 2-4 into dates, which were read as ranges again. "
    "If one is wrong, format the column as text and type it again."
)


def read_tables(file_name: str, data: bytes, name: str | None) -> Found:
    """The tables in a file, or a refusal. It may take seconds, so call it in a worker thread."""
    check_readable(file_name, data)
    path = PurePath(file_name)
    tally = Tally()
    notes: list[str] = []
    if is_workbook(data):
        drafts = [draft for grid in open_sheets(data, tally, LONGEST_CELL) for draft in _in_grid(grid, notes)]
    else:
        drafts = _in_text(_text_of(data, tally), path.suffix.lower(), notes)
    if not drafts:
        raise Refusal(f"{quoted(file_name)} holds no numbered table. {HOW_TO_NUMBER}")
    try:
        return read_drafts(drafts, name, [*tally.notes, *notes], tidy(path.stem.replace("_", " ")))
    except Refusal as refusal:
        if _DATES_NOTE in notes:
            raise Refusal(f"{refusal} {_DATES_NOTE}") from None
        raise


def _text_of(data: bytes, tally: Tally) -> str:
    try:
        return decode(data, tally)
    except Refusal:  # its advice is for a bestiary
        raise Refusal("That file is not text or an xlsx workbook. Save it as UTF-8 text, CSV or xlsx.") from None


def _in_text(text: str, suffix: str, notes: list[str]) -> list[Draft]:
    """Read the text as cells or as a document. Files are often misnamed, so the suffix only says which is first."""
    if suffix in (".csv", ".tsv") or '\t"' in text:
        return _in_delimited(text, notes) or drafts_in(sections_of(text), notes)
    if drafts := drafts_in(sections_of(text), notes):
        return drafts
    try:
        return _in_delimited(text, notes)
    except Refusal:  # it is prose, which need not close its quotes
        return []


def _in_delimited(text: str, notes: list[str]) -> list[Draft]:
    return _in_grid(split_rows(text, _likeness, LONGEST_CELL), notes)


def _likeness(cells: list[str]) -> int:
    """How much a row looks like a table's when it is split so. A numbered row is the surest sign."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(filled) < 2:
        return 0
    if span_of(_undated(filled[0])):
        return 2
    return 1 if heads_the_rolls(filled[0][:LONGEST_CELL]) else 0


def _in_grid(grid: Grid, notes: list[str]) -> list[Draft]:
    rows = [[_undated(cell) for cell in row] for row in grid.rows]
    sheet = "" if _DEFAULT_SHEET.fullmatch(grid.sheet or "") else tidy(grid.sheet or "")
    drafts = [replace(draft, sheet=sheet) for draft in drafts_in_cells(rows)]
    if drafts and rows != grid.rows:
        notes.append(_DATES_NOTE)
    if grid.sheet and not drafts:
        notes.append(f"The sheet {quoted(grid.sheet)} was ignored, having no numbered table.")
    return drafts


def _undated(cell: str) -> str:
    """The range that became this date. Whichever of day and month came first, it was the lower."""
    match = _DATE.fullmatch(cell)
    if not match or not _MARK_OF_A_DATE.search(cell):
        return cell
    low, high = sorted(int(part) if part.isdigit() else _MONTHS.index(part.lower()) + 1 for part in match.groups())
    return f"{low}-{high}"
