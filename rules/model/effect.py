"""A spell or a condition on a combatant, and what it does."""

from dataclasses import asdict, dataclass, replace
from typing import Literal, TypeAlias

Modified: TypeAlias = Literal["attack", "damage", "ac", "defend", "save"]


@dataclass(frozen=True, slots=True)
class Does:
    """What an effect does to its bearer. A number is added to the rolls of its name."""

    attack: int = 0
    damage: int = 0
    ac: int = 0
    defend: int = 0  # parry, dodge and roll with impact
    save: int = 0
    stunned: bool = False  # it has no turns, and is not waited for
    helpless: bool = False  # it is stunned, is hit without a throw, and has no defence
    hurts: str = ""  # dice of damage, as each round ends
    absorbs: int = 0  # the damage that it has yet to take, before any pool does
    mega: bool = False  # what it absorbs is counted in M.D.

    @property
    def is_harmful(self) -> bool:
        has_a_penalty = min(self.attack, self.damage, self.ac, self.defend, self.save) < 0
        return has_a_penalty or self.stunned or self.helpless or bool(self.hurts)

    def __str__(self) -> str:
        """As it is typed."""
        words = []
        for name, value in asdict(replace(self, absorbs=0, mega=False)).items():
            if value is True:
                words.append(name)
            elif value:
                words.append(f"{name} {value:+}" if isinstance(value, int) else f"{name} {value}")
        if self.absorbs:
            words.append(f"absorbs {self.absorbs}{' M.D.' if self.mega else ''}")
        return ", ".join(words)


NOTHING = Does()


@dataclass(frozen=True, slots=True)
class Effect:
    """A spell or a condition, which ends on `tick` of `round`: with that round if there is no tick, or never."""

    name: str
    round: int | None = None
    tick: int | None = None
    does: Does = NOTHING

    def is_over_at(self, round_number: int, tick: int) -> bool:
        """Whether it has ended by the time that a step on this tick begins."""
        if self.round is None or self.round > round_number:
            return False
        return self.tick is not None and self.tick <= tick
