"""Writing foes as a line that reads back the same."""

import re
from collections.abc import Collection
from dataclasses import replace

from rules.games.figure import Figure, Number
from rules.games.sheets import FIGURES
from rules.model.declarations import SLOTS
from rules.model.sheet import Foe, Sheet
from rules.reading.foe_line import Entry, read_entries
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal


def write_foe(foe: Foe) -> str:
    return write_entry(Entry(foe.name, foe.sheet, str(foe.count)))


def write_entry(entry: Entry) -> str:
    name = entry.name if re.fullmatch(r"[^\W\d_]{2,}", entry.name) else f'"{entry.name}"'
    count = [] if entry.count == "1" else [entry.count]
    return " ".join([*count, name, *sheet_words(entry.sheet)])


def sheet_words(sheet: Sheet) -> list[str]:
    words = []
    for key, value in sheet.given().items():
        if key in FIGURES:
            words.append(_figure_words(FIGURES[key], value))
        elif key == "traits":
            words += value
        elif key in SLOTS:
            # Without its prefix, a move such as maneuver would read back as the action of that name.
            words.append(f"move:{value}" if key == "move" and value != "move" else value)
        elif value is True:
            words.append(key)
    return words


def _figure_words(figure: Figure, value: str) -> str:
    if isinstance(figure, Number):
        return f"{figure.keyword} {value.replace(' ', '')}"
    needs_quotes = re.search("[ ,;]", value) or not figure.fits(value)
    return f'{figure.keyword} "{value}"' if needs_quotes else f"{figure.keyword} {value}"


def reworded(line: str, old: Vocabulary, new: Vocabulary, saved: Collection[str]) -> str:
    """A line that names the same foes under new keywords. It is as it was, unless they would change its meaning."""
    before = _entries_or_none(line, old, saved)
    if before is None or before == _entries_or_none(line, new, saved):
        return line
    return ", ".join(write_entry(replace(entry, sheet=_known(entry.sheet, new))) for entry in before)


def _known(sheet: Sheet, vocabulary: Vocabulary) -> Sheet:
    traits = tuple(trait for trait in sheet.traits or () if trait in vocabulary.traits)
    return replace(vocabulary.understood(sheet), traits=traits or None)


def _entries_or_none(line: str, vocabulary: Vocabulary, saved: Collection[str]) -> list[Entry] | None:
    try:
        return read_entries(line, vocabulary, saved)
    except Refusal:
        return None
