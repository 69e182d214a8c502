"""Making a file fit the size that Discord takes."""

import asyncio
import io
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

from bot.views.message import File, Message, plain


async def fitted(message: Message, limit: int) -> Message:
    """The message with its file zipped if it is over `limit` bytes, or a private apology if even that is too large."""
    if message.file is None or len(message.file.data) <= limit:
        return message
    packed = await asyncio.to_thread(_zipped, message.file)
    if len(packed.data) <= limit:
        return replace(message, file=packed)
    return plain(
        f"{message.file.name} is too large to send: {_size(len(packed.data))} even when zipped, "
        f"and Discord takes {_size(limit)} here. The bot's host still has all that is in it."
    )


def _zipped(file: File) -> File:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(file.name, file.data)
    return replace(file, name=f"{file.name}.zip", data=packed.getvalue())


def _size(length: int) -> str:
    return f"{length / 1e6:.1f} MB"
