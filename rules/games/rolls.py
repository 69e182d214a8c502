"""A d20 with what is added to it, as attacks, defences and saves roll it."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from rules import dice
from rules.games.common import BONUSES
from rules.words import worked_out

FACES = range(1, 21)


@dataclass(frozen=True, slots=True)
class D20:
    face: int
    bonuses: tuple[int, ...] = ()
    effects: tuple[tuple[str, int], ...] = ()  # each effect's name, and what it adds
    entered: bool = False  # the face is that of a physical die

    @property
    def total(self) -> int:
        return self.face + sum(self.bonuses) + sum(amount for _, amount in self.effects)

    def __str__(self) -> str:
        """`13+2+1 = 16 (entered, Bless +1)`."""
        text = worked_out([self.face, *self.bonuses, *(amount for _, amount in self.effects)])
        remarks = ["entered"] if self.entered else []
        remarks += named(dict(self.effects))
        return f"{text} ({', '.join(remarks)})" if remarks else text


def roll_d20(random: Random, face: int | None, bonuses: list[int], effects: Mapping[str, int]) -> D20:
    """Roll a d20, unless the face of a physical die is given."""
    rolled = random.randint(1, 20) if face is None else dice.within(face, "A d20's face", FACES)
    return D20(rolled, tuple(filter(None, bonuses)), tuple(effects.items()), entered=face is not None)


def typed_bonus(text: str | None, random: Random) -> int:
    return dice.number(text, random, "The bonus", BONUSES) if text else 0


def named(modifiers: Mapping[str, int], suffix: str = "") -> list[str]:
    """Each modifier with its name, as in `Bless +1`."""
    return [f"{name} {amount:+}{suffix}" for name, amount in modifiers.items()]
