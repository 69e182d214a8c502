"""Putting a sheet that is worded as in a rulebook into keywords: `Hit Points: 18, +3 to parry and dodge`."""

import re

from rules.games.figure import Figure
from rules.reading.keywords import Vocabulary
from rules.words import keyword

_IN_QUOTES = re.compile(r'(["“„][^"“”]*["“”])')
_FULL_STOP = re.compile(r"(?<=[\d+])\.(?=\s|$)")
# A word with a value after it is a figure of its own, unless that value opens the next bonus.
_NO_VALUE_FOLLOWS = r"(?![\s:=]*(?![-+]\d+ (?:to|on) )[-+−–]?\d)"
_ROLL = r"(?:initiative|init|strike|parry|dodge|roll(?: with (?:impact|punch|fall)(?:/(?:impact|fall))*)?)\b"
_AND = r"(?:,? (?:and|&) |, ?|/)(?:to )?"
_BONUS = re.compile(
    rf"(?P<dice>d\d+ *)?(?P<bonus>[-+−–]\d+) (?:to|on) (?P<rolls>{_ROLL}(?:{_AND}{_ROLL}{_NO_VALUE_FOLLOWS})*)"
    rf"{_NO_VALUE_FOLLOWS}\.?",
    re.IGNORECASE,
)
_AND_BEFORE_A_BONUS = re.compile(r"\band (?=[-+−–]\d+ (?:to|on) )", re.IGNORECASE)
_VALUE_FIRST = re.compile(r"(^|[,;]) *([-+]?\d+) ([a-z_.]+) *(?=$|[,;])", re.IGNORECASE | re.MULTILINE)  # 4 attacks


def in_keywords(text: str, vocabulary: Vocabulary) -> str:
    """The sheet with a keyword before each value. What is in quotes, or is not understood, stays as it is."""
    pieces = _IN_QUOTES.split("\n".join(" ".join(line.split()) for line in text.splitlines()))
    pieces[::2] = [_reworded(piece, vocabulary) for piece in pieces[::2]]
    return "".join(pieces)


def _reworded(text: str, vocabulary: Vocabulary) -> str:
    text = _FULL_STOP.sub(",", text)
    text = _BONUS.sub(lambda match: _bonuses(match, vocabulary), _AND_BEFORE_A_BONUS.sub(", ", text))
    for title, figure in _long_titles(vocabulary):
        text = re.sub(rf"(?<!\w){re.escape(title)}\b", figure.keyword, text, flags=re.IGNORECASE)
    return _VALUE_FIRST.sub(lambda match: _value_last(match, vocabulary), text)


def _bonuses(match: re.Match[str], vocabulary: Vocabulary) -> str:
    """`parry +3, dodge +3` for `+3 to parry and dodge`. One that follows dice may be a weapon's alone, and stays."""
    names = [roll.split()[0].lower().replace("initiative", "init") for roll in re.findall(_ROLL, match["rolls"], re.I)]
    if match["dice"] or not all(name in vocabulary.figures for name in names):
        return match[0]
    return "".join(f" {name} {match['bonus']}," for name in names)


def _value_last(match: re.Match[str], vocabulary: Vocabulary) -> str:
    """`attacks 4` for `4 attacks`."""
    separator, value, word = match.groups()
    return f"{separator} {word} {value}" if keyword(word) in vocabulary.figures else match[0]


def _long_titles(vocabulary: Vocabulary) -> list[tuple[str, Figure]]:
    """Titles such as `Attack Throw`, the longest first. A single word such as `Attack` may mean another thing."""
    titles = {
        title: figure
        for figure in vocabulary.figures.values()
        for title in figure.columns
        if " " in title or title == "Initiative"
    }
    return sorted(titles.items(), key=lambda pair: -len(pair[0]))
