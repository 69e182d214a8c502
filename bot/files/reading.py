"""What came of reading a bestiary file, and the tally that every format fills in."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rules.model.sheet import Foe
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY, Block, ReadFoe
from rules.reading.stat_blocks.fields.scales import Scale, conversion_notes, own_scale, scales_of
from rules.reading.stat_blocks.foes import read_block
from rules.refusal import Refusal
from rules.words import LONGEST_NAME, quoted

_MOST_NOTES = 50


@dataclass(frozen=True)
class Reading:
    """What a bestiary file gave."""

    foes: list[Foe]
    characters: list[Foe]
    skipped: list[str]  # each with its place and its cause
    notes: list[str]  # about the file
    warnings: list[str]  # about one foe each


@dataclass(frozen=True, slots=True)
class Found:
    block: Block
    scale: Scale | None = None  # if its format settles that
    is_character: bool = False


class Tally:
    """Collects a file's blocks. They are all counted before any is read."""

    def __init__(self) -> None:
        self._found: list[Found] = []
        self.skipped: list[str] = []
        self._notes: dict[str, None] = {}

    @contextmanager
    def entry(self, place: str) -> Iterator[None]:
        """Skip this one entry if it is refused, so that the rest of the file is still read."""
        try:
            yield
        except Refusal as refusal:
            self.skipped.append(f"{place}: {refusal}")

    def keep(self, found: Found) -> None:
        self._found.append(found)

    def note(self, text: str) -> None:
        if len(self._notes) < _MOST_NOTES:
            self._notes[text] = None

    @property
    def notes(self) -> list[str]:
        return list(self._notes)

    def reading(self, vocabulary: Vocabulary, scale: Scale | None) -> Reading:
        if len(self._found) + len(self.skipped) > MOST_BLOCKS:
            raise Refusal(TOO_MANY)
        own = own_scale(vocabulary)
        worked_out = iter(scales_of([one.block for one in self._found if one.scale is None], scale, own))
        scales = [one.scale or next(worked_out) for one in self._found]
        foes: dict[str, ReadFoe] = {}
        characters: dict[str, ReadFoe] = {}
        warnings: list[str] = []
        for found, its_scale in zip(self._found, scales, strict=True):
            kept = characters if found.is_character else foes
            with self.entry(found.block.place):
                read = _with_a_free_name(read_block(found.block, vocabulary, its_scale), kept)
                kept[read.foe.name.casefold()] = read
                warnings += read.warnings
        return Reading(
            foes=[Foe(read.foe.name, read.foe.sheet) for read in foes.values()],
            characters=[Foe(read.foe.name, read.foe.sheet) for read in characters.values()],
            skipped=self.skipped,
            notes=[*conversion_notes(scales, own), *self._notes],
            warnings=warnings,
        )


def _with_a_free_name(read: ReadFoe, kept: dict[str, ReadFoe]) -> ReadFoe:
    """Refuse a foe whose name is taken, unless its Hit Dice tell it apart. `kept` is by casefolded name."""
    if namesake := kept.get(read.foe.name.casefold()):
        read = _told_apart(read, namesake)
    if first := kept.get(read.foe.name.casefold()):
        twice = f"{quoted(read.foe.name)} appears twice, and the first was kept ({first.place})."
        raise Refusal(f"{twice} Rename one of them.")
    return read


def _told_apart(read: ReadFoe, namesake: ReadFoe) -> ReadFoe:
    """Add the Hit Dice to the name, if they differ. Books give one name to several sizes of a monster."""
    hit_dice = read.foe.sheet.hd
    name = f"{read.foe.name} ({hit_dice} HD)"
    if hit_dice in (None, namesake.foe.sheet.hd) or len(name) > LONGEST_NAME:
        return read
    return ReadFoe(read.place, Foe(name, read.foe.sheet), (*read.warnings, f"{name} is a second {read.foe.name}."))
