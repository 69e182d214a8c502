"""One monster's figures as its source has them, and what comes of reading them."""

from dataclasses import dataclass, field

from rules.model.sheet import Foe

LONGEST_CELL = 500  # the rest is dropped, since nothing that is kept comes near it
MOST_ROWS = 10_000  # of a spreadsheet, blank ones included
MOST_COLUMNS = 200
MOST_BLOCKS = 2000
TOO_MANY = f"That file has more than {MOST_BLOCKS:,} entries. Split it, and import each part."


@dataclass(slots=True)
class Block:
    name: str
    place: str  # where a person would find it, such as `Row 5`
    cells: dict[str, str] = field(default_factory=dict)  # by field: the text, not yet read
    count: str = "1"
    unused: list[str] = field(default_factory=list)  # labels and words that mean nothing here
    warnings: list[str] = field(default_factory=list)  # about figures that reached no cell


@dataclass(frozen=True, slots=True)
class ReadFoe:
    """A block's foe. Each warning names a figure that was left out, or that had to be chosen."""

    place: str
    foe: Foe
    warnings: tuple[str, ...] = ()
