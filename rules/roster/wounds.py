"""What goes home with a character: the points and counters that it lost or regained, and its death. Edits do not."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.model.character import Character
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.pools import Pool
from rules.model.stats import Stats


def copy_of(encounter: Encounter, character: Character) -> Combatant | None:
    """The character's copy in this fight, if it has one."""
    return next((one for one in encounter.combatants.values() if one.character == character.id and not one.foe), None)


def wounds(encounter: Encounter, party: Iterable[Character]) -> list[tuple[Character, Character]]:
    """Each character whose points changed in this fight, before and after taking that home.

    Only the difference goes home, so the wounds of another fight, or a rest, are kept.
    """
    changes = []
    for character in party:
        copy = copy_of(encounter, character)
        stats = _taken_home(copy, character.stats) if copy else character.stats
        if stats != character.stats:
            changes.append((character, replace(character, stats=stats)))
    return changes


def _taken_home(copy: Combatant, stats: Stats) -> Stats:
    """A character's own stats, after all that has happened to its copy since it arrived."""
    stats = stats.after_losing(_lost(copy, stats))
    stats = stats.after_using(copy.stats.used_since(copy.spent_on_arrival))
    is_dead, arrived_dead = copy.fate == "dead", copy.stats.dead
    if is_dead != arrived_dead:
        stats = replace(stats, dead=is_dead)
    if copy.below_zero != copy.stats.below_zero:
        stats = replace(stats, below_zero=copy.below_zero)
    return stats


def with_edited_stats(one: Combatant, stats: Stats) -> Combatant:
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
    spent = dict(one.spent_on_arrival)
    for use in stats.used_since(one.stats.spent):
        spent[use.counter] = spent.get(use.counter, 0) + use.amount
    return replace(one, stats=stats, pools_on_arrival=tuple(arrival), spent_on_arrival=tuple(spent.items()))


def with_nothing_to_take_home(one: Combatant, pools: Collection[str], counters: Iterable[str]) -> Combatant:
    """The combatant as if it had arrived with these pools and counters as they are, since the party has them so."""
    pairs = zip(one.stats.pools.items(), one.pools_on_arrival, strict=True)
    pools_on_arrival = tuple(now if name in pools else on_arrival for (name, now), on_arrival in pairs)
    spent = dict(one.stats.spent)
    spent_on_arrival = dict(one.spent_on_arrival) | {name: spent.get(name, 0) for name in counters}
    return replace(one, pools_on_arrival=pools_on_arrival, spent_on_arrival=tuple(spent_on_arrival.items()))


def moved_like(stats: Stats, old: Stats, new: Stats) -> Stats:
    """The stats with the wounds, spending and death that came between two others, or their undoing."""
    before, after = old.pools, new.pools
    lost = {name: after[name].missing - before[name].missing for name in before if name in after}
    stats = stats.after_losing(lost).after_using(new.used_since(old.spent))
    if old.below_zero != new.below_zero:
        stats = replace(stats, below_zero=new.below_zero)
    return stats if old.dead == new.dead else replace(stats, dead=new.dead)


def replayed(stats: Stats, old: Stats, new: Stats) -> Stats:
    """The stats with a change made anew, as by `moved_like`. Damage that went below 0 may now find points to take."""
    moved = moved_like(stats, old, new)
    if moved.hp is None or new.below_zero <= old.below_zero:
        return moved
    beyond = new.below_zero - old.below_zero
    return replace(moved.after_losing({"hp": beyond}), below_zero=max(0, beyond - moved.hp.now))


def condition_of(stats: Stats) -> Stats:
    """The part of the stats that play changes."""
    return Stats(spent=stats.spent, dead=stats.dead, below_zero=stats.below_zero).with_pools(stats.pools)


def _lost(copy: Combatant, fallback: Stats) -> dict[str, int]:
    """The points that it has lost from each pool since it arrived."""
    pools = copy.stats.pools
    # Release 1.0.0 let an edit add a pool without noting it.
    in_step = len(pools) == len(copy.pools_on_arrival)
    arrival = dict(zip(pools, copy.pools_on_arrival, strict=True)) if in_step else fallback.pools
    return {name: pool.missing - arrival[name].missing for name, pool in pools.items() if name in arrival}
