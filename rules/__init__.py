"""Turn order for tabletop fights, as a pure library: no Discord, storage, clock or global randomness.

A change takes an `Encounter` and returns a `Change`, or raises a `Refusal`. `view` says what a viewer may know.
The names listed here are the public ones.
"""

from rules.fight.clock import advance, open_fight, set_initiative
from rules.fight.declaring import declare
from rules.games.palladium.paying_in_attacks import dodge
from rules.initiative.seconds import attack_seconds
from rules.model.change import Change
from rules.model.character import Character
from rules.model.declarations import Declaration
from rules.model.encounter import Encounter
from rules.model.stats import Stats
from rules.reading.foe_line import read_foes
from rules.refusal import Question, Refusal
from rules.roster.entering import add_foes, enter
from rules.viewing.view import view

__all__ = [
    "Change",
    "Character",
    "Declaration",
    "Encounter",
    "Question",
    "Refusal",
    "Stats",
    "add_foes",
    "advance",
    "attack_seconds",
    "declare",
    "dodge",
    "enter",
    "open_fight",
    "read_foes",
    "set_initiative",
    "view",
]
