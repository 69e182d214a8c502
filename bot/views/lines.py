"""Cards as short lines of plain text. Members of a group who would read alike share one."""

from collections.abc import Callable, Iterable, Sequence

from bot.views.message import dotted
from rules.model.declarations import RANGED
from rules.model.stats import UNHURT
from rules.model.turn import Turn
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import roll_call


class Namer:
    """Calls a whole group `Goblin ×4`, and a part of it `Goblin 1, 3`."""

    def __init__(self, view: View, count_the_fallen: bool = False) -> None:
        self._counted = view.cards if count_the_fallen else [card for card in view.cards if not card.down]

    def __call__(self, cards: Sequence[Card]) -> str:
        first = cards[0]
        if len(cards) == 1:
            return first.label
        members = sum(card.name == first.name for card in self._counted)
        if len(cards) == members and not any(card.down or card.hidden for card in cards):
            return f"{first.name} ×{len(cards)}"
        return roll_call((card.name, card.tag) for card in cards)

    def each(self, cards: Iterable[Card]) -> list[str]:
        return [self(group) for group, _ in grouped(cards, lambda _: "")]


def grouped(cards: Iterable[Card], describe: Callable[[Card], str]) -> list[tuple[list[Card], str]]:
    groups: dict[tuple[str, str], dict[int, Card]] = {}
    for card in cards:
        groups.setdefault((card.name, describe(card)), {})[card.id] = card
    return [(list(group.values()), text) for (_, text), group in groups.items()]


def in_order(
    turns: Iterable[tuple[Card, Turn]], describe: Callable[[Card, Turn], str]
) -> list[tuple[list[Card], Turn, str]]:
    """Group turns into lines. Only neighbours share a line, so the acting order stands."""
    lines: list[tuple[list[Card], Turn, str]] = []
    for card, turn in turns:
        text = describe(card, turn)
        if lines:
            cards, last, said = lines[-1]
            alike = cards[0].name == card.name and (last.tick, last.state, said) == (turn.tick, turn.state, text)
            if alike and all(card is not other for other in cards):
                cards.append(card)
                continue
        lines.append(([card], turn, text))
    return lines


def call_words(card: Card) -> str:
    """What a combatant has declared. A foe's ranged call stands out, since players hunt archers."""
    return card.call.words.replace(RANGED, RANGED.upper()) if card.foe else card.call.words


def declared(card: Card) -> str:
    """A declaration with its dice, such as `spell · d8 (Battle Magic)`."""
    call = card.call
    return dotted(call_words(card), call.dice.explained if call.dice else "", call.arithmetic)


def rolled(card: Card, note: bool = False) -> str:
    """A declaration with its roll, such as `move, melee (3+4)`. A single die needs no arithmetic: it is the count."""
    words, arithmetic = call_words(card), "" if card.call.arithmetic.isdigit() else card.call.arithmetic
    text = f"{words} ({arithmetic})" if words and arithmetic else words or arithmetic
    return dotted(text, card.call.declaration.remarks) if note and card.call.declaration else text


def when(view: View, card: Card, turn: Turn) -> str:
    """Where a turn stands in a step by post, unless that is still secret."""
    return view.system.position(turn.tick) if view.by_post and turn in card.turns else ""


def is_shooting(card: Card) -> bool:
    return card.call.declaration is not None and card.call.declaration.action == RANGED


def is_fresh(card: Card) -> bool:
    """Whether there is nothing to say of its condition, except perhaps that it is unhurt."""
    marked = card.down or card.away or card.surprised or card.hidden or card.lent or card.call.marks or card.effects
    return not (marked or is_ally(card)) and card.band in ("", UNHURT)


def condition(card: Card, durations: bool = True) -> str:
    if card.down and card.stats is None:
        return fate(card)
    flags = {
        fate(card): card.down,
        "away": card.away,
        "lent": card.lent,
        "ally": is_ally(card),
        "surprised": card.surprised,
        "hidden": card.hidden,
    }
    effects = card.effects.values() if durations else card.effects
    return dotted(card.health, *(flag for flag, holds in flags.items() if holds), *card.call.marks, *effects)


def fate(card: Card) -> str:
    """What became of someone who is down."""
    return card.fate or (f"down, {card.below_zero:,} below 0" if card.below_zero else "down")


def is_ally(card: Card) -> bool:
    return card.foe and card.with_party


def step_summary(view: View) -> list[str]:
    """Who is up and with what, for the log."""
    name = Namer(view)
    turns = in_order(view.up, lambda card, turn: dotted(when(view, card, turn), rolled(card, note=True)))
    return [dotted(f"▶ {name(cards)}", text) for cards, _, text in turns]
