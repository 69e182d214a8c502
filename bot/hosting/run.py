"""`turncaller`: the bot, from the lock on its database to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
import time
from contextlib import suppress

from bot.client import Turncaller
from bot.config import Config
from bot.discord_internals import logins_and_advised_shards
from bot.hosting.backoff import Backoff, failures_file, pause_before_login
from bot.hosting.connection import ENDPOINT_SET, failures_explained, invite_link, token_of
from bot.hosting.database_file import sole_use_of, warning_about_storage
from bot.hosting.loop import run_to_end
from bot.store import StorageTrouble, Store
from bot.store.engines import check_installed

log = logging.getLogger(__name__)

HEARTBEAT = 15  # seconds between the signs of life that `turncaller health` reads
_GRACE = 8  # seconds to finish what is in flight; Docker waits 10


def run(config: Config) -> None:
    check_installed(config.database)
    token = token_of(config)
    _log_without(token)
    if warning := warning_about_storage(config):
        log.warning(warning)
    # At Python's defaults, a busy bot keeps stopping to scan its modules and every cached fight for garbage.
    gc.freeze()
    gc.set_threshold(5000)
    # The GIL must change hands sooner: to SQLite's thread while a board is drawn, and from the reader of a file.
    sys.setswitchinterval(0.00005)
    with sole_use_of(config.database), suppress(KeyboardInterrupt):
        run_to_end(_run_until_stopped(config, token))


async def _run_until_stopped(config: Config, token: str) -> None:
    stop = asyncio.Event()
    set_on_signal(stop)
    store = await _open_unless_stopped(config, stop)
    if store is None:
        return
    log.info("The database is %s", config.database)
    try:
        async with Turncaller(config, store) as bot:
            connections = [
                asyncio.create_task(store.upkeep.stay_connected(bot.empty_caches)),
                asyncio.create_task(_connect(bot, store, config, token)),
            ]
            await asyncio.wait([*connections, asyncio.create_task(stop.wait())], return_when=asyncio.FIRST_COMPLETED)
            if stop.is_set():
                log.info("Stopping, once what is in flight is finished")
            bot.housekeeping.stop()
            with suppress(TimeoutError):
                await asyncio.wait_for(bot.dispatcher.close(), _GRACE)
            for connection in connections:
                connection.cancel()
            for connection in connections:
                with suppress(asyncio.CancelledError):
                    await connection  # one that has failed raises its reason
    finally:
        await store.close()


async def _open_unless_stopped(config: Config, stop: asyncio.Event) -> Store | None:
    """Open the store, which may have to wait for the process that this one replaces."""
    opening = asyncio.create_task(Store.open(config.database, config.shards, config.takeover_seconds))
    stopping = asyncio.create_task(stop.wait())
    await asyncio.wait([opening, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    opening.cancel()
    with suppress(asyncio.CancelledError):
        return await opening
    return None


def set_on_signal(stop: asyncio.Event) -> None:
    """Have SIGTERM and Ctrl-C set the event."""
    loop = asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))


async def _connect(bot: Turncaller, store: Store, config: Config, token: str) -> None:
    backoff = Backoff(failures_file(config, token), token)
    if wait := backoff.seconds_to_wait(time.time()):
        log.warning("The last start failed, so this one waits %.0f s", wait)
        await asyncio.sleep(wait)
    heartbeat = asyncio.create_task(_beat(bot, store, backoff))
    try:
        with failures_explained():
            await bot.login(token)
            assert bot.application
            if bot.application.interactions_endpoint_url:
                log.warning(ENDPOINT_SET)
            print(f"Invite the bot to a server: {invite_link(bot.application.id)}", flush=True)
            await _spare_the_last_logins(bot)
            await bot.connect()
    except Exception:
        backoff.failed()
        raise
    finally:
        heartbeat.cancel()


async def _spare_the_last_logins(bot: Turncaller) -> None:
    """Wait, if few of the day's logins are left.

    A process that is killed once it is connected leaves no failure behind, but Discord counts its logins.
    """
    logins, advised = await logins_and_advised_shards(bot)
    if pause := pause_before_login(logins.remaining, logins.reset_after / 1000, bot.shard_count or advised):
        log.warning("Only %d of today's logins are left, so this one waits %.0f s", logins.remaining, pause)
        await asyncio.sleep(pause)


async def _beat(bot: Turncaller, store: Store, backoff: Backoff) -> None:
    await bot.wait_until_ready()
    backoff.connected()
    await _note_if_on_discord(bot, store)
    log.info("Ready, on %d servers", len(bot.guilds))
    while True:
        await asyncio.sleep(HEARTBEAT)
        await _note_if_on_discord(bot, store)


async def _note_if_on_discord(bot: Turncaller, store: Store) -> None:
    if not any(shard.is_closed() for shard in bot.shards.values()):
        with suppress(StorageTrouble):
            await store.upkeep.note_on_discord()


def _log_without(token: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            return super().format(record).replace(token, "[token]")

    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
