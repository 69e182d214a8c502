"""What a row of a random table means: some foes, another table, a prepared encounter, or only its text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rules.refusal import Refusal
from rules.wandering.counts import rollable
from rules.wandering.figures import figure_in
from rules.wandering.mentions import Mention, mentions_in
from rules.wandering.names import Names
from rules.wandering.prose import first_sentence
from rules.wandering.table import Row, WanderingTable
from rules.words import listed, quoted

_MOST_LISTED = 6
_POINTER = re.compile(r"(?:(?:re-?)?roll (?:again )?on|see|use|go to) (?:the )?(.+?)(?: table)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class RowFoe:
    name: str
    count: str  # a number or dice
    saved: bool


@dataclass(frozen=True, slots=True)
class Meaning:
    """All empty for a row that is only text."""

    table: str | None = None
    prepared: str | None = None
    foes: tuple[RowFoe, ...] = ()
    remarks: tuple[str, ...] = ()
    unused_figure: str = ""  # the first that the row gives, such as hp 5


def meaning_of(row: Row, names: Names, in_table: str) -> Meaning:
    """Read a row of the table called `in_table`. A saved foe with a count wins over a table of the same name."""
    sentence = first_sentence(row.text)
    mentions = mentions_in(sentence, row.number, names)
    counts_a_saved_foe = any(mention.count and mention.is_saved for mention in mentions)
    if not counts_a_saved_foe and (elsewhere := _table_or_encounter(sentence, mentions, names, in_table)):
        return elsewhere
    return replace(_foes(mentions), unused_figure=_unused_figure(row, mentions))


def first_unused_figure(tables: Iterable[WanderingTable], names: Names) -> str:
    """A figure that some row gives in vain, if there is one."""
    meanings = (meaning_of(row, names, table.name) for table in tables for row in table.rows if figure_in(row.text))
    return next((meaning.unused_figure for meaning in meanings if meaning.unused_figure), "")


def lacking(tables: Iterable[WanderingTable], names: Names) -> list[str]:
    """The distinct names that rows give with a number, and that match no single saved foe."""
    rows = dict.fromkeys((row.text, row.number, table.name) for table in tables for row in table.rows)
    seen: set[str] = set()
    found: dict[str, str] = {}
    for text, number, in_table in rows:
        sentence = first_sentence(text)
        mentions = mentions_in(sentence, number, names)
        unsaved = [one for one in mentions if one.count and not one.is_saved and one.words not in seen]
        if not unsaved or _table_or_encounter(sentence, mentions, names, in_table):
            continue
        for mention in unsaved:
            seen.add(mention.words)
            found.setdefault(mention.name.casefold(), mention.name)
    return list(found.values())


def _unused_figure(row: Row, mentions: list[Mention]) -> str:
    is_in_a_name = any(figure_in(mention.words) for mention in mentions)
    return "" if is_in_a_name else figure_in(row.text)


def _foes(mentions: list[Mention]) -> Meaning:
    foes = []
    remarks = []
    for mention in mentions:
        try:
            count = rollable(mention.count or "1")
        except Refusal as refusal:
            remarks.append(f"{quoted(f'{mention.count} {mention.words}')} is left out. {refusal}")
            continue
        foes.append(RowFoe(mention.name, count, mention.is_saved))
        remarks += _remarks(mention)
    return Meaning(foes=tuple(foes), remarks=tuple(dict.fromkeys(remarks)))


def _remarks(mention: Mention) -> list[str]:
    """What the GM should know of how a foe was read."""
    name, found = mention.name, mention.matches.names
    remarks = []
    if not found:
        remarks.append(f"The bestiary has no {name}.")
    elif len(found) > 1:
        remarks.append(f"{quoted(mention.words)} could be {listed(found, 'or', _MOST_LISTED)}.")
    elif not mention.matches.exact or mention.words != mention.phrase:
        remarks.append(f"{quoted(mention.phrase)} is taken for {name}.")
    if not mention.count:
        remarks.append(f"The row gives no number for {name}, so there is one.")
    return remarks


def _table_or_encounter(sentence: str, mentions: list[Mention], names: Names, in_table: str) -> Meaning | None:
    """The table or the prepared encounter that a row names, if any."""
    texts = [sentence]
    if pointer := _POINTER.fullmatch(sentence):
        texts += [pointer[1], sentence[pointer.start(1) :]]  # the name itself may end in Table
    remarks: tuple[str, ...] = ()
    is_counted = len(mentions) == 1 and mentions[0].count
    if is_counted:
        texts.append(mentions[0].phrase)
        remarks = ("The row's number is not used, since it names no saved foe.",)
    for text in dict.fromkeys(texts):
        tables = names.tables(text, in_table)
        if tables.exact:
            return Meaning(table=tables.names[0], remarks=remarks)
        if prepared := names.prepared(text):
            return Meaning(prepared=prepared, remarks=remarks)
        if len(tables.names) == 1:
            [table] = tables.names
            return Meaning(table=table, remarks=(f"{quoted(text)} is taken for the table {table}.", *remarks))
        if tables.names and not is_counted and not names.foes(text).exact:
            choices = listed(tables.names, "or", _MOST_LISTED)
            return Meaning(remarks=(f"{quoted(text)} could be the table {choices}. Roll the one that fits.",))
    names_its_own_table = in_table.casefold() in (text.casefold() for text in texts)
    if names_its_own_table and not mentions:
        return Meaning(table=in_table)
    return None
