"""Cutting one line into its labels and their values: `AC 2, HD 1, hp 4, 3` or `Save: F3   Morale: +1`."""

import re
from itertools import islice
from typing import NamedTuple

from rules.reading.stat_blocks.labels import CORE, LABEL, UNUSED, field_in_text

_A_VALUE = re.compile(r"[ \t]*(?:[-+(\[½¼]? ?\d|[½¼]|[A-Z]{1,2} ?\d|N[HM]\b)")
_ANY_LABEL = re.compile(r"[\w%][\w .%/()'-]{0,30}:")
# `The young have AC 1, HD 1` describes, where `The cave has 3 wolves (AC 2, HD 2)` names.
_SENTENCE = re.compile(r"\b(ha(s|ve)|is|are|with)\b[^.:(]*$")
_LONGEST_NAME_AND_VERB = 80
# A line with none of these is prose. Looking for them is much quicker than looking for every label.
_CUE_WORD = (
    r"(?:ac|hd|hp|ml|xp|sv|dmg|m\.?d\.?c|s\.?d\.?c|body|class|dice|points|throws|save|morale|damage|attacks|thac0)\b"
)
_CUE = re.compile(rf"{_CUE_WORD}\W{{0,4}}[a-z]{{0,2}} ?[\d½¼]")
_PLAIN_CUE = re.compile(rf"\W*(?:hit |armou?r |saving )?{_CUE_WORD}|[^:=\t]*+[:=\t]")
_MOST_LABELS = 40  # on one line


class Field(NamedTuple):
    field: str
    label: str
    value: str


def fields_of(line: str) -> tuple[str, list[Field]]:
    """What stands before the first label, and each label with its value. Prose has no fields."""
    if not (_PLAIN_CUE.match(line.lower()) or _CUE.search(line.lower())):
        return line, []
    labels = _labels(line)
    start = labels[0].start() if labels else len(line)
    front = line[:start].strip()
    ends = [label.start() for label in labels[1:]] + [len(line)]
    fields = [
        Field(field_in_text(label[1]), label[1], _trimmed(line[label.end() : end]))
        for label, end in zip(labels, ends, strict=False)
    ]
    named = {one.field for one in fields} - {UNUSED}
    if _SENTENCE.search(front[-_LONGEST_NAME_AND_VERB:]) and not _ANY_LABEL.match(line):
        return line, []
    if front and not (named & CORE and (len(named) > 1 or front.endswith(":"))):
        other = _ANY_LABEL.match(line)
        if other is None:
            return line, []
        with_colons = [
            one for one, label in zip(fields, labels, strict=True) if label[2] and label.start() >= other.end()
        ]
        return "", [Field(UNUSED, other[0][:-1], line[other.end() : start]), *with_colons]
    return front, fields


def _labels(line: str) -> list[re.Match[str]]:
    """Those outside the brackets of a value. One with no colon needs something like a value after it."""
    found: list[re.Match[str]] = []
    depth, position, outermost = 0, 0, 0
    for label in islice(LABEL.finditer(line), _MOST_LABELS):
        between = line[position : label.start()]
        depth, position = depth + between.count("(") - between.count(")"), label.start()
        if (not found or depth <= outermost) and (label[2] or _stands_without_colon(line, label, found)):
            outermost = outermost if found else depth
            found.append(label)
    return found


def _stands_without_colon(line: str, label: re.Match[str], earlier: list[re.Match[str]]) -> bool:
    word, before = label[1], line[: label.start()].rstrip()
    is_set_off = not before or before[-1] in ",;:([."
    if word.upper() == "D":  # it also begins saving throws, as in D12 W13
        return word == "D" and is_set_off and bool(earlier) and line[label.end() :].startswith(" ")
    if earlier and field_in_text(earlier[-1][1]) == "mdc" and field_in_text(word) == "mdc":
        return False  # M.D.C.: Main Body 80
    if earlier and field_in_text(earlier[-1][1]) in ("bonuses", "note"):
        return False
    is_abbreviation = word.isupper() or word in ("hp", "Dmg", "Att", "Atk")
    if not _A_VALUE.match(line, label.end()):
        return is_set_off and (is_abbreviation or line[label.end() :].startswith("\t")) and word[0] != "h"
    if word[-1] == "." and before[-1:].isdigit():
        return False  # 2D6 S.D.C. 3 times
    return is_abbreviation or is_set_off or (bool(earlier) and word[0].isupper())


def _trimmed(value: str) -> str:
    """Without the marks between one field and the next, or the bracket that closes a whole block."""
    value = value.strip(' \t,;"')
    if value.count("]") > value.count("["):
        value = value.rpartition("]")[0]
    surplus = value.count(")") - value.count("(")
    if surplus > 0:
        depth = 0
        for index, character in enumerate(value):
            depth += (character == "(") - (character == ")")
            if depth < 0:
                return value[:index].strip(" ,;")
    return value
