"""What a row may name: a campaign's saved foes, its tables and its prepared encounters."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.reading.plurals import one_of, singular
from rules.words import fold

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")


@dataclass(frozen=True, slots=True)
class Matches:
    """The names that some words may stand for."""

    names: tuple[str, ...] = ()
    exact: bool = False  # there is one, and the words are its name, in the singular or the plural


class Names:
    """Looks names up. It is cheap to build, since the foes' words are indexed only when a name is not found."""

    def __init__(self, foes: Iterable[str] = (), tables: Iterable[str] = (), prepared: Iterable[str] = ()) -> None:
        self._foes = {name.casefold(): name for name in foes}
        self._tables = {name.casefold(): name for name in tables}
        self._prepared = {name.casefold(): name for name in prepared}
        self._matches: dict[str, Matches] = {}
        self._holders_by_word: dict[str, set[str]] = {}

    def prepared(self, text: str) -> str | None:
        return self._prepared.get(fold(text))

    def has_foe(self, text: str) -> bool:
        return text.casefold() in self._foes

    def tables(self, text: str, in_table: str) -> Matches:
        """The table of that name, or else a sibling of `in_table`, or else those with that heading or column."""
        name, here = fold(text), fold(in_table)
        heading, _, column = here.rpartition(": ")
        for whole in (name, f"{heading}: {name}"):
            if whole in self._tables and whole != here:
                return Matches((self._tables[whole],), exact=True)
        others = [table for table in self._tables_by_part.get(name, ()) if table != here]
        same_column = [table for table in others if table.endswith(f"{name}: {column}")]
        terrain = set(_WORD.findall(column))
        like_column = [table for table in others if terrain & set(_WORD.findall(table.partition(f"{name}: ")[2]))]
        return Matches(tuple(self._tables[table] for table in same_column or like_column or others))

    def foes(self, text: str) -> Matches:
        """The foe of that name, or else those with the same words or letters, or else those with all its words."""
        if text not in self._matches:
            self._matches[text] = self._find(fold(text))
        return self._matches[text]

    def _find(self, name: str) -> Matches:
        if name in self._foes:
            return Matches((self._foes[name],), exact=True)
        if name.endswith("s") and name[:-1] in self._foes:
            return Matches((self._foes[name[:-1]],), exact=True)
        words = _WORD.findall(name)
        if not words:
            return Matches()
        holders = self._with_all(words)
        for saved in holders:
            if _is_plural_of(name, saved) or _is_plural_of(saved, name):
                return Matches((self._foes[saved],), exact=True)
        same_words = [saved for saved in holders if len(self._words[saved]) == len(words)]
        found = same_words or self._with_the_letters(words) or holders
        return Matches(tuple(self._foes[saved] for saved in found))

    def _with_all(self, words: list[str]) -> list[str]:
        if not all(map(self._holders, words)):
            return []
        return sorted(set.intersection(*map(self._holders, words)))

    def _with_the_letters(self, words: list[str]) -> list[str]:
        """The foes that are spelt the same but for spaces: `Lizardman` for `Lizard Men`."""
        front = "".join(words[:-1])
        return self._by_letters.get(front + words[-1]) or self._by_letters.get(front + _singular_word(words[-1]), [])

    def _holders(self, word: str) -> set[str]:
        """The foes whose names have the word, in the singular or the plural."""
        if word not in self._holders_by_word:
            guesses = (f"{word}s", f"{word}es", f"{word[:-1]}ies", f"{word[:-1]}ves", f"{word[:-2]}en")
            plurals = [guess for guess in guesses if guess in self._by_word and singular(guess, {word}) == word]
            forms = {word, _singular_word(word), singular(word, self._by_word), *plurals}
            self._holders_by_word[word] = {saved for form in forms for saved in self._by_word.get(form, ())}
        return self._holders_by_word[word]

    @cached_property
    def _words(self) -> dict[str, list[str]]:
        return {saved: _WORD.findall(saved) for saved in self._foes}

    @cached_property
    def _by_word(self) -> dict[str, list[str]]:
        return _grouped((word, saved) for saved, words in self._words.items() for word in words)

    @cached_property
    def _by_letters(self) -> dict[str, list[str]]:
        return _grouped(("".join(words), saved) for saved, words in self._words.items())

    @cached_property
    def _tables_by_part(self) -> dict[str, list[str]]:
        return _grouped((part, table) for table in self._tables for part in set(table.split(": ")))


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, name in pairs:
        groups.setdefault(key, []).append(name)
    return groups


@lru_cache(maxsize=8192)
def _singular_word(word: str) -> str:
    return one_of(word)


def is_plural(word: str) -> bool:
    return _singular_word(word) != word or word.endswith("ches")


def _is_plural_of(several: str, one: str) -> bool:
    """Whether it is certainly the plural. `Wolfen` may be no plural of `Wolf`."""
    if several in (f"{one}s", re.sub("y$", "ies", one)):
        return True
    return singular(several, {one}) == one and one_of(several) == one
