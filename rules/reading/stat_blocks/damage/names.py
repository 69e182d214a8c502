"""A weapon's name, from the words beside its dice."""

import re

from rules.words import LONGEST_NAME

_END_OF_A_NAME = re.compile(r"[(\[+]|\bor\b")
_WORD = r"(?<=[a-z.]) ?/|/ ?(?=[a-z]{2})"  # 2d6 m.d./2d6 m.d., or punch 1d6/kick 2d6

_RUN_TOGETHER = re.compile(r"(?<=\d) ([a-z]++)(?= \d*d\d[-+\d]* ([a-z]+))")  # 1d4 butt 2d6 trample
_DAMAGE_ROLL = re.compile(r"\b\d{0,3}d\d{1,3}+(?![-+\d]* (?:melee )?(?:round|turn|minute|hour|day|week)s?\b)")
_WAY_OF_FIRING = re.compile(r"(?:single |short |long |double )?(?:shot|burst|blast|pulse|volley)", re.IGNORECASE)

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
