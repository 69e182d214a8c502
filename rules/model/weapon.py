"""A weapon on a sheet."""

import re
from dataclasses import dataclass

from rules.model.counter import Use

SPREADS = "paralysis"  # the one rider that, after a routine whose dice are alike, belongs to every attack
ALL_LABEL = "#"  # in a weapon's damage, it keeps the words from being read as a rider or a counter
_READS_AS_MORE = re.compile(r"\+[^+)\]]*$|\buses ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str = ""  # a monster's only attack needs none
    damage: str = ""  # dice; a routine such as 1d3/1d3/1d6 makes several attacks. With none, it only hits or misses
    bonus: int = 0  # to hit
    ranged: bool = False
    blunt: bool = False
    cost: int = 1  # in attacks, in the 15-second melee
    uses: Use | None = None  # for each throw
    riders: tuple[str, ...] = ()  # what each of its attacks brings, such as poison; empty if none brings anything

    @property
    def label(self) -> str:
        return self.name or self.damage

    @property
    def does_damage(self) -> bool:
        """Whether a hit deals any. `Touch 0 + paralysis` only brings its rider."""
        return bool(self.damage) and not (self.damage == "0" and self.riders)

    @property
    def is_routine(self) -> bool:
        return "/" in self.damage

    def __str__(self) -> str:
        """As it is typed."""
        words = [self.name, f"{self.bonus:+}" if self.bonus else "", self._typed_damage()]
        words += [flag for flag, holds in (("ranged", self.ranged), ("blunt", self.blunt)) if holds]
        words.append(f"cost {self.cost}" if self.cost > 1 else "")
        words.append(str(self.uses) if self.uses else "")
        return " ".join(filter(None, words))

    def _typed_damage(self) -> str:
        """Its damage with its riders, in a form that reads back the same."""
        rolls, _, label = self.damage.partition(" ")
        if self.riders:
            blows, riders = rolls.split("/"), list(self.riders)
            are_all_alike = len(set(blows)) == len(set(riders)) == 1
            if are_all_alike and riders[0].casefold() == SPREADS:  # it is written once, after the last
                riders[:-1] = [""] * (len(riders) - 1)
            blows[-1] = f"{blows[-1]} {label}".strip()
            return "/".join(f"{blow} + {rider}" if rider else blow for blow, rider in zip(blows, riders, strict=False))
        if not self.uses and ALL_LABEL not in label and _READS_AS_MORE.search(label):
            return f"{rolls} {ALL_LABEL} {label}"  # release 1.1.0 stored such labels as `M.D. + poison`
        return self.damage
