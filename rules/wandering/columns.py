"""A draft's columns of results, each of which is a table."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from rules.refusal import Refusal
from rules.wandering.drafts import Draft
from rules.wandering.markup import plain_text
from rules.wandering.table import Row, WanderingTable
from rules.wandering.table_die import die_for, die_in, heads_the_rolls, results_of, span_of
from rules.wandering.validation import check_row_count, check_table
from rules.words import quoted

_COUNT = re.compile(r"(?:no|num|number|#|qty|quantity)\.?(?: ?(?:app|enc)\w*\.?)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    place: int  # in a row
    count_place: int | None = None  # that of the column which counts it


def side_by_side(draft: Draft) -> list[Draft]:
    """The tables that stand next to each other. One that is folded into halves is put together."""
    starts = [place for place in range(2, len(draft.header)) if _holds_rolls(draft, place)]
    if not starts:
        return [draft]
    parts: list[Draft] = []
    for start, end in pairwise([0, *starts, None]):
        rows = [row[start:end] for row in draft.rows if any(row[start:end])]
        part = replace(draft, header=draft.header[start:end], rows=rows)
        if parts and _continues(parts[-1], part):
            parts[-1].rows += rows
        else:
            parts.append(part)
    return parts


def _continues(left: Draft, right: Draft) -> bool:
    """Whether they are halves of one table: their titles are the same, and their first results are not."""
    if not left.rows or not right.rows:
        return False
    has_the_same_titles = list(filter(None, left.header)) == list(filter(None, right.header))
    return has_the_same_titles and left.rows[0][0] != right.rows[0][0]


def columns_of(draft: Draft) -> list[Column]:
    """The columns of results. One headed No. counts the column before it, or else the one after."""
    filled = {place for row in draft.rows for place, cell in enumerate(row) if cell}
    columns: list[Column] = []
    count_in_front = None
    for place in sorted(filled - {0}):
        title = _cell(draft.header, place)
        if not _COUNT.fullmatch(title):
            columns.append(Column(title, place, count_in_front))
            count_in_front = None
        elif columns and columns[-1].count_place is None:
            columns[-1] = replace(columns[-1], count_place=place)
        else:
            count_in_front = place
    return columns or [Column("", 1)]


def table_of(draft: Draft, column: Column, name: str) -> WanderingTable:
    check_row_count(len(draft.rows))
    die = die_in(_cell(draft.header, 0))
    results = results_of(die) if die else None
    rows = sorted((_row(cells, column, results) for cells in draft.rows), key=lambda row: row.low)
    table = WanderingTable(name, die or _unstated_die(draft, rows), tuple(rows))
    check_table(table)
    return table


def _unstated_die(draft: Draft, rows: list[Row]) -> str:
    """The die of a table whose header has none. A heading's must fit, since `Crypt (1 in 1d6)` gives a chance."""
    lowest, highest = rows[0].low, max(row.high for row in rows)
    die = die_in(draft.heading or draft.title)
    return die if die and results_of(die) == range(lowest, highest + 1) else die_for(lowest, highest)


def _row(cells: list[str], column: Column, results: range | None) -> Row:
    text = _cell(cells, column.place)
    span = span_of(_cell(cells, 0), results)
    if span is None:
        raise Refusal(f"The row {quoted(' '.join(cells))} starts with no result. Give it one, such as 5 or 2-4.")
    number = "" if column.count_place is None else _cell(cells, column.count_place)
    return Row(*span, text, number)


def _holds_rolls(draft: Draft, place: int) -> bool:
    title = _cell(draft.header, place)
    if not title or _COUNT.fullmatch(title) or not heads_the_rolls(title):
        return False
    return all(span_of(cell) for row in draft.rows if (cell := _cell(row, place)))


def _cell(row: list[str], place: int) -> str:
    return plain_text(row[place]) if place < len(row) else ""
