"""What the GM should know about a block, collected while its cells are read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules.games.sheets import FIGURES
from rules.reading.labels import TITLES, WORN
from rules.reading.stat_blocks.fields.numbers import Warn
from rules.refusal import Refusal

_TITLES_IN_TEXT = {WORN: "Armor", "multiattack": "Multiattack"}


@dataclass
class Remarks:
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # words that are no figures, for the foe's note

    @contextmanager
    def about(self, field: str) -> Iterator[Warn]:
        """Give a way to warn about a field, and turn a refusal inside into a warning that it was left out."""
        title = _title(field)
        try:
            yield lambda text: self.warnings.append(f"{title}: {text}")
        except Refusal as refusal:
            self.warnings.append(f"{title} left out: {refusal}")


def _title(field: str) -> str:
    if field in FIGURES:
        return FIGURES[field].title
    if field in _TITLES_IN_TEXT:
        return _TITLES_IN_TEXT[field]
    return TITLES[field][0] if field in TITLES else field
