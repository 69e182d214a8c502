"""Reading what an effect does: `attack +1, damage +2`, `helpless`, `hurts 1d4`."""

import re
from typing import Any, get_args

from rules import dice
from rules.fight.amount_words import check_unchanged
from rules.model.effect import Does, Modified
from rules.refusal import Refusal
from rules.words import fold, plain_minus, quoted

EXAMPLES = (
    *("attack +1", "damage +2", "ac -2", "defend -4", "save +1"),
    *("stunned", "helpless", "hurts 1d4", "absorbs 10"),
)

_SPELLINGS = {"strike": "attack", "hit": "attack", "dmg": "damage", "saves": "save", "defence": "defend"}
_BETWEEN_PARTS = re.compile(r";|,(?!\d{3})")  # not the comma of 1,000
_WORD_AND_AMOUNT = re.compile(r"([a-z]+):? ?([-+]? ?\d{1,2})")
_AMOUNT_AND_WORD = re.compile(r"([-+] ?\d{1,2}) (?:to )?([a-z]+)")
_ONE_DEFENCE = re.compile(r"\b(?:parry|dodge|roll)\b", re.IGNORECASE)
_MOST_DICE = 20  # they are rolled for every bearer, each round
_LONGEST_HURT = 30
ABSORBED = range(1, 1_000_001)


def read_does(text: str) -> Does:
    given: dict[str, Any] = {}
    for part in filter(None, map(fold, _BETWEEN_PARTS.split(text))):
        name, value = read_part(part)
        if name in given:
            raise Refusal(f"{name} is there twice. Give it once.")
        given[name] = value
    if amount := given.get("absorbs"):
        given |= {"absorbs": dice.within(amount.flat, "What it absorbs", ABSORBED), "mega": amount.mega}
    return Does(**given)


def read_part(part: str) -> tuple[str, Any]:
    """The field of `Does` that one folded part fills, and its value."""
    if part in ("stunned", "helpless"):
        return part, True
    if part.startswith("hurts "):
        return "hurts", _read_hurt(part.removeprefix("hurts "))
    if part.startswith("absorbs "):
        return "absorbs", _read_absorbed(part.removeprefix("absorbs "))
    word = amount = ""
    if match := _WORD_AND_AMOUNT.fullmatch(plain_minus(part)):
        word, amount = match.groups()
    elif match := _AMOUNT_AND_WORD.fullmatch(plain_minus(part)):
        amount, word = match.groups()
    if (name := _SPELLINGS.get(word, word)) not in get_args(Modified):
        way_out = way_to_defend(part) or f"Choose from {', '.join(EXAMPLES)}."
        raise Refusal(f"{quoted(part)} is not something that an effect does. {way_out}")
    return name, dice.single(amount).flat


def way_to_defend(text: str) -> str:
    """What to write instead, if the text is about one defence alone, as `dodge -2` is."""
    if not _ONE_DEFENCE.search(text):
        return ""
    amount = re.search(r"[-+]\d{1,2}\b", plain_minus(text))
    return f"The nearest is defend {amount[0] if amount else -2}, which counts for parry, dodge and roll alike."


def _read_hurt(text: str) -> str:
    expression = dice.single(text)
    check_unchanged(expression)
    if expression.dice > _MOST_DICE or len(text) > _LONGEST_HURT or not 0 <= expression.flat + expression.dice < 10**6:
        raise Refusal(f"An effect hurts by a number above 0, or by up to {_MOST_DICE} dice, as in hurts 1d4.")
    return expression.text


def _read_absorbed(text: str) -> dice.Expression:
    expression = dice.single(text)
    check_unchanged(expression)
    if expression.dice:
        raise Refusal("An effect absorbs a number, as in absorbs 10. /roll the dice first, or make it a power.")
    return expression
