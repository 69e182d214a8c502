"""A message as plain data, and the one place where users' text is made safe to show."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

IN_A_ROW = 3  # the buttons that a phone shows without wrapping
WIDEST_ROW, MOST_ROWS = 5, 5  # the most that Discord allows
MENU_SIZE = 25  # the most choices that Discord allows
_LONGEST_MESSAGE = 1990
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]]|:(?=//)|^-", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    custom_id: str
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    chosen: bool = False
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Menu:
    prompt: str
    custom_id: str
    choices: Sequence[Choice]
    several: bool = False


Row: TypeAlias = Sequence[Button] | Menu


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes
    description: str | None = None


@dataclass(frozen=True, slots=True)
class Message:
    """What the bot says. `text` is Markdown. A message is private, and pings nobody, unless it says otherwise."""

    text: str
    rows: Sequence[Row] = ()
    public: bool = False
    pings: Sequence[int] = ()
    file: File | None = None


@dataclass(frozen=True, slots=True)
class Board:
    """Public blocks of Markdown, framed in `colour` if there is one."""

    blocks: Sequence[str]
    rows: Sequence[Row] = ()
    colour: int | None = None
    pings: Sequence[int] = ()
    call: str = ""  # the line above them that pings, which is all that a locked phone shows


@dataclass(frozen=True, slots=True)
class FormField:
    """One thing that a form asks for. It fills the use case's argument `name`."""

    name: str
    label: str
    value: str = ""
    example: str = ""
    longest: int = 4000
    large: bool = False
    required: bool = True
    choices: Sequence[Choice] = ()  # with these it is a menu
    several: bool = True  # of its choices may be picked
    takes_a_file: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    custom_id: str
    fields: Sequence[FormField]


def escape(text: str) -> str:
    """Plain text that Discord shows as it is: no formatting, no link, no mention."""
    return _MARKUP.sub(lambda mark: f"\\{mark[0]}", text).replace("@", "@\u200b")


def plain(*lines: str) -> Message:
    return Message(escape("\n".join(lines)))


def aside(text: str) -> str:
    """Markdown that matters less, for a board. Not every client draws small print inside an embed."""
    return f"*{text}*"


def sums_unbroken(text: str) -> str:
    """The text with each total tied to its sum, so that a phone never wraps it onto a line of its own."""
    return re.sub(r"(?<=\d) = (?=-?\d)", "\u00a0=\u00a0", text)


def joined(first: Message | None, second: Message | None) -> Message | None:
    """One private message in place of two, with the second's controls. Either may be missing."""
    if first and second:
        return Message(f"{first.text}\n{second.text}", second.rows)
    return first or second


def with_what_was_typed(refusal: Message, typed: Sequence[str]) -> Message:
    """The refusal of a form, or of some of its lines, followed by those texts.

    A form closes as it is sent, so its refusal gives back what was in it, ready to copy.
    """
    blocks = [f"```\n{text}\n```" for text in typed]
    text = "\n".join([refusal.text, "What you typed:", *blocks])
    if len(text) < _LONGEST_MESSAGE and not any("```" in one or "\n\n" in one for one in typed):
        return replace(refusal, text=text)
    file = File("typed.txt", "\n\n".join(typed).encode(errors="replace"))
    return replace(refusal, text=f"{refusal.text}\nWhat you typed is attached.", file=file)


def in_rows(buttons: Sequence[Button], width: int = IN_A_ROW) -> list[Row]:
    """Deal buttons out into rows."""
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def in_menus(choices: Sequence[Choice], custom_id: Callable[[int], str]) -> list[Row]:
    """Deal choices out into menus, each named for its first and last. `custom_id` is given the menu's number."""
    pages = [choices[start : start + MENU_SIZE] for start in range(0, len(choices), MENU_SIZE)]
    return [Menu(f"{page[0].label} to {page[-1].label}", custom_id(row), page) for row, page in enumerate(pages)]


def mentions(members: Iterable[int]) -> str:
    return " ".join(f"<@{member}>" for member in members)


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def undotted(text: str) -> str:
    """The first part of a dotted text.

    A phone may send the label of an autocomplete choice, `melee · d6`, in place of its value.
    """
    return text.split(" · ")[0]


def size_of(lines: Sequence[str]) -> int:
    return sum(map(len, lines)) + len(lines)


def fitted(lines: Sequence[str], room: int) -> list[str]:
    """As many of the lines as fit, and then a count of the rest."""
    if size_of(lines) <= room:
        return list(lines)
    kept: list[str] = []
    room -= len("… and 9999 more\n")
    for line in lines:
        if (room := room - len(line) - 1) < 0:
            break
        kept.append(line)
    return [*kept, f"… and {len(lines) - len(kept)} more"] if kept else []


def file_name(*parts: str, suffix: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", " ".join(parts).lower())) + suffix
