"""The moves, actions and traits that may be typed in a campaign."""

from rules.initiative import SYSTEMS
from rules.initiative.base import System
from rules.model.declarations import DiceTable
from rules.model.settings import HouseRules

# Lines that were prepared with release 1.0.0 may hold these systems' words, whichever system they were for.
# The words of any other system count only in its own campaigns, so that they leave older names alone.
_KNOWN_EVERYWHERE = ("seconds", "worldship", "classic")


def known_traits(house: HouseRules, system: str | None = None) -> list[str]:
    """The traits that may be typed. With no system, those that count in all of them."""
    return list(dict.fromkeys(name for one in _known_in(system) for name in one.all_traits(house)))


def known_table(house: HouseRules, system: str | None = None) -> DiceTable:
    """The moves and actions that may be typed, as one table. The system in play may lack some of them."""
    table = DiceTable()
    for one in reversed(_known_in(system)):
        table = table.changed_by(one.table(house))
    return table


def _known_in(system: str | None) -> list[System]:
    """The systems whose words count in a campaign of this one. Where two have a row of one name, the first wins."""
    own = [system] if system and system not in _KNOWN_EVERYWHERE else []
    return [SYSTEMS[key] for key in (*own, *_KNOWN_EVERYWHERE)]
