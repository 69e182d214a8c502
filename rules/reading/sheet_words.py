"""Reading a sheet off the end of a list of words. Whatever is left at the front is for the caller: a name, say."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rules import dice
from rules.games import game_of
from rules.games.figure import Figure
from rules.games.sheets import FIGURES, LONGEST_SHEET, NONE
from rules.games.weapon_reading import WeaponList, read_weapons
from rules.model.declarations import RANGED
from rules.model.pools import POOLS
from rules.model.sheet import Sheet
from rules.reading.book_wording import in_keywords
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal
from rules.words import closest, keyword, quoted, tidy

_IN_QUOTES = r'["“„][^"“”]*["“”]'
_COMMA_OF_THOUSANDS = r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))"
_PLAIN_WORD = rf'(?:[^\s,;"“”„]|{_COMMA_OF_THOUSANDS})+'
WORD = rf"{_IN_QUOTES}|[,;]|{_PLAIN_WORD}|\S"  # the last is a quotation mark without its partner
_NO_NAME = "The sheet"
_SEPARATORS = (",", ";")
_QUOTES = '"“”„'
_JOINED = re.compile(r"(?P<keyword>[a-z._]+)(?:[:=](.*)|(?P<number>[+-]?[0-9].*))", re.IGNORECASE)  # hp:12, hp12
_LONGEST_KEYWORD = 5  # in words, counting a leading `traits` or `action`
_LONGEST_FIGURE = 60  # in words, counting its keyword
_keyword = lru_cache(maxsize=256)(keyword)  # each word is looked at once for every figure after it


@dataclass
class SheetWords:
    """Takes a sheet off the end of `words`, which shrinks. The first word is always a name, and is never taken."""

    words: list[str]
    vocabulary: Vocabulary
    stands_alone: bool = False  # it is no part of a line of foes, and may change a sheet: `none` is a value
    _given: dict[str, Any] = field(default_factory=dict)
    _shoots: bool = False  # a foe's weapon is ranged and has no quotes, so that the word is its action too

    def __post_init__(self) -> None:
        self.words = self.words[:1] + [part for word in self.words[1:] for part in unjoined(word, self.vocabulary)]

    @property
    def sheet(self) -> Sheet:
        sheet = Sheet(**self._given)
        return replace(sheet, action=sheet.action or RANGED) if self._shoots else sheet

    def take(self) -> bool:
        """Read one thing off the end, and say whether there was one. A campaign's own words win over figures."""
        taken = self._take_ranged_weapon() or self._take_keyword() or self._take_figure()
        del self.words[len(self.words) - taken :]
        return bool(taken)

    def _take_ranged_weapon(self) -> int:
        """Read `dmg 1d6 ranged`, before its last word is taken for an action alone."""
        return self._take_figure() if self.words[-1].lower() == RANGED else 0

    def _take_figure(self) -> int:
        """Read `hp 4d8+1`, `hp 4d8 + 1` or `weapons "Axe 1d8"`. Returns how many words that took."""
        for size in range(2, min(len(self.words) - 1, _LONGEST_FIGURE) + 1):
            first, *rest = self.words[-size:]
            figure = figure_called(first, self.vocabulary)
            if figure and figure.lower_case_only and not (self.stands_alone or first.islower()):
                continue
            if figure and (value := self._value(figure, rest)) is not None:
                if figure.name in self._given:
                    twice = f"{self.words[0]} has {figure.keyword} twice."
                    advice = "Give it once." if self.stands_alone else "Give it once, and put a comma between foes."
                    raise Refusal(f"{twice} {advice}")
                self._given[figure.name] = value
                if isinstance(figure, WeaponList) and not (self.stands_alone or is_quoted(rest[0])):
                    self._shoots = any(weapon.ranged for weapon in read_weapons(value))
                return size
        return 0

    def _value(self, figure: Figure, words: list[str]) -> str | None:
        """The words as the figure's value, if they look like one. What is in quotes counts, valid or not."""
        if len(words) == 1 and is_quoted(words[0]) and not figure.everywhere:
            return unquoted(words[0])
        text = _as_typed(words)
        return text if figure.fits(text) or (self.stands_alone and text.lower() == NONE) else None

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


