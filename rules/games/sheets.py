"""Whole sheets: checking, rolling and showing them. Everything here goes by the games' rows of figures."""

from collections.abc import Iterable
from dataclasses import fields, replace
from functools import cache
from random import Random
from typing import Any

from rules.games import GAMES, common_figures, game_of
from rules.games.counter_figures import check_counters
from rules.games.figure import Figure, Number
from rules.games.power_reading import read_powers
from rules.games.powers_in_play import as_played
from rules.model.counter import Use
from rules.model.pools import POOLS
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.refusal import Refusal
from rules.words import fold, valid_note

_ROWS = {one.name: one for rows in (common_figures.FIGURES, *(game.figures for game in GAMES.values())) for one in rows}
# Those of every game, by the name of their field and in its order.
FIGURES: dict[str, Figure] = {field.name: _ROWS[field.name] for field in fields(Sheet) if field.name in _ROWS}
LONGEST_SHEET = 2000  # characters; it keeps a full bestiary within the size of an export
_MOST_AT_ONCE = 20_000  # characters of figures, over all the combatants of one command
NONE = "none"  # takes a figure off a sheet
_BLANK = Stats()
_SHOWN_AS_COUNTERS = ("slots", "ppe", "isp", "counters")


@cache
def figures_in(system: str | None) -> dict[str, Figure]:
    """The figures that a system reads and shows. With no system, those that all of them do."""
    own = (*common_figures.FIGURES, *game_of(system).figures) if system else ()
    return {name: figure for name, figure in FIGURES.items() if figure.everywhere or figure in own}


def check_sheet(sheet: Sheet, system: str | None = None) -> None:
    """Refuse a figure that cannot be read, or is out of range. No dice are rolled."""
    valid_note(sheet.note or "")
    _check_length(sheet)
    for name, text in _given_figures(sheet).items():
        try:
            FIGURES[name].check(text)
        except Refusal:
            _check_no_figure_within(FIGURES[name], text)
            raise
    if system and sheet.powers and fold(sheet.powers) != NONE:
        as_played(system, Stats(powers=read_powers(sheet.powers)))


def _check_length(sheet: Sheet) -> None:
    if sheet.length > LONGEST_SHEET:
        raise Refusal(f"That sheet is too long. Keep it to {LONGEST_SHEET:,} characters.")


def _check_no_figure_within(figure: Figure, text: str) -> None:
    """Refuse another game's figure by name. Here `hd 3` looks like dice, and so joins the number before it."""
    words = fold(text).split() if isinstance(figure, Number) else []
    for game in GAMES.values():
        for other in game.figures:
            if other.keyword in words[1:-1] and not other.everywhere:
                raise Refusal(f"{other.keyword} belongs to {game.title}, and is not used here. Leave it out.")


def check_workload(sheets: Iterable[tuple[int, Sheet]]) -> None:
    """Refuse, before anything is rolled, more figures than one command may work out. Each sheet has its count."""
    characters = sum(count * sum(map(len, _rolled_figures(sheet))) + sheet.length for count, sheet in sheets)
    if characters > _MOST_AT_ONCE:
        raise Refusal("Those are too many long figures to roll at once. Do it in several commands.")


def check_stats(stats: Stats) -> None:
    """Refuse stats that no sheet could have given."""
    for name, value in _held_figures(stats).items():
        FIGURES[name].check_value(value)
    check_counters(stats)


def revised(stats: Stats, sheet: Sheet, random: Random, system: str | None = None) -> Stats:
    """The stats with whatever the sheet gives or implies, its dice rolled. Powers are held to any `system`."""
    _check_length(sheet)
    changes: dict[str, Any] = {} if sheet.traits is None else {"traits": sheet.traits}
    given = _given_figures(sheet)
    if "level" in given and fold(given["level"]) != NONE:  # rolled first, since a class goes by it
        given["level"] = str(FIGURES["level"].read(given["level"], random, held=stats.level))
    for name, text in _with_implied(stats, given).items():
        if fold(text) == NONE:
            changes[name] = getattr(_BLANK, name)
        else:
            changes[name] = FIGURES[name].read(text, random, held=getattr(stats, name))
    stats = replace(stats, **changes)
    if system and "powers" in changes:
        stats = as_played(system, stats)
    return _with_counters_set(stats, counters_left(sheet))


def counters_left(sheet: Sheet) -> dict[str, int]:
    """What the sheet says is left of counters, as in `arrows 5/20`."""
    given = ((FIGURES[name], text) for name, text in _given_figures(sheet).items() if fold(text) != NONE)
    return {counter: left for figure, text in given for counter, left in figure.left(text).items()}


