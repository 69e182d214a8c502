"""Putting a sheet that is worded as in a rulebook into keywords: `Hit Points: 18, +3 to parry and dodge`."""

import re

from rules.reading.bonuses import bonuses_in_keywords
from rules.reading.class_wording import class_in_keywords
from rules.reading.keywords import Vocabulary
from rules.reading.labels import LONG_LABELS
from rules.words import keyword

_LABELS = LONG_LABELS | {"Initiative": "bonus"}
_IN_QUOTES = re.compile(r'(["“„][^"“”]*["“”])')
_FULL_STOP = re.compile(r"(?<=[\d+])\.(?=\s|$)")
_VALUE_FIRST = re.compile(r"(^|[,;]) *([-+]?\d+) ([a-z_.]+) *(?=$|[,;])", re.IGNORECASE | re.MULTILINE)  # 4 attacks


def in_keywords(text: str, vocabulary: Vocabulary) -> str:
    """The sheet with a keyword before each value. What is in quotes, or is not understood, stays as it is."""
    pieces = _IN_QUOTES.split("\n".join(" ".join(line.split()) for line in text.splitlines()))
    pieces[::2] = [_reworded(piece, vocabulary) for piece in pieces[::2]]
    return "".join(pieces)


def _reworded(text: str, vocabulary: Vocabulary) -> str:
    if "class" in vocabulary.figures:
        text = class_in_keywords(text)
    text = bonuses_in_keywords(_FULL_STOP.sub(",", text), vocabulary)
    for label in sorted(_LABELS, key=len, reverse=True):
        if _LABELS[label] in vocabulary.figures:
            text = re.sub(rf"(?<!\w){re.escape(label)}\b", _LABELS[label], text, flags=re.IGNORECASE)
    return _VALUE_FIRST.sub(lambda match: _value_last(match, vocabulary), text)


def _value_last(match: re.Match[str], vocabulary: Vocabulary) -> str:
    """`attacks 4` for `4 attacks`."""
    separator, value, word = match.groups()
    return f"{separator} {word} {value}" if keyword(word) in vocabulary.figures else match[0]
