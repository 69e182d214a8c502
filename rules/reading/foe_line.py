"""Reading a line of foes: `6 Goblin, 3 Archer ranged, Ogre hp 4d8+1 ac 4, Shaman spell hidden`."""

import difflib
import re
from collections.abc import Mapping
from random import Random
from typing import Any

from rules import dice
from rules.model.declarations import SLOTS
from rules.model.encounter import MOST_COMBATANTS
from rules.model.settings import HouseRules
from rules.model.stats import FIGURES, Foe, Sheet
from rules.reading.keywords import Keywords, keywords_of
from rules.refusal import Refusal
from rules.words import keyword, quoted, tidy, valid_name

LONGEST_LINE = 4000
_LONGEST_KEYWORD = 5  # in words, counting a leading `traits` or `action`

# A quoted name, a separator, or a word. A comma inside 1,000 separates nothing.
_TOKEN = r"""["“„][^"“”]*["“”]|[,;]|(?:[^\s,;"“”„]|(?<=[0-9]),(?=[0-9]{3}(?![0-9])))+|\S"""
_JOINED = re.compile(r"([a-z.]+)(?:[:=](.*)|([+-]?[0-9].*))", re.IGNORECASE)
_NUMBER = r"(-?[0-9]+|[0-9]*d[0-9]+(?:[-+][0-9]+)?)"
_COUNT = re.compile(rf"{_NUMBER}[x×]?|[x×]{_NUMBER}", re.IGNORECASE)
_TIMES = re.compile(rf"[x×]{_NUMBER}", re.IGNORECASE)
_FIGURE_WORDS = {name: name for name in FIGURES} | {"armour": "armor", "init": "bonus", "apm": "attacks"}


def read_foes(
    line: str, house: HouseRules | None = None, saved: Mapping[str, Sheet] | None = None, random: Random | None = None
) -> list[Foe]:
    """`saved` holds a bestiary's sheets under their casefolded names; what the line says wins over them.

    `random` rolls the number of foes, where that is given as dice.
    """
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is too long. Keep it to {LONGEST_LINE:,} characters, and add the rest after it.")
    entries: list[list[str]] = [[]]
    # A saved name such as `Spider, Giant` is one word, comma and all.
    whole = sorted((name for name in saved or () if re.search("[,;]", name)), key=len, reverse=True)
    pattern = "|".join([*(rf"{re.escape(name)}(?![^\s,;])" for name in whole), _TOKEN])
    for token in re.findall(pattern, tidy(line.replace("\n", ";")), re.IGNORECASE):
        if token in (",", ";"):
            entries.append([])
        elif entries[-1][1:] and entries[-1][-1].lower() in ("and", "&") and _COUNT.fullmatch(token):
            entries[-1:] = [entries[-1][:-1], [token]]
        else:
            entries[-1].append(token)
    keywords = keywords_of(house or HouseRules())
    for words in entries[1:]:
        _check_not_astray(words, keywords)
    foes = [_read_entry(words, keywords, saved or {}, random) for words in entries if words]
    if not foes:
        raise Refusal("Name at least one foe, as in 6 Goblin, Ogre hp 4d8+1.")
    return foes


def write_foe(foe: Foe) -> str:
    """The foe as `read_foes` reads it."""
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


def _read_entry(words: list[str], keywords: Keywords, saved: Mapping[str, Sheet], random: Random | None) -> Foe:
    entry, count = quoted(" ".join(words)), None
    if match := _COUNT.fullmatch(words[0]):
        count, words = _how_many(match[1] or match[2], random), words[2:] if words[1:2] in (["x"], ["×"]) else words[1:]
    if not words:
        raise Refusal(f"{entry} has a number and no name. Write it as 6 Goblin.")
    given: dict[str, Any] = {}
    words = words[:1] + [part for word in words[1:] for part in _unjoined(word)]
    while len(words) > 1 and _name(words).casefold() not in saved:
        if count is None and (match := _TIMES.fullmatch(words[-1])):
            count, words = _how_many(match[1], random), words[:-1]
        elif count is None and words[2:] and (match := _TIMES.fullmatch("".join(words[-2:]))):
            count, words = _how_many(match[1], random), words[:-2]
        elif taken := _take_figure(words, given) or _take_keyword(words, keywords, given):
            words = words[:-taken]
        else:
            _check_name(words, entry)
            break
    name = valid_name(_name(words))
    if count != 1 and count and name.casefold() not in saved and name.casefold().removesuffix("s") in saved:
        name = name[:-1]  # 6 Goblins
    if "traits" in given:
        given["traits"] = tuple(dict.fromkeys(reversed(given["traits"])))
    sheet = Sheet(**given).over(saved.get(name.casefold(), Sheet()))
    try:
        sheet.check()
        number = dice.within(1 if count is None else count, "The number of foes", range(1, MOST_COMBATANTS + 1))
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    return Foe(name, sheet, number)


