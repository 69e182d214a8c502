"""The words that mean something after a name: figures, traits, moves, actions and flags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from rules.games import GAMES, game_of
from rules.games.figure import Figure
from rules.games.sheets import figures_in
from rules.initiative.known_words import known_table, known_traits
from rules.model.declarations import SLOTS, DiceTable
from rules.model.settings import HouseRules
from rules.model.sheet import Sheet
from rules.words import keyword, pick

FLAGS = ("hidden", "surprised")


class Meaning(NamedTuple):
    """What a keyword puts into which field of a sheet."""

    field: str
    value: str | bool


@dataclass(frozen=True)
class Vocabulary:
    """The keywords of one campaign. With no system, only those that count in all of them."""

    house: HouseRules = field(default_factory=HouseRules)
    system: str | None = None

    @cached_property
    def figures(self) -> Mapping[str, Figure]:
        """The system's figures by each spelling, in the form in which keywords are compared."""
        rows = figures_in(self.system).values()
        return {keyword(word): figure for figure in rows for word in (figure.keyword, *figure.spellings)}

    @cached_property
    def traits(self) -> list[str]:
        of_its_game = game_of(self.system).traits if self.system else ()
        return [*known_traits(self.house, self.system), *of_its_game]

    @cached_property
    def table(self) -> DiceTable:
        return known_table(self.house, self.system)

    @cached_property
    def meanings(self) -> Mapping[str, list[Meaning]]:
        """Each keyword that takes no value, with what it may set, in order of preference."""
        meanings = {flag: [Meaning(flag, True)] for flag in FLAGS}
        for trait in self.traits:
            meanings[keyword(trait)] = meanings["traits" + keyword(trait)] = [Meaning("traits", trait)]
        for option in sorted(self.table.options, key=lambda option: option.slot):
            meaning = Meaning(option.slot, option.key)
            for word in {keyword(option.key), keyword(option.name)}:
                meanings.setdefault(word, []).append(meaning)
                meanings[option.slot + word] = [meaning]  # as in move:maneuver
        return meanings

    @cached_property
    def own_orders(self) -> frozenset[str]:
        """The keywords of the moves and actions that the GM made up."""
        built_in = {option.address for option in known_table(HouseRules(), self.system).options}
        own = (option for option in self.table.options if option.address not in built_in)
        return frozenset(keyword(word) for option in own for word in (option.key, option.name))

    def understood(self, sheet: Sheet) -> Sheet:
        """The sheet without any move or action that has since left the table."""
        addresses = {option.address for option in self.table.options}
        gone = [slot for slot in SLOTS if f"{slot}:{getattr(sheet, slot)}" not in addresses]
        return replace(sheet, **dict.fromkeys(gone))

    def read_traits(self, text: str) -> tuple[str, ...]:
        """Read a comma-separated list in any letter case, or `none`. It may hold traits kept from another game."""
        if keyword(text) in ("", "none"):
            return ()
        known = {name: name for name in (*self.traits, *(trait for game in GAMES.values() for trait in game.traits))}
        return tuple(dict.fromkeys(pick(part, known, "trait") for part in re.split("[,;]", text) if part.strip()))
