"""A fight as a value. Nothing here changes in place, so a snapshot is just an older `Encounter`.

A *round* is a round or a melee. A *tick* is a position in it: a second, or a count. Ticks always run
upward, so a system that counts down keeps its counts negated.
"""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from rules.model.blow import Blow
from rules.model.declarations import Declaration, Dice
from rules.model.effect import Effect, Modified
from rules.model.settings import PACE, HouseRules
from rules.model.stats import PARTY, Pool, Stats
from rules.model.weapon import Weapon
from rules.words import fold, in_the_plural, roll_call

Moment: TypeAlias = tuple[int, ...]  # a tick, and a place within it; the lower comes first
Fate: TypeAlias = Literal["", "fled", "surrendered", "dead"]

MOST_COMBATANTS = 100
_ROLL_OFF_SIDES = 1 << 30  # so many that the roll-off itself never ties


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


@dataclass(frozen=True, slots=True)
class LastAttack:
    """What Again repeats."""

    weapon: str  # its label
    target: int
    action: str | None = None  # what was declared at the time


@dataclass(frozen=True, slots=True)
class Cleaves:
    """How many cleaves were made in a round, and the attacks that kills on one of its ticks have earned."""

    round: int
    tick: int | None
    made: int = 0
    due: tuple[Weapon, ...] = ()


@dataclass(frozen=True, slots=True)
class Nerve:
    """A foe's morale so far. Two things call for a roll: its group's first loss, and the loss of half."""

    rolled: int = 0  # how many of the two it has rolled for
    told: int = 0  # how many of them the GM has been told of
    unbreakable: bool = False
    first_loss: int = 0  # the round in which that came, if it has
    half_lost: int = 0  # likewise
    total: int | None = None  # of its latest roll

    @property
    def causes(self) -> int:
        return bool(self.first_loss) + bool(self.half_lost)

    @property
    def both_in_one_round(self) -> bool:
        return self.first_loss == self.half_lost != 0


@dataclass(frozen=True, slots=True)
class Combatant:
    """A foe, or a copy of a character, in an encounter."""

    # Ids count up for the visible and down for the hidden, so that neither shifts the other's rolls.
    id: int
    name: str
    batch: int  # the id of the first member of the group that it arrived with
    stats: Stats = field(default_factory=Stats)
    foe: bool = False
    character: int = 0  # the id of the party member that it is a copy of
    pools_on_arrival: tuple[Pool, ...] = ()  # in the order of `stats.pools`; what it loses from them goes home
    spent_on_arrival: tuple[tuple[str, int], ...] = ()  # likewise for its counters
    number: int = 0
    hidden_number: int = 0  # above 0 while hidden
    note: str = ""

    owner: int | None = None
    borrower: int | None = None
    away: bool = False

    surprised: bool = False
    down: bool = False
    falling: bool = False  # downed or stunned during a step in which it still acts
    fate: Fate = ""  # how it came to be down, if not by falling
    below_zero: int = 0  # how far past 0 the blow that felled a character went
    shaken: bool = False  # by horror: it acts last in each second of this melee
    effects: tuple[Effect, ...] = ()

    turns: tuple[Turn, ...] = ()
    initiative: int | None = None  # kept from round to round, where a system does that
    roll_off: int = 0
    owed: int = 0  # attacks borrowed from the next melee

    declaration: Declaration | None = None
    note_ahead: str = ""  # for a declaration that is still being chosen on the panel
    last_declaration: Declaration | None = None
    given: int | None = None  # a count from physical dice, waiting for the roll
    plan: Plan | None = None
    aim: bool = False  # a called attack left over from an earlier round

    last_attack: LastAttack | None = None
    cleaves: Cleaves | None = None
    nerve: Nerve | None = None

    @property
    def hidden(self) -> bool:
        return self.hidden_number > 0

    @property
    def player(self) -> int | None:
        """The member who is at its controls now."""
        return self.borrower or self.owner

    @property
    def with_party(self) -> bool:
        """Whether it is a character, or an ally whom the GM runs."""
        return not self.foe or self.stats.side == PARTY

    @property
    def company(self) -> str:
        """Whose losses it goes by: those of its name, or the party's, which has none."""
        return "" if self.with_party else self.name

    @property
    def holding(self) -> bool:
        """Whether it has delayed its turn, and has yet to take it. Where that is possible, it has only the one."""
        return bool(self.turns) and self.turns[0].state == "held"

    @property
    def helpless(self) -> bool:
        return any(effect.does.helpless for effect in self.effects)

    @property
    def stunned(self) -> bool:
        return bool(self.effects) and any(effect.does.stunned or effect.does.helpless for effect in self.effects)

    @property
    def is_a_loss(self) -> bool:
        """Whether its company has lost it, as morale counts."""
        return self.down or self.helpless

    @property
    def xp_earned(self) -> int:
        """What the party has earned by it so far."""
        beaten = self.down and self.fate != "fled" and not self.with_party
        return (self.stats.xp or 0) if beaten else 0

    def effect_called(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if fold(effect.name) == fold(name)), None)

    def modifiers(self, kind: Modified) -> dict[str, int]:
        """What each of its effects adds to one kind of number, by the effect's name."""
        return {effect.name: amount for effect in self.effects if (amount := getattr(effect.does, kind))}

    def as_of(self, round_number: int, tick: int) -> "Combatant":
        """The combatant without the effects that will have ended by then."""
        if not self.stunned:
            return self  # nothing else bears on whether it can act
        return replace(self, effects=tuple(one for one in self.effects if not one.is_over_at(round_number, tick)))

    def with_turn(self, index: int, turn: Turn) -> "Combatant":
        return replace(self, turns=(*self.turns[:index], turn, *self.turns[index + 1 :]))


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
