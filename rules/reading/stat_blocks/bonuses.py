"""Reading Palladium's line of bonuses: `+2 on initiative, +4 to parry and dodge, +2 to save vs magic`."""

import re

from rules.reading.stat_blocks.cells import Warn
from rules.reading.stat_blocks.numbers import plain
from rules.words import quoted

_BONUS = re.compile(r"(?<![\w%])([-+]) ?(\d{1,2})(?![\dd%])")
_FIGURES = {"bonus": r"\binit", "strike": r"\bstrike", "parry": r"\bparry", "dodge": r"\bdodge", "roll": r"\broll"}
_SAVES = {"magic": r"\bmagic", "poison": r"\bpoison|toxin", "psionics": r"\bpsionic", "horror": r"\bhorror|\bh\.?f\b"}
_CONDITION = re.compile(
    r"\b(auto|when|while|if|with (?!impact|punch|fall)|at levels?|under|in (?:the )?(?:air|water|flight))"
)


def read_bonuses(cell: str, warn: Warn) -> dict[str, str]:
    """The figures that it gives. A bonus that holds only at times is left out."""
    text = plain(cell)
    marks = list(_BONUS.finditer(text))
    starts_with_a_word = bool(marks) and any(re.search(word, text[: marks[0].start()]) for word in _FIGURES.values())
    given: dict[str, str] = {}
    saves: dict[str, str] = {}
    for index, mark in enumerate(marks):
        if starts_with_a_word:  # strike +3, parry +4
            words = text[marks[index - 1].end() if index else 0 : mark.start()]
        else:
            words = text[mark.end() : marks[index + 1].start() if marks[index + 1 :] else None]
        is_a_save = re.search(r"\bsav|\bvs\b", words)
        names = [name for name, word in (_SAVES if is_a_save else _FIGURES).items() if re.search(word, words)]
        if not names or _CONDITION.search(words):
            warn(f"The bonus {quoted(mark[0] + ' ' + words.strip(' ,.;'))} was left out.")
            continue
        for name in names:
            (saves if is_a_save else given).setdefault(name, mark[1] + mark[2])
    if saves:
        given["save_bonuses"] = ", ".join(f"{kind} {bonus}" for kind, bonus in saves.items())
    return given
