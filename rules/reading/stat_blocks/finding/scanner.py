"""Sorting the lines of a text into stat blocks: on one line, over several, in columns, or in Markdown tables."""

import re
from dataclasses import dataclass, field

from rules.reading.labels import CORE, UNUSED, columns_in, field_in_text
from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY, Block
from rules.reading.stat_blocks.finding.fifth_edition import add_action, is_a_kind, is_an_action
from rules.reading.stat_blocks.finding.labelled import Labelled, fields_of, is_of_a_thing
from rules.reading.stat_blocks.finding.lines import TextLine
from rules.reading.stat_blocks.finding.open_block import OpenBlock
from rules.reading.stat_blocks.finding.run_on import cut_after_bracketed_foes, cut_between_foes
from rules.reading.stat_blocks.finding.table_rows import row_as_block
from rules.reading.stat_blocks.finding.titles import LONGEST_TITLE
from rules.reading.stat_blocks.finding.variants import blocks_of
from rules.refusal import Refusal
from rules.words import quoted

_MOST_LABELS = 100_000
_MOST_COLUMNS = 60
_GAP = re.compile(r"\t+ *| {2,}+(?!\()\t*")  # between columns
_RULED_LINE = re.compile(r"[-:| \t=]*")
_HEADING = re.compile(r"#+ |##")
_TITLE = re.compile(r"(\d+x? )?[^\W\d_].*[^.!?,;]")  # `3 Mud Imps`, but no sentence
_LETTER = re.compile(r"[^\W\d_]")
_NAME_LABEL = re.compile(r"(?:name|title): *", re.IGNORECASE)
_ABOUT_AN_OBJECT = re.compile(r"\b(?:can|may) be\b|\bdestroy|\bobject\b")
_FLAG_LINE = re.compile(r"\W*(hidden|surprised)\W*", re.IGNORECASE)
_LATER_PART = re.compile(r"\b(secondary characteristics|encounters?)$", re.IGNORECASE)  # of a block in several tables


