"""Which combatants a request is about, and whether the caller may act for them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.requests.context import Context
from bot.requests.request import WayOut
from bot.views.controls import press
from bot.views.lines import grouped
from bot.views.message import Button
from rules.refusal import Question, Refusal
from rules.viewing.card import Card
from rules.viewing.name_lookup import find, handle
from rules.words import fold, roll_call


def named(context: Context, who: str) -> list[Card]:
    return find(context.view.cards, who, handles=bool(context.caller.pressed))


def affected(context: Context, who: str) -> list[Card]:
    """Those named. A group's name leaves its hidden members out, and the GM is told if it did."""
    cards = named(context, who)
    if not any(card.hidden for card in cards):
        with suppress(Refusal):
            left_out = find([card for card in context.view.cards if card.hidden], who)
            same_group = [card for card in left_out if fold(who) in ("foes", card.name.casefold())]
            if same_group:
                names = roll_call((card.name, card.tag) for card in same_group)
                context.whisper(f"{names}: left out, being hidden. Name them to include them.")
    return cards


def endangered(context: Context, who: str) -> list[Card]:
    """Those named. Between fights, `party` leaves out whoever is away, as a fight would have."""
    cards = affected(context, who)
    if context.has_fight or fold(who) != "party":
        return cards
    return [card for card in cards if not card.away] or cards


def played(context: Context, who: str) -> list[Card]:
    """Those named, all of whom the caller must play."""
    check_plays(context, cards := named(context, who))
    return cards


def own(
    context: Context, who: str | None, question: str, likely: Callable[[Card], bool], groups: bool = False
) -> list[Card]:
    """Those named, or with no name the caller's one likely combatant. If there are several, ask the question.

    With `groups`, the answers are whole groups and not their members.
    """
    if who:
        return played(context, who)
    callers = mine(context)
    choosing_for_others = context.is_gm and (context.caller.pressed or not callers)
    cards = list(context.view.cards) if choosing_for_others else callers
    if not cards:
        raise no_character(context)
    cards = [card for card in cards if likely(card)] or cards
    if len(cards) == 1 and cards[0] in callers:
        return cards
    cards.sort(key=lambda card: not card.foe)
    if not groups:
        raise Question(question, "who", {card.label: handle([card]) for card in cards})
    by_group = grouped(cards, lambda card: " (hidden)" if card.hidden else "")
    raise Question(question, "who", {members[0].name + mark: handle(members) for members, mark in by_group})


def no_character(context: Context) -> Refusal:
    join = Button("Join", press("join", context.stamps.campaign), "primary")
    return WayOut("You have no character in this fight. Tap Join, or use /join.", join)


def mine(context: Context) -> list[Card]:
    """The combatants that the caller plays.

    A character that the caller has lent out counts only if they have no other.
    """
    cards = [card for card in context.view.cards if plays(context, card)]
    return [card for card in cards if card.player == context.caller.member] or cards


def plays(context: Context, card: Card) -> bool:
    return context.caller.member in (card.owner, card.player)


def may_act_for(context: Context, card: Card) -> bool:
    return context.is_gm or plays(context, card)


def usually_acts_for(context: Context, card: Card) -> bool:
    """Whether it is the caller's own character, or a foe and the caller a GM."""
    return plays(context, card) or (context.is_gm and card.foe)


def check_plays(context: Context, cards: Sequence[Card]) -> None:
    for card in cards:
        if not may_act_for(context, card):
            raise Refusal(f"{card.label} is not yours. Ask its player or a GM.")


def check_may_harm(context: Context, cards: Sequence[Card], deed: str) -> None:
    for card in cards:
        if not (context.is_gm or card.foe or plays(context, card)):
            raise Refusal(f"{card.label} is another player's character, so only a GM can {deed}. Ask one.")


def doer(context: Context, cards: Sequence[Card]) -> str:
    """Who the log says did it, when a player does something to a combatant that is not theirs."""
    if context.is_gm or all(plays(context, card) for card in cards):
        return ""
    return next((card.label for card in mine(context)), "a player with no character here")


def standing(card: Card) -> bool:
    return not card.down


def ids_of(cards: Sequence[Card]) -> list[int]:
    return [card.id for card in cards]
