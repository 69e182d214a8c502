"""ACKS, as the rest of the program sees it."""

from random import Random
from types import MappingProxyType

from rules.games import counted_turns
from rules.games.acks import attacks, classes, cleaving, experience, morale, saves, spell_lookup, surprise_and_reaction
from rules.games.acks.figures import FIGURES
from rules.games.acks.spells import SPELLS
from rules.games.acks.ways_to_attack import WAYS
from rules.games.base import Attack, Game, Meeting, Prompt, SaveNeeds
from rules.games.way_to_attack import Way
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.stats import Stats
from rules.model.weapon import Weapon


class Acks(Game):
    key = "acks"
    title = "ACKS"
    figures = FIGURES
    settings = (attacks.SURE_HIT,)
    takes = frozenset({"morale"})
    ways = WAYS
    example_sheet = 'Fighter 3, hp 19, ac 4\nweapons "Sword +1 1d8+1, Bow 1d6 ranged"'
    example_powers = "Sleep\nMagic Missile\nTonic: heals 1d8, item, x2"
    ready_made_powers = tuple(SPELLS)
    example_foes = "6 Goblin hd 1-1 ac 3 dmg 1d6"
    saves = saves.KINDS
    usual_effects = MappingProxyType(
        {
            "Asleep": "helpless",
            "Paralyzed": "helpless",
            "Stunned": "stunned",
            "Blind": "attack -4",
            "Blessed": "attack +1, damage +1, ac +1, save +1",
        }
    )

    def sheet_hints(self, stats: Stats) -> list[str]:
        return classes.level_hints(stats)

    def objection(self, encounter: Encounter, one: Combatant) -> str | None:
        return attacks.objection(encounter, one)

    def begin_attack(
        self, fight: Draft, one: Combatant, target: Combatant, weapon: Weapon, way: Way, may_overrule: bool
    ) -> None:
        attacks.begin(fight, one, way)

    def resolve(self, fight: Draft, attack: Attack, random: Random) -> None:
        attacks.resolve(fight, attack, random)

    def follow_up_weapon(self, encounter: Encounter, one: Combatant) -> Weapon | None:
        return cleaving.due(encounter, one)

    def written_out(self, power: Power, stats: Stats) -> Power:
        return spell_lookup.written_out(power, stats)

    def begin_power(self, fight: Draft, one: Combatant, power: Power, may_overrule: bool) -> None:
        counted_turns.begin_power(fight, one, power)

    def save_needs(self, encounter: Encounter, one: Combatant, against: str) -> SaveNeeds:
        return SaveNeeds(saves.numbers_needed(one.stats.saves or saves.USUAL)[against])

    def after_step(self, fight: Draft) -> None:
        morale.tell_due(fight)

    def prompts(self, encounter: Encounter) -> list[Prompt]:
        return morale.due(encounter)

    def rewards(self, encounter: Encounter) -> list[str]:
        return experience.awards(encounter)

    def meeting(self, random: Random) -> Meeting:
        return surprise_and_reaction.roll_meeting(random)
