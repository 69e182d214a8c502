"""The bot as a real process, in a folder of its own."""

import asyncio
import os
import re
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.postgres import PASSWORD
from tests.sockets.rig.fake_discord import FakeDiscord
from tests.sockets.rig.forked import fork
from tests.sockets.rig.payloads import TOKEN
from tests.sockets.rig.waiting import PATIENCE, until

CHECKOUT = Path(__file__).parents[3]
_LAUNCHER = Path(__file__).with_name("launch.py")
# Where bytecode is switched off, compiling the imports afresh would be most of every start.
_BYTECODE = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(CHECKOUT / ".pytest_cache" / "bytecode")}


class Process:
    """Its output comes through a pipe, which a limit on file sizes does not cut short."""

    def __init__(self, child):
        self._child, self.pid, self.output = child, child.pid, ""
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self._child.stdout.read(1 << 16):
            self.output += chunk.decode(errors="replace")

    @property
    def code(self):
        return self._child.returncode

    def signal(self, number):
        self._child.send_signal(number)

    async def finished(self):
        async with asyncio.timeout(PATIENCE):
            await self._child.wait()
            await self._reader
        return self

    async def kill(self):
        with suppress(ProcessLookupError):
            self._child.kill()
        await self.finished()


class Bot:
    """`settings` are environment variables. `python` names an installation to run in place of the checkout.

    With `forks`, the checkout's imports are done once for all starts. Any other code starts in a new interpreter.
    With `postgres`, a server, the database is a new one there, unless a setting names it.
    """

    def __init__(self, discord, folder, python=None, script=None, forks=False, postgres=None, **settings):
        if postgres and "TURNCALLER_DATABASE" not in settings:
            settings["TURNCALLER_DATABASE"] = postgres.new_database()
        self.discord, self.folder, self.postgres = discord, folder, postgres
        self.database = settings.get("TURNCALLER_DATABASE", folder / "turncaller.db")
        self.port, self.forks = discord.port, forks
        self.process = None  # the one that `start` began last
        self._processes, self._expected_errors = [], []
        self._python = str(python or sys.executable)
        self._script = str(script or (Path(python).with_name("turncaller") if python else CHECKOUT / "bot/__main__.py"))
        self.settings = {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": "" if python else str(CHECKOUT)} | settings

    async def spawn(self, *arguments, **settings):
        """Neither a developer's environment nor their `.env` is seen, since the bot runs in its own folder."""
        own = ("DISCORD_", "TURNCALLER_")
        inherited = {name: value for name, value in os.environ.items() if not name.upper().startswith(own)}
        environment = inherited | _BYTECODE | self.settings | settings
        command = [str(one) for one in (self.port, self._script, *arguments)]
        if self.forks and environment["PYTHONPATH"] == str(CHECKOUT):
            child = await fork(command, self.folder, environment)
        else:
            child = await asyncio.create_subprocess_exec(
                *(self._python, "-P", _LAUNCHER, *command),
                cwd=self.folder,
                env=environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
        self._processes.append(process := Process(child))
        return process

    async def run(self, *arguments, **settings):
        """A command that ends by itself."""
        return await (await self.spawn(*arguments, **settings)).finished()

    async def start(self, ready="Ready, on", **settings):
        process = self.process = await self.spawn(**settings)
        await until(lambda: ready in process.output or process.code is not None, lambda: process.output)
        assert process.code is None, f"the bot did not start:\n{(await process.finished()).output}"

    async def kill(self):
        await self.process.kill()

    async def restart(self):
        await self.kill()
        await self.start()

    async def close(self):
        for process in self._processes:
            await process.kill()

    def sql(self, statement, *parameters):
        if self.postgres:
            return self.postgres.sql(self.database, statement, *parameters)
        with closing(sqlite3.connect(self.database, isolation_level=None, timeout=PATIENCE)) as connection:
            return connection.execute(statement, parameters).fetchall()

    def value(self, statement, *parameters):
        [[value]] = self.sql(statement, *parameters)
        return value

    async def logs(self, text):
        await until(lambda: text in self.process.output, lambda: self.process.output)

    def expect_error(self, pattern):
        self._expected_errors.append(pattern)

    def check_log(self):
        log = "".join(process.output for process in self._processes)
        alarms = re.findall(r"^.*(?: ERROR | CRITICAL |Traceback|Warning:).*$", log, re.MULTILINE)
        unexpected = [line for line in alarms if not any(re.search(one, line) for one in self._expected_errors)]
        assert not unexpected, log
        assert TOKEN not in log
        assert PASSWORD not in log
        assert not self.discord.unknown_calls


@asynccontextmanager
async def hosted(**options):
    """A bot that is yet to be started, with a Discord and a folder of its own. Its log is checked on the way out."""
    with TemporaryDirectory(prefix="turncaller-") as folder:
        async with FakeDiscord() as discord:
            bot = Bot(discord, Path(folder), **options)
            try:
                yield bot
            finally:
                await bot.close()
            bot.check_log()


@asynccontextmanager
async def two_shards(postgres, **options):
    """Two bots that are yet to be started, with one Discord and one database, and a shard each."""
    options |= {"postgres": postgres, "TURNCALLER_DATABASE": postgres.new_database(), "TURNCALLER_SHARD_COUNT": "2"}
    async with hosted(TURNCALLER_SHARD_IDS="0", **options) as first:
        second = Bot(first.discord, first.folder, TURNCALLER_SHARD_IDS="1", **options)
        try:
            yield first, second
        finally:
            await second.close()
        second.check_log()
