"""Reading a line of foes: `6 Goblin, 3 Archer ranged, Ogre hp 4d8+1 ac 4, Shaman spell hidden`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from random import Random

from rules import dice
from rules.games.sheets import check_sheet
from rules.model.declarations import SLOTS
from rules.model.encounter import MOST_COMBATANTS
from rules.model.pools import POOLS
from rules.model.settings import HouseRules
from rules.model.sheet import Foe, Sheet, is_signed
from rules.reading.keywords import FLAGS, Vocabulary
from rules.reading.plurals import singular
from rules.reading.sheet_words import WORD, SheetWords, figure_called, is_quoted, unjoined, unquoted
from rules.refusal import Question, Refusal
from rules.words import closest, keyword, quoted, tidy, valid_name

LONGEST_LINE = 4000
MOST_ENTRIES = 2 * MOST_COMBATANTS  # a fight holds that many, counting the hidden
_COUNTS = range(1, MOST_COMBATANTS + 1)

_NUMBER = r"(-?[0-9]+|[0-9]*d[0-9]+(?:[-+][0-9]+)?)"  # 6, 2d4+1; -6 too, so that it is refused and not a name
_COUNT = re.compile(rf"{_NUMBER}[x×]?|[x×]{_NUMBER}", re.IGNORECASE)  # before a name: 6, 6x, x6
_TIMES = re.compile(rf"[x×]{_NUMBER}", re.IGNORECASE)  # after it: x6
_FIRST_WORD = re.compile(r"\W*(?P<word>[^\W_]+)[\W_]*(?P<rest>.*)")  # (hidden), hidden:Witch


@dataclass(frozen=True, slots=True)
class Entry:
    """One part of a line, as it was typed: no dice are rolled yet, and no saved figures are added."""

    name: str
    sheet: Sheet
    count: str = "1"
    hp_of_each: tuple[str, ...] = ()

    def foe(self, saved: Sheet | None, random: Random | None) -> Foe:
        """The foe, with its number rolled. What the line says wins over the saved sheet."""
        return Foe(self.name, self.sheet.over(saved or Sheet()), count=self._number(random), hp_of_each=self.hp_of_each)

    def _number(self, random: Random | None) -> int:
        expression = dice.single(self.count)
        if not expression.dice:
            return dice.within(expression.flat, f"{self.name}: The number of foes", _COUNTS)
        if random is None:
            raise Refusal(f"{quoted(self.count)} cannot be rolled here. Give the number of foes as a number.")
        return dice.within(max(1, expression.roll(random).total), f"{self.name}: The number of foes", _COUNTS)


def read_foes(
    line: str,
    house: HouseRules | None = None,
    saved: Mapping[str, Sheet] | None = None,
    random: Random | None = None,
    system: str | None = None,
) -> list[Foe]:
    """Read a line of foes, with the keywords of a system if one is given.

    `saved` holds a bestiary's sheets under their casefolded names; what the line says wins over them.
    `random` rolls the number of foes, where that is given as dice.
    """
    sheets = saved or {}
    entries = read_entries(line, Vocabulary(house or HouseRules(), system), sheets)
    return [entry.foe(sheets.get(entry.name.casefold()), random) for entry in entries]


def read_entries(line: str, vocabulary: Vocabulary, saved: Collection[str] = ()) -> list[Entry]:
    """Read and check a line. `saved` holds a bestiary's casefolded names, which stay whole."""
    parts = _split(line, saved)
    if not parts:
        raise Refusal("Name at least one foe, as in 6 Goblin, Ogre hp 4d8+1.")
    if len(parts) > MOST_ENTRIES:
        raise Refusal(f"That line names over {MOST_ENTRIES} kinds of foe. Give a group a number, as in 6 Goblin.")
    for words in parts[1:]:
        _check_not_astray(words, vocabulary)
    for index in range(len(parts)):
        _check_no_flag_in_front(parts, index, vocabulary, saved)
    return [_read_entry(words, vocabulary, saved) for words in parts]


def one_line(text: str) -> str:
    """A line of foes as it is read and stored, with a semicolon for each line break."""
    line = tidy(text.replace("\n", "; "))
    if min(len(text), len(line)) > LONGEST_LINE:
        raise Refusal(f"That line is too long. Keep it to {LONGEST_LINE:,} characters, and add the rest after it.")
    return line


def _split(line: str, saved: Collection[str]) -> list[list[str]]:
    """The words of each entry."""
    line = one_line(line)
    folded = line.casefold()
    # A saved name such as `Spider, Giant` is one word, comma and all.
    whole = sorted((name for name in saved if re.search("[,;]", name) and name in folded), key=len, reverse=True)
    pattern = "|".join([*(rf"{re.escape(name)}(?![^\s,;])" for name in whole), WORD])
    entries: list[list[str]] = [[]]
    for word in re.findall(pattern, line, re.IGNORECASE):
        if word in (",", ";"):
            entries.append([])
        elif len(entries[-1]) > 1 and entries[-1][-1].lower() in ("and", "&") and _COUNT.fullmatch(word):
            # 6 Goblin and 2 Ogre
            entries[-1].pop()
            entries.append([word])
        else:
            entries[-1].append(word)
    return [words for words in entries if words]


