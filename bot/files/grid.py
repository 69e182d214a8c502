"""A table as rows of text, whichever kind of file it came from, and how large one may be."""

from dataclasses import dataclass

MOST_ROWS = 10_000  # blank ones included
MOST_COLUMNS = 200
MOST_TITLE_ROWS = 50  # above the header, not counting blank ones


@dataclass(frozen=True, slots=True)
class Grid:
    """Blank rows are kept, so that a row's number is the one that its author sees."""

    rows: list[list[str]]
    sheet: str | None = None  # None for a text file
