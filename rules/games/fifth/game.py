"""The fifth edition, as the rest of the program sees it."""

from random import Random
from types import MappingProxyType

from rules.games import counted_turns
from rules.games.base import Attack, Game, SaveNeeds
from rules.games.common_figures import SPELL_SLOTS
from rules.games.fifth import attacks
from rules.games.way_to_attack import Way
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.weapon import Weapon
from rules.refusal import Refusal


class Fifth(Game):
    key = "fifth"
    title = "Fifth edition"
    figures = (SPELL_SLOTS,)
    scale = "ascending"
    ways = (
        Way("advantage", "The higher of two d20", keeps="higher"),
        Way("disadvantage", "The lower of two d20", keeps="lower"),
    )
    example_sheet = 'hp 24 ac 16 bonus +2\nweapons "Sword +5 1d8+3, Bow +4 1d8+2 ranged"'
    example_powers = "Spark: 1d10, to hit +5\nFlame Fan: 3d6, save dex 13, many, uses slot1"
    example_foes = '6 Raider hp 2d8 ac 13 weapons "Axe +3 1d6+1"'
    saves = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
    saves_need_a_number = True
    usual_effects = MappingProxyType(dict.fromkeys(("Paralyzed", "Stunned", "Unconscious"), "stunned"))

    def objection(self, encounter: Encounter, one: Combatant) -> str | None:
        return counted_turns.objection(encounter, one)

    def begin_attack(
        self, fight: Draft, one: Combatant, target: Combatant, weapon: Weapon, way: Way, may_overrule: bool
    ) -> None:
        counted_turns.begin_attack(fight, one, way)

    def begin_power(self, fight: Draft, one: Combatant, power: Power, may_overrule: bool) -> None:
        counted_turns.begin_power(fight, one, power)

    def resolve(self, fight: Draft, attack: Attack, random: Random) -> None:
        attacks.resolve(fight, attack, random)

    def save_needs(self, encounter: Encounter, one: Combatant, against: str) -> SaveNeeds:
        raise Refusal("A save in this game is against a difficulty. Give that number with needs.")
