"""A character's sheet as players write it. What is understood is kept, and all the rest is listed with the reason."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from rules.games import game_of
from rules.games.counter_figures import MOST_COUNTERS
from rules.games.palladium.saves import bonuses
from rules.games.power_reading import MOST_POWERS, lines_of, read_power
from rules.games.sheets import FIGURES, LONGEST_SHEET, NONE, changes_from, check_sheet, shortest_sheet
from rules.games.weapon_reading import MOST_WEAPONS, read_weapons
from rules.model.pools import POOLS
from rules.model.power import Power
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.book_wording import in_keywords
from rules.reading.keywords import Vocabulary
from rules.reading.player_wording import clauses_of, take_lists, tidied, weapon_and_rest, weapons_in
from rules.reading.sheet_words import WORD, figure_called, read_keywords, read_sheet, unjoined
from rules.refusal import Refusal
from rules.words import closest, fold, keyword, quoted, tidy

_LONGEST_FIGURE = 6  # in words, counting its keyword
_MOST_TRIES = 600  # at reading a run of words, so that no text takes long
_HAS_DICE = re.compile(r"(?<![^\W\d])\d*d\d", re.IGNORECASE)
_NO_WEAPON = re.compile(r"\b(?:potions?|heal\w*|cure|dice|die|hd|rolls?|backstab|sneak)\b", re.IGNORECASE)
_TWO_GRIPS = re.compile(r"(?<!\S)(\d*d\d[^ /]*)(?:/| or )(\d*d\d[^ /]*)(?!\S)", re.IGNORECASE)  # one hand, or two
_SUPPLY = re.compile(r"([a-z-]{3,}s):? x?(\d+)|(\d+) ([a-z-]{3,}s)", re.IGNORECASE)  # flasks 2, or 2 flasks
_NOT_A_CHARACTERS = "A character's sheet holds no moves, actions, side, hidden or surprised."


@dataclass(frozen=True, slots=True)
class Reading:
    sheet: Sheet
    left_out: tuple[str, ...] = ()  # each thing that was not understood, with the reason if there is one
    unread_powers: tuple[str, ...] = ()  # those of them that are the line of a power, as it was typed

    @property
    def may_lack_a_figure(self) -> bool:
        return len(self.left_out) > len(self.unread_powers)


def read_character(text: str, powers: str, vocabulary: Vocabulary) -> Reading:
    """Read a sheet, and the lines of its form's Powers field."""
    if len(text) > LONGEST_SHEET:
        raise Refusal(f"That sheet is too long. Keep it to {LONGEST_SHEET:,} characters.")
    reader = _Reader(vocabulary)
    try:
        reader.take(read_sheet(text, vocabulary))
    except Refusal:
        reader.read_by_clauses(text)
    for line in lines_of(powers):
        reader.read_power(line)
    return reader.reading


def changes_in_the_form(stats: Stats, reading: Reading) -> Sheet:
    """What must be given to turn the stats into those of their form, as it came back.

    The form holds the whole sheet, so what was deleted from it is taken off, unless it may be missing for a slip.
    """
    whole = reading.sheet
    if reading.may_lack_a_figure:
        figures = replace(stats, powers=())
        whole = replace(shortest_sheet(figures), **on_top_of(figures, whole).given())
    mistyped = [power for power in stats.powers if any(_is_about(line, power) for line in reading.unread_powers)]
    return _with_wounds_kept(stats, changes_from(stats, _with_powers_kept(whole, mistyped)))


def _is_about(line: str, power: Power) -> bool:
    name, colon, _ = line.partition(":")
    return fold(name) == fold(power.name) if colon else fold(line).startswith(fold(power.name))


def _with_wounds_kept(stats: Stats, changes: Sheet) -> Sheet:
    """The changes with a higher HP as so many more. The form shows only the most, so raising that is no cure."""
    if stats.hp and changes.hp and changes.hp.isdecimal() and int(changes.hp) > stats.hp.most:
        return replace(changes, hp=f"+{int(changes.hp) - stats.hp.most}")
    return changes


