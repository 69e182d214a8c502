"""Bytes to text, in whichever encoding a spreadsheet or an editor saved them."""

import codecs
import re

import charset_normalizer

from bot.files.reading import Tally
from rules.refusal import Refusal

_WESTERN = "cp1252"
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_SAMPLE = 20_000  # bytes
# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_BINARY = re.compile("[\x00-\x08]")
_NOT_TEXT = "That file is not text or an xlsx workbook. Save it as CSV UTF-8 or as xlsx, or export Foundry actors."


def decode(data: bytes, tally: Tally) -> str:
    """The text, with `\\n` for every line ending."""
    try:
        text = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        text = _decode_legacy(data, tally)
    text = text.rstrip("\x00\x1a")  # padding, and the end-of-file mark of DOS
    if _BINARY.search(text, endpos=_SAMPLE) or text.startswith("%PDF"):
        raise Refusal(_NOT_TEXT)
    # Files that were joined together have byte-order marks in the middle.
    return text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _unicode_encoding(data: bytes) -> str:
    for marks, encoding in _MARKS.items():
        if data.startswith(marks):
            return encoding
    start = data[:_SAMPLE].rstrip(b"\x00")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _decode_legacy(data: bytes, tally: Tally) -> str:
    encoding = _legacy_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise Refusal(_NOT_TEXT) from None
    name = "Windows-1252" if encoding == _WESTERN else encoding
    tally.note(f"The file was read as {name}. If a name looks wrong, save it as CSV UTF-8 and import it again.")
    return text


def _legacy_encoding(data: bytes) -> str:
    """The code page. Detection takes a few accents for anything, so it is asked only about words beyond ASCII."""
    sample = b"\n".join(line for line in data[: 10 * _SAMPLE].splitlines() if not line.isascii())[:_SAMPLE]
    in_words = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", sample)))
    if 2 * in_words <= sum(byte > 0x7F for byte in sample):
        return _WESTERN
    best = charset_normalizer.from_bytes(sample.rsplit(b"\n", 1)[0], cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else _WESTERN
