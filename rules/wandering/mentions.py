"""Finding the foes that a row's sentence mentions."""

import re
from dataclasses import dataclass

from rules.wandering.counts import ARTICLES, COUNT, COUNT_WITHIN, count_and_name, count_in_column, is_in_words
from rules.wandering.figures import figure_in, without_figures
from rules.wandering.names import Matches, Names, is_plural
from rules.wandering.prose import (
    as_a_foes_name,
    first_sentence,
    may_be_a_creature,
    possible_names,
    unsaved_name,
    without_aside,
)

_MOST_PARTS = 20
_BETWEEN_FOES = re.compile(
    rf"(,? (?:and|&|plus) |; |(?:, |,? (?:with|led by|riding) |(?<!\d) \+ )(?={COUNT} )|(?<=\)), )(?![^(]*\))",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Mention:
    """A part of a row that names a foe."""

    words: str  # the name as the row has it
    count: str  # as the row has it, if at all
    matches: Matches
    phrase: str  # the words that the name was found among

    @property
    def is_saved(self) -> bool:
        return len(self.matches.names) == 1

    @property
    def name(self) -> str:
        """The saved foe's own spelling, or else the row's words in the singular."""
        return self.matches.names[0] if self.is_saved else as_a_foes_name(self.words)


def mentions_in(sentence: str, number: str, names: Names) -> list[Mention]:
    """The foes of a sentence, or none if it is prose. `number` is the row's cell under No., for the first foe."""
    parts = [kept for part in _parts(sentence, names) if (kept := _without_stray_figures(part, names))]
    if not parts:
        return []
    first, *others = parts
    read = [_mention(first, names, count_in_column(number)), *(_mention(part, names) for part in others)]
    mentions = [mention for mention in read if mention]
    is_partly_prose = len(mentions) < len(parts)
    if is_partly_prose and not any(mention.count for mention in mentions):  # Wind and shadows
        return []
    return mentions if any(map(_is_certain, mentions)) else []


def likely_name(text: str) -> str:
    """The name that a row with no foes may be, as `Crag Drake` or `An ogre` may. It is empty for prose."""
    article, phrase = count_and_name(without_figures(first_sentence(text)))
    words = unsaved_name(phrase, article)
    if not words or article.lower() not in ("", *ARTICLES) or _BETWEEN_FOES.search(words):
        return ""
    ends_in_a_verb = article and is_plural(words.split()[-1])  # A bell rings
    return "" if ends_in_a_verb else as_a_foes_name(words)


def _is_certain(mention: Mention) -> bool:
    """Whether it is a foe with no other beside it. `A cold wind` and `Two doors` read just like `A bog imp`."""
    return bool(mention.matches.names) or not is_in_words(mention.count) or mention.words[0].isupper()


def _parts(sentence: str, names: Names) -> list[str]:
    """The sentence, split between its foes but not within a saved name such as `Cloak and Dagger`."""
    first, *others = _BETWEEN_FOES.split(sentence, maxsplit=_MOST_PARTS)
    parts = [first]
    for joint, part in zip(others[::2], others[1::2], strict=True):
        joined = parts[-1] + joint + part
        _, name = count_and_name(joined)
        if joint in name and names.foes(name).exact:
            parts[-1] = joined
        else:
            parts.append(part)
    return parts


def _without_stray_figures(part: str, names: Names) -> str:
    """The part without its figures, unless they are in a saved name such as `Hydra (5 HD)`."""
    if not figure_in(part):
        return part
    mention = _mention(part, names)
    if mention and mention.matches.names and figure_in(mention.words):
        return part
    return without_figures(part)


def _mention(part: str, names: Names, column_count: str = "") -> Mention | None:
    count, phrase = count_and_name(part)
    if count and names.has_foe(part):  # Seven Sisters
        count, phrase = "", part
    if column_count and count.lower() in ("", *ARTICLES):
        count = column_count
    return _of_the_bestiary(phrase, count, names) or _of_an_unsaved_foe(phrase, count) or _within_prose(part, names)


def _of_the_bestiary(phrase: str, count: str, names: Names) -> Mention | None:
    """Match as many of the words as will. With no count, only an aside may be left out."""
    for words in possible_names(phrase) if count else [phrase, without_aside(phrase)]:
        matches = names.foes(words)
        if matches.exact or (matches.names and may_be_a_creature(words)):
            return Mention(words, count, matches, phrase)
    return None


def _of_an_unsaved_foe(phrase: str, count: str) -> Mention | None:
    if count and (words := unsaved_name(phrase, count)):
        return Mention(words, count, Matches(), phrase)
    return None


def _within_prose(part: str, names: Names) -> Mention | None:
    """Find the saved foe in `A patrol of 2d4 orcs`."""
    if within := COUNT_WITHIN.search(part):
        for words in possible_names(within["name"]):
            matches = names.foes(words)
            if matches.exact:
                return Mention(words, within["count"], matches, part)
    return None
