"""Palladium, as the rest of the program sees it."""

from rules.games.base import Game
from rules.games.palladium.figures import FIGURES


class Palladium(Game):
    key = "palladium"
    title = "Palladium"
    figures = FIGURES
