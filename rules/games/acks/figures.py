"""What an ACKS sheet holds, besides the figures of every game."""

from rules.games.acks.classes import CLASSES, ClassFigure
from rules.games.acks.hit_dice import HitDiceFigure
from rules.games.acks.saves import SavesFigure
from rules.games.common_figures import SPELL_SLOTS
from rules.games.figure import Number

FIGURES = (
    Number(
        keyword="ac",
        title="AC",
        meaning="Armor class, for /attack",
        labels=("Armor Class", "Armour Class", "AC"),
        everywhere=True,
        allowed=range(-99, 100),
        shown="AC {}",
    ),
    Number(
        keyword="armor",
        title="Armor",
        meaning="The part of the AC that is armor, if not all of it",
        spellings=("armour",),
        labels=("Armor", "Armour"),
        everywhere=True,
        allowed=range(100),
        shown="armor {}",
    ),
    Number(
        keyword="throw",
        title="Throw",
        meaning="Attack throw, if not 10",
        labels=("Attack Throw", "Throw"),
        everywhere=True,
        allowed=range(-99, 100),
        shown="throw {}+",
        ending="+",
    ),
    HitDiceFigure(
        keyword="hd",
        title="Hit Dice",
        meaning="Hit Dice, which give HP, throw, saves and cleaves",
        labels=("Hit Dice", "Hit Die", "HD"),
        shown="HD {}",
    ),
    SavesFigure(
        keyword="saves",
        title="Saves",
        meaning="A class and level such as F2, or five numbers",
        spellings=("save", "sv"),
        labels=("Saving Throws", "Saving Throw", "Saves As", "Save As", "Saves", "Save", "SV"),
        shown="saves {}",
    ),
    Number(
        keyword="cleaves",
        title="Cleaves",
        meaning="The most cleaves in one round",
        labels=("Cleaves",),
        allowed=range(100),
        shown="{} cleave{s}",
    ),
    Number(
        keyword="morale",
        title="Morale",
        meaning="From -6 to +4, added to 2d6",
        spellings=("ml",),
        labels=("Morale", "ML"),
        allowed=range(-6, 5),
        shown="morale {:+}",
    ),
    Number(
        keyword="xp",
        title="XP",
        meaning="What beating it earns",
        labels=("XP Value", "Experience Points", "XP"),
        allowed=range(10**7),
        shown="{:,} XP",
    ),
    SPELL_SLOTS,
    ClassFigure(
        keyword="class",
        field="character_class",
        title="Class",
        meaning="fighter, cleric, thief or mage gives throw, saves, cleaves and slots; any other must give its own",
        lower_case_only=True,
        words=tuple(CLASSES),
        shown="{}",
    ),
)
