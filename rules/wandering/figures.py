"""Figures that are typed in a row, as in `1d4 Skeleton hp 5 ac 2`. They are set aside, since the bestiary has those."""

import re

_KEYWORD = r"(?:hp|hd|ac|s\.?d\.?c\.?|m\.?d\.?c\.?|apm|attacks?|init|dmg|morale|ml)"
_VALUE = r"[-+]?\d[\dd+-]{0,20}"
# A value in front counts only at the end of a clause, so that `1d6 hp of damage` stays prose.
_FIGURE = rf"(?<![\w+-])(?:{_KEYWORD}[:= ]{{0,3}}{_VALUE}|{_VALUE} ?{_KEYWORD}(?= each|[,;.)\]]|$))"
_ONE = re.compile(_FIGURE, re.IGNORECASE)
_BRACKETS = re.compile(r" ?\([^()]*\)")


def figure_in(text: str) -> str:
    """The first figure as it was typed, if there is one."""
    match = _ONE.search(text)
    return match[0] if match else ""


def without_figures(text: str) -> str:
    """The text without brackets that hold a figure, and cut off at any other figure."""
    text = _BRACKETS.sub(lambda brackets: "" if figure_in(brackets[0]) else brackets[0], text)
    match = _ONE.search(text)
    return text[: match.start()].rstrip(" ,;:([-–—") if match else text.strip()
