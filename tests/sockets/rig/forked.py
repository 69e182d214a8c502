"""A process that is forked from one that has done the bot's imports, which are most of the cost of a start."""

import asyncio
import multiprocessing
import os

from tests.sockets.rig.launch import launch_forked
from tests.sockets.rig.waiting import until

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["bot.cli", "bot.store.postgres.connection", launch_forked.__module__])


class Forked:
    """As much of `asyncio.subprocess.Process` as the rig uses."""

    def __init__(self, child, stdout):
        self._child, self.pid, self.stdout = child, child.pid, stdout

    @property
    def returncode(self):
        return self._child.exitcode

    def send_signal(self, number):
        if self.returncode is not None:
            raise ProcessLookupError
        os.kill(self.pid, number)

    def kill(self):
        self._child.kill()

    async def wait(self):
        await until(lambda: self.returncode is not None)


async def fork(arguments, folder, environment):
    ours, theirs = _FORKS.Pipe(duplex=False)
    with ours, theirs:
        child = _FORKS.Process(target=launch_forked, args=(arguments, folder, environment, theirs))
        child.start()
        pipe = os.fdopen(os.dup(ours.fileno()), "rb", buffering=0)
    stdout = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(lambda: asyncio.StreamReaderProtocol(stdout), pipe)
    return Forked(child, stdout)
