"""The `turncaller` command."""

import argparse
import sys
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from pydantic import ValidationError

from bot.addresses import Address, may_hold_a_password, read_address
from bot.config import Config
from bot.discord_internals import silence_voice_warnings
from bot.hosting import CannotRun, backups
from bot.hosting.check import check, health
from bot.hosting.run import run
from bot.store import UnusableDatabase
from bot.store.sqlite.files import check_sqlite
from rules.initiative import SYSTEMS


def main() -> None:
    arguments = _parser().parse_args()
    silence_voice_warnings()
    try:
        if arguments.command == "demo":
            _demo(arguments.system, arguments.port)
        elif arguments.command == "backup":
            backups.backup(_config(), arguments.file, arguments.own_shards)
        elif arguments.command == "restore":
            backups.restore(_config(), arguments.file)
        elif arguments.command == "copy":
            backups.copy(arguments.sources, arguments.target)
        elif arguments.command == "check":
            check(_config())
        elif arguments.command == "health":
            health(_config())
        else:
            run(_config())
    except (CannotRun, UnusableDatabase) as problem:
        sys.exit(str(problem))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Report a mistake without any URL in it. argparse quotes the arguments that it cannot place."""
        for argument in filter(may_hold_a_password, sys.argv[1:]):
            message = message.replace(repr(argument), "[a URL]").replace(argument, "[a URL]")
        super().error(message)


def _address(text: str) -> Address:
    try:
        return read_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _file(text: str) -> Path:
    if may_hold_a_password(text):
        raise argparse.ArgumentTypeError("Name a file. To move to or from PostgreSQL, use turncaller copy")
    return Path(text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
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
    backup = commands.add_parser("backup", help="make a consistent copy of a SQLite file, also while the bot runs")
    backup.add_argument("file", nargs="?", type=_file, help="where to write it; by default, beside the database")
    backup.add_argument("--own-shards", action="store_true", help="copy only the servers on TURNCALLER_SHARD_IDS")
    restore = commands.add_parser("restore", help="put a backup in the database's place, while the bot is stopped")
    restore.add_argument("file", type=_file, help="the backup, which is only read")
    copy = commands.add_parser("copy", help="copy everything into an empty database, while the bot is stopped")
    copy.add_argument("sources", metavar="FROM", nargs="+", type=_address, help="a file or a URL; several are merged")
    copy.add_argument("target", metavar="TO", type=_address, help="a new file, or an empty PostgreSQL database")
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


def _demo(system: str, port: int) -> None:
    if find_spec("simcord") is None:
        raise CannotRun("The demo needs the extra called demo. In a checkout, run: uv run turncaller demo")
    check_sqlite()
    from bot.demo import serve  # the running bot never imports the simulator

    serve(system, port)
