"""What every kept table satisfies, whether it was read or came from an export."""

from rules.refusal import Refusal
from rules.wandering.table import LONGEST_ROW, LONGEST_TABLE_NAME, MOST_ROWS, Row, WanderingTable
from rules.wandering.table_die import results_of, write_span
from rules.words import listed, quoted, tidy

# How many results there are, by the first and the last, where each die is read as a digit.
_DICE_AS_DIGITS = {(11, 44): 16, (11, 66): 36, (11, 88): 64}


def check_table(table: WanderingTable) -> None:
    check_name(table.name)
    check_row_count(len(table.rows))
    for row in table.rows:
        _check_row(row)
    lows = [row.low for row in table.rows]
    if lows != sorted(lows):
        raise Refusal("The rows are out of order. Put the lowest result first.")
    _check_coverage(table)


def check_name(name: str) -> None:
    if len(name) > LONGEST_TABLE_NAME:
        raise Refusal(f"{quoted(name)} is too long. A table's name has at most {LONGEST_TABLE_NAME} characters.")
    if not name or name != tidy(name):
        raise Refusal("A table's name is empty, or has stray spaces or control characters. Give it a plain name.")


def check_row_count(count: int) -> None:
    if not 1 <= count <= MOST_ROWS:
        raise Refusal(f"A table has from 1 to {MOST_ROWS} rows, and this has {count:,}. Split it, or add a row.")


def _check_row(row: Row) -> None:
    if row.low > row.high:
        raise Refusal(f"The row {row.low}–{row.high} runs backwards. Put the lower number first.")
    if not row.text.strip():
        raise Refusal(f"The row for {_numbers(row)} is empty. Fill it in, if only with Nothing.")
    if max(len(row.text), len(row.number)) > LONGEST_ROW:
        raise Refusal(f"The row for {_numbers(row)} is too long. Keep it to {LONGEST_ROW:,} characters.")
    if any(not text.isprintable() and text != tidy(text) for text in (row.text, row.number)):
        raise Refusal(f"The row for {_numbers(row)} has line breaks or control characters. Remove them.")


def _numbers(row: Row) -> str:
    return write_span(row.low, row.high)


def _check_coverage(table: WanderingTable) -> None:
    results = results_of(table.die)
    _check_no_dice_as_digits(table.rows, results)
    if beyond := [_numbers(row) for row in table.rows if row.low not in results or row.high not in results]:
        raise Refusal(
            f"{table.die} gives {results[0]} to {results[-1]}, but the table has {listed(beyond)}. "
            "Correct the die or the numbers."
        )
    gaps, overlaps = _gaps_and_overlaps(table.rows, results)
    faults = []
    if gaps:
        faults.append(f"no row for {listed(gaps)}")
    if overlaps:
        faults.append(f"more than one row for {listed(dict.fromkeys(overlaps))}")
    if faults:
        raise Refusal(f"There is {', and '.join(faults)}. Give each result of {table.die} one row.")


def _check_no_dice_as_digits(rows: tuple[Row, ...], results: range) -> None:
    """Refuse a d66 table by name. Its gaps are meant, so filling them is no way out."""
    first, last = rows[0].low, rows[-1].high
    size = _DICE_AS_DIGITS.get((first, last))
    if size and results != range(first, last + 1):
        raise Refusal(
            f"Rows from {first} to {last} make a d{last} table, whose dice are read as digits, and I only add dice. "
            f"Number its results from 1 to {size}, and make its die d{size}."
        )


def _gaps_and_overlaps(rows: tuple[Row, ...], results: range) -> tuple[list[str], list[str]]:
    gaps, overlaps = [], []
    due = results[0]
    for row in rows:
        if row.low > due:
            gaps.append(write_span(due, row.low - 1))
        elif row.low < due:
            overlaps.append(write_span(row.low, min(row.high, due - 1)))
        due = max(due, row.high + 1)
    if due in results:
        gaps.append(write_span(due, results[-1]))
    return gaps, overlaps
