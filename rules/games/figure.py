"""A figure is one thing on a sheet, such as `hp` or `ac`. Its row says how it is typed, checked and shown."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from rules import dice
from rules.model.pools import Pool
from rules.model.sheet import is_signed
from rules.refusal import Refusal
from rules.words import fold, listed, plain_minus, quoted

_NUMBER_OR_DICE = re.compile(r"[-+(\dd][-+*×()%,/\ddxkhl ]*", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Figure(ABC):
    keyword: str  # what is typed before its value
    field: str = ""  # its name in `Sheet` and in `Stats`, if that is not its keyword
    title: str  # what messages call it
    meaning: str  # its line in the help
    spellings: tuple[str, ...] = ()  # other keywords for it
    labels: tuple[str, ...] = ()  # what books and tables call it; of two columns in one table, the earlier here wins
    everywhere: bool = False  # /join and /edit have an option for it, so every game reads and shows it
    lower_case_only: bool = False  # in a line of foes, so that `Guard Level 3` stays a name
    fills_blanks: bool = False  # what it implies also takes the place of a figure that is taken off

    @property
    def name(self) -> str:
        return self.field or self.keyword

    @abstractmethod
    def fits(self, text: str) -> bool:
        """Whether these words, standing after the keyword, are meant as its value."""

    @abstractmethod
    def check(self, text: str) -> None:
        """Refuse a text that `read` could not use. No dice are rolled."""

    @abstractmethod
    def read(self, text: str, random: Random, held: Any) -> Any:
        """The value for `Stats`, with any dice rolled. `held` is the value that it takes the place of."""

    @abstractmethod
    def check_value(self, value: Any) -> None:
        """Refuse a value from a file that `read` could not have given."""

    @abstractmethod
    def show(self, value: Any) -> str:
        """The value as the GM's screen has it."""

    def write(self, value: Any) -> str:
        """The value as it would be typed."""
        return str(value)

    def implies(self, sheet: Mapping[str, str]) -> dict[str, str]:
        """What this figure of a sheet gives for other fields, where those are not given."""
        return {}

    def left(self, text: str) -> dict[str, int]:
        """What the text says is left of any counters, by their casefolded names."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Number(Figure):
    """A whole number, which may be given as dice."""

    allowed: range
    shown: str  # a format for the value, with `{s}` for the ending of a plural
    ending: str = ""  # may be typed after the value, as the + of throw 8+ is

    def fits(self, text: str) -> bool:
        return bool(_NUMBER_OR_DICE.fullmatch(plain_minus(text))) and (self.everywhere or any(map(str.isdigit, text)))

    def check(self, text: str) -> None:
        expression = self._parse(text)
        if not expression.dice:
            dice.within(expression.flat, self.title, self.allowed)

    def read(self, text: str, random: Random, held: Any) -> Any:
        """Roll it. A number out of range is a slip, and is refused; dice, as 1d4-1 HP, are kept within it."""
        self.check(text)
        total = self._parse(text).roll(random).total
        return min(max(total, self.allowed[0]), self.allowed[-1])

    def check_value(self, value: Any) -> None:
        dice.within(value, self.title, self.allowed)

    def show(self, value: Any) -> str:
        return self.shown.format(value, s="" if value == 1 else "s")

    def write(self, value: Any) -> str:
        return f"{value:+}" if "{:+}" in self.shown else str(value)

    def _parse(self, text: str) -> dice.Expression:
        expression = dice.single(text.strip().removesuffix(self.ending))
        if expression.label:
            raise Refusal(f"{quoted(text)} is not a number for {self.keyword}. Leave out the words.")
        return expression


@dataclass(frozen=True, kw_only=True)
class Points(Number):
    """A pool that damage takes from. `20` or `3d8` is a full one, and `5/20` is what is left of one.

    Of a pool that is there already, `+5` changes both numbers and `0` empties it.
    """

    shown: str = ""
    mega: bool = False

    def check(self, text: str) -> None:
        super().check(left_and_most(text)[1])

    def read(self, text: str, random: Random, held: Pool | None) -> Pool | None:
        if held and is_signed(text):
            return self._changed(held, self._parse(text).roll(random).total)
        if held and fold(text) == "0":
            return Pool(0, held.most)
        left, most_text = left_and_most(text)
        most = super().read(most_text, random, held)
        if not most:
            return None
        return Pool(most if left is None else left, most)

    def check_value(self, value: Pool) -> None:
        super().check_value(value.most)
        if not value.most or not 0 <= value.now <= value.most:
            raise Refusal(f"{self.title} has points outside 0 to its most.")

    def show(self, value: Pool) -> str:
        return f"{value.now}/{value.most} {self.title}"

    def write(self, value: Pool) -> str:
        return str(value.most)

    def _changed(self, pool: Pool, by: int) -> Pool:
        if pool.most + by < 1:
            raise Refusal(f"That would leave a most of {pool.most + by:,} {self.title}. To wound, use /damage.")
        most = dice.within(pool.most + by, self.title, self.allowed)
        return Pool(max(0, pool.now + by), most)

    def _parse(self, text: str) -> dice.Expression:
        expression = dice.single(text)
        if expression.mega and not self.mega:
            raise Refusal(f"{quoted(text)} is M.D.C. Give it as mdc, not as {self.keyword}.")
        return expression


@dataclass(frozen=True, kw_only=True)
class Text(Figure):
    """A figure that is kept as a short text, in one spelling."""

    shown: str

    @abstractmethod
    def normal(self, text: str) -> str:
        """The text in that spelling, or a refusal."""

    def fits(self, text: str) -> bool:
        try:
            return bool(self.normal(text))
        except Refusal:
            return False

    def check(self, text: str) -> None:
        self.normal(text)

    def read(self, text: str, random: Random, held: Any) -> str:
        return self.normal(text)

    def check_value(self, value: str) -> None:
        if self.normal(value) != value:
            raise Refusal(f"Write {self.keyword} {quoted(value)} as {self.normal(value)}.")

    def show(self, value: str) -> str:
        return self.shown.format(value)


@dataclass(frozen=True, kw_only=True)
class Word(Text):
    """One of a few words."""

    words: tuple[str, ...]

    def normal(self, text: str) -> str:
        if fold(text) not in self.words:
            raise Refusal(f"{self.keyword} cannot be {quoted(text)}. Choose {listed(self.words, 'or')}.")
        return fold(text)


def left_and_most(text: str) -> tuple[int | None, str]:
    """`5/20` in its two parts. Any other text is a full pool."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*/\s*(\d{1,9})\s*", text)
    if match and int(match[1]) <= int(match[2]):
        return int(match[1]), match[2]
    return None, text
