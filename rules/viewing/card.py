"""What a viewer may know of one combatant."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from rules.fight import effects
from rules.fight.clock import turns_as_they_stand
from rules.fight.skirmishing import disengage_fault
from rules.games import ready_made
from rules.games.declared_parts import powers_allowed
from rules.initiative.base import Call, System
from rules.model.combatant import Combatant
from rules.model.declarations import MANEUVER, RANGED, Declaration
from rules.model.effect import NOTHING, Effect
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret, calls_aloud, has_come
from rules.model.stats import Stats
from rules.model.turn import Turn
from rules.turns.casting import may_cast

_ROUND_END = 1_000_000  # a tick after any other


@dataclass(frozen=True, slots=True)
class _Knowledge:
    """The secrets that bear on a card. Python 3.11 is slow to name an enum's member, and a card asks often."""

    figures: bool
    timing: bool
    declaration: bool

    @staticmethod
    @cache
    def of(secrets: frozenset[Secret]) -> "_Knowledge":
        return _Knowledge(Secret.FIGURES in secrets, Secret.TIMING in secrets, Secret.DECLARATION in secrets)


@dataclass(slots=True, init=False)
class Card:
    """One combatant, with whatever is secret left blank."""

    id: int
    name: str
    tag: str
    foe: bool
    with_party: bool
    armed: bool
    may_cast: bool  # it is a character, with a power that fits its turn
    hidden: bool
    owner: int | None
    player: int | None
    down: bool
    fate: str
    below_zero: int
    away: bool
    surprised: bool
    sits_out: bool  # this whole round, for being surprised or stunned
    falling: bool  # it is down or stunned, and still acts in this step
    holding: bool  # a turn that it can still take
    band: str
    stats: Stats | None
    note: str
    note_ahead: str
    effects: dict[str, str]  # each name, and the same with its end
    endless_effects: tuple[str, ...]  # the names of those with no duration
    call: Call
    has_declared: bool
    lost_action: str  # the key of a declared action that it has lost
    may_disengage: bool
    turns: tuple[Turn, ...]
    all_turns_known: bool

    def __init__(self, encounter: Encounter, system: System, one: Combatant, secrets: frozenset[Secret]) -> None:
        knows = _Knowledge.of(secrets)
        whole_call = system.call(encounter, one)
        call = _call_as_known(one, whole_call, knows)
        turns = turns_as_they_stand(encounter, one)
        if not knows.timing:
            turns = tuple(turn for turn in turns if has_come(encounter, turn))

        self.id = one.id
        self.name = one.name
        self.tag = encounter.tag(one)
        self.foe = one.foe
        self.with_party = one.with_party
        self.armed = bool(one.stats.weapons or (one.foe and one.stats.powers) or _declared_a_maneuver(call))
        self.may_cast = not one.foe and may_cast(encounter, one) and bool(powers_allowed(encounter, one))
        self.hidden = one.hidden
        self.owner = one.owner
        self.player = one.player
        self.down = one.down
        self.fate = one.fate
        self.below_zero = one.below_zero
        self.away = one.away
        self.surprised = one.surprised
        self.sits_out = system.sits_out(one.surprised)
        self.falling = one.falling and any(turn.state == "open" and encounter.is_now(turn) for turn in turns)
        self.holding = system.may_act_now(one)
        self.band = one.stats.band
        self.stats = one.stats if knows.figures else None
        self.note = one.note if knows.figures else ""
        self.note_ahead = one.note_ahead if knows.figures and knows.declaration else ""
        self.effects, self.endless_effects = {}, ()
        if one.effects:  # most have none, and a card is made for each combatant at every change
            self.effects = {effect.name: _described(encounter, effect, knows.figures) for effect in one.effects}
            self.endless_effects = tuple(effect.name for effect in one.effects if effect.round is None)
            self.sits_out |= one.as_of(encounter.round, _ROUND_END).stunned
        self.call = call
        self.has_declared = whole_call.declaration is not None
        self.lost_action = one.plan.lost_action if one.plan and knows.declaration else ""
        self.may_disengage = knows.figures and one.plan is not None and disengage_fault(encounter, one) is None
        self.turns = turns
        self.all_turns_known = knows.timing

    @property
    def health(self) -> str:
        return self.stats.health if self.stats else self.band

    @property
    def lent(self) -> bool:
        return self.player != self.owner

    @property
    def label(self) -> str:
        return f"{self.name} {self.tag}" if self.tag else self.name

    def with_note_ahead(self, note: str) -> Self:
        noted = copy(self)
        noted.note_ahead = note
        return noted


def _call_as_known(one: Combatant, call: Call, knows: _Knowledge) -> Call:
    """The call without whatever is not among the secrets that are known."""
    if not knows.declaration:
        return Call(RANGED, declaration=Declaration(action=RANGED)) if calls_aloud(one, call.declaration) else Call()
    if not knows.timing:
        marks = call.marks if call.declaration else ()  # without one, a mark tells of turns: `owes 1 attack`
        call = replace(call, marks=marks, count=None)
    if not knows.figures and call.declaration and call.declaration.remarks:
        call = replace(call, declaration=replace(call.declaration, note="", power=""))
    return call


def _described(encounter: Encounter, effect: Effect, in_full: bool) -> str:
    """An effect with its end. What it does to a foe changes the numbers needed, and so is only told in full."""
    text = effects.describe(encounter, effect)
    if effect.does == NOTHING:
        return f"{text}: only a reminder" if ready_made(encounter.system, effect.name) else text
    return f"{text}: {effect.does}" if in_full else text


def _declared_a_maneuver(call: Call) -> bool:
    return call.declaration is not None and MANEUVER in (call.declaration.move, call.declaration.action)
