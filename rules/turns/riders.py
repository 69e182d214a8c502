"""What a hit brings besides its damage: poison, paralysis, or the rest of a power that had to hit."""

from dataclasses import replace
from random import Random

from rules.games import game_of
from rules.games.hits import Hit
from rules.model.change import Change, Draft
from rules.model.encounter import Encounter
from rules.model.power import Casting, Power, Save
from rules.model.secrecy import Secret
from rules.model.turn import Moment
from rules.refusal import Refusal
from rules.turns.applying_powers import apply, effect_name
from rules.turns.power_dice import roll_amounts
from rules.words import fold

# What a rider does if the attacker has no power of its name, and the game has such a save.
_USUAL_RIDERS = {
    "poison": Power("Poison", save=Save("poison"), effect="Poisoned"),
    "paralysis": Power("Paralysis", save=Save("paralysis"), effect="Paralyzed"),
}


def follow_hits(fight: Draft, random: Random) -> None:
    """Apply what the hits that have landed in this draft bring with them."""
    hits = [event.value for event in fight.events if isinstance(event.value, Hit)]
    if hits:
        fight.events = [event for event in fight.events if not isinstance(event.value, Hit)]
    for hit in hits:
        assert hit.brings
        befall(fight, hit.target, _as_the_game_has_it(fight.now, hit.brings), hit.moment, random)


def with_hits_followed(made: Change, random: Random) -> Change:
    fight = Draft(made.encounter)
    fight.events = list(made.events)
    follow_hits(fight, random)
    return Change(fight.now, tuple(fight.events))


def _as_the_game_has_it(encounter: Encounter, casting: Casting) -> Casting:
    word = fold(casting.power.name)
    if casting.rider and casting.power.is_bare and word in _USUAL_RIDERS and word in game_of(encounter.system).saves:
        return replace(casting, power=_USUAL_RIDERS[word])
    return casting


def befall(fight: Draft, target_id: int, casting: Casting, moment: Moment, random: Random) -> None:
    """Have a power fall on one target in the course of an attack, free of cost."""
    target, power = fight[target_id], casting.power
    has_it_already = casting.rider and power.leaves_an_effect and target.effect_called(effect_name(casting))
    if has_it_already or target.fate == "dead" or (target.foe and target.down):
        return
    first = len(fight.events)
    if casting.rider:
        fight.say(
            [target], f"the hit brings {power.name}", only_if=Secret.AFFLICTION if casting.unseen else Secret.PRESENCE
        )
    try:
        fight.include(apply(fight.now, casting, roll_amounts(casting, random), [target.id], moment, random))
    except Refusal as refusal:  # the hit stands, or a power from another game could hold up the whole fight
        fight.say([target], f"{power.name} was not applied. {refusal}", only_if=Secret.AFFLICTION)
    fight.events[first:] = [replace(event, news=False, of_a_power=True) for event in fight.events[first:]]
