"""Finding combatants by what someone typed. It sees only cards, so it cannot give a secret away."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NoReturn

from rules.refusal import Refusal
from rules.viewing.card import Card
from rules.words import fold, listed, quoted, runs, suggestion

_MEMBER = r"h?[0-9]{1,6}(?: ?[-–] ?h?[0-9]{1,6})?"
# The h of a hidden member stands apart from the name, or Wraith2 would be read as Wrait h2.
_WITH_MEMBERS = re.compile(rf"(.+?) ?#?(?!(?<=\w)h)({_MEMBER}(?:(?:, ?| ){_MEMBER})*|(?<= )hidden)")
_BETWEEN_ITEMS = re.compile(r";|,(?! ?h?[0-9])")  # not the comma of Goblin 2,5
_SPAN = re.compile(r"(h?)([0-9]+)(?: ?[-–] ?h?([0-9]+))?")
_HANDLE = re.compile(r"#-?[0-9]{1,9}(\.\.-?[0-9]{1,9})?(,-?[0-9]{1,9}(\.\.-?[0-9]{1,9})?)*")
_LONGEST = 400
_LONGEST_SPAN = 1000


def find(cards: Sequence[Card], text: str, handles: bool = False) -> list[Card]:
    """Find by a name or a unique beginning of one, a group, `Goblin 2,5`, `party`, `foes`, or several of these.

    Handles are for buttons. Someone who could type them might learn from a revealed foe's id how many more are hidden.
    """
    typed = fold(text)
    if len(typed) > _LONGEST:
        raise Refusal("That list of names is too long. Name a group, or a range such as Goblin 1-6.")
    if handles and _HANDLE.fullmatch(typed):
        return _by_handle(cards, typed)
    if whole := _exactly(cards, typed):
        return whole
    items = [item.strip() for item in _BETWEEN_ITEMS.split(typed) if item.strip()]
    found = {card.id: card for item in items for card in _find_item(cards, item)}
    if not found:
        raise Refusal("Give a name from the board.")
    return list(found.values())


def handle(cards: Iterable[Card]) -> str:
    """A short text by which `find` gets the same cards again, even after a rename."""
    spans = (f"{run[0]}..{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs(card.id for card in cards))
    return f"#{','.join(spans)}"


def _by_handle(cards: Sequence[Card], text: str) -> list[Card]:
    spans = [[int(end) for end in span.split("..")] for span in text[1:].split(",")]
    found = [card for card in cards if any(span[0] <= card.id <= span[-1] for span in spans)]
    if not found:
        raise Refusal("That combatant is not in the fight. Give a name from the board.")
    return found


def _exactly(cards: Sequence[Card], typed: str) -> list[Card]:
    """The one with this label, or else the group of this name."""
    labelled = [card for card in cards if card.label.casefold() == typed]
    return labelled[:1] or _in_view_first(_named(cards, typed))


def _named(cards: Sequence[Card], name: str) -> list[Card]:
    return [card for card in cards if card.name.casefold() == name]


def _in_view_first(group: list[Card]) -> list[Card]:
    """A group's members in view, or its hidden ones if it has no others."""
    return [card for card in group if not card.hidden] or group


def _find_item(cards: Sequence[Card], typed: str) -> list[Card]:
    """Those whom one item of a list means."""
    if found := _exactly(cards, typed):
        return found
    if side := [card for card in cards if typed == ("party" if card.with_party else "foes")]:
        return _in_view_first(side)
    if group := _group(cards, re.sub(r" ×[0-9]+$", "", typed)):  # the board's own label for a group will do
        return _in_view_first(group)
    if match := _WITH_MEMBERS.fullmatch(typed):
        name, members = match.groups()
        apart = [_named(cards, f"{name} {number.strip()}") for number in members.split(",")]
        if all(apart):  # each was added with its number in its name
            return [card for named in apart for card in named]
        if group := _group(cards, name):
            return _members(group, members)
    names = dict.fromkeys(card.name for card in cards)
    raise Refusal(f"Nobody called {quoted(typed)} is in this fight. {suggestion(typed, names)}".strip())


def _group(cards: Sequence[Card], typed: str) -> list[Card]:
    """All those of one name, which may be given by a unique beginning."""
    if exact := _named(cards, typed):
        return exact
    begun = [card for card in cards if _unaccented(card.name.casefold()).startswith(_unaccented(typed))]
    names = {card.name.casefold(): card.name for card in begun}
    if len(names) > 1:
        raise Refusal(f"{quoted(typed)} could be {listed(names.values(), 'or')}. Type more of the name.")
    return begun


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)) or text


def _members(group: list[Card], text: str) -> list[Card]:
    """The members that `2`, `1-4, 6`, `h2` or `hidden` means."""
    if text == "hidden":
        return [card for card in group if card.hidden] or _refuse_member(group)
    by_tag = {card.tag or "1": card for card in group}
    found = []
    for prefix, first, last in _SPAN.findall(text):
        numbers = range(int(first), int(last or first) + 1)[:_LONGEST_SPAN]
        # A hidden member answers to its bare number as long as no visible one has it.
        span = [by_tag.get(f"{prefix}{number}") or by_tag.get(f"h{number}") for number in numbers]
        found += [card for card in span if card] or _refuse_member(group)
    return found


def _refuse_member(group: list[Card]) -> NoReturn:
    members = listed(card.label for card in group)
    raise Refusal(f"There is no such {group[0].name} in this fight. It has {members}.")
