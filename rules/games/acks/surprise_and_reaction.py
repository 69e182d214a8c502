"""The distance, surprise and reaction of wandering monsters. The figures are those of the ACKS SRD."""

from random import Random

from rules.games.base import Meeting

_SURPRISED_UP_TO = 2  # on a d6
_REACTIONS = {2: "hostile", 5: "unfriendly", 8: "neutral", 11: "indifferent", 12: "friendly"}  # by the highest 2d6


def roll_meeting(random: Random) -> Meeting:
    feet = _two_dice(random) * 10
    party, foes = (random.randint(1, 6) <= _SURPRISED_UP_TO for _ in range(2))
    reaction = _two_dice(random)
    mood = next(mood for highest, mood in _REACTIONS.items() if reaction <= highest)
    surprised = "both sides" if party and foes else "the party" if party else "the foes" if foes else "nobody"
    lines = (f"Distance in a dungeon: {feet} feet", f"Surprised: {surprised}", f"Reaction: {reaction}, {mood}")
    return Meeting(lines, party, foes)


def _two_dice(random: Random) -> int:
    return random.randint(1, 6) + random.randint(1, 6)
