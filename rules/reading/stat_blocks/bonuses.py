"""Reading Palladium's line of bonuses: `+2 on initiative, +4 to parry and dodge, +2 to save vs magic`."""

import re
from collections.abc import Iterator

from rules.reading.stat_blocks.cells import Warn
from rules.reading.stat_blocks.numbers import plain
from rules.words import quoted

_BONUS = re.compile(r"(?<![\w%])([-+] ?\d{1,2})(?![\dd%])")  # +2, but not +2d6 or +20%
_FIGURES = {"bonus": r"\binit", "strike": r"\bstrike", "parry": r"\bparry", "dodge": r"\bdodge", "roll": r"\broll"}
_SAVES = {"magic": r"\bmagic", "poison": r"\bpoison|toxin", "psionics": r"\bpsionic", "horror": r"\bhorror|\bh\.?f\b"}
_CONDITION = re.compile(
    r"\b(auto|when|while|if|with (?!impact|punch|fall)|at levels?|under|in (?:the )?(?:air|water|flight))"
)


def read_bonuses(cell: str, warn: Warn) -> dict[str, str]:
    """The figures that the line gives. A bonus that holds only at times is left out."""
    given: dict[str, str] = {}
    saves: dict[str, str] = {}
    for bonus, words in _with_their_words(plain(cell)):
        is_a_save = re.search(r"\bsav|\bvs\b", words)
        patterns, found = (_SAVES, saves) if is_a_save else (_FIGURES, given)
        names = [name for name, pattern in patterns.items() if re.search(pattern, words)]
        if not names or _CONDITION.search(words):
            warn(f"The bonus {quoted(bonus + ' ' + words.strip(' ,.;'))} was left out.")
            continue
        for name in names:
            found.setdefault(name, bonus.replace(" ", ""))
    if saves:
        given["save_bonuses"] = ", ".join(f"{kind} {bonus}" for kind, bonus in saves.items())
    return given


def _with_their_words(text: str) -> Iterator[tuple[str, str]]:
    """Each bonus with the words that say what it is for: after it in `+3 to strike`, before it in `strike +3`."""
    pieces = _BONUS.split(text)
    words, bonuses = pieces[::2], pieces[1::2]
    words_come_first = any(re.search(pattern, words[0]) for pattern in _FIGURES.values())
    return zip(bonuses, words[:-1] if words_come_first else words[1:], strict=True)
