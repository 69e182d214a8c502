"""Where the database is, and which of its servers a process looks after."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

_HOST = r"(?:\[[0-9a-fA-F:.]+\]|[\w.%-]+)(?::\d{1,5})?"
_OPTION = r"\w+=[^@#&]*"
_URL = re.compile(
    r"postgres(?:ql)?://"
    r"(?:[^@/?#\[\]]*@)?"  # the user and the password
    rf"(?P<hosts>{_HOST}(?:,{_HOST})*|(?::\d{{1,5}})?)"
    r"(?P<database>/[^@/?#]*)?"
    rf"(?:\?{_OPTION}(?:&{_OPTION})*)?"
)
_MEANT_FOR_A_SERVER = re.compile(r"://|^\W*postgres(ql)?(:|//)|\bpassword\s*=|\w\w:[^\\]*@", re.IGNORECASE)


@dataclass(frozen=True)
class PostgresUrl:
    """Where a PostgreSQL database is. It prints without its user, password and options."""

    name: str
    whole: str = field(repr=False)

    def __str__(self) -> str:
        return self.name


Address: TypeAlias = Path | PostgresUrl


def may_hold_a_password(text: str) -> bool:
    return bool(_MEANT_FOR_A_SERVER.search(text))


def read_address(text: str) -> Address:
    """Read a file's path or a PostgreSQL URL. A `ValueError` never quotes a URL.

    The URL's shape is checked here, since the driver would quote the part of a password that it took for a host.
    """
    if may_hold_a_password(text):
        url = _URL.fullmatch(text.strip())
        if url is None:
            raise ValueError(
                "Give a file, or postgresql://user:password@host:5432/database, without quotes. "
                "In a password, write @ as %40, / as %2F, ? as %3F, # as %23, [ as %5B, ] as %5D and % as %25"
            )
        return PostgresUrl(unquote(f"postgresql://{url['hosts']}{url['database'] or ''}"), url[0])
    path = Path(text).expanduser()
    if path.is_dir():
        raise ValueError(f"{path} is a folder. Name a file in it, such as {path / 'turncaller.db'}")
    return path


@dataclass(frozen=True)
class Shards:
    """Some of the shards among which Discord deals out the servers. By default, the only one."""

    ids: tuple[int, ...] = (0,)
    out_of: int = 1

    def shard_of(self, server: int) -> int:
        return (server >> 22) % self.out_of

    def serve(self, server: int) -> bool:
        return self.shard_of(server) in self.ids


EVERY_SERVER = Shards()
