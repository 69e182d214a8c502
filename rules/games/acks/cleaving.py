"""Cleaves: an attack that downs its target earns another with the same weapon, up to a number for each round."""

from dataclasses import replace

from rules.initiative import system_of
from rules.model.combatant import Cleaves, Combatant
from rules.model.encounter import Encounter
from rules.model.weapon import Weapon


def due(encounter: Encounter, one: Combatant) -> Weapon | None:
    """The weapon of a cleave that it may make now. One that is not made in its step lapses."""
    cleaves = _as_of_now(encounter, one)
    can_act = one.falling or system_of(encounter).can_act(one)
    return cleaves.due[0] if cleaves.due and can_act else None


def earned(encounter: Encounter, one: Combatant, weapon: Weapon) -> Combatant:
    """The combatant after a kill: with one more cleave due, if it has any left in this round."""
    cleaves = _as_of_now(encounter, one)
    if cleaves.made + len(cleaves.due) >= (one.stats.cleaves or 0):
        return one
    return replace(one, cleaves=replace(cleaves, due=(*cleaves.due, weapon)))


def taken(one: Combatant) -> Combatant:
    """The combatant once it has made the first cleave that is due."""
    assert one.cleaves
    return replace(one, cleaves=replace(one.cleaves, made=one.cleaves.made + 1, due=one.cleaves.due[1:]))


def _as_of_now(encounter: Encounter, one: Combatant) -> Cleaves:
    old = one.cleaves
    if old is None or old.round != encounter.round:
        return Cleaves(encounter.round, encounter.tick)
    return old if old.tick == encounter.tick else Cleaves(encounter.round, encounter.tick, made=old.made)
