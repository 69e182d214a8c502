"""A table's die, and the results that each row stands for."""

import re
from random import Random

from rules import dice
from rules.refusal import Refusal
from rules.words import DASHES, quoted

_DASH = f"[-{DASHES}]"
_NUMBER = "[0-9]{1,6}"
SPAN = rf"({_NUMBER})(?: ?(?:{_DASH}{{1,2}}|to) ?({_NUMBER})|(\+| or (?:more|higher|less|lower)))?"
_WHOLE_SPAN = re.compile(rf"{SPAN}[.):]?", re.IGNORECASE)
# Only sums, since a product has results that it can never give.
_DICE = r"[0-9]{0,2}d(?:[0-9]{1,6}|%)"
_DIE = re.compile(rf"(?<!\w){_DICE}(?: ?\+ ?{_DICE}){{0,3}}(?: ?[-+] ?{_NUMBER})?(?![\w%])", re.IGNORECASE)
_ROLL = re.compile(r"(?:(?:die|dice)\W*)?(?:rolls?|results?|range)?|#|no\.?|number", re.IGNORECASE)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_MOST_DICE_INFERRED = 4


class _LowestFaces(Random):
    def randint(self, a: int, b: int) -> int:
        return a


class _HighestFaces(Random):
    def randint(self, a: int, b: int) -> int:
        return b


_LOWEST_FACES, _HIGHEST_FACES = _LowestFaces(0), _HighestFaces(0)


def extremes_of(expression: dice.Expression) -> tuple[int, int]:
    """What it comes to with every die at its lowest, and at its highest."""
    return expression.roll(_LOWEST_FACES).total, expression.roll(_HIGHEST_FACES).total


def results_of(die: str) -> range:
    if not _DIE.fullmatch(die):
        raise Refusal(f"{quoted(die)} is not a table's die. Give one such as 1d20, 2d6 or d12+d8.")
    lowest, highest = extremes_of(dice.single(die))
    return range(lowest, highest + 1)


def die_in(title: str) -> str | None:
    """The die that a title names: `1d100` for `Roll (d%)`."""
    match = _DIE.search(title)
    if not match:
        return None
    die = re.sub(r"d(%|00\b)", "d100", match[0].lower().replace(" ", ""))
    return re.sub(r"(?<!\d)d", "1d", die)


def heads_the_rolls(title: str) -> bool:
    """Whether a column's title is a die, `Roll` or nothing."""
    return bool(_ROLL.fullmatch(title) or _DIE.search(title)) or title.lower().startswith("roll ")


def span_of(cell: str, results: range | None = None) -> tuple[int, int] | None:
    """The lowest and highest result of `7`, `2-4`, `96-00` or `12+`. The die's `results` close an open end."""
    match = _WHOLE_SPAN.fullmatch(cell)
    if not match:
        return None
    first, last, open_end = match.groups()
    high = _value(last or first)
    low = int(first) if last else high
    if high == 0 and (low or results == range(1, 11)):  # the 0 on a d10
        return low or 10, 10
    if open_end and results and low in results:
        is_open_below = open_end.lower().endswith(("less", "lower"))
        return (results[0], high) if is_open_below else (low, results[-1])
    return low, high


def die_for(lowest: int, highest: int) -> str:
    """The die of a table that names none. One that fits no dice is taken to lack its first rows."""
    if lowest == 0:
        return f"1d{highest + 1}-1"
    if 1 < lowest <= _MOST_DICE_INFERRED and highest / lowest in _USUAL_SIDES:
        return f"{lowest}d{highest // lowest}"
    return f"1d{max(highest, 1)}"


def write_span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _value(digits: str) -> int:
    return {"00": 100, "000": 1000}.get(digits, int(digits))
