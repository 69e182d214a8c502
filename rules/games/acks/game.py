"""ACKS, as the rest of the program sees it."""

from rules.games.acks.attacks import SURE_HIT
from rules.games.acks.figures import FIGURES
from rules.games.base import Game


class Acks(Game):
    key = "acks"
    title = "ACKS"
    figures = FIGURES
    settings = (SURE_HIT,)
    takes = frozenset({"attack"})
