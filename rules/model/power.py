"""A spell, a potion, a breath or a venom: one line of parts."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.model.counter import Use
from rules.model.effect import NOTHING, Does

Whom: TypeAlias = Literal["one", "self", "party", "foes", "many"]
Kind: TypeAlias = Literal["spell", "item", "other"]

PER_LEVEL = " per level"


@dataclass(frozen=True, slots=True)
class Save:
    against: str
    bonus: int = 0
    needs: int | None = None  # in place of the saver's own number

    def __str__(self) -> str:
        """As it is typed."""
        if self.needs is not None:
            return f"save {self.against} {self.needs}"
        return f"save {self.against} {self.bonus:+}" if self.bonus else f"save {self.against}"


@dataclass(frozen=True, slots=True)
class Power:
    """The parts of a power's line.

    `damage`, `heals`, `absorbs` and `duration` are dice as they were understood, and may end in `PER_LEVEL`.
    """

    name: str
    whom: Whom = "one"
    to_hit: int | None = None  # the bonus, if it needs an attack
    hit_dice: str = ""  # how many of them it affects in all
    most_hit_dice: int | None = None  # of any one target
    damage: str = ""
    heals: str = ""
    save: Save | None = None
    negates: bool = False  # a save stops the damage too
    effect: str = ""  # the name of its effect, if that is not its own
    does: Does = NOTHING
    absorbs: str = ""
    duration: str = ""
    dies: bool = False
    flees: bool = False
    loses_an_attack: bool = False
    kind: Kind = "spell"
    cost: int = 1  # in attacks, in the 15-second melee
    uses: Use | None = None
    times_a_day: int = 0
    charges: int = 0

    @property
    def is_bare(self) -> bool:
        """Whether it is a name and nothing more."""
        return self == Power(self.name)

    @property
    def leaves_an_effect(self) -> bool:
        """Whether it has an effect, or a save with nothing else to do, which leaves a reminder."""
        if self.effect or self.does != NOTHING or self.absorbs or self.duration:
            return True
        return self.save is not None and not self._acts_at_once

    @property
    def _acts_at_once(self) -> bool:
        return bool(self.damage or self.heals or self.dies or self.flees or self.loses_an_attack)

    @property
    def needs_a_target(self) -> bool:
        """Whether its user must say on whom."""
        does_something = self._acts_at_once or self.leaves_an_effect or self.to_hit is not None
        return does_something and self.whom in ("one", "many")

    @property
    def all_uses(self) -> list[Use]:
        """What it takes off counters, its own included."""
        own = [Use(self.name)] if self.times_a_day or self.charges else []
        return [self.uses, *own] if self.uses else own

    @property
    def parts(self) -> str:
        """As they are typed."""
        parts = [
            self.whom != "one" and self.whom,
            self.to_hit is not None and f"to hit {self.to_hit:+}".removesuffix(" +0"),
            self.hit_dice and f"{self.hit_dice} hd",
            self.most_hit_dice and f"max {self.most_hit_dice} hd",
            self.damage,
            self.heals and f"heals {self.heals}",
            self.save,
            self.negates and "negates",
            self.effect,
            str(self.does),
            self.absorbs and f"absorbs {self.absorbs}",
            self.duration,
            self.dies and "dies",
            self.flees and "flees",
            self.loses_an_attack and "loses an attack",
            self.kind != "spell" and self.kind,
            self.cost > 1 and f"cost {self.cost}",
            self.uses,
            self.times_a_day and f"{self.times_a_day} a day",
            self.charges and f"x{self.charges}",
        ]
        return ", ".join(str(part) for part in parts if part)

    def __str__(self) -> str:
        return f"{self.name}: {self.parts}" if self.parts else self.name


@dataclass(frozen=True, slots=True)
class Casting:
    """A power on its way to its targets, with all that it needs to know of its user."""

    power: Power
    level: int = 1
    unseen: bool = False  # its user is hidden, so its name is a secret
    rider: bool = False  # a weapon brought it

    def rolls_of(self, part: str) -> tuple[str, int]:
        """A part's dice, and how often they are rolled: once, or once for each level."""
        times = self.level if part.endswith(PER_LEVEL) else 1
        return part.removesuffix(PER_LEVEL), times
