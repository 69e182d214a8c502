"""Parsing an uploaded export, in bounded time. The parser holds the GIL, so every server waits while it runs."""

import json
import zlib
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from rules.refusal import Refusal

# The guards are our own, since the JSON libraries that were tried lose or invent data.
# Each is above what the fullest campaign comes to.
_MOST_MARKS = 1_500_000  # commas and opening brackets, in texts too
_MOST_VALUES = 450_000
_MOST_KEYS = 2500
_LONGEST_LIST = 200
_TOO_MUCH = "That file holds more than a campaign can. Trim it, or use one from /campaign export."


def load_json(data: bytes, largest: int) -> Any:
    """The file's content. It may be zipped, as an export that is too large for Discord is."""
    data = _unzipped(data, largest) if data.startswith(b"PK") else data
    if sum(map(data.count, b",[{")) > _MOST_MARKS:
        raise Refusal(_TOO_MUCH)
    values = 0

    def counted(found: dict[str, Any]) -> dict[str, Any]:
        nonlocal values
        values += 1 + len(found)
        for value in found.values():
            if isinstance(value, list):
                values += len(value)
                if len(value) > _LONGEST_LIST:
                    raise Refusal(_TOO_MUCH)
        if values > _MOST_VALUES or len(found) > _MOST_KEYS:
            raise Refusal(_TOO_MUCH)
        return found

    try:
        return json.loads(data, object_hook=counted)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That file is not JSON ({error}). Use one from /campaign export.") from None


def _unzipped(data: bytes, largest: int) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            [member] = archive.infolist()
            if member.compress_type != ZIP_DEFLATED or member.file_size > largest:
                raise BadZipFile
            with archive.open(member) as file:
                return file.read(largest)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise Refusal("That zip file is not from /campaign export. Unpack it, and attach the JSON file.") from None
