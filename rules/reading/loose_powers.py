"""Noticing the line of a power among foes, where it is read as one more foe: `Mind Bolt: 3d6 M.D.`."""

import re
from collections.abc import Collection
from contextlib import suppress

from rules.games.power_reading import read_power
from rules.initiative import SYSTEMS
from rules.model.declarations import SLOTS
from rules.model.stats import Stats
from rules.reading.foe_line import one_line
from rules.reading.keywords import Vocabulary
from rules.reading.sheet_words import figure_called
from rules.refusal import Refusal
from rules.words import quoted

_IN_QUOTES = re.compile(r'["“„][^"“”]*["“”]')
_WITH_A_COLON = re.compile(r'(?:^|[,;]) ?(?P<name>[^\W\d][^,;:"]*):(?=(?P<part>[^,;]+))')
_WITH_ONLY_DICE = re.compile(
    r'; ?(?P<name>[^\W\d][^\d,;:"]*)(?<! [x×]) (?P<part>\d*d\d[^\s,;]*(?: m\.?d\.?| per level)?)(?=$|[,;])',
    re.IGNORECASE,
)
_HEADINGS = ("powers", "spells", "psionics")
_DICE = re.compile(r"\d*d\d", re.IGNORECASE)
_ONLY_A_NUMBER = re.compile(r"[-+x×]? ?\d+", re.IGNORECASE)


def loose_power_warnings(text: str, vocabulary: Vocabulary, saved: Collection[str]) -> list[str]:
    """Warn of a power that stands where a foe should. Where no foe could enter with so little, refuse it instead."""
    typed = _loose_power(text, vocabulary, saved)
    if typed is None:
        return []
    warning = (
        f"{quoted(typed)} looks like a power, but counts as a foe of its own. Put it on its foe's line, "
        'as in powers "Bolt: 3d6; Mend: heals 1d6", or add the foe and then tap Sheet on /screen. '
        "If it is a foe, put quotes around its name."
    )
    if vocabulary.system and not SYSTEMS[vocabulary.system].can_take(Stats()):
        raise Refusal(warning)
    return [warning]


def _loose_power(text: str, vocabulary: Vocabulary, saved: Collection[str]) -> str | None:
    """The first, as it was typed. A name that is in quotes, or saved, is a foe's."""
    line = _IN_QUOTES.sub('"', one_line(text))
    for match in (*_WITH_A_COLON.finditer(line), *_WITH_ONLY_DICE.finditer(line)):
        name, part = match["name"], match["part"].strip()
        typed = line[match.start("name") : match.end("part")]
        is_saved = any(typed.casefold().startswith(one) and len(one) > len(name) for one in saved)
        if not is_saved and _is_a_power(name, part, vocabulary):
            return typed
    return None


def _is_a_power(name: str, first_part: str, vocabulary: Vocabulary) -> bool:
    if name.casefold() in _HEADINGS:
        return True
    if any(_is_a_keyword(word, vocabulary) for word in name.split()[1:]) or _ONLY_A_NUMBER.fullmatch(first_part):
        return False
    with suppress(Refusal):
        return bool(first_part and (_DICE.match(first_part) or read_power(f"Power: {first_part}")))
    return False


def _is_a_keyword(word: str, vocabulary: Vocabulary) -> bool:
    """Whether the word is part of a foe's sheet, as in `Ogre hp: 4d8`, and not of a name, as in `Lightning Strike`."""
    figure = figure_called(word, vocabulary)
    if figure is None:
        return word.lower() in SLOTS
    return figure.everywhere or figure.name == "weapons" or not word.istitle()
