"""What a Palladium sheet holds, besides the figures of every game."""

from rules.games.common_figures import BONUSES, MOST_POINTS
from rules.games.counter_figures import SIZES, Energy
from rules.games.figure import Number, Points, Word
from rules.games.palladium.saves import SaveBonuses
from rules.initiative.seconds import ATTACKS


def _bonus(keyword: str, meaning: str) -> Number:
    title = keyword.capitalize()
    return Number(
        keyword=keyword, title=title, meaning=meaning, labels=(title,), allowed=BONUSES, shown=keyword + " {:+}"
    )


def _energy(keyword: str, title: str, meaning: str) -> Energy:
    return Energy(
        keyword=keyword, title=title, meaning=meaning, lower_case_only=True, allowed=SIZES, shown=keyword + " {}"
    )


FIGURES = (
    Number(
        keyword="attacks",
        title="Attacks",
        meaning="Attacks per melee, 1 to 30 (15-second melee)",
        spellings=("apm",),
        labels=(
            *("Attacks per Melee", "APM", "Attacks/Melee", "Actions per Melee", "Number of Attacks"),
            *("Attacks per Melee Round", "No. of Attacks", "No. Attacks", "# of Attacks", "Attacks per Round"),
            *("Attacks", "Atks", "Att", "#AT", "#Att", "Attack", "Atk", "AT"),
        ),
        everywhere=True,
        allowed=ATTACKS,
        shown="{} attack{s}",
    ),
    Points(
        keyword="sdc",
        title="S.D.C.",
        meaning="S.D.C., which is lost before HP",
        labels=("SDC",),
        everywhere=True,
        allowed=range(MOST_POINTS + 1),
    ),
    Points(
        keyword="mdc",
        title="M.D.C.",
        meaning="M.D.C., which only mega-damage harms",
        labels=("MDC", "Main Body MDC", "Main Body", "MDC by Location"),
        everywhere=True,
        allowed=range(MOST_POINTS + 1),
        mega=True,
    ),
    _bonus("strike", "The bonus to strike"),
    _bonus("parry", "The bonus to parry"),
    _bonus("dodge", "The bonus to dodge"),
    _bonus("roll", "The bonus to roll with impact"),
    Word(
        keyword="defend",
        title="Standing defence",
        meaning="How blows are answered: ask, parry, dodge or take",
        words=("ask", "parry", "dodge", "take"),
        shown="defend {}",
    ),
    Number(
        keyword="ar",
        title="Armor Rating",
        meaning="A strike up to this hits the armor",
        labels=("Armor Rating", "Natural Armor Rating", "Natural AR", "AR"),
        allowed=range(1, 100),
        shown="A.R. {}",
    ),
    Points(
        keyword="armor_sdc", title="Armor S.D.C.", meaning="The worn armor's S.D.C.", allowed=range(MOST_POINTS + 1)
    ),
    Points(
        keyword="force_field",
        title="Force field",
        meaning="A field's M.D.C., which is lost first",
        allowed=range(MOST_POINTS + 1),
        mega=True,
    ),
    Number(
        keyword="hf",
        title="Horror Factor",
        meaning="What a save against its horror needs",
        labels=("Horror Factor", "HF"),
        allowed=range(1, 100),
        shown="H.F. {}",
    ),
    SaveBonuses(
        keyword="saves",
        field="save_bonuses",
        title="Saves",
        meaning="Bonuses to save, as in magic +2, horror +4",
        shown="saves {}",
    ),
    _energy("ppe", "P.P.E.", "What spells use"),
    _energy("isp", "I.S.P.", "What psionics use"),
)
