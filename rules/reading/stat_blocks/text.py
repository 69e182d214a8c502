"""Whether a text holds stat blocks, and which: the way in to `finding`, for a paste and for a file."""

import re
from collections.abc import Collection

from rules.reading.keywords import Vocabulary
from rules.reading.labels import LONG_LABELS
from rules.reading.plurals import one_of
from rules.reading.stat_blocks.block import LONGEST_CELL, Block
from rules.reading.stat_blocks.fields.hit_points import points_for_each
from rules.reading.stat_blocks.finding.lines import lines_of
from rules.reading.stat_blocks.finding.scanner import Scanner
from rules.reading.stat_blocks.finding.titles import LONGEST_TITLE
from rules.reading.stat_blocks.foes import drop_other_meanings
from rules.refusal import Refusal

MOST_LINES = 150_000

_QUOTED_NAME = re.compile(r'["“„][^"“”\n]{1,32}["“”]')
# A label that ends with its keyword tells nothing: `Max hp 5` is a line of foes.
_TELLING_LABELS = [
    label
    for label, keyword in LONG_LABELS.items()
    if keyword in ("ac", "hd", "hp", "attacks", "hf") and not label.lower().endswith(keyword)
]
_MARKS_OF_A_BLOCK = (
    r"[^\s:]: *(?:AC|HD|[MS]\.?D\.?C)\b",  # Imp: AC
    r"[,;(\[] *(?:AC|HD):? ?[-\d½]",  # Imp (AC 2
    rf"\b(?i:{'|'.join(_TELLING_LABELS)})\W*[:\t|\d]",
    r"^\W*(?:AC|HD|[MS]\.?D\.?C\.?)\W*[:\t|\d]",  # a line that starts with AC 2
    r"^\s*\|.*\|",  # a row of a Markdown table
    r"\bTHAC0\b|#AT",
)
_MARK_OF_A_BLOCK = re.compile("|".join(_MARKS_OF_A_BLOCK), re.MULTILINE)


def looks_like_blocks(text: str) -> bool:
    """Whether the text has marks that no line of foes does."""
    return bool(_MARK_OF_A_BLOCK.search(_QUOTED_NAME.sub("name", text).replace("\u00a0", " ")))


def find_blocks(text: str, vocabulary: Vocabulary, saved: Collection[str] = ()) -> Scanner:
    """The text, sorted into blocks, prose and skipped rows. `saved` holds a bestiary's casefolded names."""
    if text.count("\n") > MOST_LINES:
        raise Refusal(f"That has more than {MOST_LINES:,} lines. Split it, and import each part.")
    scanner = Scanner()
    for line in lines_of(text):
        scanner.read(line)
    scanner.finish()
    for rows in scanner.tables:
        drop_other_meanings(rows, vocabulary)
    _name_groups_singly(scanner.blocks, saved)
    return scanner


def _name_groups_singly(blocks: list[Block], saved: Collection[str]) -> None:
    """Turn `Kobolds (3)` into three of Kobold, unless Kobolds is saved, or another block is called Kobold."""
    taken = {block.name.casefold() for block in blocks}
    for block in blocks:
        if len(block.name) <= LONGEST_TITLE and _is_a_group(block) and block.name.casefold() not in saved:
            member = one_of(block.name)
            if member.casefold() not in taken:
                block.name = member


def _is_a_group(block: Block) -> bool:
    """Whether it gives a number of foes, or HP for each of several."""
    try:
        return block.count != "1" or bool(points_for_each(block.cells.get("hp", "")[:LONGEST_CELL]))
    except Refusal:
        return False
