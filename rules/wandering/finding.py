"""Finding the tables in a text: Markdown tables, cells between tabs, and lists."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from rules.reading.stat_blocks.block import MOST_COLUMNS
from rules.reading.stat_blocks.text import MOST_LINES
from rules.refusal import Refusal
from rules.wandering.drafts import Draft, drafts_in_cells
from rules.wandering.markup import LONGEST_CELL, plain_text, without_wiki_links
from rules.wandering.table_die import SPAN, die_in, span_of

_LONGEST_LINE = 50_000
_LONGEST_TITLE = 200
_MOST_WRAPPED_LINES = 5
_HEADING = re.compile(r"#{1,6} +(?P<hashed>[^|]+)|(?P<mark>\*\*|__)(?P<bold>[^*_|]+)(?P=mark):?")
_ROW_NUMBER = re.compile(rf"{SPAN}[.):]")
_RULE = re.compile(r"[-=:|+*_ \t]{3,}|(?:```|~~~)\w*")
_BAR = re.compile(r"(?<!\\)\|")
_BULLET = re.compile(r"^[-*+•·] +")
_NUMBERED = re.compile(rf"(?P<span>{SPAN})(?:[.):]+(?!\d) ?|[.):]* (?:[-–—:=] )?|[.):]+(?=\d+d\d)|$)(?P<text>.*)")
_LIST_HEADER = re.compile(
    r"(?:(?:die )?roll\W*)?(?:\d*d[\d%]++\W*+)*(?:roll\W*)?(?:(?:encounter|result|monster|creature)s?\W*)?",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Section:
    """The filled lines below a heading."""

    heading: str = ""
    lines: list[str] = field(default_factory=list)


def sections_of(text: str) -> list[Section]:
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"That has more than {MOST_LINES:,} lines. Split it, and save each part.")
    sections = [Section()]
    for raw in text.split("\n"):
        line = raw[:_LONGEST_LINE].lstrip("> ").rstrip()
        lines = sections[-1].lines
        if heading := _heading_in(line):
            sections.append(Section(heading))
        elif _is_an_underline(line) and lines and _is_a_title(lines[-1]):
            sections.append(Section(plain_text(lines.pop())))
        elif line and not _RULE.fullmatch(line):
            lines.append(line)
        elif not line and lines and lines[-1]:
            lines.append("")  # so that a rule further down is not taken to underline the line above
    return [Section(one.heading, list(filter(None, one.lines))) for one in sections if one.lines]


def tables_in(section: Section) -> Iterator[Draft]:
    for separator, lines in groupby(section.lines, _separator):
        if separator:
            yield from drafts_in_cells((_cells(line, separator) for line in lines), section.heading)


def lists_in(section: Section) -> Iterator[tuple[Draft, bool]]:
    """The numbered lists, and whether each has a heading or a die just above it. Others may be steps to follow."""
    drafts: list[Draft] = []
    between: list[str] = []
    for line in section.lines:
        row = None if _separator(line) else _numbered(line)
        if row is None:
            between.append(line)
            continue
        if drafts and (not between or _goes_on(drafts[-1], between, row)):
            drafts[-1].rows[-1][1] += "".join(f" {wrapped}" for wrapped in between)
        else:
            drafts.append(_list_below(section.heading, between))
        drafts[-1].rows.append(row)
        between = []
    for draft in drafts:
        is_alone = len(draft.rows) == len(section.lines)
        is_announced = draft.header or (draft is drafts[0] and _numbered(section.lines[0]))
        if len(draft.rows) > 1 or is_alone:
            yield draft, bool(is_announced)


def pasted_list(section: Section, notes: list[str]) -> Draft:
    """All of the lines as one table. Unless each has a number, they are equally likely."""
    lines = [line for line in section.lines if plain_text(line)]
    has_header = len(lines) > 1 and _is_a_list_header(lines[0])
    header = [plain_text(lines.pop(0))] if has_header else []
    rows = [row for line in lines if (row := _numbered(line))]
    if len(rows) == len(lines):
        return Draft(section.heading, header=header, rows=rows)
    if rows:
        notes.append("Some lines have no number, so all are equally likely. If that is wrong, number every line.")
    rows = [[str(number), _BULLET.sub("", line)] for number, line in enumerate(lines, 1)]
    return Draft(section.heading, header=[f"1d{len(rows)}"], rows=rows)


def _heading_in(line: str) -> str:
    match = _HEADING.fullmatch(line) if len(line) <= _LONGEST_TITLE else None
    if not match:
        return ""
    bold = match["bold"]
    if bold and (_is_a_list_header(line) or _ROW_NUMBER.match(bold)):
        return ""
    return plain_text(match["hashed"] or bold).rstrip("#: ")


def _is_an_underline(line: str) -> bool:
    return line.startswith(("===", "---")) and not line.strip("=-")


def _is_a_title(line: str) -> bool:
    return 0 < len(line) <= _LONGEST_TITLE and not (_separator(line) or _numbered(line) or _is_a_list_header(line))


def _separator(line: str) -> str:
    if "|" in without_wiki_links(line).replace("\\|", ""):
        return "|"
    return "\t" if "\t" in line else ""


def _cells(line: str, separator: str) -> list[str]:
    if separator == "|":
        cells = _BAR.split(without_wiki_links(line).strip().removeprefix("|"), MOST_COLUMNS)
    else:
        cells = line.split("\t", MOST_COLUMNS)
    return [cell.strip()[:LONGEST_CELL] for cell in cells]


def _numbered(line: str) -> list[str] | None:
    line = _BULLET.sub("", line.strip())
    match = _NUMBERED.fullmatch(plain_text(line)) if line.lstrip("*_`")[:1].isdigit() else None
    return [match["span"], match["text"]] if match else None


def _is_a_list_header(line: str) -> bool:
    """Whether it is like `d6 Encounter` or `Roll 2d6:`, and not like the row `1d6 imps`."""
    text = plain_text(line[:_LONGEST_TITLE]).lower()
    return bool(_LIST_HEADER.fullmatch(text) and (die_in(text) or "roll" in text))


def _goes_on(draft: Draft, between: list[str], row: list[str]) -> bool:
    """Whether the lines between two numbered ones are the rest of the first."""
    last, this = span_of(draft.rows[-1][0]), span_of(row[0])
    return bool(last and this and this[0] > last[0]) and len(between) <= _MOST_WRAPPED_LINES


def _list_below(heading: str, above: list[str]) -> Draft:
    header = [plain_text(above.pop())] if above and _is_a_list_header(above[-1]) else []
    title = plain_text(above[-1]).rstrip(":") if above and _is_a_title(above[-1]) else ""
    return Draft(heading, "" if title.endswith(".") else title, header)
