"""Reading a sheet off the end of a list of words. Whatever is left at the front is for the caller: a name, say."""

import re
from dataclasses import dataclass, field
from typing import Any

from rules.games.figure import Figure
from rules.model.stats import Sheet
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal
from rules.words import keyword, quoted

# A quoted text, a separator, or a word. A comma inside 1,000 separates nothing.
WORD = r"""["“„][^"“”]*["“”]|[,;]|(?:[^\s,;"“”„]|(?<=[0-9]),(?=[0-9]{3}(?![0-9])))+|\S"""
_QUOTES = '"“”„'
_JOINED = re.compile(r"([a-z._]+)(?:[:=](.*)|([+-]?[0-9].*))", re.IGNORECASE)
_LONGEST_KEYWORD = 5  # in words, counting a leading `traits` or `action`
_LONGEST_FIGURE = 7  # in words, counting its keyword


@dataclass
class SheetWords:
    """`words` shrinks as the sheet is read. The first of them is never taken, since it is always a name."""

    words: list[str]
    vocabulary: Vocabulary
    _given: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.words = self.words[:1] + [part for word in self.words[1:] for part in unjoined(word, self.vocabulary)]

    @property
    def sheet(self) -> Sheet:
        return Sheet(**self._given)

    def take(self) -> bool:
        """Read one thing off the end, and say whether there was one. A campaign's own words win over figures."""
        taken = self._take_keyword() or self._take_figure()
        del self.words[len(self.words) - taken :]
        return bool(taken)

    def _take_figure(self) -> int:
        """Read `hp 4d8+1` or `hp 4d8 + 1`. Returns how many words that took."""
        for size in range(2, min(len(self.words) - 1, _LONGEST_FIGURE) + 1):
            first, *rest = self.words[-size:]
            figure, value = figure_called(first, self.vocabulary), " ".join(rest)
            if figure and figure.fits(value):
                if figure.keyword in self._given:
                    twice = f"{self.words[0]} has {figure.keyword} twice."
                    raise Refusal(f"{twice} Give it once, and put a comma between foes.")
                self._given[figure.keyword] = value
                return size
        return 0

    def _take_keyword(self) -> int:
        """Read a trait, a move, an action or a flag, the longest first. Returns how many words that took."""
        known = self.vocabulary.meanings
        for size in range(min(_LONGEST_KEYWORD, len(self.words) - 1), 0, -1):
            tail = self.words[-size:]
            meanings = known.get(keyword("".join(tail)))
            if not meanings or any(map(is_quoted, tail)) or self._ends_the_name(size):
                continue
            if size > 1 and tail[0].casefold() == "move" and keyword("".join(tail[1:])) in known:
                continue  # `move maneuver` is a move and then an action
            for name, value in meanings:
                if name == "traits":
                    self._given[name] = tuple(dict.fromkeys([value, *self._given.get(name, ())]))
                    return size
                if name not in self._given:
                    self._given[name] = value
                    return size
            twice = f"{self.words[0]} has two of a kind at {quoted(' '.join(tail))}."
            raise Refusal(f"{twice} Give one move and one action.")
        return 0

    def _ends_the_name(self, size: int) -> bool:
        """Whether a GM's own move or action is written as the end of a name, as guard is in `Palace Guard`."""
        before, *tail = self.words[-size - 1 :]
        if keyword("".join(tail)) not in self.vocabulary.own_orders or not tail[0][0].isupper():
            return False
        is_first = len(self.words) == size + 1
        is_plain_word = keyword(before).isalpha() and keyword(before) not in self.vocabulary.meanings
        return not is_quoted(before) and (is_first or is_plain_word)


def figure_called(word: str, vocabulary: Vocabulary) -> Figure | None:
    return None if is_quoted(word) else vocabulary.figures.get(keyword(word))


def unjoined(word: str, vocabulary: Vocabulary) -> list[str]:
    """Split `hp:12` and `hp12` into two words. A game's own figure needs the colon, so that AR15 stays a name."""
    match = _JOINED.fullmatch(word)
    figure = match and figure_called(match[1], vocabulary)
    if match and figure and (figure.everywhere or match[3] is None):
        return [part for part in match.groups() if part]
    return [word]


def is_quoted(word: str) -> bool:
    return word[0] in _QUOTES and word[0] != "”"


def unquoted(word: str) -> str:
    return word.strip(_QUOTES)
