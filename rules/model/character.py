"""A member of a campaign's party."""

from dataclasses import dataclass, field

from rules.model.stats import Stats


@dataclass(frozen=True, slots=True)
class Character:
    """A member of a campaign's party. A fight holds a copy of it."""

    name: str
    stats: Stats = field(default_factory=Stats)
    owner: int | None = None
    borrower: int | None = None
    away: bool = False
    id: int = 0  # ties it to its copies, whatever it or they are renamed to
