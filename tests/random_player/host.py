"""The real bot from the dispatcher down, on a database of its own."""

import logging
from contextlib import asynccontextmanager
from logging.handlers import BufferingHandler
from random import Random

from bot.dispatcher import Dispatcher
from bot.publish.boards import Boards
from bot.requests.limits import CommandRate
from bot.requests.pipeline import Pipeline
from bot.store import Store
from tests.random_player.database import InMemory
from tests.random_player.stand_in import Discord


class _Pipeline(Pipeline):
    """Notes whether the latest request was granted, which its result does not say."""

    granted = False

    async def run(self, *arguments, **options):
        self.granted = False
        return await super().run(*arguments, **options)

    async def _committed(self, *arguments):
        result = await super()._committed(*arguments)
        self.granted = True
        return result


class _Dispatcher(Dispatcher):
    def _caller(self, interaction):
        return interaction.caller


class Host:
    def __init__(self, database, log):
        self.database, self._log = database, log
        self.discord, self.dice = Discord(), Random()
        self.restart()

    def restart(self):
        """Lose all that the bot keeps in memory."""
        self.store = Store(self.database)
        self.pipeline = _Pipeline(self.store, self.dice, CommandRate(10**9))
        self._boards = Boards(self.discord, self.store, editor=self.discord, pause=0)
        self.discord.dispatcher = _Dispatcher(self.discord, self.pipeline, self._boards, editor=self.discord)

    async def settle(self):
        """Wait for the boards, and fail if the bot has logged any trouble, as it does with each apology."""
        await self._boards.finish()
        for record in self._log.buffer:
            cause = record.exc_info[1] if record.exc_info else None
            raise AssertionError(f"the bot logged: {record.getMessage()}: {cause!r}") from cause


@asynccontextmanager
async def hosted():
    """Run a bot on an empty database."""
    database, log = InMemory(), BufferingHandler(capacity=1000)
    log.setLevel(logging.WARNING)
    logging.getLogger("bot").addHandler(log)
    try:
        yield Host(database, log)
    finally:
        logging.getLogger("bot").removeHandler(log)
        await database.close()
