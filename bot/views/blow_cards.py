"""The card for the blows of one command: a line for each, and a button for each answer that any of them allows."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.views.controls import Stamps, press
from bot.views.message import Button, Message, escape, fitted, in_rows, mentions, size_of
from rules.model.blow import Defence
from rules.model.settings import PINGS
from rules.viewing.blows import SeenBlow
from rules.viewing.view import View
from rules.words import listed

TAKEN_BACK = Message("-# These blows were taken back.", public=True)

_ROOM = 1950
_MOST_PINGS = 20
_LABELS: dict[Defence, str] = {
    "parry": "Parry",
    "dodge": "Dodge",
    "counter": "Strike back",
    "roll": "Roll with it",
    "take": "Take it",
}
_NAMES = {"parry": "a parry", "dodge": "a dodge", "counter": "striking back", "roll": "rolling with it"}


@dataclass(frozen=True, slots=True)
class CardUpdate:
    fight: int
    channel: int
    card: int
    message: Message
    is_new: bool  # its blows have just begun to wait, so it is posted and pings


def blow_cards(view: View, stamps: Stamps) -> dict[int, Message]:
    """Each card of this step, by its number."""
    numbers = dict.fromkeys(blow.card for blow in view.blows)
    return {card: _card(view, stamps, card, [blow for blow in view.blows if blow.card == card]) for card in numbers}


def _card(view: View, stamps: Stamps, card: int, blows: Sequence[SeenBlow]) -> Message:
    targets = {blow.target for blow in blows if blow.answers}
    players = dict.fromkeys(one.player for one in view.cards if one.id in targets and one.player)
    pings = list(players)[:_MOST_PINGS] if view.house.on(PINGS) else []
    calling = [mentions(pings)] if pings else []
    room = _ROOM - size_of(calling)
    if size_of([_lines(blow) for blow in blows]) > room:
        blows = sorted(blows, key=lambda blow: not blow.answers)  # those that wait are the last to be cut
    buttons = [
        Button(label, press("defend", stamps.step, how=how, card=card), "secondary" if how == "take" else "primary")
        for how, label in _LABELS.items()
        if any(how in blow.answers for blow in blows)
    ]
    text = "\n".join([*fitted([_lines(blow) for blow in blows], room), *calling])
    return Message(text, in_rows(buttons), public=True, pings=pings)


def _lines(blow: SeenBlow) -> str:
    """A blow on its card. One that waits is in bold, with its prices below it. One that is settled is small print."""
    story = "; ".join(blow.story)
    if not blow.answers:
        return f"-# {escape(f'{blow.title} · {blow.strike}' + (f' · {story}' if story else ''))}"
    remarks = "; ".join(filter(None, [story and f"{story}; the blow still waits", *_prices(blow)]))
    return f"**{escape(blow.title)}** · {escape(blow.strike)}" + (f"\n-# {escape(remarks)}" if remarks else "")


def _prices(blow: SeenBlow) -> list[str]:
    by_price: dict[str, list[str]] = {}
    for how, price in blow.answers.items():
        if price:
            by_price.setdefault(price, []).append(_NAMES[how])
    return [f"{listed(names, 'or')} costs {price}" for price, names in by_price.items()]
