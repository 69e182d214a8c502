"""Which combatants a request is about, and whether the caller may act for them."""

from collections.abc import Callable, Sequence

from bot.play.scene import Scene
from bot.views.lines import grouped
from rules.refusal import Question, Refusal
from rules.viewing.lookup import find, handle
from rules.viewing.view import Card


def named(scene: Scene, who: str) -> list[Card]:
    return find(scene.view.cards, who, handles=bool(scene.caller.pressed))


def played(scene: Scene, who: str) -> list[Card]:
    """Those named, all of whom the caller must play."""
    check_plays(scene, cards := named(scene, who))
    return cards


def own(
    scene: Scene, who: str | None, question: str, likely: Callable[[Card], bool], groups: bool = False
) -> list[Card]:
    """The same, where the name may be left out: then the caller's one likely combatant, or else the question."""
    if who:
        return played(scene, who)
    callers = mine(scene)
    choosing_for_others = scene.is_gm and (scene.caller.pressed or not callers)
    cards = list(scene.view.cards) if choosing_for_others else callers
    if not cards:
        raise Refusal("You have no character in this fight. Enter one with /join.")
    cards = [card for card in cards if likely(card)] or cards
    if len(cards) == 1 and cards[0] in callers:
        return cards
    cards.sort(key=lambda card: not card.foe)
    sets = grouped(cards, lambda card: (" (hidden)" if card.hidden else "") if groups else str(card.id))
    raise Question(
        question, "who", {some[0].name + mark if groups else some[0].label: handle(some) for some, mark in sets}
    )


def mine(scene: Scene) -> list[Card]:
    """A character that the caller has lent out counts only if they have no other."""
    cards = [card for card in scene.view.cards if plays(scene, card)]
    return [card for card in cards if card.player == scene.caller.member] or cards


def plays(scene: Scene, card: Card) -> bool:
    return scene.caller.member in (card.owner, card.player)


def check_plays(scene: Scene, cards: Sequence[Card]) -> None:
    for card in cards:
        if not scene.is_gm and not plays(scene, card):
            raise Refusal(f"{card.label} is not yours. Ask its player or a GM.")


def standing(card: Card) -> bool:
    return not card.down


def ids_of(cards: Sequence[Card]) -> list[int]:
    return [card.id for card in cards]
