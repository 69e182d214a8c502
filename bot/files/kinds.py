"""What any file of foes or tables must be, before it is read."""

from rules.refusal import Refusal
from rules.words import quoted

LARGEST_FILE = 5_000_000  # bytes

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # an xlsx with a password is wrapped in this too


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def check_readable(filename: str, data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise Refusal(f"{quoted(filename)} is over {LARGEST_FILE // 1_000_000} MB. Split it, and send each part.")
    if data.startswith(_OLD_OFFICE):
        raise Refusal(f"{quoted(filename)} is an old xls file or has a password. Save it as xlsx, without a password.")
