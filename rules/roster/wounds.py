"""The points that a character loses or regains in a fight. They go home with it, and an edited maximum does not."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.model.character import Character
from rules.model.encounter import Combatant, Encounter
from rules.model.stats import Pool, Stats


def copy_of(encounter: Encounter, character: Character) -> Combatant | None:
    return next((one for one in encounter.combatants.values() if one.character == character.id and not one.foe), None)


def wounds(encounter: Encounter, party: Iterable[Character]) -> list[tuple[Character, Character]]:
    """Each character whose points changed in this fight, before and after taking that home.

    Only the difference goes home, so the wounds of another fight, or a rest, are kept.
    """
    changes = []
    for character in party:
        if copy := copy_of(encounter, character):
            stats = character.stats.after_losing(_lost(copy, character.stats))
            if stats != character.stats:
                changes.append((character, replace(character, stats=stats)))
    return changes


def with_stats(one: Combatant, stats: Stats) -> Combatant:
    """The combatant with edited stats. A new maximum neither wounds nor heals, though `3/5` is still 2 points short."""
    if one.foe:
        return replace(one, stats=stats)
    lost, old = _lost(one, one.stats), one.stats.pools
    arrival = []
    for name, pool in stats.pools.items():
        more_missing = pool.missing - old[name].missing if name in old else 0
        if name in old and old[name].most != pool.most:
            more_missing = max(0, more_missing)
        arrival.append(Pool(pool.now + lost.get(name, 0) + more_missing, pool.most))
    return replace(one, stats=stats, pools_on_arrival=tuple(arrival))


def settled(one: Combatant, names: Collection[str]) -> Combatant:
    """The combatant with nothing to take home from these pools, because the party has their points already."""
    pools = one.stats.pools
    arrival = dict(zip(pools, one.pools_on_arrival, strict=True))
    return replace(one, pools_on_arrival=tuple(pools[name] if name in names else arrival[name] for name in pools))


def _lost(copy: Combatant, fallback: Stats) -> dict[str, int]:
    """The points that it has lost from each pool since it arrived."""
    pools = copy.stats.pools
    # Release 1.0.0 let an edit add a pool without noting it.
    in_step = len(pools) == len(copy.pools_on_arrival)
    arrival = dict(zip(pools, copy.pools_on_arrival, strict=True)) if in_step else fallback.pools
    return {name: pool.missing - arrival[name].missing for name, pool in pools.items() if name in arrival}
