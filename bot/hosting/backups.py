"""`turncaller backup`, `restore` and `copy`."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from bot.addresses import Address
from bot.config import Config
from bot.hosting import CannotRun
from bot.hosting.database_file import sole_use_of
from bot.hosting.loop import run_to_end
from bot.store import copying
from bot.store.engines import check_installed
from bot.store.sqlite import files


def backup(config: Config, file: Path | None, own_shards: bool) -> None:
    database = _file_of(config, 'Back it up with: pg_dump --format custom --file FILE "$TURNCALLER_DATABASE"')
    if own_shards and not (config.shard_ids and config.shard_count):
        raise CannotRun("--own-shards needs TURNCALLER_SHARD_IDS and TURNCALLER_SHARD_COUNT.")
    only = config.shards if own_shards else None
    print(f"Backed up to {files.backup(database, file, only)}")


def restore(config: Config, file: Path) -> None:
    database = _file_of(config, "Fill an empty one with pg_restore, or from a SQLite file with turncaller copy.")
    with sole_use_of(database):
        replaced = files.restore(file, database)
    print(f"Restored {database} from {file}")
    if replaced:
        print(f"What it held before is kept in {replaced}")


def copy(sources: Sequence[Address], target: Address) -> None:
    """Copy databases into an empty one.

    No bot may be running on any of them: what it went on to save would be left behind.
    """
    addresses = [*sources, target]
    if len({one.resolve() if isinstance(one, Path) else one for one in addresses}) < len(addresses):
        raise CannotRun("The same database is named twice. The order is: copy FROM TO.")
    with ExitStack() as locks:
        for address in addresses:
            check_installed(address)
            is_a_missing_source = address != target and isinstance(address, Path) and not address.exists()
            if not is_a_missing_source:  # its lock would make a folder for a mistyped name
                locks.enter_context(sole_use_of(address))
        counts = run_to_end(copying.copy(sources, target))
    print(f"Copied {' and '.join(map(str, sources))} to {target}, and the counts agree:")
    for table, count in counts.items():
        print(f"{count:>12,} {table}")


def _file_of(config: Config, otherwise: str) -> Path:
    if not isinstance(config.database, Path):
        raise CannotRun(f"This command is for SQLite files, and the database is {config.database}.\n{otherwise}")
    check_installed(config.database)
    return config.database
