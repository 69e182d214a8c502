"""Reading a line of foes: `6 Goblin, 3 Archer ranged, Ogre hp 4d8+1 ac 4, Shaman spell hidden`."""

import difflib
import re
from collections.abc import Mapping
from random import Random

from rules import dice
from rules.games.sheets import FIGURES, check_sheet
from rules.model.declarations import SLOTS
from rules.model.encounter import MOST_COMBATANTS
from rules.model.settings import HouseRules
from rules.model.stats import Foe, Sheet
from rules.reading.keywords import Vocabulary
from rules.reading.sheet_words import WORD, SheetWords, figure_called, is_quoted, unjoined, unquoted
from rules.refusal import Refusal
from rules.words import keyword, quoted, tidy, valid_name

LONGEST_LINE = 4000

_NUMBER = r"(-?[0-9]+|[0-9]*d[0-9]+(?:[-+][0-9]+)?)"
_COUNT = re.compile(rf"{_NUMBER}[x×]?|[x×]{_NUMBER}", re.IGNORECASE)
_TIMES = re.compile(rf"[x×]{_NUMBER}", re.IGNORECASE)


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
    vocabulary = Vocabulary(house or HouseRules(), system)
    entries = _split(line, saved or {})
    for words in entries[1:]:
        _check_not_astray(words, vocabulary)
    foes = [_read_entry(words, vocabulary, saved or {}, random) for words in entries if words]
    if not foes:
        raise Refusal("Name at least one foe, as in 6 Goblin, Ogre hp 4d8+1.")
    return foes


def write_foe(foe: Foe) -> str:
    """Write a foe as `read_foes` reads it."""
    name = foe.name if re.fullmatch(r"[^\W\d_]{2,}", foe.name) else f'"{foe.name}"'
    words = [name] if foe.count == 1 else [str(foe.count), name]
    for key, value in foe.sheet.given().items():
        if key in FIGURES:
            words.append(f"{key} {value.replace(' ', '')}")
        elif key == "traits":
            words += value
        elif key in SLOTS:
            words.append(f"move:{value}" if key == "move" and value != "move" else value)
        elif value is True:
            words.append(key)
    return " ".join(words)


def _split(line: str, saved: Mapping[str, Sheet]) -> list[list[str]]:
    """The words of each entry."""
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is too long. Keep it to {LONGEST_LINE:,} characters, and add the rest after it.")
    # A saved name such as `Spider, Giant` is one word, comma and all.
    whole = sorted((name for name in saved if re.search("[,;]", name)), key=len, reverse=True)
    pattern = "|".join([*(rf"{re.escape(name)}(?![^\s,;])" for name in whole), WORD])
    entries: list[list[str]] = [[]]
    for word in re.findall(pattern, tidy(line.replace("\n", ";")), re.IGNORECASE):
        if word in (",", ";"):
            entries.append([])
        elif entries[-1][1:] and entries[-1][-1].lower() in ("and", "&") and _COUNT.fullmatch(word):
            entries[-1].pop()
            entries.append([word])
        else:
            entries[-1].append(word)
    return entries


def _read_entry(words: list[str], vocabulary: Vocabulary, saved: Mapping[str, Sheet], random: Random | None) -> Foe:
    entry, count = quoted(" ".join(words)), None
    if match := _COUNT.fullmatch(words[0]):
        count, words = _how_many(match[1] or match[2], random), words[2:] if words[1:2] in (["x"], ["×"]) else words[1:]
    if not words:
        raise Refusal(f"{entry} has a number and no name. Write it as 6 Goblin.")
    reader = SheetWords(words, vocabulary)
    words = reader.words
    while len(words) > 1 and _name(words).casefold() not in saved:
        if count is None and (times := _take_times(words)):
            count = _how_many(times, random)
        elif not reader.take():
            _check_name(words, entry, vocabulary)
            break
    name = valid_name(_name(words))
    if count != 1 and count and name.casefold() not in saved and name.casefold().removesuffix("s") in saved:
        name = name[:-1]  # 6 Goblins
    sheet = reader.sheet.over(saved.get(name.casefold(), Sheet()))
    try:
        check_sheet(sheet)
        number = dice.within(1 if count is None else count, "The number of foes", range(1, MOST_COMBATANTS + 1))
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    return Foe(name, sheet, number)


def _take_times(words: list[str]) -> str | None:
    """Take `x6` or `x 6` off the end, and return the number."""
    for size in range(1, min(2, len(words) - 1) + 1):
        if match := _TIMES.fullmatch("".join(words[-size:])):
            del words[-size:]
            return match[1]
    return None


def _how_many(text: str, random: Random | None) -> int:
    expression = dice.single(text)
    if not expression.dice:
        return expression.constant
    if random is None:
        raise Refusal(f"{quoted(text)} cannot be rolled here. Give the number of foes as a number.")
    return max(1, expression.roll(random).total)


def _name(words: list[str]) -> str:
    return tidy(" ".join(map(unquoted, words)))


def _check_not_astray(words: list[str], vocabulary: Vocabulary) -> None:
    """`Bat, hidden` would otherwise show the bat to everyone, beside a foe called hidden."""
    if not words or is_quoted(words[0]):
        return
    text = " ".join(words)
    first, *rest = (part for word in words for part in unjoined(word, vocabulary))
    figure = figure_called(first, vocabulary)
    has_number = bool(rest) and rest[0].lstrip("+-")[:1].isdigit()
    is_figure = figure and has_number and (figure.everywhere or first.islower())
    meanings = vocabulary.meanings.get(keyword(text), []) if text.islower() or words[1:] else []
    if is_figure or any(meaning.field not in SLOTS for meaning in meanings):
        raise Refusal(f"{quoted(text)} stands after a comma, so it would be a foe of its own. Leave the comma out.")


def _check_name(words: list[str], entry: str, vocabulary: Vocabulary) -> None:
    """Refuse a name with a keyword inside it, which means that a later word was not understood.

    A game's own figures are ordinary words, as in Strike Trooper, so they may stand in a name.
    """
    for index, word in enumerate(words[1:], 1):
        figure = figure_called(word, vocabulary)
        is_living_armor = figure and figure.keyword == "armor" and index == len(words) - 1
        is_figure = figure and figure.everywhere and not is_living_armor
        if is_figure or (not is_quoted(word) and keyword(word.partition(":")[0]) in ("hidden", "traits")):
            raise Refusal(
                f"Not all of {entry} was understood. After the name come keywords, as in Ogre hp 4d8+1 ac 4 hidden. "
                "Put quotes around a name that holds one."
            )
    # A slip in this one keyword would put a secret on the board.
    near = difflib.get_close_matches(keyword(words[-1]), ["hidden"], cutoff=0.8)
    if near and not is_quoted(words[-1]):
        raise Refusal(f"In {entry}, did you mean hidden? Put quotes around the name to keep it as it is.")
