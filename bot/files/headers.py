"""Recognising a table's header row, and what each column holds."""

from collections.abc import Sequence

from rules.reading.stat_blocks.labels import column_of
from rules.refusal import Refusal
from rules.words import quoted


def breadth(cells: Sequence[str]) -> int:
    """How many fields the row names. It is 0 unless the row is a header: a name and something else."""
    fields = {known[0] for cell in cells if (known := column_of(cell))}
    return len(fields) if "name" in fields and len(fields) > 1 else 0


def find_columns(header: Sequence[str]) -> dict[str, int]:
    """The column that holds each field."""
    found = sorted((known, index) for index, cell in enumerate(header) if (known := column_of(cell)))
    columns: dict[str, int] = {}
    for known, index in found:
        first = columns.setdefault(known[0], index)
        if first != index and column_of(header[first]) == known:
            titles = f"{quoted(header[first])} and {quoted(header[index])}"
            raise Refusal(f"The columns {titles} mean the same. Rename or delete one of them.")
    return columns
