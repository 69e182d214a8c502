"""Limits that keep one server from starving the rest. Each is far above real use."""

import time

from cachetools import TTLCache

from rules.refusal import Refusal

MOST_CAMPAIGNS = 100  # on a server
MOST_GMS = 25  # members and roles, in a campaign
MOST_CHARACTERS = 100  # in a campaign
MOST_RUNNING_FIGHTS = 100  # in a campaign
MOST_FOES = 2000  # in a bestiary
MOST_PREPARED = 200  # in a campaign


def check_room(wanted: int, most: int, things: str, way_out: str) -> None:
    if wanted > most:
        raise Refusal(f"There is room for {most:,} {things}. {way_out}")


class CommandRate:
    """Counts each server's commands, taps and autocomplete requests, a minute at a time."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._counts: TTLCache[tuple[int, int], int] = TTLCache(100_000, ttl=60)

    def spend(self, server: int) -> None:
        key = server, int(time.monotonic() // 60)
        self._counts[key] = count = self._counts.get(key, 0) + 1
        if count > self._per_minute:
            raise Refusal(f"This server has sent over {self._per_minute:,} commands in a minute. Try again in one.")
