"""Whether anything goes wrong in many evenings of random typing and tapping."""

import traceback

from benchmarks.measuring import Row
from tests.random_player.evening import play_evening

_TURNS = 500


async def many_evenings(scaled):
    evenings, actions, failures = scaled(200), 0, 0
    for seed in range(evenings):
        try:
            actions += len((await play_evening(seed, _TURNS)).story)
        except Exception:
            traceback.print_exc()
            failures += 1
    measure = f"Evenings of random play in which a check fails, of {evenings:,} ({actions:,} actions)"
    return [Row(measure, f"{failures:,}", "0", failures == 0)]
