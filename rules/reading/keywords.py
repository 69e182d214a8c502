"""The words that mean something after a name: traits, moves, actions and flags."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from rules.initiative import SYSTEMS
from rules.model.declarations import DiceTable
from rules.model.settings import HouseRules
from rules.words import keyword, pick

Keywords: TypeAlias = Mapping[str, list[tuple[str, Any]]]


def read_traits(text: str, house: HouseRules) -> tuple[str, ...]:
    """A comma-separated list in any letter case, or `none`."""
    if keyword(text) in ("", "none"):
        return ()
    known = {name: name for name in known_traits(house)}
    return tuple(dict.fromkeys(pick(part, known, "trait") for part in re.split("[,;]", text) if part.strip()))


def known_traits(house: HouseRules) -> list[str]:
    """Those of every system, since a campaign may change its system between fights."""
    return list(dict.fromkeys(name for system in SYSTEMS.values() for name in system.all_traits(house)))


def whole_table(house: HouseRules) -> DiceTable:
    """The moves and actions of every system."""
    table = DiceTable()
    for system in reversed(SYSTEMS.values()):
        table = table.changed_by(system.table(house))
    return table


def keywords_of(house: HouseRules) -> dict[str, list[tuple[str, Any]]]:
    """Each keyword with what it may set, in order of preference."""
    keywords: dict[str, list[tuple[str, Any]]] = {flag: [(flag, True)] for flag in ("hidden", "surprised")}
    keywords |= {lead + keyword(name): [("traits", name)] for name in known_traits(house) for lead in ("", "traits")}
    for option in sorted(whole_table(house).options, key=lambda option: option.slot):
        for word in {keyword(option.key), keyword(option.name)}:
            keywords.setdefault(word, []).append((option.slot, option.key))
            keywords[option.slot + word] = [(option.slot, option.key)]  # as in move:maneuver
    return keywords