def _with_counters_set(stats: Stats, left: dict[str, int]) -> Stats:
    """The stats with so much left of some counters, and with no trace of any that they no longer have."""
    kept = (pair for pair in stats.spent if stats.counter(pair[0]))
    stats = replace(stats, spent=tuple(kept)) if stats.spent else stats
    check_counters(stats)
    return stats.after_using(Use(name, pool.now - now) for name, now in left.items() if (pool := stats.counter(name)))


def _with_implied(stats: Stats, given: dict[str, str]) -> dict[str, str]:
    """The figures that were given, with what Hit Dice or a class give for those that are blank or came from them."""
    written = _given_figures(sheet_of(stats)) if stats != _BLANK else {}
    whole = {name: text for name, text in (written | given).items() if fold(text) != NONE}
    figures = dict(given)
    for name in (name for name in FIGURES if name in whole):
        figure = FIGURES[name]
        old, new = figure.implies(written) if name in written else {}, figure.implies(whole)
        for other in old | new:
            is_renewed = (name in given or old != new) and written.get(other) in (None, old.get(other))
            was_taken_off = figure.fills_blanks and other in given and other not in whole
            if was_taken_off or (is_renewed and other not in given):
                figures[other] = new.get(other, NONE)
    return figures


def shortest_sheet(stats: Stats) -> Sheet:
    """The sheet that would give these stats, without what its class gives anyway."""
    sheet = sheet_of(stats)
    written = _given_figures(sheet)
    implied = (FIGURES[name].implies(written) for name in written if FIGURES[name].fills_blanks)
    needless = [other for figures in implied for other, text in figures.items() if written.get(other) == text]
    return replace(sheet, **dict.fromkeys(needless))


def sheet_of(stats: Stats) -> Sheet:
    """The sheet that would give these stats, at full health."""
    written: dict[str, Any] = {name: FIGURES[name].write(value) for name, value in _held_figures(stats).items()}
    return Sheet(**written, traits=stats.traits or None)


def changes_from(stats: Stats, whole: Sheet) -> Sheet:
    """What must be given to turn the stats into a whole sheet. A pool that keeps its size keeps its wounds."""
    old, new = _given_figures(sheet_of(stats)), _given_figures(whole)
    changes: dict[str, Any] = {name: None if text == old.get(name) else text for name, text in new.items()}
    changes |= dict.fromkeys(old.keys() - new.keys(), NONE)
    traits = whole.traits or ()
    return replace(whole, **changes, traits=None if traits == stats.traits else traits)


def used_in(system: str, stats: Stats) -> Stats:
    """The stats without the figures of other games, which a character keeps but has no use for here."""
    unused = {name: getattr(_BLANK, name) for name in _held_figures(stats) if name not in figures_in(system)}
    return replace(stats, **unused) if unused else stats


def shown(stats: Stats, system: str) -> list[str]:
    """Each figure that is set and that the system has a use for, and then counters and traits. Pools are left out."""
    figures = figures_in(system)
    held = _held_figures(stats)
    apart = (*POOLS, *_SHOWN_AS_COUNTERS)
    texts = [figures[name].show(held[name]) for name in held if name in figures and name not in apart]
    texts += stats.counters_in_words(name for name, _ in used_in(system, stats).counter_sizes)
    return [text for text in (*texts, ", ".join(stats.traits)) if text]


def differences(before: Stats, after: Stats) -> list[str]:
    """Each figure that differs, as `AC 4 → AC 5`."""
    pairs = [(_show(name, before), _show(name, after)) for name in FIGURES]
    pairs.append((", ".join(before.traits) or "no traits", ", ".join(after.traits) or "no traits"))
    return [f"{old} → {new}" for old, new in pairs if old != new]


def _show(name: str, stats: Stats) -> str:
    figure, value = FIGURES[name], getattr(stats, name)
    return f"no {figure.keyword}" if value in (None, ()) else figure.show(value)


def _rolled_figures(sheet: Sheet) -> list[str]:
    """Those that are worked out anew for each member of a group."""
    return [text for name, text in _given_figures(sheet).items() if isinstance(FIGURES[name], Number)]


def _given_figures(sheet: Sheet) -> dict[str, str]:
    return {name: text for name, text in sheet.given().items() if name in FIGURES}


def _held_figures(stats: Stats) -> dict[str, Any]:
    return {name: getattr(stats, name) for name in FIGURES if getattr(stats, name) != getattr(_BLANK, name)}
