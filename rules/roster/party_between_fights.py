"""The party between fights, as an encounter that is thrown away, so that no rule is written twice."""

from collections.abc import Iterable
from dataclasses import replace

from rules.model.character import Character
from rules.model.encounter import Encounter
from rules.model.settings import HouseRules
from rules.roster.entering import copy_for


def camp_of(system: str, house: HouseRules, party: Iterable[Character]) -> Encounter:
    """Everyone in the party, with no turns and no clock. Nobody there waits to answer a blow."""
    copies = (copy_for(system, character, number) for number, character in enumerate(party, 1))
    combatants = {one.id: replace(one, stats=replace(one.stats, defend="take")) for one in copies}
    return Encounter(system, seed=0, house=house, combatants=combatants, between_fights=True)
