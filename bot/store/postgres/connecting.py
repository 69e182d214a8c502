"""Connecting to PostgreSQL: checking the database, bringing it up to date, and claiming shards."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg
from asyncpg import Connection

from bot.addresses import EVERY_SERVER, PostgresUrl, Shards
from bot.store.database import UnusableDatabase
from bot.store.postgres import claims, dialect
from bot.store.schema import TABLES, check_not_newer, migrations

log = logging.getLogger(__name__)

# All that asyncpg can fail with. `TimeoutError` is an `OSError`.
FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)

_CONNECT_TIMEOUT = 10  # seconds
_CLAIM_TRIES, _CLAIM_PAUSE = 12, 0.25  # the claims of a process that was just killed may take a moment to end
_SETTINGS = """
SET default_transaction_isolation = 'read committed';
SET lock_timeout = 500;
SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
SET tcp_user_timeout = 25000;
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
"""


class InUse(UnusableDatabase):
    """Other processes stand in the way. `backends` are the server's process ids for their connections."""

    def __init__(self, text: str, in_the_way: Iterable[claims.Claim]) -> None:
        super().__init__(text)
        self.backends = {claim.backend for claim in in_the_way}


async def join(url: PostgresUrl, shards: Shards) -> Connection:
    """A connection that holds the claim to these shards, on a database of this release's format."""
    for _ in range(_CLAIM_TRIES - 1):
        try:
            return await _join_now(url, shards)
        except InUse:
            await asyncio.sleep(_CLAIM_PAUSE)
    return await _join_now(url, shards)


async def _join_now(url: PostgresUrl, shards: Shards) -> Connection:
    async with _kept_unless_it_fails(url) as connection:
        async with connection.transaction(isolation="read_committed"):  # so that it sees what it has waited for
            await claims.wait_for_turn(connection)
            version = await format_of(connection, url)
            await check_usable(connection, url, version)
            await _migrate(connection, url, version)
            await _claim(connection, url, shards)
        await connection.execute(_SETTINGS + dialect.CHANGES)
    return connection


async def join_to_read(url: PostgresUrl) -> Connection:
    """A connection that keeps every bot out and changes nothing, so the database may be read-only."""
    async with _kept_unless_it_fails(url) as connection:
        if await format_of(connection, url) < len(migrations()):
            raise UnusableDatabase(f"{url} has an older format.\nStart the bot on it once, and stop it again.")
        await _claim(connection, url, EVERY_SERVER)
    return connection


@asynccontextmanager
async def _kept_unless_it_fails(url: PostgresUrl) -> AsyncIterator[Connection]:
    with _explained(url):
        connection = await asyncpg.connect(
            url.whole, timeout=_CONNECT_TIMEOUT, server_settings={"application_name": "turncaller"}
        )
        try:
            yield connection
        except BaseException:
            connection.terminate()
            raise


@asynccontextmanager
async def visiting(url: PostgresUrl) -> AsyncIterator[Connection]:
    """A connection that claims nothing and migrates nothing."""
    async with _kept_unless_it_fails(url) as connection:
        yield connection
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
    version: int | None = await connection.fetchval("SELECT version FROM turncaller_format")
    if version is None:
        raise UnusableDatabase(f"{url} has Turncaller's tables without their rows.\nRestore a whole backup.")
    check_not_newer(url, version)
    return version


async def check_usable(connection: Connection, url: PostgresUrl, version: int) -> None:
    """Refuse a database on which the bot could not migrate or play."""
    rights = await connection.fetchrow(
        "SELECT current_setting('transaction_read_only') = 'off' AS writes, "
        "has_database_privilege(current_database(), 'TEMP') AS makes_views, "
        "has_schema_privilege(current_schema(), 'CREATE') AS makes_tables"
    )
    assert rights
    if not rights["writes"]:
        raise UnusableDatabase(f"{url} is read-only.\nName the primary server, and check that its disk has room.")
    if not rights["makes_views"] or (version < len(migrations()) and not rights["makes_tables"]):
        raise UnusableDatabase(
            f"The user may not make tables in {url}.\nMake it the database's owner, and check any search_path."
        )
    sql = "SELECT name FROM unnest(CAST($1 AS text[])) AS name WHERE to_regclass(name) IS NOT NULL"
    present = [name for [name] in await connection.fetch(sql, list(TABLES))]
    if version == 0 and present:
        raise UnusableDatabase(
            f"{url} belongs to another program (it has a table called {present[0]}), and was left untouched.\n"
            "Give Turncaller an empty database."
        )
    if version == len(migrations()) and (missing := [table for table in TABLES if table not in present]):
        raise UnusableDatabase(f"{url} lacks the table {missing[0]}.\nRestore a backup into an empty database.")


async def _migrate(connection: Connection, url: PostgresUrl, version: int) -> None:
    scripts = migrations()
    if version == len(scripts):
        return
    if version == 0:
        await connection.execute("CREATE TABLE turncaller_format (version BIGINT PRIMARY KEY)")
        await connection.execute("INSERT INTO turncaller_format VALUES (0)")
    elif others := await claims.of_others(connection):
        text = f"An older release of Turncaller is using {url}.\nStop all its processes, and then start this one."
        raise InUse(text, others)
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
            "Stop it, or give every process the same TURNCALLER_SHARD_COUNT and its own TURNCALLER_SHARD_IDS.",
            in_the_way,
        )


@contextmanager
def _explained(url: PostgresUrl) -> Iterator[None]:
    try:
        yield
    except asyncpg.InvalidAuthorizationSpecificationError:
        raise UnusableDatabase(f"{url} refused the login.\nCheck the user and the password, and pg_hba.conf.") from None
    except asyncpg.InvalidCatalogNameError:
        raise UnusableDatabase(f"There is no database {url}.\nMake an empty one with createdb.") from None
    except asyncpg.InsufficientPrivilegeError as error:
        raise UnusableDatabase(f"Cannot work on {url}: {error}.\nMake the user the owner of the database.") from None
    except (ValueError, FileNotFoundError):  # the text could quote the URL
        raise UnusableDatabase(
            f"The options for {url} cannot be used.\nCheck what follows the ?. With sslmode=verify-full, "
            "sslrootcert must name a file of certificates; with a socket's folder, the server must be running."
        ) from None
    except FAILURES as error:
        raise UnusableDatabase(
            f"Cannot use {url}: {cause_of(error)}.\nCheck that the server is running, and that the URL is right."
        ) from None


def cause_of(error: BaseException) -> str:
    """An error's first line. The server's details, which follow it, may quote a row with a fight's secrets."""
    return str(error).partition("\n")[0] or "it did not answer in time"
