"""A class and a level as ACKS players write them: `Fighter 3`, `3rd level mage`, `Class: Thief`."""

import re

from rules.games.acks.classes import CLASSES

_SPELLINGS = {"magic-user": "mage", "magic user": "mage", "ftr": "fighter", "clr": "cleric", "thf": "thief"}
# These give only their level. The sheet has to give their figures.
_OTHER_CLASSES = (
    *("assassin", "bard", "bladedancer", "explorer", "vaultguard", "craftpriest", "spellsword", "nightblade"),
    *("barbarian", "paladin", "priestess", "shaman", "warlock", "witch", "ranger", "mystic", "venturer"),
)
_NAME = rf"(?:(?:human|elven|dwarven) )?(?P<name>{'|'.join([*CLASSES, *_SPELLINGS, *_OTHER_CLASSES])})"
_LEVEL = r"(?P<level>\d{1,2})"
_LEVEL_WORD = r"(?:level|lvl|lv|l)\.?"
_NO_DICE_FOLLOW = r"(?![\w/+-])"
_WORDINGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\b(?:class:? ?)?{_NAME} ?[-/(]? ?(?:{_LEVEL_WORD}:? ?)?{_LEVEL}{_NO_DICE_FOLLOW}\)?",
        rf"\b{_LEVEL_WORD} ?{_LEVEL} {_NAME}\b",
        rf"\b{_LEVEL}(?:st|nd|rd|th)[- ]{_LEVEL_WORD} {_NAME}\b",
        rf"(?:^|(?<=[,;]) ?|\bclass: ?){_NAME}(?= ?(?:$|[,;.|])| level)",
    )
]
_ORDINAL = re.compile(rf"\b{_LEVEL}(?:st|nd|rd|th)[- ]{_LEVEL_WORD}(?!\w| spell)", re.IGNORECASE)


def class_in_keywords(text: str) -> str:
    """The text with the first class in it as `class fighter level 3`."""
    lines = text.split("\n")
    for wording in _WORDINGS:
        for number, line in enumerate(lines):
            if wording.search(line):
                lines[number] = wording.sub(_keywords, line, count=1)
                return _ORDINAL.sub(r"level \g<level>", "\n".join(lines))
    return _ORDINAL.sub(r"level \g<level>", text)


def _keywords(match: re.Match[str]) -> str:
    name, level = match["name"].lower(), match.groupdict().get("level")
    words = f" class {_SPELLINGS.get(name, name)}"
    # A comma sets another class apart, so that it is pointed out and its level still counts.
    return f"{words}{',' if name in _OTHER_CLASSES else ''} level {level}" if level else words