def read_sheet(text: str, vocabulary: Vocabulary) -> Sheet:
    """Read a sheet with no name in front. A line break is a space, and so is a comma between figures."""
    if len(text) > LONGEST_SHEET:
        raise Refusal(f"That sheet is too long. Keep it to {LONGEST_SHEET:,} characters.")
    with suppress(Refusal):  # as it stands first, so that a weapon called `Axe +1 to strike` keeps its name
        return read_keywords(text, vocabulary)
    try:
        return read_keywords(in_keywords(text, vocabulary), vocabulary)
    except Refusal as refusal:
        if vocabulary.system is None:
            raise
        raise Refusal(f"{refusal} A sheet looks like this: {tidy(game_of(vocabulary.system).example_sheet)}") from None


def read_keywords(text: str, vocabulary: Vocabulary) -> Sheet:
    reader = SheetWords([_NO_NAME, *re.findall(WORD, tidy(text))], vocabulary, stands_alone=True)
    while len(reader.words) > 1:
        if reader.words[-1] in _SEPARATORS:
            reader.words.pop()
        elif not reader.take():
            raise Refusal(_not_understood(reader.words[1:], vocabulary))
    if stray := words_after_points(reader.sheet):
        raise Refusal(f"{quoted(stray)} is not a figure or a trait here. Leave it out.")
    return reader.sheet


def words_after_points(sheet: Sheet) -> str | None:
    """What was taken for the end of a pool's dice, and counts for nothing: `hp 3 hd 3` in a game with no Hit Dice."""
    for text in filter(None, (getattr(sheet, pool) for pool in POOLS)):
        with suppress(Refusal):  # 5/20 and none are no dice
            if " " in text and (label := dice.single(text).label):
                return label
    return None


def _not_understood(words: list[str], vocabulary: Vocabulary) -> str:
    """Say what is wrong with the last of the words, which is where the reading stopped."""
    start = max((index for index, word in enumerate(words) if figure_called(word, vocabulary)), default=0)
    figure = figure_called(words[start], vocabulary)
    if figure is None:
        return _not_a_figure(words, vocabulary)
    rest = words[start + 1 :]
    if len(rest) > 1 and _is_a_whole_value(figure, rest[0]):
        return _not_a_figure(rest[1:], vocabulary)
    stuck = words[start:] if rest else _last_clause(words)
    return f"{quoted(_as_typed(stuck))} was not understood. {figure.title}: {figure.meaning}."


def _is_a_whole_value(figure: Figure, word: str) -> bool:
    """Whether the word is all that the figure needs. A list of weapons without quotes may always go on."""
    return is_quoted(word) or (not isinstance(figure, WeaponList) and figure.fits(word))


def _not_a_figure(words: list[str], vocabulary: Vocabulary) -> str:
    """Name the stray words, and what they may have been meant for."""
    clause = _last_clause(words)
    stray = _as_typed(clause)
    fault = f"{quoted(stray)} is not a figure or a trait here."
    keywords = [*(one.keyword for one in vocabulary.figures.values()), *vocabulary.traits]
    if meant := closest(clause[0], keywords, likeness=70):
        return f"{fault} Did you mean {meant}?"
    if stray[0].isalpha() and FIGURES["weapons"].fits(stray):
        return f"{fault} Put the word weapons before your weapons."
    return fault


def _last_clause(words: list[str]) -> list[str]:
    """The words after the last comma or semicolon."""
    return words[max((index + 1 for index, word in enumerate(words) if word in _SEPARATORS), default=0) :]


def _as_typed(words: list[str]) -> str:
    return " ".join(words).replace(" ,", ",")


def figure_called(word: str, vocabulary: Vocabulary) -> Figure | None:
    return None if is_quoted(word) else vocabulary.figures.get(_keyword(word))


def unjoined(word: str, vocabulary: Vocabulary) -> list[str]:
    """Split `hp:12` and `hp12` into two words. A game's own figure needs the colon, so that AR15 stays a name."""
    match = _JOINED.fullmatch(word)
    figure = match and figure_called(match["keyword"], vocabulary)
    if figure and figure.lower_case_only and word[0].isupper():
        return [word]
    if match and figure and (figure.everywhere or _is_set_off(match)):
        return [part for part in match.groups() if part]
    return [word]


def _is_set_off(joined: re.Match[str]) -> bool:
    """Whether the value has a colon before it, or a sign as in `parry+3`."""
    number = joined["number"]
    return number is None or (number[0] in "+-" and joined["keyword"].islower())


def is_quoted(word: str) -> bool:
    return word[0] in _QUOTES and word[0] != "”"


def unquoted(word: str) -> str:
    return word.strip(_QUOTES)
