"""A chance to act, and the declaration behind it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from rules.model.declarations import Declaration, Dice

Moment: TypeAlias = tuple[int, ...]  # a tick, and a place within it; the lower comes first


@dataclass(frozen=True, slots=True)
class Turn:
    """One chance to act. An `open` one that the clock has passed counts as taken, like one that is `done`."""

    tick: int
    state: Literal["open", "done", "spent", "missed", "held"] = "open"
    late: bool = False  # its owner arrived on this very tick
    told: bool = False  # its owner is hidden, and the GM has been told of it
    by_attack: bool = False  # an attack ticked it off, so a Done that follows means this turn and no other
    waited_for: bool = False  # the GM's Again has stopped for it once, and will not stop twice

    @property
    def taken(self) -> bool:
        """Whether it has been played or will be."""
        return self.state in ("open", "done")


@dataclass(frozen=True, slots=True)
class Plan:
    """A declaration once it is rolled, and what has become of it in this round."""

    declaration: Declaration
    dice: Dice | None = None  # none for physical dice
    arithmetic: str = ""  # how its count came about: 3+4
    action_lost: bool = False
    redeclare: Literal["no", "owed", "done"] = "no"  # by Unflappable Casting
    aim_used: bool = False  # this round's called attack is spent
    attacked: bool = False
    used: tuple[str, ...] = ()  # the parts of the declaration that have been played: move, action, bonus_action

    @property
    def lost_action(self) -> str:
        """The key of the action that it has lost, or nothing."""
        return (self.declaration.action or "") if self.action_lost else ""

    @property
    def remaining(self) -> Declaration:
        """The declaration without an action that was lost."""
        return replace(self.declaration, action=None) if self.action_lost else self.declaration
