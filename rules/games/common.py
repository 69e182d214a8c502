"""The figures that every game has."""

from rules.games.figure import Number, Points

BONUSES = range(-99, 100)
MOST_POINTS = 1_000_000

FIGURES = (
    Number(
        keyword="bonus",
        title="Bonus",
        meaning="Initiative bonus (15-second melee, classic)",
        spellings=("init",),
        columns=(
            *("Initiative Bonus", "Init Bonus", "Initiative Modifier", "Initiative Mod", "Init Mod"),
            *("Initiative", "Init", "Bonus"),
        ),
        everywhere=True,
        allowed=BONUSES,
        shown="bonus {:+}",
    ),
    Points(
        keyword="hp",
        title="HP",
        meaning="Hit points, as a number or dice, or 5/20 for someone who is hurt",
        columns=("Max HP", "HP Max", "Hit Points", "HP", "HPs"),
        everywhere=True,
        allowed=range(1, MOST_POINTS + 1),
    ),
)
