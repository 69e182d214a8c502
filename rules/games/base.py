"""The interface behind which each game stands. An initiative system names the game that is played with it."""

from typing import ClassVar

from rules.games.figure import Figure
from rules.model.settings import Setting


class Game:
    key: ClassVar[str]
    title: ClassVar[str]
    figures: ClassVar[tuple[Figure, ...]]  # besides those that every game has
    settings: ClassVar[tuple[Setting, ...]] = ()
    takes: ClassVar[frozenset[str]] = frozenset()  # the requests that it takes, of those that not every game does
