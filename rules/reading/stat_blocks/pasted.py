"""What a GM types or pastes into a command or a form: a line of foes, or stat blocks."""

from collections.abc import Collection
from dataclasses import replace

from rules.games.sheets import FIGURES
from rules.reading.foe_line import LONGEST_LINE, MOST_ENTRIES, Entry, read_entries
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.foes import conversion, read_block
from rules.reading.stat_blocks.scales import Scale, converted, own_scale, scales_of
from rules.reading.stat_blocks.text import find_blocks, looks_like_blocks
from rules.refusal import Refusal
from rules.words import listed, quoted


def read_pasted(
    text: str, vocabulary: Vocabulary, scale: Scale | None = None, saved: Collection[str] = ()
) -> tuple[list[Entry], list[str]]:
    """The entries, and what the GM should know: conversions, warnings, and the words that were not used."""
    if looks_like_blocks(text[: LONGEST_LINE + 1]):
        return _read_blocks(text, vocabulary, scale, saved)
    entries = read_entries(text, vocabulary, saved)
    if scale is None:
        return entries, []
    own = own_scale(vocabulary)
    return [replace(entry, sheet=converted(entry.sheet, scale, own)) for entry in entries], conversion([scale], own)


def _read_blocks(
    text: str, vocabulary: Vocabulary, scale: Scale | None, saved: Collection[str]
) -> tuple[list[Entry], list[str]]:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is too long. Paste up to {LONGEST_LINE:,} characters, or use /bestiary import.")
    blocks, prose = find_blocks(text)
    if not 0 < len(blocks) <= MOST_ENTRIES:
        raise Refusal("No stat block was found in that. One has a name, and then AC, Hit Dice, HP, S.D.C. or M.D.C.")
    own = own_scale(vocabulary)
    scales = scales_of(blocks, scale, own)
    entries, remarks = [], conversion(scales, own)
    for block, its_scale in zip(blocks, scales, strict=True):
        try:
            read = read_block(block, vocabulary, its_scale)
        except Refusal as refusal:
            raise Refusal(f"The stat block on {block.place.lower()}: {refusal}") from None
        members = len(read.foe.hp_of_each)
        count = str(members) if members and block.count == "1" else block.count
        entries.append(Entry(read.foe.name, read.foe.sheet, count, read.foe.hp_of_each))
        remarks += read.warnings
    unused = [label for block in blocks for label in block.unused]
    for line in prose:
        typed = _typed_entries(line, vocabulary, saved)
        entries += (replace(entry, sheet=converted(entry.sheet, scale or own, own)) for entry in typed)
        unused += [] if typed else [quoted(line)]
    if unused:
        remarks.append(f"Not used: {listed(dict.fromkeys(unused))}.")
    return entries, remarks


def _typed_entries(line: str, vocabulary: Vocabulary, saved: Collection[str]) -> list[Entry]:
    """A line of foes among the blocks. It is told from prose by what `_is_a_foe` asks of each."""
    try:
        entries = read_entries(line, vocabulary, saved)
    except Refusal:
        return []
    return entries if all(_is_a_foe(entry, saved) for entry in entries) else []


def _is_a_foe(entry: Entry, saved: Collection[str]) -> bool:
    if entry.name.casefold() in saved or entry.sheet.given().keys() & FIGURES.keys():
        return True
    return entry.name.istitle() and (entry.count != "1" or bool(entry.sheet.hidden))
