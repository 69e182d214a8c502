"""A way to attack, such as a charge or an aimed shot. Each is a row of its game's data."""

from dataclasses import dataclass
from typing import Literal

from rules.model.power import Power


@dataclass(frozen=True, slots=True)
class Way:
    key: str
    meaning: str  # its line in a menu
    ranged: bool | None = None  # the kind of weapon that it is offered for, if not any
    maneuver: str = ""  # its name, where it is declared as a special maneuver
    bonus: int = 0  # to hit
    keeps: Literal["", "higher", "lower"] = ""  # of two d20
    needs: int = 0  # the least total that hits, where that is more than usual
    extra_cost: int = 0  # in attacks
    damage: str | None = None  # in place of the weapon's, for a single throw; empty for none
    more_dice_at: tuple[int, ...] = ()  # the levels from each of which its damage dice count once more
    told_only: bool = False  # its damage comes off no pool
    remark: str = ""
    on_hit: Power | None = None  # `{damage}` in the name of its effect stands for a roll of the weapon's
    on_attacker: Power | None = None  # hit or miss

    @property
    def name(self) -> str:
        return self.key.replace("_", " ")

    @property
    def in_words(self) -> str:
        """As a roll names it: `incapacitate -4, nonlethal`."""
        name = f"{self.name} {self.bonus:+}" if self.bonus else self.name
        return f"{name}, {self.remark}" if self.remark else name

    def dice_times(self, level: int) -> int:
        return 1 + sum(level >= step for step in self.more_dice_at)


PLAIN = Way("plain", "An ordinary attack")