def _with_powers_kept(sheet: Sheet, powers: Iterable[Power]) -> Sheet:
    """The sheet with those of the powers that it lacks, as far as there is room."""
    if fold(sheet.powers or "") == NONE:
        return sheet
    lines = lines_of(sheet.powers or "")
    named = {fold(read_power(line).name) for line in lines}
    kept = [str(one) for one in powers if fold(one.name) not in named]
    return replace(sheet, powers="; ".join([*lines, *kept][:MOST_POWERS]) or None)


def on_top_of(stats: Stats, sheet: Sheet) -> Sheet:
    """The sheet with the weapons, powers, counters and traits that it lacks and the stats have.

    Any of them may be what was not understood, and a slip must not take it off.
    """
    if sheet.weapons and fold(sheet.weapons) != NONE:
        named = {fold(one.label) for one in read_weapons(sheet.weapons)}
        kept = [str(one) for one in stats.weapons if fold(one.label) not in named]
        sheet = replace(sheet, weapons=", ".join([sheet.weapons, *kept[: MOST_WEAPONS - len(named)]]))
    if sheet.powers:
        sheet = _with_powers_kept(sheet, stats.powers)
    if sheet.counters and fold(sheet.counters) != NONE:
        named = {fold(part.strip().rpartition(" ")[0]) for part in sheet.counters.split(",")}
        kept = [f"{name} {most}" for name, most in stats.counters if fold(name) not in named]
        sheet = replace(sheet, counters=", ".join([sheet.counters, *kept[: MOST_COUNTERS - len(named)]]))
    return replace(sheet, traits=sheet.traits and tuple(dict.fromkeys([*sheet.traits, *stats.traits])))


def _spell_budget(line: str, vocabulary: Vocabulary) -> Sheet | None:
    """The slots, P.P.E. or I.S.P. that a line among the powers gives, as `Spells per day 2/1` does."""
    with suppress(Refusal):
        sheet = read_keywords(tidied(line, vocabulary), vocabulary)
        if sheet.given() and sheet.given().keys() <= {"slots", "ppe", "isp"}:
            return sheet
    return None


def _may_mean_something_else(figure: Sheet, after_other_words: bool) -> bool:
    """Whether a figure among a player's own words is too doubtful to keep, as in `Str bonus +1` or `XP 1,100`."""
    [(name, value)] = figure.given().items()
    is_rolled = name not in (*POOLS, "weapons", "ppe", "isp") and _HAS_DICE.search(str(value))
    return bool(is_rolled) or name == "xp" or (after_other_words and name in ("bonus", "roll", "armor"))


