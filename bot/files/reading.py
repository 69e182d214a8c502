"""What came of reading a bestiary file, and the tally that every format fills in."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules.model.stats import Foe
from rules.refusal import Refusal
from rules.words import quoted

MOST_FOES = 2000  # those that are skipped count too
TOO_MANY = f"That file has more than {MOST_FOES:,} entries. Split it, and import each part."
_MOST_NOTES = 50


@dataclass(frozen=True)
class Reading:
    """Each line of `skipped` gives a place and a cause. `notes` tell what was left out of the foes that were read."""

    foes: list[Foe]
    skipped: list[str]
    notes: list[str]


class Tally:
    def __init__(self) -> None:
        self._foes: list[Foe] = []
        self._places: dict[str, str] = {}
        self._skipped: list[str] = []
        self._notes: dict[str, None] = {}

    @contextmanager
    def entry(self, place: str) -> Iterator[None]:
        """A refusal inside skips this one entry, and the file is read on."""
        if len(self._foes) + len(self._skipped) >= MOST_FOES:
            raise Refusal(TOO_MANY)
        try:
            yield
        except Refusal as refusal:
            self._skipped.append(f"{place}: {refusal}")

    def keep(self, place: str, foe: Foe) -> None:
        if first := self._places.get(foe.name.casefold()):
            raise Refusal(f"{quoted(foe.name)} appears twice, and the first was kept ({first}). Rename one of them.")
        self._places[foe.name.casefold()] = place
        self._foes.append(foe)

    def note(self, text: str) -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes[text] = None

    def reading(self) -> Reading:
        return Reading(self._foes, self._skipped, list(self._notes))
