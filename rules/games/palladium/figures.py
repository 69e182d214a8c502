"""What a Palladium sheet holds, besides the figures of every game."""

from rules.games.common import MOST_POINTS
from rules.games.figure import Number, Points
from rules.initiative.seconds import ATTACKS

FIGURES = (
    Number(
        keyword="attacks",
        title="Attacks",
        meaning="Attacks per melee, 1 to 30 (15-second melee)",
        spellings=("apm",),
        columns=(
            *("Attacks per Melee", "APM", "Attacks/Melee", "Actions per Melee", "Number of Attacks"),
            *("No. of Attacks", "No. Attacks", "# of Attacks", "Attacks per Round", "Attacks", "Atks", "Att", "#AT"),
        ),
        everywhere=True,
        allowed=ATTACKS,
        shown="{} attack{s}",
    ),
    Points(
        keyword="sdc",
        title="S.D.C.",
        meaning="S.D.C., which is lost before HP",
        columns=("SDC",),
        everywhere=True,
        allowed=range(MOST_POINTS + 1),
    ),
    Points(
        keyword="mdc",
        title="M.D.C.",
        meaning="M.D.C., which only mega-damage harms",
        columns=("MDC", "Main Body MDC"),
        everywhere=True,
        allowed=range(MOST_POINTS + 1),
        mega=True,
    ),
)