def _advice(text: str, vocabulary: Vocabulary) -> str:
    """What to do about words that are no figure, trait or weapon, if there is any telling what they were meant for."""
    first = tidy(text).partition(" ")[0]
    ways = game_of(vocabulary.system).ways if vocabulary.system else ()
    if way := next((way for way in ways if keyword(way.key) == keyword(first)), None):
        by_level = ", and its damage goes by your level" if len(way.more_dice_at) > 1 else ""
        return f"That is built in{by_level}: choose it under Attack. A sheet needs nothing for it."
    if figure_called(first, vocabulary):
        return ""
    if keyword(first) in FIGURES:
        return f"This game has no {keyword(first)}."
    advice = []
    if meant := closest(first, [*vocabulary.figures, *vocabulary.traits], likeness=75):
        advice.append(f"Did you mean {meant}?")
    if supply := _SUPPLY.fullmatch(text):
        name, size = supply[1] or supply[4], supply[2] or supply[3]
        advice.append(f'To count them, write counters "{name} {size}".')
    return " ".join(advice)


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._given: dict[str, Any] = {}
        self._left_out: list[str] = []
        self._unread_powers: list[str] = []
        self._tries = 0

    @property
    def reading(self) -> Reading:
        return Reading(Sheet(**self._given), tuple(self._left_out), tuple(self._unread_powers))

    def take(self, sheet: Sheet) -> None:
        """Add these figures to those so far, or refuse them all."""
        if sheet.move or sheet.action or sheet.hidden or sheet.surprised or sheet.side:
            raise Refusal(_NOT_A_CHARACTERS)
        given = {name: self._joined(name, value) for name, value in sheet.given().items()}
        texts = {name: value for name, value in given.items() if name in FIGURES and fold(value) != NONE}
        check_sheet(Sheet(**texts), self._vocabulary.system)
        self._given |= given

    def _joined(self, name: str, value: Any) -> Any:
        """A list with more on its end. Any other figure is given only once."""
        held = self._given.get(name)
        if held is None or held == value:
            return value
        if name == "traits":
            return tuple(dict.fromkeys([*held, *value]))
        if name == "save_bonuses" and bonuses(held).keys() & bonuses(value).keys():
            raise Refusal("That save is there twice, and the first counts. Give it one bonus, which is their sum.")
        if name in ("weapons", "counters", "save_bonuses"):
            return f"{held}, {value}"
        if name == "powers":
            return f"{held}; {value}"
        raise Refusal(f"{FIGURES[name].title} is there twice, and the first counts.")

    def read_by_clauses(self, text: str) -> None:
        rest, lists = take_lists(tidied(text, self._vocabulary))
        for clause in clauses_of(in_keywords(rest, self._vocabulary)):
            self._read_clause(clause)
        for weapon in lists.weapons:
            self._take_or_leave(weapon, Sheet(weapons=weapon))
        for line in lists.powers:
            self.read_power(line)
        for aside in lists.asides:
            self._leave(aside, _advice(aside.strip("()"), self._vocabulary))

    def read_power(self, line: str) -> None:
        if figure := _spell_budget(line, self._vocabulary):
            self._take_or_leave(line, figure)
            return
        try:
            self.take(Sheet(powers=line))
        except Refusal as refusal:
            self._leave(line, str(refusal))
            self._unread_powers.append(line)

    def _take_or_leave(self, typed: str, sheet: Sheet) -> None:
        try:
            self.take(sheet)
        except Refusal as refusal:
            self._leave(typed, str(refusal))

    def _read_clause(self, clause: str) -> None:
        """Take each run of words that is a figure or a trait. What stands between them may be a weapon."""
        words = [part for word in re.findall(WORD, clause) for part in unjoined(word, self._vocabulary)]
        stray: list[str] = []
        while words:
            size, sheet = self._longest_figure(words)
            if sheet is None or _may_mean_something_else(sheet, after_other_words=bool(stray)):
                stray.append(words.pop(0))
                continue
            self._read_stray(stray)
            self._take_or_leave(" ".join(words[:size]), sheet)
            stray, words = [], words[size:]
        self._read_stray(stray)

    def _longest_figure(self, words: list[str]) -> tuple[int, Sheet | None]:
        """How many of the first words make one figure or trait, and the sheet that they give."""
        begins_a_trait = any(keyword(trait).startswith(keyword(words[0])) for trait in self._vocabulary.traits)
        if not (keyword(words[0]) and (figure_called(words[0], self._vocabulary) or begins_a_trait)):
            return 0, None
        for size in range(min(len(words), _LONGEST_FIGURE), 0, -1):
            self._tries += 1
            if self._tries > _MOST_TRIES:
                break
            with suppress(Refusal):
                sheet = read_keywords(" ".join(words[:size]), self._vocabulary)
                if len(sheet.given()) == 1:
                    return size, sheet
        return 0, None

    def _read_stray(self, words: list[str]) -> None:
        text = " ".join(words)
        if not keyword(text):
            return
        figure = figure_called(words[0], self._vocabulary)
        if figure and (len(words) == 1 or not words[1].isalpha() or figure.name == "character_class"):
            self._leave(text, f"{figure.title}: {figure.meaning}.")
        elif _HAS_DICE.search(text) and text[0].isalpha() and not _NO_WEAPON.search(text):
            for weapon in map(tidy, weapons_in(text)):
                self._read_weapon(weapon)
        else:
            self._leave(text, _advice(text, self._vocabulary))

    def _read_weapon(self, text: str) -> None:
        text, rest = weapon_and_rest(text)
        if (grips := _TWO_GRIPS.search(text)) and grips[1].lower() != grips[2].lower():
            self._leave(grips[0], "I took the first. For two attacks, put the weapon in quotes after the word weapons.")
            text = text.replace(grips[0], grips[1])
        self._take_or_leave(text, Sheet(weapons=text))
        self._read_stray(rest.split())

    def _leave(self, typed: str, reason: str) -> None:
        self._left_out.append(f"{quoted(typed)} {reason}".strip())
