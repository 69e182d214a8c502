"""Reading the records of JSON or YAML: monsters, or the actors of Foundry VTT."""

from typing import Any

from bot.files.actions import ACTION_KEYS, actions_in, add_actions
from bot.files.foundry import actor_of, is_actor
from bot.files.reading import Found, Tally
from rules.reading.keywords import Vocabulary
from rules.reading.labels import Column, column_of
from rules.reading.stat_blocks.block import LONGEST_CELL, Block
from rules.reading.stat_blocks.finding.lines import without_markup
from rules.reading.stat_blocks.foes import drop_other_meanings
from rules.refusal import Refusal
from rules.words import keyword, listed, quoted

_MOST_ACTIONS = 8000  # in a file
_MOST_KEYS = 200  # of one monster
_MOST_ALTERNATIVES = 5
_MOST_ANCESTORS = 10
_NESTED_FIELDS = ("ac", "hp")
_INNER_KEYS = ("max", "maximum", "value", "ac", "average", "formula", "special")  # the first that is given counts
_OTHER_TITLES = {"initiativemodifier": "Initiative", "maxhp": "HP"}


def read_records(records: list[tuple[str, Any]], language: str, vocabulary: Vocabulary, tally: Tally) -> None:
    """Tally a block for each record. `language` is JSON or YAML."""
    records = [(place, _flattened(record)) for place, record in records]
    _check_file([record for _, record in records], language)
    ignored: list[str] = []
    # Foundry's .db files are journals: a later line with the same id replaces or deletes an earlier one.
    latest = {_id(record): place for place, record in records if place.startswith("Line")}
    for place, record in records:
        if isinstance(record, dict) and record.keys() & {"$$deleted", "$$indexCreated"}:
            continue
        with tally.entry(place):
            if isinstance(record, Refusal):
                raise record
            newer = latest.get(_id(record), place)
            if _id(record) and newer != place:
                raise Refusal(f"It is replaced or deleted by {newer.lower()}, which has the same id.")
            if is_actor(record):
                tally.keep(actor_of(record, place, vocabulary, tally))
            else:
                block = _monster_of(record, place, vocabulary)
                tally.keep(Found(block))
                ignored += block.unused
    if ignored:
        tally.note(f"Keys and actions that were ignored: {listed(map(quoted, dict.fromkeys(ignored)))}.")


def _check_file(records: list[Any], language: str) -> None:
    """Refuse a file with no foe in it, or with too many actions."""
    if records and not any(is_actor(record) or len(_cells(record)) > 1 for record in records):
        faults = [record for record in records if isinstance(record, Refusal)]
        if faults and language == "YAML":
            raise faults[0]
        advice = "Give each a name, and figures such as ac or hit dice."
        raise Refusal(f"That {language} holds no actors or monsters. {advice}")
    if sum(len(actions_in(record)) for record in records) > _MOST_ACTIONS:
        raise Refusal(f"That file has more than {_MOST_ACTIONS:,} actions. Split it, and import each part.")


def _flattened(record: Any, depth: int = 0) -> Any:
    """The record with the keys of its `stats`, and those that it takes from another by YAML's `<<`."""
    if not isinstance(record, dict):
        return record
    if len(record) > _MOST_KEYS:
        return Refusal(f"It has more than {_MOST_KEYS} keys. Keep those of a stat block.")
    own = dict(record)
    inherited = own.pop("<<", []) if depth < _MOST_ANCESTORS else []
    for parent in inherited if isinstance(inherited, list) else [inherited]:
        base = _flattened(parent, depth + 1)
        own = base | own if isinstance(base, dict) else own
    if isinstance(own.get("stats"), dict):
        own |= own.pop("stats")
    return own


def _monster_of(record: Any, place: str, vocabulary: Vocabulary) -> Block:
    cells = _cells(record)
    if len(cells) < 2:
        raise Refusal("It is not an actor or a monster. Give it a name and a figure.")
    actions = actions_in(record)
    read = {key for key in record if (column := _column(key)) and column.field in cells}
    unread = [key for key, value in record.items() if value and key not in read]
    unused = [key for key in unread if not (actions and keyword(key) in ACTION_KEYS)]
    block = Block(cells.pop("name", ""), place, cells, unused=unused)
    drop_other_meanings([block], vocabulary)
    add_actions(block, actions)
    return block


def _cells(record: Any) -> dict[str, str]:
    """The text under each key that means something."""
    if not isinstance(record, dict):
        return {}
    found = []
    for key, value in record.items():
        column = _column(key)
        text = _as_text(column.field, value) if column else None
        if column and text is not None:
            found.append((column, without_markup(text[:LONGEST_CELL])))
    # The most exact key comes last, and wins.
    return {column.field: text for column, text in sorted(found, reverse=True)}


def _as_text(field: str, value: Any) -> str | None:
    """A value as a cell would hold it. Only damage, AC and HP may be lists or objects."""
    if isinstance(value, str):
        return value
    if field == "damage" and isinstance(value, list):
        return ", ".join(one for one in value if isinstance(one, str))
    if field in _NESTED_FIELDS and value:
        alternatives = value[:_MOST_ALTERNATIVES] if isinstance(value, list) else [value]
        return " or ".join(map(_nested_figure, alternatives))
    return None


def _column(key: str) -> Column | None:
    return column_of(key) or column_of(_OTHER_TITLES.get(key.lower().replace("_", ""), ""))


def _nested_figure(value: Any) -> str:
    """The 13 of `{"Value": 13}`. Any other shape gives text that is reported as no figure."""
    if isinstance(value, dict):
        inner = {key.lower(): one for key, one in value.items()}
        value = next(filter(None, map(inner.get, _INNER_KEYS)), None)
    return value if isinstance(value, str) else "(nested)"


def _id(record: Any) -> str:
    found = record.get("_id") if isinstance(record, dict) else None
    return found if isinstance(found, str) else ""
