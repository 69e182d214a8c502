"""Recognising a table's header row, and what each column holds."""

import re
from collections.abc import Sequence

from rules.games.sheets import FIGURES
from rules.refusal import Refusal
from rules.words import keyword, quoted

# Where a table has two columns for one field, the title that comes first here wins.
TITLES = {
    "name": (
        "Name",
        "Names",
        "Monster Name",
        "Creature Name",
        "Foe Name",
        "NPC Name",
        "Monster",
        "Creature",
        "Foe",
        "Enemy",
        "NPC",
    ),
    **{name: figure.columns for name, figure in FIGURES.items()},
    "traits": ("Traits", "Trait", "Proficiencies"),
    "move": ("Move",),
    "action": ("Action",),
    "note": ("Notes", "Note", "Comments", "Comment", "Remarks"),
}
_KNOWN = {keyword(title): (field, rank) for field, titles in TITLES.items() for rank, title in enumerate(titles)}
_LONGEST_TITLE = 40
_ASIDE = re.compile(r"[(\[].*")


def breadth(cells: Sequence[str]) -> int:
    """How many fields the row names. It is 0 unless the row is a header: a name and something else."""
    fields = {known[0] for cell in cells if (known := _recognise(cell))}
    return len(fields) if "name" in fields and len(fields) > 1 else 0


def find_columns(header: Sequence[str]) -> dict[str, int]:
    """The column that holds each field."""
    found = sorted((known, index) for index, cell in enumerate(header) if (known := _recognise(cell)))
    columns: dict[str, int] = {}
    for known, index in found:
        first = columns.setdefault(known[0], index)
        if first != index and _recognise(header[first]) == known:
            titles = f"{quoted(header[first])} and {quoted(header[index])}"
            raise Refusal(f"The columns {titles} mean the same. Rename or delete one of them.")
    return columns


def _recognise(title: str) -> tuple[str, int] | None:
    if not title or len(title) > _LONGEST_TITLE:
        return None
    return _KNOWN.get(keyword(title)) or _KNOWN.get(keyword(_ASIDE.sub("", title)))
