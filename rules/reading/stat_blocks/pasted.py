"""What a GM types or pastes into a command or a form: a line of foes, or stat blocks."""

from collections.abc import Collection
from dataclasses import replace

from rules.games.sheets import FIGURES
from rules.games.weapon_reading import ranged_hint, read_weapons
from rules.reading.foe_line import LONGEST_LINE, MOST_ENTRIES, Entry, read_entries
from rules.reading.keywords import Vocabulary
from rules.reading.loose_powers import loose_power_warnings
from rules.reading.sheet_words import words_after_points
from rules.reading.stat_blocks.block import Block
from rules.reading.stat_blocks.fields.scales import Scale, conversion_notes, converted, own_scale, scales_of
from rules.reading.stat_blocks.finding.fifth_edition import gist, is_a_statistic
from rules.reading.stat_blocks.foes import read_block
from rules.reading.stat_blocks.text import find_blocks, looks_like_blocks
from rules.refusal import Refusal
from rules.words import listed, quoted


def read_pasted(
    text: str, vocabulary: Vocabulary, scale: Scale | None = None, saved: Collection[str] = ()
) -> tuple[list[Entry], list[str]]:
    """The entries, and what the GM should know: conversions, warnings, and the words that were not used.

    `saved` holds a bestiary's casefolded names.
    """
    if looks_like_blocks(text[: LONGEST_LINE + 1]):
        return _read_blocks(text, vocabulary, scale, saved)
    loose_powers = loose_power_warnings(text, vocabulary, saved)
    own = own_scale(vocabulary)
    entries = _on_own_scale(read_entries(text, vocabulary, saved), scale or own, own)
    warnings = [*loose_powers, *_stray_words(entries), *_unmarked_missiles(entries)]
    return entries, [*conversion_notes([scale or own], own), *warnings]


def _on_own_scale(entries: list[Entry], scale: Scale, own: Scale) -> list[Entry]:
    return [replace(entry, sheet=converted(entry.sheet, scale, own)) for entry in entries]


def _stray_words(entries: list[Entry]) -> list[str]:
    """A warning for words that were read as a part of HP. Release 1.0.0 took such a line, so it is not refused."""
    return [
        f"{entry.name}: {quoted(stray)} is not a figure here, and was not used."
        for entry in entries
        if (stray := words_after_points(entry.sheet))
    ]


def _unmarked_missiles(entries: list[Entry]) -> list[str]:
    """A hint for each foe with a bow or the like that was not typed as ranged."""
    return [
        f"{entry.name}: {hint}"
        for entry in entries
        if entry.sheet.weapons and (hint := ranged_hint(read_weapons(entry.sheet.weapons)))
    ]


def _read_blocks(
    text: str, vocabulary: Vocabulary, scale: Scale | None, saved: Collection[str]
) -> tuple[list[Entry], list[str]]:
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is too long. Paste up to {LONGEST_LINE:,} characters, or use /bestiary import.")
    found = find_blocks(text, vocabulary, saved)
    if len(found.blocks) > MOST_ENTRIES:
        raise Refusal(f"That has over {MOST_ENTRIES} stat blocks. Paste fewer, or use /bestiary import.")
    if not found.blocks:
        raise Refusal("No stat block was found in that. One has a name, and then AC, Hit Dice, HP, S.D.C. or M.D.C.")
    own = own_scale(vocabulary)
    scales = scales_of(found.blocks, scale, own)
    entries, remarks = [], [*conversion_notes(scales, own), *found.skipped]
    for block, its_scale in zip(found.blocks, scales, strict=True):
        entry, warnings = _entry_of(block, vocabulary, its_scale)
        entries.append(entry)
        remarks += warnings
    unused = [label for block in found.blocks for label in block.unused]
    for line in found.prose:
        if typed := _typed_entries(line, vocabulary, saved):
            entries += _on_own_scale(typed, scale or own, own)
        elif words := gist(line):
            unused.append(words)
    if unused:
        remarks.append(f"Not used: {listed(dict.fromkeys(unused))}.")
    return entries, remarks


def _entry_of(block: Block, vocabulary: Vocabulary, scale: Scale) -> tuple[Entry, tuple[str, ...]]:
    """A block's entry and its warnings. If it gives no number of foes, there is one for each of its HP."""
    try:
        read = read_block(block, vocabulary, scale)
    except Refusal as refusal:
        raise Refusal(f"The stat block on {block.place.lower()}: {refusal}") from None
    foe = read.foe
    count = str(len(foe.hp_of_each)) if foe.hp_of_each and block.count == "1" else block.count
    return Entry(foe.name, foe.sheet, count=count, hp_of_each=foe.hp_of_each), read.warnings


def _typed_entries(line: str, vocabulary: Vocabulary, saved: Collection[str]) -> list[Entry]:
    """The entries of a line of foes that stands among the blocks. Prose has none."""
    if is_a_statistic(line):
        return []
    try:
        entries = read_entries(line, vocabulary, saved)
    except Refusal:
        return []
    return entries if all(_is_a_foe(entry, saved) for entry in entries) else []


def _is_a_foe(entry: Entry, saved: Collection[str]) -> bool:
    """Whether it is more than a few words, which would read as a name whatever they were."""
    if entry.name.casefold() in saved or entry.sheet.given().keys() & FIGURES.keys():
        return True
    return entry.name.istitle() and (entry.count != "1" or bool(entry.sheet.hidden))