def _read_entry(words: list[str], vocabulary: Vocabulary, saved: Collection[str]) -> Entry:
    typed = quoted(" ".join(words))
    count, words = _without_count(words)
    if not words:
        raise Refusal(f"{typed} has a number and no name. Write it as 6 Goblin.")
    reader = SheetWords(words, vocabulary)
    words = reader.words
    while len(words) > 1 and _name(words).casefold() not in saved:
        if count is None and (times := _take_times(words)):
            count = times
        elif not reader.take():
            _check_name(words, typed, vocabulary)
            break
    entry = Entry(singular(valid_name(_name(words)), saved), reader.sheet, count or "1")
    _check_entry(entry, vocabulary.system, is_saved=entry.name.casefold() in saved)
    return entry


def _check_entry(entry: Entry, system: str | None, is_saved: bool) -> None:
    changes = [pool for pool in POOLS if is_saved and is_signed(getattr(entry.sheet, pool) or "")]
    try:
        check_sheet(replace(entry.sheet, **dict.fromkeys(changes)), system)  # a change is checked with the saved pool
        if not (count := dice.single(entry.count)).dice:
            dice.within(count.flat, "The number of foes", _COUNTS)
    except Refusal as refusal:
        raise Refusal(f"{entry.name}: {refusal}") from None


def _without_count(words: list[str]) -> tuple[str | None, list[str]]:
    """Split `6`, `6x` or `6 x` off the front."""
    match = _COUNT.fullmatch(words[0])
    if not match:
        return None, words
    rest = words[2:] if words[1:2] in (["x"], ["×"]) else words[1:]
    return match[1] or match[2], rest


def _take_times(words: list[str]) -> str | None:
    """Take `x6` or `x 6` off the end, and return the number."""
    for size in range(1, min(2, len(words) - 1) + 1):
        if match := _TIMES.fullmatch("".join(words[-size:])):
            del words[-size:]
            return match[1]
    return None


def _name(words: list[str]) -> str:
    return tidy(" ".join(map(unquoted, words)))


def _check_not_astray(words: list[str], vocabulary: Vocabulary) -> None:
    """Refuse keywords after a comma. `Bat, hidden` would show the bat to everyone, beside a foe called hidden."""
    if is_quoted(words[0]):
        return
    text = " ".join(words)
    first, *rest = (part for word in words for part in unjoined(word, vocabulary))
    figure = figure_called(first, vocabulary)
    has_number = bool(rest) and rest[0].lstrip("+-")[:1].isdigit()
    is_figure = figure and has_number and (figure.everywhere or first.islower())
    may_be_a_name = len(words) == 1 and not text.islower()
    is_trait_or_flag = any(meaning.field not in SLOTS for meaning in vocabulary.meanings.get(keyword(text), []))
    if is_figure or (is_trait_or_flag and not may_be_a_name):
        raise Refusal(f"{quoted(text)} stands after a comma, so it would be a foe of its own. Leave the comma out.")


def _check_name(words: list[str], entry: str, vocabulary: Vocabulary) -> None:
    """Refuse a name with a keyword inside it, which means that a later word was not understood.

    A game's own figures are ordinary words, as in Strike Trooper, so they may stand in a name, unless
    one is in lower case and has something like a value after it.
    """
    for index, word in enumerate(words[1:], 1):
        figure = figure_called(word, vocabulary)
        is_living_armor = figure and figure.keyword == "armor" and index == len(words) - 1
        has_value = word.islower() and any(re.search(r'[\d"“„]', later) for later in words[index + 1 : index + 4])
        is_figure = figure and not is_living_armor and (figure.everywhere or has_value)
        is_keyword = not is_quoted(word) and keyword(word.partition(":")[0]) in ("hidden", "traits")
        if is_figure or is_keyword:
            raise Refusal(
                f"Not all of {entry} was understood. After the name come keywords, as in Ogre hp 4d8+1 ac 4 hidden. "
                "Put quotes around a name that holds one."
            )
    # A slip in this one keyword would put a secret on the board.
    if closest(keyword(words[-1]), ["hidden"], likeness=80) and not is_quoted(words[-1]):
        raise Refusal(f"In {entry}, did you mean hidden? Put quotes around the name to keep it as it is.")


def _check_no_flag_in_front(parts: list[list[str]], index: int, vocabulary: Vocabulary, saved: Collection[str]) -> None:
    """Ask about `hidden Witch`, which would otherwise be on the board for all to see, under that name."""
    count, words = _without_count(parts[index])
    match = _FIRST_WORD.fullmatch(words[0]) if words and not is_quoted(words[0]) else None
    flag = match and _flag_meant(match["word"])
    if not match or not flag:
        return
    reader = SheetWords(words, vocabulary)
    while len(reader.words) > 1 and _name(reader.words).casefold() not in saved:
        if not (_take_times(reader.words) or reader.take()):
            break
    name = _name(reader.words)
    is_the_whole_name = len(reader.words) == 1 and not match["rest"]
    if name.casefold() in saved or is_the_whole_name:
        return
    front = [count] if count else []
    flagged = [*front, *match["rest"].split(), *words[1:], flag]
    named = [*front, f'"{name}"', *words[len(reader.words) :]]
    advice = f"If not, write {' '.join(flagged)}. If so, write {' '.join(named)}."
    choices = {f"It is {flag}": flagged, "It is part of the name": named}
    lines = {label: _joined([*parts[:index], meant, *parts[index + 1 :]]) for label, meant in choices.items()}
    raise Question(f"Is “{match['word']}” part of the name? {advice}", "foes", lines)


def _flag_meant(word: str) -> str | None:
    """The flag that a word stands for. A slip such as `hiden` counts too, unless it is written as a name."""
    if word.casefold() in FLAGS:
        return word.casefold()
    return closest(word, FLAGS, likeness=85) if word.islower() else None


def _joined(parts: list[list[str]]) -> str:
    return ", ".join(" ".join(words) for words in parts)
