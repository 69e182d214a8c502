"""`turncaller`: the bot, from the lock on its database to a clean stop."""

import asyncio
import logging
import signal
from contextlib import suppress

from filelock import FileLock, Timeout

from bot.client import Turncaller
from bot.config import Config
from bot.hosting import CannotRun
from bot.hosting.backoff import FEW_LOGINS_LEFT, LONGEST_WAIT, Backoff
from bot.hosting.connection import ENDPOINT_SET, failures_explained, invite_link, token_of
from bot.store import Store

log = logging.getLogger(__name__)

HEARTBEAT = 15  # seconds between touches of the file that `turncaller health` reads
_GRACE = 8  # seconds to finish what is in flight; Docker waits 10


def run(config: Config) -> None:
    token = token_of(config)
    _log_without(token)
    lock = FileLock(config.beside_database("lock"), blocking=False)
    try:
        config.database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise CannotRun(
            f"Another Turncaller is using {config.database}.\nStop it, or set TURNCALLER_DATABASE to another file."
        ) from None
    except OSError as error:
        raise CannotRun(
            f"Cannot write beside {config.database}: {error.strerror}.\n"
            "Set TURNCALLER_DATABASE to a file in a folder that may be written to."
        ) from None
    with lock, suppress(KeyboardInterrupt):
        asyncio.run(_run_until_stopped(config, token))


async def _run_until_stopped(config: Config, token: str) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has no such handlers
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    store = await Store.open(config.database)
    try:
        async with Turncaller(config, store) as bot:
            connection, stopped = asyncio.create_task(_connect(bot, config, token)), asyncio.create_task(stop.wait())
            await asyncio.wait([connection, stopped], return_when=asyncio.FIRST_COMPLETED)
            bot.housekeeping.stop()
            with suppress(TimeoutError):
                await asyncio.wait_for(bot.desk.close(), _GRACE)
            connection.cancel()
            with suppress(asyncio.CancelledError):
                await connection
    finally:
        await store.close()
        config.beside_database("alive").unlink(missing_ok=True)


async def _connect(bot: Turncaller, config: Config, token: str) -> None:
    backoff = Backoff(config.beside_database("failures"), token)
    if wait := backoff.seconds_to_wait():
        log.warning("The last start failed, so this one waits %.0f s", wait)
        await asyncio.sleep(wait)
    heartbeat = asyncio.create_task(_beat(bot, config, backoff))
    try:
        with failures_explained():
            await bot.login(token)
            assert bot.application
            if bot.application.interactions_endpoint_url:
                log.warning(ENDPOINT_SET)
            print(f"Invite the bot to a server: {invite_link(bot.application.id)}", flush=True)
            # A process that is killed once it is connected leaves no failure behind, but Discord counts its logins.
            if (await bot.fetch_session_start_limits()).remaining < FEW_LOGINS_LEFT:
                log.warning("Few of today's logins are left, so this one waits %d s", LONGEST_WAIT)
                await asyncio.sleep(LONGEST_WAIT)
            await bot.connect()
    except Exception:
        backoff.failed()
        raise
    finally:
        heartbeat.cancel()


async def _beat(bot: Turncaller, config: Config, backoff: Backoff) -> None:
    await bot.wait_until_ready()
    backoff.connected()
    log.info("Ready, on %d servers", len(bot.guilds))
    while True:
        if not any(shard.is_closed() for shard in bot.shards.values()):
            with suppress(OSError):
                config.beside_database("alive").touch()
        await asyncio.sleep(HEARTBEAT)


def _log_without(token: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(token, "[token]")

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
