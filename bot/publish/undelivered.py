"""Private follow-ups that Discord refused. Each waits in memory for its member's next command in that channel."""

from dataclasses import replace

from cachetools import TTLCache

from bot.publish.answer import Answer
from bot.views.message import Message

_LATE = "-# Discord refused this at first, so it comes late:"
_KEPT = 7 * 86_400  # seconds; a table that plays by post may take days
_MOST = 5  # for one member in one channel; the latest are kept


class Undelivered:
    def __init__(self) -> None:
        self._waiting: TTLCache[tuple[int, int], list[Message]] = TTLCache(1000, ttl=_KEPT)

    async def deliver(self, answer: Answer, follow_up: Message | None) -> None:
        """Send what waits for this member and then the new follow-up, and keep any private one that is refused."""
        for late in self._waiting.pop(answer.addressee, []):
            if not await answer.say(replace(late, text=f"{_LATE}\n{late.text}")):
                self._keep(answer, late)
        if follow_up and not await answer.say(follow_up) and not follow_up.public:
            self._keep(answer, follow_up)

    def _keep(self, answer: Answer, message: Message) -> None:
        waiting = self._waiting.get(answer.addressee, [])
        self._waiting[answer.addressee] = [*waiting, message][-_MOST:]
