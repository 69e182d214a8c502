"""Turn order for tabletop fights, as a pure library: no Discord, storage, clock or global randomness.

A change takes an `Encounter` and returns a `Change`, or raises a `Refusal`. `view` says what a viewer may know.
The names listed here are the public ones.
"""

from rules.cast import Character, add_foes, enter
from rules.change import Change
from rules.clock import advance, open_fight, set_initiative
from rules.declaring import declare
from rules.dice_table import Declaration
from rules.dodging import dodge
from rules.encounter import Encounter
from rules.foes import read_foes
from rules.refusal import Question, Refusal
from rules.stats import Stats
from rules.systems.seconds import attack_seconds
from rules.views import view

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
