"""Whether players can tell a fight with hidden foes from the same fight without them."""

import sys

from benchmarks.measuring import Row
from tests.random_player.comparison import compare

_IN_A_CAMPAIGN = 20  # fights
_SHORT, _LONG = 8, 100  # turns


async def with_and_without(scaled):
    campaigns = max(1, scaled(10_000) // _IN_A_CAMPAIGN)
    short = await compare(range(campaigns), fights=_IN_A_CAMPAIGN, turns=_SHORT)
    long = await compare(range(campaigns, campaigns + scaled(100)), fights=1, turns=_LONG)
    return [_row(short, _SHORT), _row(long, _LONG)]


def _row(tally, turns):
    for difference in tally.differences[:3]:
        print(difference, file=sys.stderr)
    measure = (
        f"Fights of {turns} turns that look different to players with hidden foes, of {tally.fights:,} "
        f"({tally.actions:,} actions, {tally.secret_changes:,} secret changes)"
    )
    return Row(measure, f"{len(tally.differences):,}", "0", not tally.differences)
