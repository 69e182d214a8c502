"""Splitting CSV and TSV text into rows. The checks are our own, since libraries that guess the layout lose data."""

import csv
from collections.abc import Callable
from itertools import islice

from bot.files.spreadsheets import MOST_TITLE_ROWS, Grid, fields_in_header
from rules.reading.stat_blocks.block import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS
from rules.refusal import Refusal

_DELIMITERS = ",;\t|"
_LONGEST_LINE = 50_000
_LONGEST_START = 200_000  # characters in which a header is looked for


def has_header(text: str) -> bool:
    """Whether the text starts as a CSV or TSV table does. A Markdown table is read with the stat blocks around it."""
    lines = [line[:_LONGEST_LINE] + "\n" for line in text[:_LONGEST_START].split("\n") if not line.startswith("|")]
    return any(_header_rating(lines, delimiter) for delimiter in _DELIMITERS)


def split_rows(
    text: str, rate: Callable[[list[str]], int] = fields_in_header, longest_cell: int = LONGEST_CELL
) -> Grid:
    """The text's rows. `rate` says how much a row looks like a header, which settles the delimiter."""
    # A spreadsheet writes out every row that was ever formatted, empty or not.
    text = text.rstrip(_DELIMITERS + " \n")
    if text.count("\n") >= MOST_ROWS:
        raise Refusal(f"That file has more than {MOST_ROWS:,} lines. Split it, and send each part.")
    lines = [line + "\n" for line in text.split("\n")]
    if max(map(len, lines)) > _LONGEST_LINE:
        raise Refusal(f"That file has a line of over {_LONGEST_LINE:,} characters. Break it into rows.")
    delimiter = max(_DELIMITERS, key=lambda one: _header_rating(lines, one, rate))
    rows: list[list[str]] = []
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            # Text after a closing quote harms nobody. A quote left open has swallowed the rows after it.
            if reader.line_num > start + 1 or lines[start].count('"') % 2:
                raise Refusal(f"Row {len(rows) + 1} opens a quote and does not close it. Close or remove it.") from None
            cells = _split(lines[start], delimiter)
        if any(cell.strip() for cell in cells[MOST_COLUMNS:]):
            raise Refusal(f"Row {len(rows) + 1} has more than {MOST_COLUMNS} columns. Delete those you do not need.")
        rows.append([cell.strip()[:longest_cell] for cell in cells[:MOST_COLUMNS]])
    return Grid(rows)


def _header_rating(lines: list[str], delimiter: str, rate: Callable[[list[str]], int] = fields_in_header) -> int:
    """The best rating of an early row, cut at this delimiter. Counting commas would be misled by decimals."""
    filled = islice((line for line in lines if line.strip(_DELIMITERS + ' "\n')), MOST_TITLE_ROWS + 1)
    return max((rate(_split(line, delimiter)[:MOST_COLUMNS]) for line in filled), default=0)


def _split(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
