"""A thumb often taps twice. Where each tap has a price, the second one must not count."""

from cachetools import TTLCache

from bot.requests.request import ONCE_A_SECOND, Caller, Request

_WINDOW = 1.0  # seconds
_KEPT = 60  # seconds; only so that the memory is freed


class DoubleTaps:
    def __init__(self) -> None:
        self._counted: TTLCache[object, float] = TTLCache(10_000, ttl=_KEPT)

    def repeats(self, caller: Caller, request: Request) -> bool:
        """Whether this member made the same tap, and it counted, within the last second."""
        if not _is_guarded(caller, request):
            return False
        earlier = self._counted.get(_tap(caller, request))
        return earlier is not None and caller.time - earlier < _WINDOW

    def count(self, caller: Caller, request: Request) -> None:
        if _is_guarded(caller, request):
            self._counted[_tap(caller, request)] = caller.time


def _is_guarded(caller: Caller, request: Request) -> bool:
    return bool(caller.pressed) and request.use_case in ONCE_A_SECOND


def _tap(caller: Caller, request: Request) -> object:
    return caller.member, caller.channel, request.use_case, request.stamp, *request.arguments.items()
