"""Reading random tables: the way in for a paste, and the naming that a paste and a file share."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from rules.refusal import Refusal
from rules.wandering.columns import Column, columns_of, side_by_side, table_of
from rules.wandering.drafts import Draft
from rules.wandering.finding import Section, lists_in, pasted_list, sections_of, tables_in
from rules.wandering.table import LONGEST_TABLE_NAME, WanderingTable
from rules.wandering.validation import check_name
from rules.words import counted, tidy

_MOST_AT_ONCE = 200
HOW_TO_NUMBER = "Number the lines, as in 1-3 Mire Imp (2d4), or head the first column with a die or Roll."


@dataclass(frozen=True)
class Found:
    tables: list[WanderingTable]  # at least one, and their names differ when casefolded
    skipped: list[str]  # each with its name and its cause
    notes: list[str]


def read_pasted(name: str | None, text: str) -> Found:
    notes: list[str] = []
    sections = sections_of(text)
    if not sections:  # lines that are all bold are rows, since they head nothing
        sections = [Section(lines=[line for line in text.split("\n") if line.startswith("**")])]
    if any(draft for section in sections for draft in tables_in(section)):
        drafts = drafts_in(sections, notes)
    elif any(line.startswith("|") for section in sections for line in section.lines):
        raise Refusal(f"That table has no column of rolls. {HOW_TO_NUMBER}")
    else:
        drafts = [pasted_list(section, notes) for section in sections if section.lines]
    if not drafts:
        raise Refusal(f"That holds no rows. {HOW_TO_NUMBER}")
    return read_drafts(drafts, name, notes)


def drafts_in(sections: Sequence[Section], notes: list[str]) -> list[Draft]:
    """The numbered tables of a document."""
    tables = [list(tables_in(section)) for section in sections]
    among_prose = any(tables)
    drafts: list[Draft] = []
    passed_over = 0
    for section, its_tables in zip(sections, tables, strict=True):
        for draft, is_announced in lists_in(section):
            if is_announced or not among_prose:
                drafts.append(draft)
            else:
                passed_over += 1
        drafts += its_tables
    if passed_over:
        notes.append(f"Passed over, with no heading or die just above: {counted(passed_over, 'numbered list')}.")
    return drafts


def read_drafts(drafts: Sequence[Draft], name: str | None, notes: list[str], file_name: str = "") -> Found:
    """Name and check the drafts' tables. A faulty one is skipped, and if all are, the whole is refused."""
    name = tidy(name or "")
    if name:
        check_name(name)
    tables: dict[str, WanderingTable] = {}
    skipped: list[str] = []
    named_columns = _named_columns(drafts, name, file_name)
    for its_name, draft, column in named_columns:
        try:
            if not its_name:
                raise Refusal("It has no name. Give one, or put a heading such as # Crypt above it.")
            table = table_of(draft, column, _free_name(its_name, tables))
            tables[table.name.casefold()] = table
        except Refusal as refusal:
            skipped.append(f"{its_name[:LONGEST_TABLE_NAME] or 'That table'}: {refusal}")
        if max(len(tables), len(skipped)) == _MOST_AT_ONCE:
            break
    if not tables:
        others = f" {counted(len(skipped) - 1, 'other')} could not be read either." if len(skipped) > 1 else ""
        raise Refusal(skipped[0] + others)
    if left := sum(1 for _ in named_columns):
        skipped.append(f"{counted(left, 'more table')}: {_MOST_AT_ONCE} are read at once. Split the file.")
    return Found(list(tables.values()), skipped, list(dict.fromkeys(notes)))


def _named_columns(drafts: Sequence[Draft], name: str, file_name: str) -> Iterator[tuple[str, Draft, Column]]:
    """Each column of results, with the name that it would have."""
    tables_under = Counter(draft.heading for draft in drafts if draft.heading)
    for whole in drafts:
        if len(drafts) == 1:
            stem = name or whole.heading or whole.sheet or file_name
        else:
            stem = _joined(name, whole.heading or whole.title or whole.sheet) or file_name
        columns = [(draft, column) for draft in side_by_side(whole) for column in columns_of(draft)]
        for number, (draft, column) in enumerate(columns, 1):
            if stem and len(columns) > 1:
                yield _joined(stem, column.title or str(number)), draft, column
            elif tables_under[whole.heading] > 1:
                yield _joined(stem, column.title), draft, column
            else:
                yield stem, draft, column


def _joined(first: str, second: str) -> str:
    """`first: second`. The first gives way if that is too long, since the second tells the tables apart."""
    if not (first and second):
        return first or second
    room = max(LONGEST_TABLE_NAME - len(second) - 2, LONGEST_TABLE_NAME // 2)
    return f"{first[:room].rstrip()}: {second}"


def _free_name(name: str, taken: Collection[str]) -> str:
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (tidy(name[: LONGEST_TABLE_NAME - len(ending)] + ending) for ending in endings)
    return next(name for name in names if name.casefold() not in taken)
