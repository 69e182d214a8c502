"""A fight as a value. Nothing here changes in place, so a snapshot is just an older `Encounter`.

A *round* is a round or a melee. A *tick* is a position in it: a second, or a count. Ticks always run
upward, so a system that counts down keeps its counts negated.
"""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from rules.model.blow import Blow
from rules.model.combatant import Combatant
from rules.model.settings import PACE, HouseRules
from rules.model.turn import Turn
from rules.words import in_the_plural, roll_call

MOST_COMBATANTS = 100
_ROLL_OFF_SIDES = 1 << 30  # so many that the roll-off itself never ties


@dataclass(frozen=True, slots=True)
class Encounter:
    """The whole state of a fight, secrets included. Anything that is shown goes through a view of it."""

    system: str
    seed: int = field(repr=False)
    house: HouseRules = field(default_factory=HouseRules)
    locked: HouseRules | None = None  # the house rules as they stood when this round was scheduled
    round: int = 0  # 0 before the fight begins
    tick: int | None = None  # none until the round's first step
    ended: bool = False
    combatants: Mapping[int, Combatant] = field(default_factory=dict)
    last_id: int = 0
    last_hidden_id: int = 0
    numbers: Mapping[str, int] = field(default_factory=dict)  # the last public number given to each name
    news: tuple[str, ...] = ()  # what everyone has seen happen in this step
    xp_removed: int = 0  # earned by foes that have since been removed
    blows: tuple[Blow, ...] = ()  # those on the cards of this step, in the order in which they were struck
    last_card: int = 0
    fallen_removed: Mapping[str, int] = field(default_factory=dict)  # how many of each company, for morale
    between_fights: bool = False  # it is only the party, for one command, and is never stored

    @property
    def in_force(self) -> HouseRules:
        """The house rules that govern this round."""
        return self.locked or self.house

    @property
    def declaring(self) -> bool:
        """Whether a round is open, and has yet to be rolled."""
        return self.round > 0 and self.locked is None

    @property
    def by_post(self) -> bool:
        """Whether the current step is a whole round."""
        return self.locked is not None and self.locked[PACE] == "post"

    def is_now(self, turn: Turn) -> bool:
        """Whether the turn is part of the current step."""
        return turn.tick == self.tick or self.by_post

    def has_passed(self, turn: Turn) -> bool:
        return self.tick is not None and turn.tick < self.tick and not self.by_post

    def has_reached(self, turn: Turn) -> bool:
        return self.is_now(turn) or self.has_passed(turn)

    def has_turn_left(self, one: Combatant) -> bool:
        """Whether it has a turn in this step or a later one."""
        return any(turn.taken and not self.has_passed(turn) for turn in one.turns)

    def with_ids_used_in(self, other: "Encounter") -> "Encounter":
        """This encounter with the other's ids used up too, so that no old button can reach a newcomer."""
        return replace(
            self,
            last_id=max(self.last_id, other.last_id),
            last_hidden_id=min(self.last_hidden_id, other.last_hidden_id),
            last_card=max(self.last_card, other.last_card),
        )

    def tag(self, one: Combatant) -> str:
        """What tells a member from its group: `2`, `h2` while hidden, or nothing if it is the only one."""
        if one.hidden:
            name = one.name.casefold()
            alone = sum(other.name.casefold() == name for other in self.combatants.values()) <= 1
            return "" if alone else f"h{one.hidden_number}"
        has_namesakes = one.foe and self.numbers[one.name.casefold()] > 1
        return str(one.number) if has_namesakes else ""

    def label(self, one: Combatant) -> str:
        return f"{one.name} {self.tag(one)}".strip()

    def names(self, some: Iterable[Combatant]) -> str:
        return roll_call((one.name, self.tag(one)) for one in some)

    def sentence(self, some: Sequence[Combatant], rest: str) -> str:
        """Their names, and the rest of a sentence that is written for one: `Rat 1, 2 are down`."""
        return f"{self.names(some)} {in_the_plural(rest) if len(some) > 1 else rest}"

    def face(self, sides: int, who: int, purpose: str) -> int:
        """Roll an initiative die.

        One fraction for each round, combatant and purpose is scaled to the die, so neither undoing nor changing
        a declaration can fish for a better roll.
        """
        digest = hashlib.blake2b(f"{self.seed}/{self.round}/{who}/{purpose}".encode(), digest_size=8).digest()
        return 1 + (int.from_bytes(digest) * sides >> 64)

    def roll_off(self, one: Combatant) -> int:
        """What breaks a tie. A group rolls once, and so stays together."""
        return self.face(_ROLL_OFF_SIDES, one.batch, "roll-off")
