"""What an ACKS sheet holds, besides the figures of every game."""

from rules.games.figure import Number

FIGURES = (
    Number(
        keyword="ac",
        title="AC",
        meaning="Armor class, for /attack",
        columns=("AAC", "Ascending AC", "Armor Class", "Armour Class", "AC"),
        everywhere=True,
        allowed=range(-99, 100),
        shown="AC {}",
    ),
    Number(
        keyword="armor",
        title="Armor",
        meaning="The part of the AC that is armor, if not all of it",
        spellings=("armour",),
        columns=("Armor", "Armour"),
        everywhere=True,
        allowed=range(100),
        shown="armor {}",
    ),
    Number(
        keyword="throw",
        title="Throw",
        meaning="Attack throw, if not 10",
        columns=("Attack Throw", "Throw"),
        everywhere=True,
        allowed=range(-99, 100),
        shown="throw {}+",
        ending="+",
    ),
)
