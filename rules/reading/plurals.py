"""Finding a saved foe by its plural: `3 Wolves`, `2 Harpies`, `4 Men-at-arms`."""

import re
from collections.abc import Collection

# A plural's ending, and that of its singular.
_ENDINGS = (
    ("s", ""),
    ("es", ""),  # Liches
    ("ies", "y"),
    ("ves", "f"),
    ("ves", "fe"),
    ("men", "man"),
    ("i", "us"),  # Incubi
    ("ae", "a"),  # Larvae
    ("ice", "ouse"),
    ("eese", "oose"),
    ("en", ""),  # Oxen
    ("es", "s"),  # Cyclopes
    ("im", ""),  # Seraphim
)
_WORD = re.compile(r"[^\W\d_]+")


def singular(name: str, saved: Collection[str]) -> str:
    """The name with one of its words in the singular, if that is a saved name and the name itself is not."""
    if name.casefold() in saved:
        return name
    for word in reversed(list(_WORD.finditer(name))):
        for plural, ending in _ENDINGS:
            if word[0].lower().endswith(plural):
                stem = name[: word.end() - len(plural)]
                candidate = stem + _in_the_case_of(word[0][-len(plural) :], ending) + name[word.end() :]
                if candidate.casefold() in saved:
                    return candidate
    return name


def _in_the_case_of(model: str, ending: str) -> str:
    if model.isupper():
        return ending.upper()
    return ending.capitalize() if model[0].isupper() else ending
