"""A strike in the 15-second melee, from when it is rolled until its target has answered it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.model.d20 import D20, named
from rules.model.power import Casting
from rules.words import listed

Defence: TypeAlias = Literal["parry", "dodge", "counter", "roll", "take"]


@dataclass(frozen=True, slots=True)
class Price:
    """The attacks that someone gives up."""

    seconds: tuple[int, ...] = ()
    borrowed: int = 0  # from the next melee

    def __str__(self) -> str:
        """`second 6 and 11`, or nothing if it is free."""
        parts = [f"second {listed(map(str, self.seconds))}"] if self.seconds else []
        parts += [f"{self.borrowed} of the next melee"] if self.borrowed else []
        return listed(parts)


FREE = Price()


@dataclass(frozen=True, slots=True)
class Answer:
    """One thing that the target did about a blow, other than take it."""

    how: Defence
    price: Price = FREE
    total: int = 0  # of its roll
    succeeded: bool = False


@dataclass(frozen=True, slots=True)
class Landing:
    """What a hit did."""

    points: int = 0
    mega: bool = False
    stopped_by: Literal["armor", "mdc", "ward"] | None = None
    is_down: bool = False  # its target, afterwards
    told_only: bool = False  # the points came off no pool


@dataclass(frozen=True, slots=True)
class StrikeBack:
    weapon: str
    total: int
    landing: Landing | None = None  # none for a miss


@dataclass(frozen=True, slots=True)
class Blow:
    """A strike that was rolled, with all that has come of it."""

    striker: int
    target: int
    striker_label: str  # as of the strike, since either may leave the fight
    target_label: str
    roll: D20
    weapon: str = ""
    hits: bool = True  # unless it is defended
    natural_20: bool = False
    at_the_helpless: bool = False
    unseen: bool = False  # its striker was hidden
    damage_effects: tuple[tuple[str, int], ...] = ()  # each effect's name, and what it adds
    points: int = 0
    mega: bool = False
    ranged: bool = False
    blunt: bool = False
    moment: tuple[int, ...] = ()  # the striker's second, and place within it
    card: int = 0  # shared by the blows of one command
    answers: tuple[Answer, ...] = ()
    landing: Landing | None = None
    strikes_back: tuple[StrikeBack, ...] = ()
    lapsed: bool = False  # its target left or was hidden before answering
    told_only: bool = False  # its damage comes off no pool
    brings: Casting | None = None  # once it lands

    @property
    def settled(self) -> bool:
        """Whether it needs no more answers: it missed, was stopped, landed or lapsed."""
        is_stopped = any(answer.succeeded for answer in self.answers)
        return is_stopped or self.lapsed or self.landing is not None or not self.hits

    @property
    def roll_in_words(self) -> list[str]:
        """The roll, and what there is to say of it: `13+2 = 15`, `Bless +1 damage`."""
        words = ["helpless" if self.at_the_helpless else str(self.roll)]
        words += ["natural 20"] if self.natural_20 else []
        return words + (named(dict(self.damage_effects), " damage") if self.hits else ["miss"])
