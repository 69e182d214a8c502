"""Reading the file of `/bestiary import`. Its content decides the format, since files are often misnamed."""

import re
from pathlib import PurePath

from bot.files.delimited import has_header, split_rows
from bot.files.encoding import decode
from bot.files.json_text import records_of, split_records
from bot.files.kinds import check_readable, is_workbook
from bot.files.reading import Found, Reading, Tally
from bot.files.records import read_records
from bot.files.spreadsheets import read_tables
from bot.files.workbook import open_sheets
from bot.files.yaml_text import STATBLOCK_FENCE, load_yaml, split_yaml
from rules.reading.foe_line import LONGEST_LINE
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.fields.scales import Scale
from rules.reading.stat_blocks.text import find_blocks
from rules.refusal import Refusal
from rules.words import counted, listed, quoted

__all__ = ["Reading", "is_structured", "read_attached", "read_bestiary", "without_fences"]

# An optional comment, and then {" or [{. A bracket alone is not enough, because a table's title may be [Draft].
_JSON = re.compile(r"""\s*+(//.*+\s*+)?(\{\s*["'}]|\[\s*[\[\]{])""")
_FENCE = re.compile(r"^```(\w*$)?|```$", re.MULTILINE)
_BYTES_IN_A_CHARACTER = 4  # at most
_JSON_ENDINGS = (".json", ".jsonl", ".ndjson", ".db")


def read_attached(filename: str, data: bytes, vocabulary: Vocabulary, scale: Scale | None) -> str | Reading:
    """A file that stands in for a paste. Its text, if that could have been pasted, or else the foes in it."""
    if len(data) <= _BYTES_IN_A_CHARACTER * LONGEST_LINE and not is_workbook(data):
        text = without_fences(decode(data, Tally()))
        fits_a_paste = text.strip() and len(text) <= LONGEST_LINE
        if fits_a_paste and not is_structured(filename, text) and not has_header(text):
            return text
    return read_bestiary(filename, data, vocabulary, scale)


def is_structured(filename: str, text: str) -> bool:
    """Whether it is JSON, or holds foes in YAML."""
    bare = without_fences(text)
    if _is_json(filename, bare):
        return True
    pieces, _ = split_yaml(filename, bare)
    return bool(pieces)


def without_fences(text: str) -> str:
    """The text without the marks of a code block, left over from a chat message. Those of a statblock stay."""
    return text if STATBLOCK_FENCE.search(text) else _FENCE.sub("", text)


def read_bestiary(filename: str, data: bytes, vocabulary: Vocabulary, scale: Scale | None = None) -> Reading:
    """The foes in a file, or a refusal. It may take seconds, so call it in a worker thread."""
    check_readable(filename, data)
    tally = Tally()
    if is_workbook(data):
        read_tables(open_sheets(data, tally), vocabulary, tally)
    else:
        _read_text(filename, without_fences(decode(data, tally)), vocabulary, tally)
    reading = tally.reading(vocabulary, scale)
    if not (reading.foes or reading.characters or reading.skipped):
        raise Refusal(f"{quoted(filename)} holds no foes. Give each a stat block, or a row below a header.")
    return reading


def _read_text(filename: str, text: str, vocabulary: Vocabulary, tally: Tally) -> None:
    if _is_json(filename, text):
        read_records(split_records(text), "JSON", vocabulary, tally)
        return
    pieces, around = split_yaml(filename, text)
    if pieces:
        _read_yaml(filename, pieces, vocabulary, tally)
        if around.strip() and not _read_stat_blocks(_FENCE.sub("", around), vocabulary, tally):
            tally.note("The text around the YAML was passed over.")
    elif text.strip():
        has_blocks = not has_header(text) and _read_stat_blocks(text, vocabulary, tally)
        if not has_blocks:
            read_tables([split_rows(text)], vocabulary, tally)


def _read_yaml(filename: str, pieces: list[str], vocabulary: Vocabulary, tally: Tally) -> None:
    records = records_of(load_yaml(pieces))
    if len(records) == 1:
        [(_, only)] = records
        if isinstance(only, dict):
            only.setdefault("npc", PurePath(filename).stem)  # a note's title, under the least exact key for a name
    read_records(records, "YAML", vocabulary, tally)


def _is_json(filename: str, text: str) -> bool:
    opens_a_bracket = text.lstrip().startswith(("{", "["))
    return bool(_JSON.match(text)) or (opens_a_bracket and filename.lower().endswith(_JSON_ENDINGS))


def _read_stat_blocks(text: str, vocabulary: Vocabulary, tally: Tally) -> bool:
    """Tally the text's stat blocks, and return whether there were any."""
    found = find_blocks(text, vocabulary)
    tally.skipped += found.skipped
    for block in found.blocks:
        tally.keep(Found(block))
    if unused := dict.fromkeys(quoted(label) for block in found.blocks for label in block.unused):
        tally.note(f"Lines and columns that were ignored: {listed(unused)}.")
    if found.blocks and found.prose:
        lines = counted(len(found.prose), "line")
        tally.note(f"Passed over as no part of a stat block: {lines}, such as {quoted(found.prose[-1])}.")
    return bool(found.blocks)
