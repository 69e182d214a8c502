"""Worldship's moves, actions and proficiencies, with their dice."""

from dataclasses import replace
from functools import lru_cache

from rules.model import declarations as rows
from rules.model.declarations import DiceTable, Option, Proficiency
from rules.model.settings import OFF_ON, ON_OFF, HouseRules, Setting

MULTIATTACK_MOVE = Setting("multiattack_move", OFF_ON, "Allow a move with a multiattack")
OFFER_STANCE = Setting("stance", ON_OFF, "Offer the defensive stance")
OFFER_CALLED_ATTACK = Setting("called_attack", ON_OFF, "Offer the called attack")
REFLEXES = Setting("reflexes", ("each", "one"), "Combat Reflexes steps each die, or only the largest one")
SKIRMISH_KEEPS_ACTION = Setting("skirmish_keeps_action", OFF_ON, "A skirmisher who disengages keeps the action")
SETTINGS = (MULTIATTACK_MOVE, OFFER_STANCE, OFFER_CALLED_ATTACK, REFLEXES, SKIRMISH_KEEPS_ACTION)

_MOVE_MANEUVERS = ("Disarm", "Force back", "Knock down", "Sunder")
_ALL_MANEUVERS = (*_MOVE_MANEUVERS, "Brawl", "Incapacitate", "Overrun", "Wrestle")


def table_under(house: HouseRules) -> DiceTable:
    """The table with a campaign's own changes, and as its settings have it."""
    return _table(
        house.table,
        stance=house.on(OFFER_STANCE),
        called=house.on(OFFER_CALLED_ATTACK),
        multiattack_move=house.on(MULTIATTACK_MOVE),
        reflexes=house[REFLEXES],
    )


@lru_cache(maxsize=64)
def _table(changes: DiceTable, stance: bool, called: bool, multiattack_move: bool, reflexes: str) -> DiceTable:
    options = (
        Option("move", rows.MOVE, "move", 6),
        Option("move", rows.CALLED_ATTACK, "called attack", 4),
        Option("move", rows.CHANGE_WEAPONS, "change weapons", 6),
        Option("move", rows.STANCE, "defensive stance", 4),
        Option("move", rows.DISENGAGE, "disengage", 6, alone=True),
        Option("move", rows.MANEUVER, "maneuver", 8, maneuvers=_MOVE_MANEUVERS),
        Option("action", rows.MELEE, "melee", 6, attack=True),
        Option("action", rows.TWO_HANDED, "two-handed", 8, attack=True),
        Option("action", rows.RANGED, "ranged", 8, attack=True),
        Option("action", rows.SPELL, "spell", 10, alone=True),
        Option("action", rows.MULTIATTACK, "multiattack", 10, attack=True),
        Option("action", rows.MANEUVER, "maneuver", 6, attack=True, maneuvers=_ALL_MANEUVERS),
        Option("action", rows.CHANGE_WEAPONS, "change weapons", 6),
        Option("action", "item", "use item", 6),
        Option("action", "other", "other", 6),
    )
    proficiencies = (
        Proficiency(rows.BATTLE_MAGIC, (f"action:{rows.SPELL}",)),
        Proficiency(rows.COMBAT_REFLEXES, ("moves", "attacks"), largest_only=reflexes == "one"),
        Proficiency(rows.FIGHTING_STYLE),
        Proficiency(rows.SKIRMISHING, ("moves",)),
        Proficiency(rows.UNFLAPPABLE),
    )
    table = DiceTable(options, proficiencies).changed_by(changes)
    row = {option.address: option for option in table.options}
    by_setting = (
        replace(row[f"move:{rows.STANCE}"], off=not stance),
        replace(row[f"move:{rows.CALLED_ATTACK}"], off=not called),
        replace(row[f"action:{rows.MULTIATTACK}"], alone=not multiattack_move),
    )
    return table.changed_by(DiceTable(by_setting))
