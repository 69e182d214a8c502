"""Finding the stat blocks in a text: on one line, over several, in columns, or in Markdown tables."""

import re
from dataclasses import dataclass, field

from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY, Block
from rules.reading.stat_blocks.columns import Draft, blocks_of, without_flags
from rules.reading.stat_blocks.fields import fields_of
from rules.reading.stat_blocks.labels import CORE, UNUSED, column_of, field_in_text
from rules.reading.stat_blocks.lines import LONGEST_LINE, Line, lines_of
from rules.reading.stat_blocks.sentences import is_a_kind, weapon_in
from rules.refusal import Refusal

MOST_LINES = 150_000
_MOST_LABELS = 100_000
_LONGEST_TITLE = 48
_MOST_COLUMNS = 60
_GAP = re.compile(r"\t+ *| {2,}\t*")
_RULE = re.compile(r"[-:| \t=]*")
_NAME_LABEL = re.compile(r"name: *", re.IGNORECASE)
_FLAG_LINE = re.compile(r"\W*(hidden|surprised)\W*", re.IGNORECASE)
_LATER_PART = re.compile(r"\b(secondary characteristics|encounters?)$", re.IGNORECASE)
_NEXT_ON_THE_LINE = re.compile(
    r"(?:[;.]|,(?<=[\d)],)|,(?<=AL [LNC],)|,(?<=hidden,)) +(?=[^:;.,()]{1,40}(?:\([^()]{1,20}\))?: *(?:AC|HD)\b)"
    r"|; +(?=\d+ [A-Z][a-z]+(?: hp \d|$))"
)
_QUOTED_NAME = re.compile(r'["“„][^"“”\n]{1,32}["“”]')
_LOOKS_LIKE_A_BLOCK = re.compile(
    r"[^\s:]: *(?:AC|HD|[MS]\.?D\.?C)\b|[,;(\[] *(?:AC|HD):? ?[-\d½]"
    r"|\b(?i:armou?r class|hit dice|hit points|attacks per melee|horror factor)\W*[:\t|\d]"
    r"|^\W*(?:AC|HD|[MS]\.?D\.?C\.?)\W*[:\t|\d]|^\s*\|.*\||\bTHAC0\b|#AT",
    re.MULTILINE,
)


def looks_like_blocks(text: str) -> bool:
    """Whether it has marks that no line of foes does."""
    return bool(_LOOKS_LIKE_A_BLOCK.search(_QUOTED_NAME.sub("name", text).replace("\u00a0", " ")))


def find_blocks(text: str) -> tuple[list[Block], list[str]]:
    """The blocks, and the lines that are no part of any."""
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"That has more than {MOST_LINES:,} lines. Split it, and import each part.")
    scanner = _Scanner()
    for line in lines_of(text):
        if "|" in line.text:
            scanner.table_row(line)
        else:
            for part in _NEXT_ON_THE_LINE.split(line.text) if ": " in line.text else [line.text]:
                scanner.text_line(line._replace(text=part))
    scanner.start([])
    return scanner.blocks, scanner.prose


