"""Palladium, as the rest of the program sees it."""

from random import Random
from types import MappingProxyType

from rules.fight.health import LAST_POINT
from rules.games.base import Attack, Game, SaveNeeds
from rules.games.palladium import paying_in_attacks, saves, strikes, waiting_blows
from rules.games.palladium.figures import FIGURES
from rules.games.way_to_attack import Way
from rules.initiative.base import Missing
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.secrecy import Secret
from rules.model.stats import UNTRAINED
from rules.model.weapon import Weapon


class Palladium(Game):
    key = "palladium"
    title = "Palladium"
    figures = FIGURES
    traits = (UNTRAINED,)
    settings = (strikes.RANGED_HIT, LAST_POINT)
    takes = frozenset({"defend"})
    ways = (  # rulings, after fans' summaries of the books
        Way("aimed", "+2 to strike, for one more attack", ranged=True, bonus=2, extra_cost=1),
        Way("wild", "-6 to strike", ranged=True, bonus=-6),
        Way("called", "Needs 12, for one more attack; its damage is only told", needs=12, extra_cost=1, told_only=True),
    )
    example_sheet = 'attacks 4 hp 20 sdc 30 strike +2 parry +3 dodge +3\nweapons "Knife 1d6, Rifle 3d6 ranged"'
    example_powers = "Bolt: 4d6 M.D., to hit +4, uses 7 ppe\nWard: self, absorbs 30 M.D., 4 melees"
    example_foes = "6 Soldier attacks 4 hp 20 dmg 2d6"
    saves = saves.KINDS
    usual_effects = MappingProxyType(
        {
            "Asleep": "helpless",
            "Paralyzed": "helpless",
            "Stunned": "stunned",
            "Blind": "attack -10, defend -10",
            "Blessed": "attack +1, defend +1, save +1",
        }
    )

    def objection(self, encounter: Encounter, one: Combatant) -> str | None:
        return strikes.objection(encounter, one)

    def begin_attack(
        self, fight: Draft, one: Combatant, target: Combatant, weapon: Weapon, way: Way, may_overrule: bool
    ) -> None:
        strikes.begin(fight, one, target, weapon.cost + way.extra_cost, may_overrule)

    def attack_bonus(self, one: Combatant) -> int:
        return one.stats.strike

    def resolve(self, fight: Draft, attack: Attack, random: Random) -> None:
        waiting_blows.strike(fight, attack, random)

    def end_attacks(self, fight: Draft, random: Random) -> None:
        waiting_blows.deal_card(fight, random)

    def begin_power(self, fight: Draft, one: Combatant, power: Power, may_overrule: bool) -> None:
        if price := strikes.use_attacks(fight, one, power.cost, may_overrule):
            fight.say([one], f"also gives up {price}", only_if=Secret.TIMING)

    def lose_attack(self, fight: Draft, one: Combatant) -> None:
        one, price = paying_in_attacks.taken_by_force(fight.now, one)
        fight.put(one)
        fight.say([one], "loses an attack", detail=f", {price}", secret=Secret.TIMING)

    def save_needs(self, encounter: Encounter, one: Combatant, against: str) -> SaveNeeds:
        return saves.needs(encounter, one, against)

    def save_bonus(self, one: Combatant, against: str) -> int:
        return saves.bonus(one, against)

    def fail_save(self, fight: Draft, one: Combatant, against: str) -> None:
        if against == saves.HORROR and not one.down:
            saves.be_horrified(fight, one)

    def after_change(self, fight: Draft, random: Random) -> None:
        waiting_blows.settle_the_forced(fight, random)
        fight.keep_off_the_board()

    def before_step(self, fight: Draft, missing: Missing | None, random: Random) -> None:
        if fight.now.blows:
            waiting_blows.settle_all(fight, missing, random)
