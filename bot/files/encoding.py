"""Bytes to text, in whichever encoding a spreadsheet or an editor saved them."""

import re

import chardet

from bot.files.reading import Tally
from rules.refusal import Refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WESTERN = "cp1252"
# With every encoding that it knows to choose from, chardet misreads small Western files.
_CANDIDATES = (*_UNICODE, _WESTERN, "cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030")
_START = 20_000  # characters
_CONTROL = re.compile("[\x00-\x08]")  # chardet lets a few pass, but they mean that the file is damaged
_NOT_TEXT = "That file is not text or an xlsx workbook. Save it as CSV UTF-8 or as xlsx, or export Foundry actors."


def decode(data: bytes, tally: Tally) -> str:
    """The text, with `\\n` for every line ending."""
    encoding = chardet.detect(
        data.removesuffix(b"\x1a"),  # the end-of-file mark of DOS
        max_bytes=len(data) or 1,
        prefer_superset=True,
        include_encodings=_CANDIDATES,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise Refusal(_NOT_TEXT)
    try:
        text = data.decode(encoding).rstrip("\x00\x1a")
    except UnicodeDecodeError:
        raise Refusal(_NOT_TEXT) from None
    if _CONTROL.search(text, endpos=_START):
        raise Refusal(_NOT_TEXT)
    if encoding not in _UNICODE and not text.isascii():
        name = "Windows-1252" if encoding == _WESTERN else encoding
        tally.note(f"The file was read as {name}. If a name looks wrong, save it as CSV UTF-8 and send it again.")
    # Files that were joined together have byte-order marks in the middle.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
