"""What a viewer may know of a fight. Boards, look-up, logs and pictures read this, never the encounter."""

from dataclasses import dataclass

from rules.fight.clock import agenda
from rules.initiative import system_of
from rules.initiative.base import System
from rules.model.declarations import SPELL, DiceTable, Option, Slot
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, Viewer, known
from rules.model.settings import HouseRules
from rules.model.turn import Turn
from rules.viewing.blows import SeenBlow, seen_blows
from rules.viewing.card import Card

_SOME_OTHER_TICK = 1_000_000


@dataclass(frozen=True, slots=True)
class View:
    """An encounter as one viewer may know it."""

    system: System
    house: HouseRules
    in_force: HouseRules  # the same, as they stood when this round was scheduled
    table: DiceTable
    round: int
    tick: int | None
    due: int | None  # the tick whose turns are to be taken now; by post, the earliest with one still open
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
        this_round = f"{self.system.round_word.capitalize()} {self.round}"
        if self.by_post:
            return this_round
        position = "declare" if self.tick is None else self.system.position(self.tick)
        return f"{this_round} · {position.capitalize()}"

    def offered(self, slot: Slot) -> list[Option]:
        """The moves or actions that may be declared now. A caster who declares again has lost the spell."""
        options = self.table.offered(slot)
        return options if self.declaring else [option for option in options if option.address != f"action:{SPELL}"]

    @property
    def defending(self) -> list[Card]:
        targets = {seen.blow.target for seen in self.blows if seen.open_answers}
        return [card for card in self.cards if card.id in targets]

    @property
    def holding(self) -> list[Card]:
        return [card for card in self.cards if card.holding]

    @property
    def pending(self) -> list[Card]:
        """Those whom the table is waiting for: to declare, to take a turn, or to answer a blow."""
        acting = (card for card, turn in self.up if turn.state == "open")
        once_each = {card.id: card for card in (*self.awaited, *acting, *self.defending)}
        return [card for card in once_each.values() if not card.away]


def view(encounter: Encounter, viewer: Viewer = EVERYONE) -> View:
    """The fight as this viewer may know it."""
    system = system_of(encounter)
    cards = {
        one.id: Card(encounter, system, one, secrets)
        for one in encounter.combatants.values()
        if (secrets := known(encounter, viewer, one))
    }
    turns = [(cards[one.id], turn) for one, turn in agenda(encounter) if one.id in cards]
    by_post = encounter.by_post
    due = _earliest_open(turns) if by_post else encounter.tick
    up, later = [], []
    for card, turn in turns:
        if by_post or turn.tick == encounter.tick:
            up.append((card, _as_known(card, turn, due)))
        elif card.all_turns_known and turn.state == "open" and not card.down:
            later.append((card, turn))
    return View(
        system=system,
        house=encounter.house,
        in_force=encounter.in_force,
        table=system.table(encounter.in_force),
        round=encounter.round,
        tick=encounter.tick,
        due=due,
        declaring=encounter.declaring,
        by_post=by_post,
        cards=tuple(cards.values()),
        up=tuple(up),
        later=tuple(later),
        awaited=tuple(cards[one.id] for one in system.awaited(encounter) if one.id in cards),
        news=encounter.news,
        blows=seen_blows(encounter),
    )


def _earliest_open(turns: list[tuple[Card, Turn]]) -> int | None:
    """The first tick of a plan by post on which someone has yet to act. A fallen foe is not waited for."""
    return next((turn.tick for card, turn in turns if turn.state == "open" and not (card.foe and card.down)), None)


def _as_known(card: Card, turn: Turn, due: int | None) -> Turn:
    """A turn of this step. By post, one behind the screen keeps its place in the order, but not its number."""
    if card.all_turns_known or turn in card.turns:
        return turn
    return Turn(turn.tick if turn.tick == due else _SOME_OTHER_TICK)
