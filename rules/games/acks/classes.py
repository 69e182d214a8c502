"""The four core classes, and the figures that follow from one and a level. They are those of the ACKS SRD."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.games.acks.saves import steps_by
from rules.games.figure import Word
from rules.model.stats import Stats

_HIGHEST_LEVEL = 14
_THROW_AT_FIRST = 10


@dataclass(frozen=True, slots=True)
class CharacterClass:
    levels_to_a_cleave: int = 0  # none if it never cleaves
    slots: tuple[str, ...] = ()  # at each level, from 1


CLASSES = {
    "fighter": CharacterClass(levels_to_a_cleave=1),
    "thief": CharacterClass(levels_to_a_cleave=2),
    "cleric": CharacterClass(
        levels_to_a_cleave=2,
        slots=(
            *("", "1", "2", "2/1", "2/2", "2/2/1/1", "2/2/2/1/1", "3/3/2/2/1", "3/3/3/2/2"),
            *("4/4/3/3/2", "4/4/4/3/3", "5/5/4/4/3", "5/5/5/4/3", "6/5/5/5/4"),
        ),
    ),
    "mage": CharacterClass(
        slots=(
            *("1", "2", "2/1", "2/2", "2/2/1", "2/2/2", "3/2/2/1", "3/3/2/2", "3/3/3/2/1"),
            *("3/3/3/3/2", "4/3/3/3/2/1", "4/4/3/3/3/2", "4/4/4/3/3/2", "4/4/4/4/3/3"),
        )
    ),
}


@dataclass(frozen=True, kw_only=True)
class ClassFigure(Word):
    fills_blanks: bool = True

    def implies(self, sheet: Mapping[str, str]) -> dict[str, str]:
        name, typed_level = self.normal(sheet[self.name]), sheet.get("level", "").strip()
        level = min(max(int(typed_level), 1), _HIGHEST_LEVEL) if typed_level.isdecimal() else 1
        row, letter = CLASSES[name], name[0].upper()
        implied = {"throw": str(_THROW_AT_FIRST - steps_by(letter, level)), "saves": f"{letter}{level}"}
        if row.levels_to_a_cleave and level >= row.levels_to_a_cleave:
            implied["cleaves"] = str(level // row.levels_to_a_cleave)
        if row.slots and row.slots[level - 1]:
            implied["slots"] = row.slots[level - 1]
        return implied


def level_hints(stats: Stats) -> list[str]:
    """What to tell someone whose class gives the figures of another level than the sheet's."""
    if stats.character_class and stats.level is None:
        return ["A class with no level counts as level 1. For level 0, leave it out and give throw 11 saves F0."]
    if stats.character_class and stats.caster_level > _HIGHEST_LEVEL:
        return [f"A class gives no better figures than those of level {_HIGHEST_LEVEL}. Any that you give count."]
    return []
