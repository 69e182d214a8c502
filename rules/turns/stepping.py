"""What the game adds to a step of the clock, and to each change within one."""

from random import Random

from rules.fight import clock
from rules.games import game_of
from rules.initiative.base import Missing
from rules.model.change import Change, Draft, change
from rules.model.encounter import Encounter
from rules.turns.riders import follow_hits


def step(encounter: Encounter, missing: Missing | None, random: Random) -> Change:
    """Go one step on, with whatever the game settles before that and adds after it."""
    game = game_of(encounter.system)
    before = Draft(encounter)
    game.before_step(before, missing, random)
    follow_hits(before, random)
    moved = clock.advance(before.now, missing)
    after = Draft(moved.encounter)
    game.after_step(after)
    return Change(after.now, (*before.events, *moved.events, *after.events))


@change
def settle(fight: Draft, random: Random) -> None:
    """Have the game settle whatever a change within a step has left no reason to wait for."""
    if not fight.now.ended:
        game_of(fight.now.system).after_change(fight, random)
        follow_hits(fight, random)
