"""A weapon's name, from the words beside its dice."""

import re

from rules.words import LONGEST_NAME

_END_OF_A_NAME = re.compile(r"[(\[+]|\bor\b")
_WORD = re.compile(r"[^\W\d_][^\W\d_'-]*(?:-\d{1,4}\b)?")  # rifle, z-9
_NOT_IN_A_NAME = ("ranged", "blunt", "cost", "x", "d")  # a list of weapons would read these as flags or dice
_VAGUE_STEMS = {"poi", "gia"}  # poison, giant
_FILLER = re.compile(
    r"\bs\.?d\.?c\b\.?|\b(does|do|inflicts|with|from|by|an?|the|its|for|per|each|all|damage|points?|of)\b"
)


def name_in(text: str) -> str:
    """A weapon's name from the words beside its dice, or nothing if they are too many."""
    words = _WORD.findall(_FILLER.sub("", _END_OF_A_NAME.split(text)[0]))
    name = " ".join(word for word in words if word not in _NOT_IN_A_NAME)
    return name.capitalize() if len(name) <= LONGEST_NAME else ""


def share_a_word(one: str, other: str) -> bool:
    """Whether two names share a word, as `poison sting` and `stings` do, or `hoof` and `hooves`."""
    return bool(_stems(one) & _stems(other))


def _stems(name: str) -> set[str]:
    return {word[:3] for word in re.findall(r"[a-z]{3,}", name.lower())} - _VAGUE_STEMS
