"""Telling a creature's name from the prose around it."""

import re
from itertools import pairwise

from rules.reading.plurals import one_of
from rules.refusal import Refusal
from rules.wandering.counts import COUNT_WITHIN, is_dice
from rules.wandering.names import is_plural
from rules.words import LONGEST_NAME, tidy, valid_name

_MOST_WORDS = 5  # in a name that the bestiary lacks

_SENTENCE_END = re.compile(r"[.!?](?<!\b[DM]r\.)(?<!\bSt\.)(?<!\bMrs\.)(?<!\b[A-Z]\.)(?: |$)(?![^(]*\))")
_FOOTNOTE_MARKS = re.compile(r"[*†‡]+(?! ?\d)")
_ASIDE = re.compile(r" ?[(\[].*| [-–—] .*|[:—].*")
_DESCRIPTION = re.compile(
    r" (?:(?:in|on|at|with|from|by|or|who|that|which|is|are|near|under|behind|around|led|\w{2,}ing) "
    r"|\w+s (?:the|an?) )",
    re.IGNORECASE,
)
_NOT_A_CREATURE = re.compile(
    r"^(?:(?:more|extra) )?(?:(?:second|minute|hour|day|night|week|month|year|round|turn|mile|yard|point)s?"
    r"|feet|ft|[cegpsx]p|hp|in \d+)(?: of |$)"
    r"|^(?:feet|ft|[cegpsx]p|hp|(?:second|minute|hour|day|week|month|year|round|turn|mile|yard)s)\b"
    r"|\b(?:coins?|pieces|gems?|damage|chance)\b|^(?:gold|silver|copper)$",
    re.IGNORECASE,
)
_WORD_OF_PROSE = re.compile(
    r"(?<!of )\b(?:the|an?|is|are|was|has|have|you|your|it|its|they|their)\b(?!-)", re.IGNORECASE
)
_QUOTATION_MARKS = re.compile(r"""["“”„«»‘`▶]|(?<!\w)['’]|['’](?!\w)""")


def first_sentence(text: str) -> str:
    sentence = _SENTENCE_END.split(tidy(text), maxsplit=1)[0]
    return _FOOTNOTE_MARKS.sub("", sentence).strip()


def without_aside(text: str) -> str:
    """The words before a bracket, a dash or a colon."""
    return _ASIDE.sub("", text)


def may_be_a_creature(words: str) -> bool:
    return not _NOT_A_CREATURE.search(words) and not _WORD_OF_PROSE.fullmatch(words)


def possible_names(text: str) -> list[str]:
    """What may be the name in `goblins in rags, asleep (unarmed)`, from the most words to the fewest."""
    undescribed = _undescribed(text)
    names = [text, without_aside(text), undescribed]
    front, _, rest = undescribed.partition(", ")
    if rest[:1].islower():  # not Toad, Glass
        names.append(front)
    words = front.split()[:_MOST_WORDS]
    for length, (word, after) in enumerate(pairwise(words), start=1):
        if is_plural(word) and after.lower() != "of":
            names.append(" ".join(words[:length]))
            break
    return list(dict.fromkeys(names))


def unsaved_name(text: str, count: str) -> str:
    """The name in the words that go with a count. It is empty if they read as prose."""
    name = _undescribed(text)
    front, _, rest = name.partition(", ")
    if rest[:1].islower() and (" " in front or is_plural(front)):
        name = front
    if not _reads_as_a_name(name):
        return ""
    if _has_a_verb(name):
        return possible_names(name)[-1] if is_dice(count) else ""  # dice are seldom prose
    return name


def as_a_foes_name(words: str) -> str:
    """The words in the singular, cut to a name that a fight accepts."""
    name = tidy(one_of(_QUOTATION_MARKS.sub("", words)))
    if len(name) > LONGEST_NAME:
        whole_words = name[: LONGEST_NAME + 1].rsplit(" ", 1)[0]
        name = whole_words[:LONGEST_NAME]
    try:
        return valid_name(name.rstrip(",;"))
    except Refusal:
        return "Foe"


def _undescribed(text: str) -> str:
    return _DESCRIPTION.split(without_aside(text), maxsplit=1)[0]


def _reads_as_a_name(text: str) -> bool:
    starts_with_a_letter = text.lstrip("\"'“‘«")[:1].isalpha()
    if not starts_with_a_letter or len(text.split()) > _MOST_WORDS:
        return False
    return not any(pattern.search(text) for pattern in (_NOT_A_CREATURE, _WORD_OF_PROSE, COUNT_WITHIN))


def _has_a_verb(text: str) -> bool:
    """Whether words go on after a plural, as in `torches gutter out`."""
    if "," in text:
        return False
    return any(is_plural(word) and after.islower() and after != "of" for word, after in pairwise(text.split()))
