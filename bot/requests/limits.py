"""Limits that keep one server from starving the rest. Each is far above real use."""

import time
from random import Random

from rules.refusal import Refusal

MOST_CAMPAIGNS = 100  # on a server
MOST_GMS = 25  # members and roles, in a campaign
MOST_CHARACTERS = 100  # in a campaign
MOST_RUNNING_FIGHTS = 100  # in a campaign
MOST_FOES = 2000  # in a bestiary
MOST_PREPARED = 200  # in a campaign
MOST_TABLES = 200  # in a campaign
MOST_TABLE_TEXT = 5_000_000  # characters in a campaign's tables; with more, its export could be too large to import
MOST_DICE = 10_000  # in one command; they are rolled on the event loop, where every server waits for them


def check_room(wanted: int, most: int, things: str, way_out: str) -> None:
    if wanted > most:
        raise Refusal(f"There is room for {most:,} {things}. {way_out}")


class CommandRate:
    """Counts each server's commands, taps and autocomplete requests, a minute at a time."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minute = 0.0
        self._counts: dict[int, int] = {}  # by server

    def spend(self, server: int) -> None:
        minute = time.monotonic() // 60
        if minute != self._minute:
            self._minute, self._counts = minute, {}
        self._counts[server] = count = self._counts.get(server, 0) + 1
        if count > self._per_minute:
            raise Refusal(f"This server has sent over {self._per_minute:,} commands in a minute. Try again in one.")


class DiceBudget(Random):
    """The dice of one command. It refuses the command once too many have been rolled."""

    def __init__(self, source: Random) -> None:
        self._source = source
        self._rolled = 0

    def randint(self, a: int, b: int) -> int:
        self._rolled += 1
        if self._rolled > MOST_DICE:
            raise Refusal(f"That would roll over {MOST_DICE:,} dice at once. Use fewer, as in 4d6x100, or split it up.")
        return self._source.randint(a, b)

    def random(self) -> float:
        return self._source.random()

    def getrandbits(self, k: int, /) -> int:
        return self._source.getrandbits(k)
