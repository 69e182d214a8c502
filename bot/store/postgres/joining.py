"""Joining a PostgreSQL database: connecting, bringing it up to date, and claiming shards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg
from asyncpg import Connection

from bot.addresses import PostgresUrl, Shards
from bot.store.database import UnusableDatabase
from bot.store.postgres import claims, dialect
from bot.store.schema import check_not_newer, migrations

log = logging.getLogger(__name__)

# All that asyncpg can fail with. `TimeoutError` is an `OSError`.
FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)

_CONNECT_TIMEOUT = 10  # seconds
_CLAIM_TRIES, _CLAIM_PAUSE = 12, 0.25  # the claims of a process that was just killed may take a moment to end
_SETTINGS = """
SET lock_timeout = 500;
SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET tcp_user_timeout = 25000;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
"""


class InUse(UnusableDatabase):
    """Another process stands in the way."""


async def join(url: PostgresUrl, shards: Shards) -> Connection:
    """A connection that holds the claim to these shards, on a database of this release's format."""
    for _ in range(_CLAIM_TRIES - 1):
        try:
            return await _join_now(url, shards)
        except InUse:
            await asyncio.sleep(_CLAIM_PAUSE)
    return await _join_now(url, shards)


async def _join_now(url: PostgresUrl, shards: Shards) -> Connection:
    with _explained(url):
        connection = await _connect(url)
        try:
            async with connection.transaction():
                await claims.wait_for_turn(connection)
                await _migrate(connection, url)
                await _claim(connection, url, shards)
            await connection.execute(_SETTINGS + dialect.CHANGES)
        except BaseException:
            connection.terminate()
            raise
    return connection


@asynccontextmanager
async def visiting(url: PostgresUrl) -> AsyncIterator[Connection]:
    """A connection that claims nothing and migrates nothing."""
    with _explained(url):
        connection = await _connect(url)
        try:
            yield connection
        finally:
            await connection.close()


async def format_of(connection: Connection, url: PostgresUrl) -> int:
    """The format of a database that this release can open. It is 0 before the first start."""
    encoding = connection.get_settings().server_encoding
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise UnusableDatabase(
            f"{url} has the encoding {encoding}, which cannot hold every name.\n"
            "Make a new one: createdb --encoding UTF8 --template template0 turncaller"
        )
    if await connection.fetchval("SELECT to_regclass('turncaller_format') IS NULL"):
        return 0
    version: int = await connection.fetchval("SELECT version FROM turncaller_format")
    check_not_newer(url, version)
    return version


async def _connect(url: PostgresUrl) -> Connection:
    # The server may default to a stricter level, at which a process would not see what it has waited for.
    settings = {"application_name": "turncaller", "default_transaction_isolation": "read committed"}
    return await asyncpg.connect(url.whole, timeout=_CONNECT_TIMEOUT, server_settings=settings)


async def _migrate(connection: Connection, url: PostgresUrl) -> None:
    version, scripts = await format_of(connection, url), migrations()
    if version == len(scripts):
        return
    if await claims.of_others(connection):
        raise InUse(f"An older release of Turncaller is using {url}.\nStop all its processes, and then start this one.")
    if version == 0:
        await connection.execute("CREATE TABLE turncaller_format AS SELECT 0 AS version")
    for script in scripts[version:]:
        await connection.execute(dialect.definition(script) + "\n;SELECT")  # a script may be comments alone
    await connection.execute("UPDATE turncaller_format SET version = $1", len(scripts))
    log.info("Migrating %s from format %d to %d", url, version, len(scripts))


async def _claim(connection: Connection, url: PostgresUrl, shards: Shards) -> None:
    in_the_way = [claim for claim in await claims.of_others(connection) if claim.overlaps(shards)]
    if in_the_way or not all([await claims.take(connection, shard, shards.out_of) for shard in shards.ids]):
        which = [f"shard {claim.shard} of {claim.out_of}" for claim in in_the_way if claim.out_of > 1]
        raise InUse(
            f"Another Turncaller is using {url}, for {', '.join(which) or 'the same servers'}.\n"
            "Stop it, or give every process the same TURNCALLER_SHARD_COUNT and its own TURNCALLER_SHARD_IDS."
        )


@contextmanager
def _explained(url: PostgresUrl) -> Iterator[None]:
    try:
        yield
    except asyncpg.InvalidAuthorizationSpecificationError:
        raise UnusableDatabase(f"{url} refused the login.\nCheck the user and the password, and pg_hba.conf.") from None
    except asyncpg.InvalidCatalogNameError:
        raise UnusableDatabase(f"There is no database {url}.\nMake an empty one with createdb.") from None
    except asyncpg.DuplicateTableError as error:
        raise UnusableDatabase(
            f"{url} belongs to another program ({error}), and was left untouched.\nGive Turncaller an empty database."
        ) from None
    except asyncpg.InsufficientPrivilegeError as error:
        raise UnusableDatabase(f"Cannot work on {url}: {error}.\nMake the user the owner of the database.") from None
    except ValueError:  # its text could quote the URL
        raise UnusableDatabase(f"The options after {url} cannot be read.\nCheck what follows the ?.") from None
    except FAILURES as error:
        raise UnusableDatabase(
            f"Cannot use {url}: {cause_of(error)}.\nCheck that the server is running, and that the URL is right."
        ) from None


def cause_of(error: BaseException) -> str:
    """An error's first line. The server's details, which follow it, may quote a row with a fight's secrets."""
    return str(error).partition("\n")[0] or "it did not answer in time"