@dataclass
class Scanner:
    """Sorts lines into `blocks` and `prose`. A title waits until a label opens a block."""

    blocks: list[Block] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    tables: list[list[Block]] = field(default_factory=list)  # those of the blocks that are rows
    skipped: list[str] = field(default_factory=list)  # rows that are no foes, each with its place and its cause
    _open: OpenBlock | None = None
    _title: list[str] = field(default_factory=list)  # what the next block will be called, and its variants
    _heading: str = ""  # the latest one, which names a block that has no title
    _labels: int = 0
    _header: list[str] | None = None  # of a table that has a row for each foe

    def read(self, line: TextLine) -> None:
        if "|" in line.text and not self._has_bars_between_labels(line.text):
            self._read_table_row(line)
            return
        text = line.text.replace(" |", "|").replace("|", ";")
        runs = cut_after_bracketed_foes(text)
        self._count_labels(len(runs) - 1)
        for run in runs:
            for part in cut_between_foes(run):
                self._read_text(line._replace(text=part))

    def finish(self) -> None:
        """End the last block."""
        self._start(title=[])

    def _has_bars_between_labels(self, text: str) -> bool:
        """Whether it is like `HD 2 | AC 4`, and no row of a table."""
        if self._header or text.lstrip().startswith("|"):
            return False
        for cell in text.split("|", 2)[:2]:
            _, fields = fields_of(cell.strip())
            if any(one.value for one in fields):
                return True
        return False

    def _read_text(self, line: TextLine) -> None:
        self._header = None
        text = line.text.strip()
        if _HEADING.match(text):
            self._heading = text.strip("# ")
            self._start([self._heading])
        elif name := _NAME_LABEL.match(text):
            self._start([text[name.end() :].strip('"')])
        elif is_an_action(text):
            self._add_action(text)
        elif is_a_kind(text):
            self.prose.append(text)
        elif (flag := _FLAG_LINE.fullmatch(text)) and self._title:
            self._title[0] += f" {flag[1]}"
        elif flag and self._open:
            self._open.flags.append(flag[1].lower())
        else:
            front, fields = fields_of(text)
            if not fields:
                self._read_title_or_prose(line)
            elif _LETTER.search(front):
                self._read_named_line(line, front, fields)
            else:
                self._add_all(line, fields)

    def _read_named_line(self, line: TextLine, front: str, fields: list[Labelled]) -> None:
        """Read a line with words before its figures. It opens a block, unless it is an aside in the open one."""
        outer = self._open if self._open and not self._open.is_inline else None
        if outer and is_of_a_thing(front, fields, stands_apart=line.starts_paragraph):
            outer.unused.append(front.partition(":")[0])
        elif _is_of_an_object(front, fields) and (outer or self.blocks):
            self.skipped.append(f"Line {line.number}: {quoted(front.rstrip(' ('))} seems to be an object, not a foe.")
        elif outer and not line.starts_paragraph and _is_a_companion(line.text, front):
            companion = OpenBlock([front], f"Line {line.number}")
            for one in fields:
                companion.put(one._replace(columns=[one.value]))
            outer.companions.append(companion)
        else:
            self._start([front])
            self._add_all(line, fields)
            if self._open:
                self._open.is_inline = True

    def _add_all(self, line: TextLine, fields: list[Labelled]) -> None:
        for one in fields:
            self._add(line, one._replace(columns=_GAP.split(one.value)))

    def _read_table_row(self, line: TextLine) -> None:
        """Read a row of a Markdown table, which has either a row for each foe or a row for each label."""
        if _RULED_LINE.fullmatch(line.text):
            return
        inside = line.text.strip().removeprefix("|").removesuffix("|")
        cells = [cell.strip() for cell in inside.split("|")[:_MOST_COLUMNS]]
        first, *rest = cells
        columns = columns_in(cells)
        continues_the_table = not line.starts_paragraph
        if "name" in columns and columns.keys() & CORE:
            self._close()
            self._header = cells
            self.tables.append([])
        elif self._header and continues_the_table:
            self._read_foe_row(self._header, cells, f"Line {line.number}")
        elif field_in_text(first) != UNUSED or first.endswith(":"):
            self._header = None
            self._add(line, Labelled(field_in_text(first), first.rstrip(":"), rest[0] if rest else "", columns=rest))
        elif self._open and ((continues_the_table and any(rest)) or _LATER_PART.search(first)):
            self._open.unused.append(first)
        elif any(cells):
            self._header = None
            self._start([first or self._heading, *rest])

    def _read_foe_row(self, header: list[str], cells: list[str], place: str) -> None:
        try:
            block = row_as_block(header, cells, place)
        except Refusal as refusal:
            self.skipped.append(f"{place}: {refusal}")
        else:
            self.tables[-1].append(block)
            self._keep([block])

    def _read_title_or_prose(self, line: TextLine) -> None:
        """Read a line with no labels. A short one may be the next block's name, and the names of its variants."""
        cells = _GAP.split(line.text.strip())
        name = cells[0]
        is_title = len(name) <= LONGEST_TITLE and _TITLE.fullmatch(name)
        may_be_a_stat = self._open and name[-1:].isdigit()  # Cost 40
        if is_title and len(cells) > 1 and line.text.startswith("\t") and len(self._title) == 1:
            self._close()
            self._title += cells  # a header with an empty corner names only the variants
        elif is_title and line.starts_paragraph and not may_be_a_stat:
            self._start(cells)
        elif is_title:
            self._set_title(cells)
        elif not _RULED_LINE.fullmatch(line.text):
            self.prose.append(line.text)

    def _start(self, title: list[str]) -> None:
        self._close()
        self._set_title(title)

    def _set_title(self, title: list[str]) -> None:
        """Name the next block. An earlier title, which no figures followed, was prose after all."""
        if self._title and self._title[0] != self._heading:
            self.prose.append(self._title[0])
        self._title = title

    def _add(self, line: TextLine, found: Labelled) -> None:
        """Put a label's value into the open block, or into a new one."""
        self._count_labels(1)
        is_main_body = found.label.lower() == "main body"
        if self._open and is_main_body:
            self._title = []  # what looked like a title was another location's M.D.C.
        elif self._open and self._starts_another(found.field, self._open):
            self._close()
        if self._open is None:
            self._open = OpenBlock(self._title or [self._heading], f"Line {line.number}")
            self._title = []
        if is_main_body:
            self._open.values.pop(found.field, None)
        self._open.put(found)

    def _count_labels(self, more: int) -> None:
        self._labels += more
        if self._labels > _MOST_LABELS:
            raise Refusal(f"That has more than {_MOST_LABELS:,} labels. Split it, and import each part.")

    def _starts_another(self, name: str, opened: OpenBlock) -> bool:
        """Whether a field opens a new block: a main figure that comes again, or after a full block and a title."""
        return name in CORE and (name in opened.values or (bool(self._title) and len(opened.values) > 2))

    def _add_action(self, text: str) -> None:
        """Add to the latest block, which a heading between its figures and its attacks may have closed."""
        if self._open and self._open.has_a_main_figure:
            self._close()
        if self.blocks:
            self._count_labels(1)
            add_action(self.blocks[-1], text)

    def _close(self) -> None:
        """End the open block. With no main figure, it was prose."""
        opened, self._open = self._open, None
        if opened is None:
            return
        if opened.has_a_main_figure and not opened.is_a_row_of_a_chart:
            self._keep(blocks_of(opened))
        else:
            self.prose += [f"{name} {one.value}" for name, one in opened.values.items()]
        for companion in opened.companions:
            self._keep(blocks_of(companion))

    def _keep(self, blocks: list[Block]) -> None:
        self.blocks += blocks
        if len(self.blocks) > MOST_BLOCKS:
            raise Refusal(TOO_MANY)


def _is_of_an_object(front: str, fields: list[Labelled]) -> bool:
    """Whether a sentence gives only AC and HP, as in `Its web can be cut (AC 10, HP 5)`."""
    return bool(_ABOUT_AN_OBJECT.search(front)) and {one.field for one in fields} <= {"ac", "hp", UNUSED}


def _is_a_companion(text: str, front: str) -> bool:
    """Whether a line holds a whole foe under a label, as `Pet: Wolf (AC 2, HD 2)` does."""
    return ":" in front and front.endswith("(") and text.rstrip(".").endswith(")")
