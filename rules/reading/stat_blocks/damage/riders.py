"""Telling what a hit brings, such as poison, from the other words in a Damage cell."""

import re

from rules.games.rider_reading import split_off_rider
from rules.games.weapon_reading import sounds_ranged

_PLUS = r"(?:\+|\bplus\b)"
_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
WITH_A_SAVE = ("poison", "paralysis")
_POINTS_ELSEWHERE = "see|below|above|special|text|note|varies|variable|other|etc"
_SAYS_NOTHING = "no|none|nil|not|na|unknown"
_JOINS = "or|and|plus|by|as|per|each|all|if|when|with|to|of|in|on|at|vs|only|both"
_ADDS_TO_THE_DICE = "bonus|mod|modifier|damage|double|half|str$|strength$|dex$|^level$"
_STRIKES = "weapon|melee|spell|magic$|sword|axe|spear|dagger|club|mace|bite|claw|sting|tail|horn|punch|kick|touch"
_NO_RIDER = re.compile(rf"\b({_POINTS_ELSEWHERE}|{_SAYS_NOTHING}|{_JOINS}|{_ADDS_TO_THE_DICE}|{_STRIKES})s?\b")


def rider_in(text: str) -> str:
    """The rider that a plain text is, as `energy drain` and `poison (save or die)` are, or nothing."""
    words = without_plus(_ASIDE.sub("", text))
    before, rider = split_off_rider(f"+ {words}")
    if before or not rider:
        return ""
    first = rider.split()[0]
    if first in WITH_A_SAVE:  # poison bite
        return first
    return "" if _NO_RIDER.search(rider) or sounds_ranged(rider) else rider


def rider_after_a_plus(text: str) -> str:
    """The first rider in the words after an attack's dice, or nothing."""
    _, *added = re.split(_PLUS, _ASIDE.sub("", text))
    return next(filter(None, map(rider_in, added)), "")


def without_plus(text: str) -> str:
    """`poison`, from `+ poison.` or `plus poison`."""
    return re.sub(f"^{_PLUS}", "", text.strip()).strip(" .*")