@dataclass
class _Scanner:
    blocks: list[Block] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    draft: Draft | None = None
    title: list[str] = field(default_factory=list)  # what the next block will be called, and its variants
    heading: str = ""
    labels: int = 0
    header: dict[str, int] | None = None  # of a table that has a row for each foe: the column of each field

    def text_line(self, line: Line) -> None:
        self.header, text = None, line.text.strip()
        if re.match(r"#+ |##", text):
            self.heading = text.strip("# ")
            self.start([self.heading])
        elif name := _NAME_LABEL.match(text):
            self.start([text[name.end() :].strip('"')])
        elif weapon := weapon_in(text):
            self._arm(weapon)
        elif is_a_kind(text):
            self.prose.append(text)
        elif (flag := _FLAG_LINE.fullmatch(text)) and self.title:
            self.title[0] += f" {flag[1]}"
        elif flag and self.draft:
            self.draft.flags.append(flag[1].lower())
        else:
            front, fields = fields_of(text)
            if not fields:
                self._other_line(line)
            elif re.search(r"[^\W\d_]", front):
                self.start([front])
            for one in fields:
                self._add(line, one.field, one.label, _GAP.split(one.value), one.value)

    def table_row(self, line: Line) -> None:
        if _RULE.fullmatch(line.text):
            return
        inside = line.text.strip().removeprefix("|").removesuffix("|")
        cells = [cell.strip() for cell in inside.split("|")[:_MOST_COLUMNS]]
        first, *values = cells
        if header := _header(cells):
            self.close()
            self.header = header
        elif self.header and not line.starts_paragraph:
            given = {name: cells[column] for name, column in self.header.items() if column < len(cells)}
            self._keep([Block(given.pop("name", ""), f"Line {line.number}", given)])
        elif (kind := field_in_text(first)) != UNUSED or first.endswith(":"):
            self.header = None
            self._add(line, kind, first.rstrip(":"), values, values[0] if values else "")
        elif self.draft and ((not line.starts_paragraph and any(values)) or _LATER_PART.search(first)):
            self.draft.unused.append(first)
        elif first or any(values):
            self.header = None
            self.start([first or self.heading, *values])

    def close(self) -> None:
        if self.draft and self.draft.cells.keys() & CORE and not _is_a_row_of_a_chart(self.draft):
            self._keep(blocks_of(self.draft))
        elif self.draft:
            self.prose += [f"{name} {values[-1]}" for name, values in self.draft.cells.items()]
        self.draft = None

    def _arm(self, weapon: str) -> None:
        """Headings may stand between a block's figures and its attacks, so the block may be closed already."""
        if self.draft and self.draft.cells.keys() & CORE:
            self.close()
        if self.blocks:
            cells = self.blocks[-1].cells
            cells["weapons"] = ", ".join(filter(None, [cells.get("weapons", "")[:LONGEST_LINE], weapon]))

    def _other_line(self, line: Line) -> None:
        """A short one may be the next block's name, and the names of its variants."""
        cells = _GAP.split(line.text.strip())
        is_title = len(cells[0]) <= _LONGEST_TITLE and bool(re.fullmatch(r"(\d+x? )?[^\W\d_].*[^.!?,;]", cells[0]))
        if is_title and line.starts_paragraph and not (self.draft and cells[0][-1].isdigit()):
            self.start(cells)
        elif is_title:
            self._set_title(cells)
        elif not _RULE.fullmatch(line.text):
            self.prose.append(line.text)

    def start(self, title: list[str]) -> None:
        self.close()
        self._set_title(title)

    def _set_title(self, title: list[str]) -> None:
        """An earlier one, which no figures followed, was prose after all."""
        if self.title and self.title[0] != self.heading:
            self.prose.append(self.title[0])
        self.title = title

    def _add(self, line: Line, kind: str, label: str, values: list[str], whole: str) -> None:
        self.labels += 1
        if self.labels > _MOST_LABELS:
            raise Refusal(f"That has more than {_MOST_LABELS:,} labels. Split it, and import each part.")
        if self.draft and kind != UNUSED and self._belongs_to_the_next(kind, label):
            self.close()
        if self.draft is None:
            self.draft = Draft(self.title or [self.heading], f"Line {line.number}")
            self.title = []
        if kind == UNUSED:
            self.draft.unused.append(label)
            self.draft.flags += without_flags(whole)[1] if len(whole) <= _LONGEST_TITLE else []
        elif kind not in self.draft.cells or label.lower() == "main body":
            self.draft.cells[kind] = [*values, whole]

    def _belongs_to_the_next(self, kind: str, label: str) -> bool:
        assert self.draft
        held = self.draft.cells
        if label.lower() == "main body":
            self.title = []  # those were the other locations
            return False
        return kind in CORE and (kind in held or bool(self.title and len(held) > 2))

    def _keep(self, blocks: list[Block]) -> None:
        self.blocks += blocks
        if len(self.blocks) > MOST_BLOCKS:
            raise Refusal(TOO_MANY)


def _is_a_row_of_a_chart(draft: Draft) -> bool:
    """`Hit Dice 6 7 8 9`, under a dragon's ages."""
    return draft.cells.keys() == {"hd"} and len(draft.cells["hd"][-1].split()) > 3


def _header(cells: list[str]) -> dict[str, int] | None:
    """The columns of a row that names a foe's name and at least one of its main figures."""
    known = sorted((found[1], found[0], column) for column, cell in enumerate(cells) if (found := column_of(cell)))
    columns = {name: column for _, name, column in reversed(known)}
    return columns if "name" in columns and columns.keys() & CORE else None
