"""Reading the riders in a weapon's damage: `1d6 + poison/1d4`."""

import re

from rules import dice
from rules.model.weapon import ALL_LABEL, SPREADS
from rules.words import fold

_WORD = r"(?!uses\b)[^\W\d_](?:[^\W\d_]|['’-]){0,19}"
_RIDER = re.compile(rf" ?\+ ?((?:{_WORD} )?(?!(?:ranged|blunt|cost)$){_WORD})$", re.IGNORECASE)
_KIND_OF_DAMAGE = re.compile(r"\b(m ?d ?c?|s ?d ?c|mega(.?damage)?)\b", re.IGNORECASE)
_BETWEEN_ATTACKS = re.compile(r" ?/ ?(?=[-+( ]*(?:\d|d[\d%]))", re.IGNORECASE)


def split_off_riders(text: str) -> tuple[str, tuple[str, ...]]:
    """The text without its riders, and the rider of each attack. If it has none, it comes back whole."""
    blows, riders = zip(*map(split_off_rider, _BETWEEN_ATTACKS.split(text)), strict=True)
    if ALL_LABEL in text or not any(riders):
        return text, ()
    damage = "/".join(blows)
    rolls = [roll.text for roll in dice.parse(damage).each()]
    if len(rolls) != len(riders):  # a slash was a part of the label
        return text, ()
    if fold(riders[-1]) == SPREADS and not any(riders[:-1]) and len(set(rolls)) == 1:
        return damage, riders[-1:] * len(rolls)
    return damage, riders


def split_off_rider(blow: str) -> tuple[str, str]:
    """One attack's damage, and its rider or nothing."""
    match = _RIDER.search(blow)
    if not match or _KIND_OF_DAMAGE.search(match[1]):
        return blow, ""
    return blow[: match.start()], match[1]
