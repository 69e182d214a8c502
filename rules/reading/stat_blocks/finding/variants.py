"""A stat block's columns, each of which is a variant and a foe of its own."""

import re

from rules.reading.stat_blocks.block import Block
from rules.reading.stat_blocks.finding.labelled import Labelled
from rules.reading.stat_blocks.finding.open_block import OpenBlock
from rules.reading.stat_blocks.finding.titles import read_title, split_off_flags, variant_name

_CLASS_AND_LEVEL = re.compile(r": ([^:(]{1,30}\d[^:(]{0,30})[;,]$")  # Bran: Fighter 2;
# A PDF reader copies columns with one space between them: `1d6 1d8/1d8 or 2d4`.
_FLAT_GAP = re.compile(r"(?<=[\d)\]]) (?=[-+]?\d|[A-Z]\d)(?![^(\[]*[)\]])")


def blocks_of(opened: OpenBlock) -> list[Block]:
    """A block for each of the open block's columns."""
    title, *variants = opened.title
    variants = [variant for variant in variants if variant.strip("- ")]
    columns = {name: [cell for cell in one.columns if cell] for name, one in opened.values.items()}
    width = min((len(columns[name]) for name in ("ac", "hd") if name in columns), default=1)
    if width == 1 and not variants and (flat := _flat_columns(opened.values)):
        columns, width = flat, len(flat["ac"])
        words = title.split()
        if len(words) > width:
            title, variants = " ".join(words[:-width]), words[-width:]
    width = max(width, len(variants))
    if width == 1 or all(len(row) <= 1 for row in columns.values()):
        cells = {name: one.value for name, one in opened.values.items()}
        return [_block(variant_name(title, variants[0]) if variants else title, opened, cells)]
    variants += [str(number) for number in range(len(variants) + 1, width + 1)]
    blocks = []
    for column, variant in enumerate(variants):
        cells = {name: _cell(row, column, width) for name, row in columns.items()}
        blocks.append(_block(variant_name(title, variant), opened, cells))
    return blocks


def _flat_columns(values: dict[str, Labelled]) -> dict[str, list[str]] | None:
    """The values cut at single spaces, if that gives several ACs and as many Hit Dice."""
    split = {name: _FLAT_GAP.split(one.value) for name, one in values.items()}
    return split if len(split.get("ac", ())) == len(split.get("hd", ())) > 1 else None


def _cell(row: list[str], column: int, width: int) -> str:
    """One column's cell. A row with a single cell gives it to every column."""
    if len(row) >= width:
        return row[column]
    if len(row) <= 1:
        return "".join(row)
    return "? " + " | ".join(row)  # which is whose cannot be told, so the mark makes it unreadable and earns a warning


def _block(title: str, opened: OpenBlock, cells: dict[str, str]) -> Block:
    if rank := _CLASS_AND_LEVEL.search(title):
        title = title[: rank.start()]
        opened.unused.append(rank[1])
    name, count, flags = read_title(title)
    flags += opened.flags
    for key in cells.keys() - {"note"}:
        cells[key], its_flags = split_off_flags(cells[key])
        flags += its_flags
    return Block(name, opened.place, cells=cells | dict.fromkeys(flags, "yes"), count=count, unused=opened.unused)
