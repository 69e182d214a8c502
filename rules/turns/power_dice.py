"""A power's dice, rolled once for all its targets."""

from dataclasses import dataclass
from random import Random

from rules import dice
from rules.model.power import Casting


@dataclass(frozen=True, slots=True)
class Amount:
    notation: str  # `3 × 1d6` for a part that goes by level
    points: int
    mega: bool

    def __str__(self) -> str:
        return str(self.points) if self.notation == str(self.points) else f"{self.notation} = {self.points}"


@dataclass(frozen=True, slots=True)
class Amounts:
    damage: Amount | None
    heals: Amount | None
    absorbs: Amount | None
    hit_dice: Amount | None

    @property
    def in_words(self) -> list[str]:
        words = [f"{self.hit_dice} HD"] if self.hit_dice else []
        words += [str(self.damage)] if self.damage else []
        words += [f"heals {self.heals}"] if self.heals else []
        return words + ([f"absorbs {self.absorbs}"] if self.absorbs else [])


def roll_amounts(casting: Casting, random: Random) -> Amounts:
    power = casting.power
    texts = (power.damage, power.heals, power.absorbs, power.hit_dice)
    return Amounts(*(_rolled(*casting.rolls_of(text), random) if text else None for text in texts))


def _rolled(text: str, times: int, random: Random) -> Amount:
    expression = dice.parse(text)
    results = [expression.roll(random).results[0] for _ in range(times)]
    notation = results[0].notation
    if times > 1:
        notation = f"{times} × {notation}" if notation.isalnum() else f"{times} × ({notation})"
    return Amount(notation, sum(max(0, result.total) for result in results), expression.mega)
