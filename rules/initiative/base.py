"""The interface behind which each turn-order system stands."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, TypeAlias

from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import Declaration, Dice, DiceTable
from rules.model.encounter import Encounter
from rules.model.secrecy import is_in_view
from rules.model.settings import HouseRules, Setting
from rules.model.stats import Stats
from rules.model.turn import Moment, Turn
from rules.model.weapon import Weapon

Missing: TypeAlias = Literal["repeat", "skip"]


@dataclass(slots=True)
class Call:
    """What a combatant is about in this round, in the system's own words."""

    words: str = ""
    dice: Dice | None = None
    arithmetic: str = ""
    declaration: Declaration | None = None
    marks: tuple[str, ...] = ()
    count: int | None = None  # while declaring, a count that needs no roll


class System(ABC):
    """A system deals turns to combatants. The clock, which is the same for all, walks through them."""

    key: ClassVar[str]
    title: ClassVar[str]
    game: ClassVar[str]  # the key of the game that says what happens on a turn
    guide: ClassVar[tuple[str, ...]]  # how it is played, for /help
    settings: ClassVar[tuple[Setting, ...]]
    takes: ClassVar[frozenset[str]]  # the requests that it takes, of those that not every system does
    traits: ClassVar[tuple[str, ...]]  # those that matter in it, besides its table's proficiencies
    round_word: ClassVar[str]
    tick_word: ClassVar[str]
    direction: ClassVar[int] = 1  # -1 where the count runs down
    simultaneous: ClassVar[bool]  # whether those who share a tick act at the same moment
    seconds_in_round: ClassVar[int | None] = None  # set where a tick is a second
    rounds_in_minute: ClassVar[int] = 6
    turn_may_mean_round: ClassVar[bool] = False  # to its players, where others mean 10 minutes by it
    effects_end_with_a_round: ClassVar[bool] = False  # and not on the tick on which they began
    has_mortal_wounds: ClassVar[bool] = False  # a table on which a fallen character rolls, once it is healed
    surprise_adds: ClassVar[int] = 0  # to a count, where the surprised do not sit the round out
    quick_calls: ClassVar[Mapping[str, Declaration]] = {}  # declarations that deserve a button

    @abstractmethod
    def schedule(self, fight: Draft, missing: Missing | None) -> None:
        """Deal this round's turns."""

    @abstractmethod
    def close_round(self, fight: Draft) -> None:
        """Carry over to the next round whatever outlasts this one."""

    @abstractmethod
    def set_initiative(self, fight: Draft, who: list[Combatant], value: int) -> None:
        """Take the result of physical dice."""

    @abstractmethod
    def call(self, encounter: Encounter, one: Combatant) -> Call:
        """Describe what a combatant is about, with no regard to secrecy."""

    def can_take(self, stats: Stats) -> bool:
        """Whether someone with these figures can be dealt turns."""
        return True

    def admit(self, fight: Draft, one: Combatant) -> Combatant:
        """Someone who arrives in a round that is already scheduled, with any turns that are due to it."""
        return one

    def order(self, one: Combatant, index: int) -> tuple[int, ...]:
        """Where one of a combatant's turns stands among others on its tick. Lowest first."""
        return ()

    def moment(self, one: Combatant, index: int) -> Moment:
        """When one of a combatant's turns falls: its tick, and its place within that."""
        return one.turns[index].tick, *self.order(one, index)

    def first_opponents_moment(self, encounter: Encounter, one: Combatant) -> Moment | None:
        """When the first of its opponents in view acts in this step, if any does."""
        moments = []
        for other in encounter.combatants.values():
            if other.with_party == one.with_party or not is_in_view(encounter, other):
                continue
            for index, turn in enumerate(other.turns):
                if encounter.is_now(turn) and turn.taken and (turn.state == "done" or self.can_act(other)):
                    moments.append(self.moment(other, index))
        return min(moments, default=None)

    def can_act(self, one: Combatant) -> bool:
        """Whether it is in a state to take a turn."""
        return not (one.down or one.away or one.stunned)

    def may_act_now(self, one: Combatant) -> bool:
        """Whether it holds a turn that it can still take."""
        return one.holding and self.can_act(one)

    def will_act(self, encounter: Encounter, one: Combatant, turn: Turn) -> bool:
        """Whether it can act when this turn comes, by which time what stuns it may have ended."""
        return self.can_act(one.as_of(encounter.round, turn.tick))

    def awaited(self, encounter: Encounter) -> list[Combatant]:
        """Those whose declaration is missing."""
        return []

    def acting_on(self, encounter: Encounter, one: Combatant) -> Declaration | None:
        """The declaration that governs it at this moment."""
        return None

    def wounded(self, fight: Draft, one: Combatant, moment: Moment | None = None) -> None:
        """Apply whatever damage does to a turn. `moment` is that of the attack that dealt it."""

    def ac_changes(
        self, encounter: Encounter, attacker: Combatant, target: Combatant, weapon: Weapon
    ) -> dict[str, int]:
        """The changes to the target's AC that come of what the two have declared, by name."""
        return {}

    def note_throw(self, fight: Draft, attacker: Combatant) -> None:
        """Use up whatever counts for one attack throw only."""

    def table(self, house: HouseRules) -> DiceTable:
        """What may be declared under these house rules."""
        return DiceTable()

    def dice(self, house: HouseRules, stats: Stats, declaration: Declaration) -> Dice:
        """The dice that a declaration costs someone with these stats."""
        return self.table(house).dice(declaration, stats.traits)

    def dice_to_roll(self, house: HouseRules, stats: Stats, declaration: Declaration, surprised: bool) -> Dice:
        """The declaration's dice, with whatever surprise adds."""
        dice = self.dice(house, stats, declaration)
        return replace(dice, plus=dice.plus + self.surprise_adds) if surprised else dice

    def sits_out(self, surprised: bool) -> bool:
        """Whether surprise costs it the round, where there are counts."""
        return surprised and not self.surprise_adds

    def all_traits(self, house: HouseRules) -> Iterable[str]:
        """Its table's proficiencies, and then its other traits."""
        return dict.fromkeys([*(one.name for one in self.table(house).proficiencies), *self.traits])

    def position(self, tick: int) -> str:
        """`second 6`, `count 7`."""
        return f"{self.tick_word} {tick * self.direction}"
