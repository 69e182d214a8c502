"""Splitting JSON text into its records: one document, a list, several documents, or one on each line."""

import json
import re
from typing import Any

from rules.reading.labels import column_of
from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY
from rules.refusal import Refusal

# The guards are our own, since lenient JSON libraries invent data or change backslashes.
_DEEPEST = 40
_MOST_VALUES = 500_000  # the parser holds the GIL while it builds them
_MOST_IN_A_ROW = 50_000  # keys, texts and brackets, with no object ending among them

# Numbers stay text, as in a table's cells, so that none is too long or too odd to parse.
# The hook is Python, so that other threads get a turn after each object.
_DECODER = json.JSONDecoder(
    object_hook=lambda one: one, parse_int=str, parse_float=str, parse_constant=str, strict=False
)
_STRING_OR_BRACKET = re.compile(r'"[^"]*"?|[\[\]{}]')
_MAY_HAVE_TRAILING_COMMA = re.compile(r",\s*+[\]}]")
_STRING_OR_TRAILING_COMMA = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|,(?=\s*+[\]}])')
_FILLED = re.compile(r"\S")
_FILLED_LINE = re.compile(r"\S[^\n]*")


def split_records(text: str) -> list[tuple[str, Any]]:
    """Each record with its place in the file. A line that is not JSON has its refusal for a record."""
    if sum(map(text.count, ",[{")) > _MOST_VALUES:
        raise Refusal(f"That file has more than {_MOST_VALUES:,} values. Split it, and import each part.")
    if _MAY_HAVE_TRAILING_COMMA.search(text):
        text = _STRING_OR_TRAILING_COMMA.sub(lambda match: " " if match[0] == "," else match[0], text)
    if lines := _record_lines(text):
        return [(f"Line {number}", _read_line(line)) for number, line in lines.items()]
    _check_shape(text)
    documents: list[Any] = []
    position = 0
    while start := _FILLED.search(text, position):
        try:
            document, position = _DECODER.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise Refusal(f"That file is not valid JSON at {place}. Mend it there, or export it again.") from None
        documents.append(document)
        if len(documents) > MOST_BLOCKS:
            raise Refusal(TOO_MANY)
    return records_of(documents)


def records_of(documents: list[Any]) -> list[tuple[str, Any]]:
    """The records in parsed JSON or YAML, each with its place."""
    records = [record for document in documents for record in _unwrapped(document)]
    if len(records) > MOST_BLOCKS:
        raise Refusal(TOO_MANY)
    return [(f"Entry {number}", record) for number, record in enumerate(records, 1)]


def _record_lines(text: str) -> dict[int, str]:
    """The filled lines by number, if the file has a record on each. A few may be broken."""
    lines: dict[int, str] = {}
    number, position = 1, 0
    for match in _FILLED_LINE.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.start()
        lines[number] = match[0]
        if len(lines) > MOST_BLOCKS:
            return {}
    records = sum(line.startswith("{") and len(line.rstrip()) > 1 for line in lines.values())
    are_mostly_records = records > 1 and 2 * records > len(lines)
    return lines if are_mostly_records and not text.lstrip().startswith("[") else {}


def _read_line(line: str) -> Any:
    _check_shape(line)
    try:
        return _DECODER.decode(line.rstrip().removesuffix(","))
    except json.JSONDecodeError as error:
        return Refusal(f"It is not valid JSON at column {error.colno}. Mend it there, or export it again.")


def _check_shape(text: str) -> None:
    depth = in_a_row = 0
    for match in _STRING_OR_BRACKET.finditer(text.replace("\\\\", "").replace('\\"', "")):
        depth += (match[0] in "[{") - (match[0] in "]}")
        in_a_row = 0 if match[0] == "}" else in_a_row + 1
        if in_a_row > _MOST_IN_A_ROW:
            raise Refusal(f"That file has an entry with over {_MOST_IN_A_ROW:,} keys or texts. Keep only the foes.")
        if depth > _DEEPEST:
            raise Refusal(f"That file is nested more than {_DEEPEST} deep. Export the actors from Foundry again.")
        if depth < 0:
            return  # the parser stops here too


def _unwrapped(document: Any, depth: int = 0) -> list[Any]:
    """The records of a document. They may be in a list under some key, or each under its own name."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else [document]
    is_an_actor = document.keys() & {"system", "data"} and not isinstance(document.get("data"), list)
    has_figures = any(
        column.field != "name" or not (key.lower() == "name" or isinstance(value, dict | list))
        for key, value in document.items()
        if (column := column_of(key))
    )
    if is_an_actor or has_figures or depth > 1:
        return [document]
    lists = {key: value for key, value in document.items() if _is_a_list_of_objects(value)}
    if lists:
        return list(lists.get("actors") or max(lists.values(), key=len))
    objects = {key: value for key, value in document.items() if isinstance(value, dict)}
    if len(objects) == 1:
        [only] = objects.values()
        if not any(map(column_of, only)):  # a wrapper, as in {"monsters": {"Imp": …}}
            return _unwrapped(only, depth + 1)
    return [{"name": key} | value for key, value in objects.items()] or [document]


def _is_a_list_of_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)
