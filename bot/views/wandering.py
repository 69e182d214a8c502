"""Wandering tables and their rolls, as private messages."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.records import TableEntry
from bot.views.controls import Stamps, choose, press
from bot.views.message import MENU_SIZE, Button, Choice, Form, FormField, Menu, Message, Row, dotted, escape
from rules.wandering.table import LONGEST_TABLE_NAME
from rules.wandering.table import Row as TableRow
from rules.words import counted, quoted

_EXAMPLE = "1. Mire Imp (2d4)\n2-4: 1d6 marsh cats\n5-6: A bell rings, far off"


@dataclass(frozen=True, slots=True)
class Step:
    """The roll of one table."""

    table: str
    result: int
    row: TableRow


@dataclass(slots=True)
class Rolled:
    """What came of rolling a table, and any that its row led on to."""

    steps: list[Step] = field(default_factory=list)
    foes: list[str] = field(default_factory=list)  # in words
    line: str = ""  # the same, as /add reads it
    remarks: list[str] = field(default_factory=list)


def table_key(name: str) -> str:
    """What stands for a table in a button, where its name would not fit."""
    return hashlib.blake2b(name.casefold().encode(), digest_size=6).hexdigest()


def wandering_button(stamps: Stamps) -> Button:
    return Button("Wandering", press("wander", stamps.campaign))


def table_form(custom_id: str, name: str) -> Form:
    fields = [
        FormField("name", "Name", name, "Crypt", LONGEST_TABLE_NAME),
        FormField("pasted", "Table", example=_EXAMPLE, large=True),
    ]
    return Form("Wandering monsters", custom_id, fields)


def table_line(table: TableEntry) -> str:
    return dotted(f"**{escape(table.name)}**", escape(table.die), counted(table.size, "row"))


def figures_not_used(example: str) -> str:
    return f"Figures in a row, such as {quoted(example)}, are not used. /bestiary save keeps a foe's figures."


def roll_message(rolled: Rolled, meeting: Sequence[str], buttons: Sequence[Button], others: Menu) -> Message:
    lines = [_step_line(step) for step in rolled.steps]
    if rolled.foes:
        lines.append(f"### {escape(', '.join(rolled.foes))}")
    lines += map(escape, meeting)
    lines += (f"-# {escape(remark)}" for remark in rolled.remarks)
    rows: list[Row] = [buttons[:-1], buttons[-1:]] if len(buttons) > 3 else [buttons]
    return Message("\n".join(lines), [*rows, others])


def _step_line(step: Step) -> str:
    row = step.row
    text = f"{row.text} ({row.number})" if row.number else row.text
    return f"**{escape(step.table)}** · {step.result}: {escape(text)}"


def menu_of_tables(stamps: Stamps, tables: Sequence[TableEntry]) -> Menu:
    choices = [Choice(one.name, table_key(one.name), remark=one.die) for one in tables[:MENU_SIZE]]
    return Menu("Roll another table", choose("wander", stamps.campaign, "key", 0), choices)
