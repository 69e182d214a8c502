"""Rolling a d20, as attacks, defences and saves do."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from rules import dice
from rules.games.common_figures import BONUSES
from rules.games.way_to_attack import PLAIN, Way
from rules.model.d20 import D20

FACES = range(1, 21)


def roll_d20(random: Random, face: int | None, bonuses: list[int], effects: Mapping[str, int]) -> D20:
    """Roll a d20, unless the face of a physical die is given."""
    rolled = random.randint(1, 20) if face is None else dice.within(face, "A d20's face", FACES)
    return D20(rolled, tuple(filter(None, bonuses)), tuple(effects.items()), entered=face is not None)


def roll_to_hit(random: Random, face: int | None, bonuses: list[int], effects: Mapping[str, int], way: Way) -> D20:
    """Roll an attack's d20. With physical dice, the face that is given is the one that was kept."""
    roll = roll_d20(random, face, [*bonuses, way.bonus], effects)
    if way.keeps and face is None:
        low, high = sorted((roll.face, random.randint(1, 20)))
        return replace(roll, face=high if way.keeps == "higher" else low, way=f"{way.in_words}: {low} and {high}")
    return roll if way is PLAIN else replace(roll, way=way.in_words)


def typed_bonus(text: str | None, random: Random) -> int:
    return dice.number(text, random, "The bonus", BONUSES) if text else 0
