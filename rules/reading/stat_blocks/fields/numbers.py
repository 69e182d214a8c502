"""A figure as a spreadsheet or a rulebook writes it, turned into the dice notation of a `Sheet`."""

import re
from collections.abc import Callable
from typing import TypeAlias

from rules import dice
from rules.games.sheets import FIGURES
from rules.model.pools import POOLS
from rules.refusal import Refusal
from rules.words import DASHES, quoted, tidy

Warn: TypeAlias = Callable[[str], None]

MOST_DICE = 200
_LONGEST_DICE = 24  # in characters

_BLANK = re.compile(rf"[-{DASHES}]*|n/?a|none|null|nan|\\n", re.IGNORECASE)
_SIGNS = str.maketrans(dict.fromkeys(DASHES, "-") | {"＋": "+", "⁄": "/"})  # noqa: RUF001
_WHOLE = re.compile(r"([-+]?) ?(\d{1,9})(?:[.,]0+)?")  # +3, 3.0, 3,00
_GROUPED_BY_COMMAS = r"([1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.0+)?"  # 1,200 or 1 200.00
_GROUPED_BY_POINTS = r"([1-9]\d{0,2}(?:[. ]\d{3})+),0+"  # 1.200,00
_GROUPED = re.compile(f"{_GROUPED_BY_COMMAS}|{_GROUPED_BY_POINTS}")
_POINT_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 1.200
_AVERAGE_AND_DICE = re.compile(r"\d+ ?\((\d*d\d[^()]*)\)")  # 14 (3d8+1)
_DATES = (
    r"\d{4}-\d\d-\d\d.*",  # 2026-01-02
    r"\d\d?[-. ]+[a-z]{3}",  # 2-jan
    r"[a-z]{3}-\d\d?",  # jan-2
    r"\d\d?[./]\d\d?[./]\d{2,4}",  # 1/2/26
)
_DATE = re.compile("|".join(_DATES))
THOUSANDS = r"\d{1,3}(?:,\d{3})+"
_FIRST_NUMBER = re.compile(rf"([-+]? ?(?:{THOUSANDS}|\d{{1,9}}))(?:[.,]0+)?(?![.,]?\d|d\d|%)(.*)")  # not 2.5, 2d6, 2%
ASIDE_OR_UNIT = re.compile(r"\([^()]*\)|\[[^][]*\]|\bhd\b|\bhp\b|hit points?|[ .,]")
# What may follow a figure without changing it.
_TRAILERS = {
    "hp": re.compile(r" ?(h\.?p\.?|hit points)$"),
    "sdc": re.compile(r" ?s\.?d\.?c\.?$"),
    "mdc": re.compile(r" ?m\.?d\.?(c\.?)?$"),
    "throw": re.compile(r"(?<=\d) ?\+$"),
    "xp": re.compile(r" ?xp$"),
}


def is_blank(cell: str) -> bool:
    return bool(_BLANK.fullmatch(tidy(cell)))


def read_figure(name: str, cell: str) -> str:
    """Read a cell that holds one number or dice, and check it: `3.0` is `3`, and `2D6 x 10` is `2d6x10`."""
    text = plain(cell)
    if name in _TRAILERS:
        text = _TRAILERS[name].sub("", text)
    if name in (*POOLS, "xp") and _POINT_OR_THOUSANDS.fullmatch(text):
        raise Refusal(f"{quoted(cell)} could be thousands or a decimal. Write it without the point.")
    if match := _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", match[1] or match[2])
    elif match := _WHOLE.fullmatch(text):
        text = str(int(match[1] + match[2]))
    elif match := _AVERAGE_AND_DICE.fullmatch(text):
        text = _read_dice(match[1], cell)
    else:
        text = _read_dice(text, cell)
    FIGURES[name].check(text)
    return text


def first_number(cell: str, warn: Warn) -> int:
    """The number that a cell starts with, as in `6 (0)`. A second one that is not in brackets earns a warning."""
    text = plain(cell).replace("*", "")
    match = _FIRST_NUMBER.fullmatch(text)
    if not match or _DATE.fullmatch(text):
        raise Refusal(f"{quoted(cell)} is not a number.")
    number = int(re.sub("[ ,]", "", match[1]))
    may_be_negative = match[2].strip() == "-"  # as accountants write it
    if has_a_number(match[2]) or may_be_negative:
        warn(f"{quoted(cell)} was read as {number}.")
    return number


def has_a_number(rest: str) -> bool:
    """Whether the words after a figure hold another number, outside brackets."""
    return bool(re.search(r"\d", ASIDE_OR_UNIT.sub("", rest)))


def plain(cell: str) -> str:
    """The cell in lower case, without the `'` or `="…"` that keeps a spreadsheet from reading +2 as a formula."""
    text = tidy(cell).translate(_SIGNS).lower().removeprefix("'")
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text


def check_not_a_date(text: str, cell: str) -> None:
    if _DATE.fullmatch(text):
        raise Refusal(f"{quoted(cell)} is a date, as spreadsheets make of 1/2 or 1-1. Format the column as text.")


def _read_dice(text: str, cell: str) -> str:
    check_not_a_date(text, cell)
    # Sums without dice are not worked out: 3-5 is more likely a range than -2.
    if not re.search(r"d[\d%]", text) or len(text) > _LONGEST_DICE:
        raise Refusal(f"{quoted(cell)} is not one whole number or dice. Write it as 7 or 2d6+1.")
    expression = dice.single(text)
    if expression.label:
        raise Refusal(f"{quoted(cell)} has words after the dice. Move them to a Notes column.")
    if expression.dice > MOST_DICE:
        raise Refusal(f"{quoted(cell)} is more than {MOST_DICE} dice. Use fewer, as in 4d6x100.")
    return expression.text