def _how_many(text: str, random: Random | None) -> int:
    expression = dice.single(text)
    if not expression.dice:
        return expression.roll(Random(0)).total
    if random is None:
        raise Refusal(f"{quoted(text)} cannot be rolled here. Give the number of foes as a number.")
    return max(1, expression.roll(random).total)


def _check_not_astray(words: list[str], keywords: Keywords) -> None:
    """`Bat, hidden` would otherwise show the bat to everyone, beside a foe called hidden."""
    text, parts = " ".join(words), [part for word in words for part in _unjoined(word)]
    meanings = keywords.get(keyword(text), []) if text.islower() or words[1:] else []
    figure = parts[1:] and keyword(parts[0]) in _FIGURE_WORDS and parts[1].lstrip("+-")[:1].isdigit()
    if words and not _is_quoted(text) and (figure or any(name not in SLOTS for name, _ in meanings)):
        raise Refusal(f"{quoted(text)} stands after a comma, so it would be a foe of its own. Leave the comma out.")


def _unjoined(word: str) -> list[str]:
    """`hp:12` and `hp12` as two words."""
    match = _JOINED.fullmatch(word)
    if match and keyword(match[1]) in _FIGURE_WORDS:
        return list(filter(None, match.groups()))
    return [word]


def _name(words: list[str]) -> str:
    return tidy(" ".join(word.strip('"“”„') for word in words))


def _take_figure(words: list[str], given: dict[str, Any]) -> int:
    """Read `hp 4d8+1`, or `hp 4d8 + 1`, off the end. Returns how many words that took."""
    for size in range(2, min(len(words), 8)):
        name, value = _FIGURE_WORDS.get(keyword(words[-size])), " ".join(words[1 - size :])
        if name and not _is_quoted(words[-size]) and re.fullmatch(r"[-+−–(\dd][-+−–*×()%,\ddxkhl ]*", value.lower()):
            if name in given:
                raise Refusal(f"{words[0]} has {name} twice. Give it once, and put a comma between foes.")
            given[name] = value
            return size
    return 0


def _take_keyword(words: list[str], keywords: Keywords, given: dict[str, Any]) -> int:
    """Read a trait, a move, an action or a flag off the end, the longest first."""
    for size in range(min(_LONGEST_KEYWORD, len(words) - 1), 0, -1):
        tail = words[-size:]
        meanings = keywords.get(keyword("".join(tail)))
        if not meanings or any(_is_quoted(word) for word in tail):
            continue
        if size > 1 and tail[0].casefold() == "move" and keyword("".join(tail[1:])) in keywords:
            continue  # `move maneuver` is a move and then an action
        for name, value in meanings:
            if name == "traits":
                given.setdefault(name, []).append(value)
                return size
            if name not in given:
                given[name] = value
                return size
        raise Refusal(f"{words[0]} has two of a kind at {quoted(' '.join(tail))}. Give one move and one action.")
    return 0


def _is_quoted(word: str) -> bool:
    return word[0] in '"“„'


def _check_name(words: list[str], entry: str) -> None:
    """What is left is the name. A keyword inside it means that a later word was not understood."""
    for index, word in enumerate(words[1:], 1):
        if _is_quoted(word):
            continue
        figure = keyword(word) in _FIGURE_WORDS and (index + 1 < len(words) or keyword(word) not in ("armor", "armour"))
        if figure or keyword(word.partition(":")[0]) in ("hidden", "traits"):
            raise Refusal(
                f"Not all of {entry} was understood. After the name come keywords, as in Ogre hp 4d8+1 ac 4 hidden. "
                "Put quotes around a name that holds one."
            )
    # A slip in this one keyword would put a secret on the board.
    near = difflib.get_close_matches(keyword(words[-1]), ["hidden"], cutoff=0.8)
    if near and not _is_quoted(words[-1]):
        raise Refusal(f"In {entry}, did you mean hidden? Put quotes around the name to keep it as it is.")
