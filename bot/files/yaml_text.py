"""Finding the YAML in a text, such as an Obsidian note, and parsing it in bounded time."""

import re
from typing import Any

import yaml

from rules.reading.stat_blocks.block import MOST_BLOCKS, TOO_MANY
from rules.reading.stat_blocks.text import looks_like_blocks
from rules.refusal import Refusal

LONGEST_YAML = 1_000_000  # characters, with every alias written out
_MOST_VALUES = 50_000
_MOST_GROWTH = 10  # times its length, by aliases
_DEEPEST = 40
_START_OF_A_NOTE = 10_000  # characters
_TOO_MUCH = f"That YAML is over {LONGEST_YAML:,} characters or {_MOST_VALUES:,} values. Import it in parts."

# It builds only lists, dictionaries and text, whatever the tags say. So `1-1` and `010` stay as they were written.
_LOADER = yaml.CBaseLoader
STATBLOCK_FENCE = re.compile(r"^(?:```|~~~)statblock *\r?\n", re.MULTILINE)
_END_OF_A_FENCE = re.compile(r"```|^~~~", re.MULTILINE)
_FRONT_MATTER = re.compile(r"---\r?\n(.{0,50000}?)^--- *\r?$", re.MULTILINE | re.DOTALL)
_ACTIONS = re.compile(r'^ {0,9}"?actions"?:\s{1,40}(?:- {1,9}(?:"?name"?:|\[)|\[\{)', re.MULTILINE)
_FIGURE = re.compile(r'^"?(?:ac|hp|hd|armor_class|hit_points)"?:', re.MULTILINE | re.IGNORECASE)


def split_yaml(filename: str, text: str) -> tuple[list[str], str]:
    """The pieces of YAML that hold foes, and the text around them."""
    front = _FRONT_MATTER.match(text)
    before, *fences = STATBLOCK_FENCE.split(text, maxsplit=MOST_BLOCKS + 1)
    if len(fences) > MOST_BLOCKS:
        raise Refusal(TOO_MANY)
    if fences:
        pieces = []
        around = [before[front.end() :] if front else before]
        for fence in fences:
            inside, *after = _END_OF_A_FENCE.split(fence, maxsplit=1)
            pieces.append(inside)
            around.append("".join(after))
        if front and _FIGURE.search(front[1]):
            pieces.append(front[1])
        return pieces, "\n".join(around)
    if filename.lower().endswith((".yaml", ".yml")):
        return [text], ""
    if front:
        body = text[front.end() :]
        is_the_only_block = _FIGURE.search(front[1]) and not looks_like_blocks(body[:_START_OF_A_NOTE])
        if is_the_only_block or _ACTIONS.search(front[1]):
            return [front[1]], body
    return ([text], "") if _ACTIONS.search(text[:_START_OF_A_NOTE]) else ([], text)


def load_yaml(pieces: list[str]) -> list[Any]:
    """The documents of all the pieces. A piece that is not YAML has its refusal for a document."""
    length = sum(map(len, pieces))
    if length > LONGEST_YAML:
        raise Refusal(_TOO_MUCH)
    documents: list[Any] = []
    values = 0
    for piece in pieces:
        try:
            values += _count_values(piece)
            if values > _MOST_VALUES:
                raise Refusal(_TOO_MUCH)
            documents += [one for one in yaml.load_all(piece, _LOADER) if one]
        except (yaml.YAMLError, UnicodeError) as error:
            mark = getattr(error, "problem_mark", None)
            place = f" at its line {mark.line + 1}" if mark else ""
            documents.append(Refusal(f"It is not valid YAML{place}. Check its indents and quotes."))
    return documents


def _count_values(piece: str) -> int:
    """How many values it has with its aliases written out. Refuses what would be slow to build or to read."""
    values = characters = 0
    anchored: dict[str | None, tuple[int, int]] = {}  # the values and characters of each
    unclosed: list[tuple[str | None, int, int]] = []  # each one's anchor, and the counts at its start
    for event in yaml.parse(piece, _LOADER):
        more_values, more_characters = 1, 0
        if isinstance(event, yaml.AliasEvent):
            more_values, more_characters = anchored.get(event.anchor, (1, 0))
        elif isinstance(event, yaml.ScalarEvent):
            more_characters = len(event.value)
            anchored[event.anchor] = (1, more_characters)
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values, characters))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, characters_before = unclosed.pop()
            anchored[anchor] = (values - values_before, characters - characters_before)
            continue
        values += more_values
        characters += more_characters
        if len(unclosed) > _DEEPEST:
            raise Refusal(f"That YAML is nested more than {_DEEPEST} deep. Keep only the foes.")
        if values > _MOST_VALUES or characters > LONGEST_YAML:
            raise Refusal(_TOO_MUCH)
        if values + characters > _MOST_GROWTH * (len(piece) + 1):
            raise Refusal(f"That YAML's aliases make it over {_MOST_GROWTH} times as long. Write them out.")
    return values
