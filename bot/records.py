"""What the bot keeps besides the encounter itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from rules.model.character import Character
from rules.model.encounter import Encounter
from rules.model.settings import HouseRules
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.keywords import Vocabulary

# A character before and after a change. It is missing on one side if it joined or left the party.
PartyChange: TypeAlias = tuple[Character | None, Character | None]


@dataclass(frozen=True, slots=True)
class Campaign:
    id: int
    name: str
    system: str
    gms: tuple[int, ...] = ()
    gm_roles: tuple[int, ...] = ()
    house: HouseRules = field(default_factory=HouseRules)
    party: tuple[Character, ...] = ()

    @property
    def has_gm(self) -> bool:
        return bool(self.gms or self.gm_roles)

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.house, self.system)

    def character(self, name: str) -> Character | None:
        return next((one for one in self.party if one.name.casefold() == name.casefold()), None)

    def with_party_change(self, before: Character | None, after: Character | None) -> "Campaign":
        party = [after if one == before else one for one in self.party] if before else [*self.party, after]
        return replace(self, party=tuple(one for one in party if one))


@dataclass(frozen=True, slots=True)
class Server:
    """A server's campaigns. `channels` maps a channel or thread to its campaign's id."""

    campaigns: Mapping[int, Campaign]
    channels: Mapping[int, int]


@dataclass(frozen=True, slots=True)
class Fight:
    """An encounter in its channel, with the few things that undo does not take back."""

    id: int
    campaign: int
    channel: int
    encounter: Encounter
    revision: int = 0
    moves: int = 0  # how often the clock has moved, either way; it dates the board's buttons
    rolled: int = 0  # the last round whose roll the table has seen
    runner: int | None = None  # the GM who last moved the clock
    damaged: bool = False  # its snapshot could not be read, and the encounter is an empty stand-in
    followed: bool = field(default=False, compare=False)  # the party has changed its combatants since its snapshot


@dataclass(frozen=True, slots=True)
class Revision:
    """One change to a fight, as undo sees it."""

    number: int
    author: int | None
    summary: str
    is_step: bool
    party: tuple[PartyChange, ...] = ()
    for_players: str = ""  # what they were told of it


@dataclass(frozen=True, slots=True)
class LogEntry:
    heading: str
    for_players: str
    for_gms: str


@dataclass(frozen=True, slots=True)
class Import:
    """The bestiary entries that an import, a save or a removal changed, each with the sheet that it had, if any."""

    id: int
    replaced: Mapping[str, Sheet | None]


@dataclass(frozen=True, slots=True)
class TableEntry:
    """A wandering table, without its rows."""

    name: str
    die: str
    size: int  # in rows
    weight: int  # in characters


@dataclass(frozen=True, slots=True)
class PartyReceipt:
    """A change to the party between fights, for Take it back."""

    summary: str
    changes: tuple[tuple[int, Stats, Stats], ...]  # each one's id, and its condition before and after


@dataclass(frozen=True, slots=True)
class FoesReceipt:
    """What a wandering table has rolled, for Fight."""

    foes: str  # a line as /add reads it
    party_surprised: bool = False
    foes_surprised: bool = False


@dataclass(frozen=True, slots=True)
class SharesReceipt:
    """The XP of a fight, for the button that posts it."""

    shares: tuple[str, ...]
    fight: int
    revision: int  # that of its end


Receipt: TypeAlias = PartyReceipt | FoesReceipt | SharesReceipt
