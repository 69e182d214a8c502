"""The `turncaller` command."""

import argparse
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import discord
from pydantic import ValidationError

from bot.config import Config
from bot.hosting import CannotRun
from bot.hosting.check import check, health
from bot.hosting.lock import sole_use_of_database
from bot.hosting.run import run
from bot.store import UnusableDatabase
from bot.store.migrate import Shards, backup, check_sqlite, restore
from rules.initiative import SYSTEMS


def main() -> None:
    arguments = _parser().parse_args()
    # The bot has no use for voice, so the host need not hear that its libraries are missing.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        check_sqlite()
        if arguments.command == "demo":
            _demo(arguments.system, arguments.port)
        elif arguments.command == "backup":
            _backup(_config(), arguments.file, arguments.own_shards)
        elif arguments.command == "restore":
            _restore(_config(), arguments.file)
        else:
            {None: run, "check": check, "health": health}[arguments.command](_config())
    except (CannotRun, UnusableDatabase) as problem:
        sys.exit(str(problem))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="turncaller",
        description="A Discord bot for combat turn order. With no command, it runs the bot.",
        epilog="Settings come from the environment or from .env: DISCORD_TOKEN, TURNCALLER_DATABASE.",
    )
    parser.add_argument("--version", action="version", version=version("turncaller"))
    commands = parser.add_subparsers(dest="command")
    demo = commands.add_parser("demo", help="play at a practice table in the browser, with no Discord account")
    demo.add_argument("--system", choices=list(SYSTEMS), default="worldship", help="the turn order of the first fight")
    demo.add_argument("--port", type=int, default=0, help="a port on loopback; by default, any free one")
    commands.add_parser("check", help="report on the configuration, the database and the connection")
    commands.add_parser("health", help="succeed only if a running bot is connected")
    copy = commands.add_parser("backup", help="make a consistent copy of the database, also while the bot runs")
    copy.add_argument("file", nargs="?", type=Path, help="where to write it; by default, beside the database")
    copy.add_argument("--own-shards", action="store_true", help="copy only the servers on TURNCALLER_SHARD_IDS")
    back = commands.add_parser("restore", help="put a backup in the database's place, while the bot is stopped")
    back.add_argument("file", type=Path, help="the backup, which is only read")
    return parser


def _config() -> Config:
    try:
        return Config()
    except ValidationError as error:
        # Pydantic's own text would quote the input, token and all.
        faults = (
            (f"TURNCALLER_{fault['loc'][0]}: ".upper() if fault["loc"] else "") + fault["msg"]
            for fault in error.errors()
        )
        raise CannotRun("\n".join(["A setting is wrong. .env.example describes each one.", *faults])) from None
    except UnicodeDecodeError:
        raise CannotRun("The file .env cannot be read as text. Save it again as UTF-8.") from None
    except OSError as error:
        raise CannotRun(f"Cannot read {error.filename}: {error.strerror}.") from None


def _backup(config: Config, copy: Path | None, own_shards: bool) -> None:
    only = None
    if own_shards:
        if not (config.shard_ids and config.shard_count):
            raise CannotRun("--own-shards needs TURNCALLER_SHARD_IDS and TURNCALLER_SHARD_COUNT.")
        only = Shards(config.shard_ids, config.shard_count)
    print(f"Backed up to {backup(config.database, copy, only)}")


def _restore(config: Config, copy: Path) -> None:
    with sole_use_of_database(config):
        replaced = restore(copy, config.database)
    print(f"Restored {config.database} from {copy}")
    if replaced:
        print(f"What it held before is kept in {replaced}")


def _demo(system: str, port: int) -> None:
    if find_spec("simcord") is None:
        raise CannotRun("The demo needs the extra called demo. In a checkout, run: uv run turncaller demo")
    from bot.demo import serve  # the running bot never imports the simulator

    serve(system, port)
