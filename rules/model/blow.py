"""A strike in the 15-second melee, from when it is rolled until its target has answered it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Defence: TypeAlias = Literal["parry", "dodge", "counter", "roll", "take"]


@dataclass(frozen=True, slots=True)
class Blow:
    """A strike that was rolled. Its texts hold only what everyone may know, since they are shown on its card."""

    striker: int
    target: int
    title: str  # who strikes whom
    strike: str  # the roll, and the weapon
    total: int
    natural_20: bool = False
    unseen: bool = False  # its striker was hidden
    points: int = 0
    mega: bool = False
    ranged: bool = False
    blunt: bool = False
    moment: tuple[int, ...] = ()  # the striker's second, and place within it
    card: int = 0  # shared by the blows of one command
    tried: bool = False  # a parry or a dodge has failed, so all that is left is to roll with it or take it
    settled: bool = False
    story: tuple[str, ...] = ()  # what has come of it
