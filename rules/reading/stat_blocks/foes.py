"""The last stage: blocks into foes, each with a name, a sheet and its warnings."""

import re
from collections.abc import Sequence
from textwrap import shorten

from rules.games.sheets import check_sheet
from rules.model.sheet import Foe
from rules.reading.keywords import FLAGS, Vocabulary
from rules.reading.labels import LOOSE_FIELDS, is_a_label
from rules.reading.stat_blocks.block import LONGEST_CELL, Block, ReadFoe
from rules.reading.stat_blocks.fields.numbers import is_blank
from rules.reading.stat_blocks.fields.scales import Scale
from rules.reading.stat_blocks.sheet_reader import SheetReader
from rules.refusal import Refusal
from rules.words import DASHES, LONGEST_NAME, quoted, tidy, valid_name

_MOST_WARNINGS = 12  # from finding one block
_MOST_TRIED = 20  # of the different cells of a column that may mean something else
_WRAPPED_IN_DASHES = re.compile(f"^[-{DASHES}] (.*) [-{DASHES}]$")  # a cell that spans several columns
_BONUS_FIRST = re.compile(r"([-+]\d\d?), *(.+)")  # +3, 2 × claw (1d4)


def read_block(block: Block, vocabulary: Vocabulary, scale: Scale) -> ReadFoe:
    """Read a block's cells into a foe. Refuses only a block with no name, or with no figure at all."""
    if not tidy(block.name):
        raise Refusal("It has no name. Give it one.")
    whole_name = tidy(block.name[:LONGEST_CELL]).strip("*")
    name = valid_name(_shortened(whole_name))
    bare = {field: _WRAPPED_IN_DASHES.sub(r"\1", cell[:LONGEST_CELL]) for field, cell in block.cells.items()}
    filled = {field: cell for field, cell in bare.items() if not is_blank(cell)}
    reader = SheetReader(_with_the_bonus_apart(filled), vocabulary, scale)
    sheet = reader.sheet()
    if not sheet.given().keys() - set(FLAGS):
        cause = reader.warnings[0] if reader.warnings else "Give it at least one, unless it is a heading."
        raise Refusal(f"{quoted(name)} has no figures. {cause}")
    check_sheet(sheet)
    if len(whole_name) > LONGEST_NAME:
        reader.warnings.append(f"Name: it was shortened to {LONGEST_NAME} characters.")
    if is_a_label(name):
        reader.warnings.append("Name: it looks like a label. Put the name on the line above the figures.")
    reader.warnings += block.warnings[:_MOST_WARNINGS]
    foe = Foe(name, sheet, hp_of_each=reader.hp_of_each)
    return ReadFoe(block.place, foe, tuple(f"{name}, {warning}" for warning in reader.warnings))


def drop_other_meanings(rows: Sequence[Block], vocabulary: Vocabulary) -> dict[str, str]:
    """Drop each column of which no cell can be read, such as a Move of 120'. Returns one cell of each, by field."""
    dropped = {}
    for field in LOOSE_FIELDS:
        filled = [row for row in rows if field in row.cells and not is_blank(row.cells[field])]
        tried = list(dict.fromkeys(row.cells[field] for row in filled))[:_MOST_TRIED]
        if tried and not any(SheetReader({field: cell}, vocabulary, "acks").sheet().given() for cell in tried):
            dropped[field] = tried[0]
            for row in filled:
                del row.cells[field]
                row.unused.append(field.capitalize())
    return dropped


def _with_the_bonus_apart(cells: dict[str, str]) -> dict[str, str]:
    """The cells, with a bonus that leads the attacks as a cell of its own."""
    match = _BONUS_FIRST.fullmatch(cells.get("attacks", ""))
    if not match or "attack_bonus" in cells:
        return cells
    return cells | {"attack_bonus": match[1], "attacks": match[2]}


def _shortened(name: str) -> str:
    if len(name) <= LONGEST_NAME:
        return name
    whole_words = shorten(name.replace("(", "").replace(")", ""), LONGEST_NAME, placeholder="").rstrip(" ,")
    return whole_words or name[:LONGEST_NAME]
