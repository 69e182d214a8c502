"""What a viewer may know of a fight. Boards, look-up, logs and pictures read this, never the encounter."""

from dataclasses import dataclass, replace

from rules.fight import effects
from rules.fight.clock import agenda
from rules.fight.declaring import disengage_fault
from rules.initiative import system_of
from rules.initiative.base import Call, System
from rules.model.declarations import RANGED, SPELL, Declaration, DiceTable, Option, Slot
from rules.model.effect import NOTHING, Effect
from rules.model.encounter import Combatant, Encounter, Turn
from rules.model.secrecy import EVERYONE, Secret, Viewer, calls_aloud, has_come, known
from rules.model.settings import HouseRules
from rules.model.stats import Stats
from rules.viewing.blows import SeenBlow, seen_blows


@dataclass(slots=True)
class Card:
    """One combatant, with whatever is secret left blank."""

    id: int
    name: str
    tag: str
    foe: bool
    with_party: bool
    armed: bool
    hidden: bool
    owner: int | None
    player: int | None
    down: bool
    fate: str
    below_zero: int
    away: bool
    surprised: bool
    sits_out: bool  # for being surprised
    holding: bool  # a turn that it can still take
    band: str
    stats: Stats | None
    note: str
    note_ahead: str
    effects: dict[str, str]  # each name, and the same with its end
    call: Call
    has_declared: bool
    may_disengage: bool
    turns: tuple[Turn, ...]
    all_turns_known: bool

    @property
    def health(self) -> str:
        return self.stats.health if self.stats else self.band

    @property
    def lent(self) -> bool:
        return self.player != self.owner

    @property
    def label(self) -> str:
        return f"{self.name} {self.tag}" if self.tag else self.name


@dataclass(frozen=True, slots=True)
class View:
    system: System
    house: HouseRules
    in_force: HouseRules  # the same, as they stood when this round was scheduled
    table: DiceTable
    round: int
    tick: int | None
    declaring: bool
    by_post: bool
    cards: tuple[Card, ...]
    up: tuple[tuple[Card, Turn], ...]  # in acting order
    later: tuple[tuple[Card, Turn], ...]
    awaited: tuple[Card, ...]
    news: tuple[str, ...]
    blows: tuple[SeenBlow, ...]

    @property
    def heading(self) -> str:
        if not self.round:
            return f"{self.system.title} · Ready"
        position = "declare" if self.tick is None else self.system.position(self.tick)
        return f"{self.system.round_word.capitalize()} {self.round} · {position.capitalize()}"

    def offered(self, slot: Slot) -> list[Option]:
        """The moves or actions that may be declared now. A caster who declares again has lost the spell."""
        again = not self.declaring
        return [option for option in self.table.offered(slot) if not (again and option.address == f"action:{SPELL}")]

    @property
    def defending(self) -> list[Card]:
        targets = {blow.target for blow in self.blows if blow.answers}
        return [card for card in self.cards if card.id in targets] if targets else []

    @property
    def holding(self) -> list[Card]:
        return [card for card in self.cards if card.holding]

    @property
    def pending(self) -> list[Card]:
        """Those whom the table is waiting for: to declare, to take a turn, or to answer a blow."""
        acting = (card for card, turn in self.up if turn.state == "open")
        return list({card.id: card for card in (*self.awaited, *acting, *self.defending) if not card.away}.values())


def view(encounter: Encounter, viewer: Viewer = EVERYONE) -> View:
    """The fight as this viewer may know it."""
    system = system_of(encounter)
    cards = {
        one.id: _card(encounter, system, one, secrets)
        for one in encounter.combatants.values()
        if (secrets := known(encounter, viewer, one))
    }
    up, later, by_post = [], [], encounter.by_post
    for one, turn in agenda(encounter):
        card = cards.get(one.id)
        if card and (by_post or turn.tick == encounter.tick):
            # By post, a turn behind the screen keeps its place in the order, but not its number.
            up.append((card, turn if card.all_turns_known or turn in card.turns else Turn(encounter.tick or 0)))
        elif card and card.all_turns_known and turn.state == "open" and not one.down:
            later.append((card, turn))
    return View(
        system=system,
        house=encounter.house,
        in_force=encounter.in_force,
        table=system.table(encounter.in_force),
        round=encounter.round,
        tick=encounter.tick,
        declaring=encounter.declaring,
        by_post=by_post,
        cards=tuple(cards.values()),
        up=tuple(up),
        later=tuple(later),
        awaited=tuple(cards[one.id] for one in system.awaited(encounter) if one.id in cards),
        news=encounter.news,
        blows=seen_blows(encounter),
    )


def _card(encounter: Encounter, system: System, one: Combatant, secrets: frozenset[Secret]) -> Card:
    figures = Secret.FIGURES in secrets
    call, turns = system.call(encounter, one), one.turns
    has_declared = call.declaration is not None
    if Secret.TIMING not in secrets:
        turns = tuple(turn for turn in turns if has_come(encounter, turn))
        call = replace(call, marks=tuple(mark for mark in call.marks if call.declaration), count=None)
    if Secret.DECLARATION not in secrets:
        aloud = calls_aloud(one, call.declaration)
        call = Call(RANGED, declaration=Declaration(action=RANGED)) if aloud else Call()
    elif call.declaration and call.declaration.note and not figures:
        call = replace(call, declaration=replace(call.declaration, note=""))
    return Card(
        id=one.id,
        name=one.name,
        tag=encounter.tag(one),
        foe=one.foe,
        with_party=one.with_party,
        armed=bool(one.stats.weapons),
        hidden=one.hidden,
        owner=one.owner,
        player=one.player,
        down=one.down,
        fate=one.fate,
        below_zero=one.below_zero,
        away=one.away,
        surprised=one.surprised,
        sits_out=system.sits_out(one.surprised),
        holding=system.may_act_now(one),
        band=one.stats.band,
        stats=one.stats if figures else None,
        note=one.note if figures else "",
        note_ahead=one.note_ahead if figures and Secret.DECLARATION in secrets else "",
        effects={effect.name: _described(encounter, effect, figures) for effect in one.effects} if one.effects else {},
        call=call,
        has_declared=has_declared,
        may_disengage=figures and one.plan is not None and disengage_fault(encounter, one) is None,
        turns=turns,
        all_turns_known=Secret.TIMING in secrets,
    )


def _described(encounter: Encounter, effect: Effect, in_full: bool) -> str:
    """What an effect does to a foe changes the numbers needed against it, and so is the GM's to know."""
    text = effects.describe(encounter, effect)
    return f"{text}: {effect.does}" if in_full and effect.does != NOTHING else text
