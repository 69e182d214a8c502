"""A night's rest: which counters it fills, and its healing."""

from random import Random

from rules.fight import health
from rules.fight.counters import fill, report
from rules.model.change import Draft, change
from rules.model.counter import SLOT_NAMES
from rules.model.stats import Stats


@change
def rest(fight: Draft, ids: list[int], heal: str | None, random: Random) -> None:
    """Fill what a night fills, and heal each of them by a roll of their own. The dead are left out."""
    fight.check_any_alive(ids)
    living = [one for one in fight.each(ids) if one.fate != "dead"]
    fight.say(living, "rested")
    for one in living:
        if used := [name for name in _daily(one.stats) if name.casefold() in dict(one.stats.spent)]:
            fill(fight, one.id, used)
            report(fight, one.id, used)
        if heal and one.stats.pools:
            fight.include(health.heal(fight.now, [one.id], heal, random))


def _daily(stats: Stats) -> list[str]:
    return [*SLOT_NAMES, "ppe", "isp", *(power.name for power in stats.powers if power.times_a_day)]
