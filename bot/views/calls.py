"""The line with which a message pings. A locked phone shows little else, so it says who is wanted, and for what."""

from collections.abc import Iterable

from bot.views.message import escape, mentions
from rules.model.settings import PINGS
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import in_the_plural, listed

_MOST_PINGS = 50
_MOST_NAMES = 8


def players_of(view: View, cards: Iterable[Card]) -> list[int]:
    """The members to ping for these combatants."""
    if not view.house.on(PINGS):
        return []
    return list(dict.fromkeys(card.player for card in cards if card.player))[:_MOST_PINGS]


def call_to_act(view: View) -> str:
    """Call on those whom the table is waiting for: `Count 4: Brannoc is up`. With nobody to ping, it is empty."""
    pings = players_of(view, view.pending)
    if not pings:
        return ""
    declaring = "must declare" if view.declaring else "may declare again"
    deed_of = {card.id: declaring for card in view.awaited} | {card.id: "must defend" for card in view.defending}
    acting = "can act" if view.by_post else "is up"
    wanted: dict[str, list[Card]] = {}
    for card in view.pending:
        if card.player:
            wanted.setdefault(deed_of.get(card.id, acting), []).append(card)
    deeds = "; ".join(f"{_names(cards)} {in_the_plural(deed) if cards[1:] else deed}" for deed, cards in wanted.items())
    return pinging(f"{_when(view)}: {deeds}", pings)


def call_to_defend(defenders: list[Card], pings: list[int]) -> str:
    return pinging(f"{_names(defenders)} must defend", pings)


def pinging(text: str, members: list[int]) -> str:
    """Plain text, and then its mentions. The words come first, since a phone cuts a notification short."""
    return f"{escape(text)} {mentions(members)}".strip()


def _when(view: View) -> str:
    if view.tick is None or view.by_post:
        return f"{view.system.round_word.capitalize()} {view.round}"
    return view.system.position(view.tick).capitalize()


def _names(cards: list[Card]) -> str:
    return listed((card.label for card in cards), most=_MOST_NAMES)
