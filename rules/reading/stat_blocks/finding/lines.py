"""The lines of a text as they were meant: without Markdown or typographers' marks, and with wrapped ones joined."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules.reading.labels import LABEL, UNFINISHED, WORN, field_in_text
from rules.reading.stat_blocks.finding.fifth_edition import carries_on_an_action
from rules.words import DASHES

LONGEST_LINE = 1000  # the rest is dropped, since no stat line comes near it

_PLAIN = str.maketrans(
    dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys(DASHES, "-")
    | dict.fromkeys("‘’′", "'")  # noqa: RUF001
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u00ad\u200b\ufeff\\`", "")
    | {"⁄": "/", "ﬁ": "fi", "ﬂ": "fl"}  # noqa: RUF001
)
_UNUSUAL = re.compile(f"[{re.escape(''.join(map(chr, _PLAIN)))}]+")  # finding these is quicker than translating all
# Each alternative of these opens with a plain character, which lets the search skip ahead.
_ASTERISKS = r"\*(?<!\d\*)\**|\*\**(?!\d)"  # emphasis, or a count of special abilities; not the one in 2d6*10
_UNDERSCORES = r"_(?<![^\W_]_)_*|__*(?![^\W_])"  # emphasis; not the one in hit_dice
_TAG = r"</?\w{1,9} ?/?>|\{[^{}]{0,9}\}|\{\{[\w,]*|\}\}|::(?: |$)"  # <br>, {.stat}, and Homebrewery's marks
_MARKUP = re.compile(f"{_ASTERISKS}|{_UNDERSCORES}|{_TAG}")
_FENCE = re.compile(r"(?:```|~~~)(?:[a-z][a-z-]{0,30})? ?")
_BULLET = re.compile(r"^[ >]*(?:[-•·] +)?")
_OPEN_END = re.compile(r"(?:[,/+(\[×:]|\b(?:or|and|to|on|vs\.?|per|x))$")
_GOES_ON = re.compile(r"[a-z(\[+×/,]|-?\d|M\.D\.(?!C)|[A-Z]\d+\b")  # bite, + poison, 1d6, M.D., F2
_SOME_FOES = re.compile(r"\d+x? [A-Z][a-z]{2}")  # 3 Rats
_STAT_OR_HEADING = re.compile(r"#(?!A)|[\w%][\w .%/#()'-]{0,30}:")  # `Morale:` or `# Imp`, but not #AT
_SIDE_BY_SIDE = re.compile(r"^((Armou?r Class|AC):.{1,80}  )\2:", re.MULTILINE)  # AC: 4     AC: 7
_ARMOR_WITHOUT_FIGURES = re.compile(r"(?:body )?armou?r:\D*", re.IGNORECASE)
_LONGEST_LABEL = 24


class TextLine(NamedTuple):
    number: int
    text: str
    starts_paragraph: bool


def lines_of(text: str) -> Iterator[TextLine]:
    """The filled lines, each with the number of the line on which it starts."""
    held: TextLine | None = None
    after_a_gap = True
    for number, raw in enumerate(_one_column(text).splitlines(), 1):
        line = _bare(raw)
        if not line:
            after_a_gap = True
            continue
        if held and not after_a_gap and len(held.text) < LONGEST_LINE and _is_wrapped(held.text, line):
            held = held._replace(text=f"{held.text} {line}")
        else:
            if held:
                yield held
            held = TextLine(number, line, after_a_gap)
        after_a_gap = False
    if held:
        yield held


def _bare(line: str) -> str:
    """The line without its markup and its bullet. Nothing is left of a code fence."""
    if not line or _FENCE.fullmatch(line):
        return ""
    return _BULLET.sub("", without_markup(line[:LONGEST_LINE])).rstrip()


def _one_column(text: str) -> str:
    """Put two blocks that are printed side by side one after the other."""
    if not _SIDE_BY_SIDE.search(text):
        return text
    paragraphs = []
    for paragraph in re.split(r"\n[ \t\r]*\n", text):
        if match := _SIDE_BY_SIDE.search(paragraph):
            lines, cut = paragraph.splitlines(), len(match[1])
            paragraphs += ["\n".join(line[:cut] for line in lines), "\n".join(line[cut:] for line in lines)]
        else:
            paragraphs.append(paragraph)
    return "\n\n".join(paragraphs)


def without_markup(text: str) -> str:
    text = _UNUSUAL.sub(lambda match: match[0].translate(_PLAIN), text)
    return _MARKUP.sub("", text)


def _is_wrapped(first: str, second: str) -> bool:
    """Whether the second line carries on the first."""
    if "|" in first or "|" in second or first.startswith(("# ", "##")):
        return False
    if second.startswith(("A.R", "AR:", "AR ")) and _ARMOR_WITHOUT_FIGURES.fullmatch(first):
        return True
    if carries_on_an_action(first, second):
        return True
    tail = first[-_LONGEST_LABEL:]
    if _STAT_OR_HEADING.match(second):
        return _splits_a_label(tail, second[:_LONGEST_LABEL])
    if not re.search(r"[\d:]", first):
        return _awaits_a_value(first)  # or else a name, which its figures may follow in lower case
    has_open_bracket = first.count("(") > first.count(")") or first.count("[") > first.count("]")
    if has_open_bracket or _OPEN_END.search(tail) or _ends_with_a_label(tail):
        return True
    return bool(_GOES_ON.match(second)) and not _SOME_FOES.match(second)


def _splits_a_label(tail: str, head: str) -> bool:
    """Whether a label runs from the end of one line into the next, as in `Hit` and `Dice:`."""
    last_word = tail.rpartition(" ")[2]
    if last_word.lower().strip(".") not in UNFINISHED:
        return False
    return any(label.start() < len(tail) < label.end("title") for label in LABEL.finditer(f"{tail} {head}"))


def _ends_with_a_label(text: str) -> bool:
    """Whether a list ends with a label that has no value yet. Without the comma it is a unit, as in `2D6 S.D.C.`"""
    _, comma, last = text.replace(";", ",").rpartition(", ")
    return bool(comma) and _awaits_a_value(last)


def _awaits_a_value(text: str) -> bool:
    """Whether the text is only a label. `Armor` is none without its colon."""
    label = LABEL.fullmatch(text)
    return label is not None and (bool(label["colon"]) or field_in_text(label["title"]) != WORN)
