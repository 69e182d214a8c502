"""The figures that every game has."""

from rules.games.counter_figures import CounterList, Slots
from rules.games.figure import Number, Points, Word
from rules.games.power_reading import PowerList
from rules.games.weapon_reading import WeaponList
from rules.model.stats import PARTY

BONUSES = range(-99, 100)
MOST_POINTS = 1_000_000

FIGURES = (
    Number(
        keyword="bonus",
        title="Bonus",
        meaning="Initiative bonus (15-second melee, classic); it breaks ties in Greyhawk",
        spellings=("init",),
        labels=(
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
        labels=("Max HP", "HP Max", "Hit Points", "HP", "HPs"),
        everywhere=True,
        allowed=range(1, MOST_POINTS + 1),
    ),
    WeaponList(
        keyword="weapons",
        title="Weapons",
        meaning="Each with its bonus to hit and its damage: Sword +1 1d8+1, Bow 1d6 ranged",
        spellings=("weapon", "dmg"),
        labels=("Weapons", "Weapon"),
    ),
    Word(
        keyword="side",
        title="Side",
        meaning="side party makes it an ally whom the GM runs",
        labels=("Side",),
        words=(PARTY, "foes"),
        shown="side {}",
    ),
    Number(
        keyword="level",
        title="Level",
        meaning="What a power's per level goes by",
        spellings=("lvl",),
        lower_case_only=True,
        allowed=range(1, 100),
        shown="level {}",
    ),
    CounterList(
        keyword="counters",
        title="Counters",
        meaning='Things that are used up, in quotes: "clip 20, arrows 5/20"',
        lower_case_only=True,
    ),
    PowerList(
        keyword="powers",
        title="Powers",
        meaning='Spells and items, in quotes: "Frost Dart: 1d6+1, uses slot1; Tonic: heals 1d8, item, x2"',
        spellings=("spells",),
        lower_case_only=True,
    ),
)
# ACKS and the fifth edition have this one too.
SPELL_SLOTS = Slots(keyword="slots", title="Slots", meaning="Spells a day, by their level: 2/1", lower_case_only=True)
