"""One who takes part in a fight, with all that has become of it there."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from rules.model.declarations import Declaration
from rules.model.effect import Effect, Modified
from rules.model.pools import Pool
from rules.model.stats import PARTY, Stats
from rules.model.turn import Plan, Turn
from rules.model.weapon import Weapon
from rules.words import fold

Fate: TypeAlias = Literal["", "fled", "surrendered", "dead"]


@dataclass(frozen=True, slots=True)
class LastAttack:
    """What Again repeats."""

    weapon: str  # its label
    target: int
    action: str | None = None  # what was declared at the time


@dataclass(frozen=True, slots=True)
class Cleaves:
    """How many cleaves were made in a round, and the attacks that kills on one of its ticks have earned."""

    round: int
    tick: int | None
    made: int = 0
    due: tuple[Weapon, ...] = ()


@dataclass(frozen=True, slots=True)
class Nerve:
    """A foe's morale so far. Two things call for a roll: its group's first loss, and the loss of half."""

    rolled: int = 0  # how many of the two it has rolled for
    told: int = 0  # how many of them the GM has been told of
    unbreakable: bool = False
    first_loss: int = 0  # the round in which that came, if it has
    half_lost: int = 0  # likewise
    total: int | None = None  # of its latest roll

    @property
    def causes(self) -> int:
        return bool(self.first_loss) + bool(self.half_lost)

    @property
    def both_in_one_round(self) -> bool:
        return self.first_loss == self.half_lost != 0


@dataclass(frozen=True, slots=True)
class Combatant:
    """A foe, or a copy of a character, in an encounter."""

    # Ids count up for the visible and down for the hidden, so that neither shifts the other's rolls.
    id: int
    name: str
    batch: int  # the id of the first member of the group that it arrived with
    stats: Stats = field(default_factory=Stats)
    foe: bool = False
    character: int = 0  # the id of the party member that it is a copy of
    pools_on_arrival: tuple[Pool, ...] = ()  # in the order of `stats.pools`; what it loses from them goes home
    spent_on_arrival: tuple[tuple[str, int], ...] = ()  # likewise for its counters
    number: int = 0
    hidden_number: int = 0  # above 0 while hidden
    note: str = ""

    owner: int | None = None
    borrower: int | None = None
    away: bool = False

    surprised: bool = False
    down: bool = False
    falling: bool = False  # downed or stunned during a step in which it still acts
    fate: Fate = ""  # how it came to be down, if not by falling
    below_zero: int = 0  # how far past 0 the blow that felled a character went
    shaken: bool = False  # by horror: it acts last in each second of this melee
    effects: tuple[Effect, ...] = ()

    turns: tuple[Turn, ...] = ()
    initiative: int | None = None  # kept from round to round, where a system does that
    roll_off: int = 0
    owed: int = 0  # attacks borrowed from the next melee

    declaration: Declaration | None = None
    note_ahead: str = ""  # for a declaration that is still being chosen on the panel
    last_declaration: Declaration | None = None
    given: int | None = None  # a count from physical dice, waiting for the roll
    plan: Plan | None = None
    aim: bool = False  # a called attack left over from an earlier round

    last_attack: LastAttack | None = None
    cleaves: Cleaves | None = None
    nerve: Nerve | None = None

    @property
    def hidden(self) -> bool:
        return self.hidden_number > 0

    @property
    def player(self) -> int | None:
        """The member who is at its controls now."""
        return self.borrower or self.owner

    @property
    def with_party(self) -> bool:
        """Whether it is a character, or an ally whom the GM runs."""
        return not self.foe or self.stats.side == PARTY

    @property
    def company(self) -> str:
        """Whose losses it goes by: those of its name, or the party's, which has none."""
        return "" if self.with_party else self.name

    @property
    def holding(self) -> bool:
        """Whether it has delayed its turn, and has yet to take it. Where that is possible, it has only the one."""
        return bool(self.turns) and self.turns[0].state == "held"

    @property
    def helpless(self) -> bool:
        return any(effect.does.helpless for effect in self.effects)

    @property
    def stunned(self) -> bool:
        return bool(self.effects) and any(effect.does.stunned or effect.does.helpless for effect in self.effects)

    @property
    def is_a_loss(self) -> bool:
        """Whether its company has lost it, as morale counts."""
        return self.down or self.helpless

    @property
    def xp_earned(self) -> int:
        """What the party has earned by it so far."""
        beaten = self.down and self.fate != "fled" and not self.with_party
        return (self.stats.xp or 0) if beaten else 0

    def effect_called(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if fold(effect.name) == fold(name)), None)

    def modifiers(self, kind: Modified) -> dict[str, int]:
        """What each of its effects adds to one kind of number, by the effect's name."""
        return {effect.name: amount for effect in self.effects if (amount := getattr(effect.does, kind))}

    def as_of(self, round_number: int, tick: int) -> "Combatant":
        """The combatant without the effects that will have ended by then."""
        if not self.stunned:
            return self  # nothing else bears on whether it can act
        return replace(self, effects=tuple(one for one in self.effects if not one.is_over_at(round_number, tick)))

    def with_turn(self, index: int, turn: Turn) -> "Combatant":
        return replace(self, turns=(*self.turns[:index], turn, *self.turns[index + 1 :]))
