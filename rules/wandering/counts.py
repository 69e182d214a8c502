"""How many foes a row gives: `2d4 imps`, `Imp (2-8)`, `Imp x3`, `a pair of imps`."""

import re
from functools import lru_cache

from rules import dice
from rules.model.encounter import MOST_COMBATANTS
from rules.reading.stat_blocks.fields.attacks import NUMBER_WORDS
from rules.refusal import Refusal
from rules.wandering.table_die import extremes_of
from rules.words import plain_minus, tidy

ARTICLES = ("a", "an")
_COUNTS_IN_WORDS = {word: str(number) for number, word in enumerate(NUMBER_WORDS, start=1)} | {
    "twenty": "20",
    "a pair of": "2",
    "a dozen": "12",
    "a single": "1",
    "a lone": "1",
    "an": "1",
    "a": "1",
}

_DICE = r"\d*d(?:\d+|%)(?: ?[-+−–x×*] ?\d+(?:d\d+)?)*"
_IN_DIGITS = rf"(?:{_DICE}|\d{{1,6}}(?: ?[-−–] ?| to )\d{{1,6}}|\d+(?:,\d{{3}})*)"
COUNT = rf"(?:{_IN_DIGITS}|{'|'.join(_COUNTS_IN_WORDS)})"
_FIRST = re.compile(rf"\(?(?P<count>{COUNT})\)?(?: ?[x×])? (?P<name>.+)", re.IGNORECASE)
_IN_BRACKETS = re.compile(rf"(?P<name>.+?) ?[(\[](?P<count>{_IN_DIGITS})[)\]].*", re.IGNORECASE)
_LAST = re.compile(rf"(?P<name>.+?)(?: [x×] ?|[:,] | (?=\d*d\d))(?P<count>{_IN_DIGITS})", re.IGNORECASE)
COUNT_WITHIN = re.compile(rf" (?P<count>{_IN_DIGITS}) (?P<name>.+)", re.IGNORECASE)  # A patrol of 2d4 orcs
_IN_A_COLUMN = re.compile(rf"\(?({COUNT})(?!\w)", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,6})(?:-|to)(\d{1,6})")


def count_and_name(text: str) -> tuple[str, str]:
    """Split the count, which may be empty, from the other words. In `A wolf pack (2d4)` the article gives way."""
    first = _FIRST.fullmatch(text)
    if first and first["count"].lower() not in ARTICLES:
        return first["count"], first["name"]
    if match := _IN_BRACKETS.fullmatch(text) or _LAST.fullmatch(text) or first:
        return match["count"], match["name"]
    return "", text


def count_in_column(cell: str) -> str:
    """The count that a cell under No. starts with, if any."""
    match = _IN_A_COLUMN.match(tidy(cell))
    return match[1] if match else ""


def is_in_words(count: str) -> bool:
    return count.lower() in _COUNTS_IN_WORDS


def is_dice(count: str) -> bool:
    return "d" in count.lower() and not is_in_words(count)


@lru_cache(maxsize=256)
def rollable(count: str) -> str:
    """A row's count as a number or dice. Refuses one that no fight could have."""
    text = _COUNTS_IN_WORDS.get(count.lower()) or re.sub("[ ,]", "", plain_minus(count).lower())
    if span := _RANGE.fullmatch(text):
        low, high = sorted(map(int, span.groups()))
        text = dice.dice_from(low, high) if low < high else str(low)
    expression = dice.single(text)
    extremes = extremes_of(expression)
    if min(extremes) > MOST_COMBATANTS:
        raise Refusal(f"That is more than the {MOST_COMBATANTS} that a fight holds.")
    if max(extremes) < 1:
        raise Refusal("That comes to none.")
    return expression.text
