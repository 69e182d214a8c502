"""A table as it was found, and finding those in rows of cells."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.wandering.markup import plain_text
from rules.wandering.table_die import heads_the_rolls, span_of


@dataclass(slots=True)
class Draft:
    """The first cell of each row holds its results. Nothing is checked yet."""

    heading: str = ""
    title: str = ""  # a plain line above it
    header: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    sheet: str = ""


def drafts_in_cells(rows: Iterable[list[str]], heading: str = "") -> Iterator[Draft]:
    """The tables whose first column is headed by a die, `Roll` or nothing."""
    filled = [row for row in rows if any(row)]
    margin = _margin(filled)
    draft: Draft | None = None
    between: list[list[str]] = []  # the rows since the last numbered one
    for row in (row[margin:] for row in filled if any(row[margin:])):
        if not span_of(plain_text(row[0])):
            between.append(row)
            continue
        if draft is None or (between and _starts_anew(draft, between[-1], row)):
            header = between.pop() if between and _is_a_header(between[-1]) else []
            yield from _finished(draft, between)
            titles = [plain_text(above[0]) for above in between if above[0] and not any(above[1:])]
            draft = Draft(heading, titles[-1] if titles else "", header)
        else:
            draft.rows += [stray for stray in between if any(stray[1:]) and stray != draft.header]
        draft.rows.append(row)
        between = []
    yield from _finished(draft, between)


def _margin(rows: list[list[str]]) -> int:
    """How many empty columns stand to the left of the tables. A title may be in them."""
    places = ([place for place, cell in enumerate(row) if cell] for row in rows)
    return min((filled[0] for filled in places if len(filled) > 1), default=0)


def _is_a_header(row: list[str]) -> bool:
    return any(row[1:])


def _starts_anew(draft: Draft, above: list[str], row: list[str]) -> bool:
    """Whether the numbers start again, and do not just go on after a stray row or a repeated header."""
    is_a_new_header = _is_a_header(above) and above != draft.header
    if is_a_new_header and above[0] and heads_the_rolls(plain_text(above[0])):
        return True
    return _lowest_result(row) <= _lowest_result(draft.rows[-1])


def _lowest_result(row: list[str]) -> int:
    span = span_of(plain_text(row[0]))
    return span[0] if span else 0


def _finished(draft: Draft | None, below: list[list[str]]) -> Iterator[Draft]:
    """Yield the draft, if it is a random table.

    A mistyped last row is kept, to be refused. Without it, the table would pass for one with a smaller die.
    """
    if draft is None or (draft.header and not heads_the_rolls(plain_text(draft.header[0]))):
        return
    draft.rows += [row for row in below if any(row[1:]) and plain_text(row[0])[:1].isdigit()]
    if any(any(row[1:]) for row in draft.rows):
        yield draft
