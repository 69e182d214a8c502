"""Messages and boards as the arguments of discord.py's send and edit calls."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.views.message import Board, File, Menu, Message, Row

_PAGE = 2000
_MOST_PAGES = 3


def pages(message: Message) -> list[Message]:
    """Text that outgrows a message goes on in the next. Past a few of them, it is attached as a file."""
    texts = [""]
    for line in message.text.splitlines():
        for start in range(0, len(line), _PAGE - 1):
            part = line[start : start + _PAGE - 1]
            if len(texts[-1]) + len(part) >= _PAGE:
                texts.append("")
            texts[-1] += f"{part}\n"
    first, *rest = (text.rstrip() for text in texts)
    if len(texts) > _MOST_PAGES and not message.file:
        whole = re.sub(r"\\(.)|\*\*|^-# |\u200b", r"\1", message.text, flags=re.MULTILINE)
        return [replace(message, text=first, file=File("all.txt", whole.encode()))]
    return [replace(message, text=first), *(Message(text, public=message.public) for text in rest)]


def arguments(message: Message | Board) -> dict[str, Any]:
    users = [discord.Object(member) for member in message.pings]
    allowed = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    if isinstance(message, Board):
        return {"view": _layout(message), "allowed_mentions": allowed}
    given: dict[str, Any] = {"content": message.text or None, "allowed_mentions": allowed}
    if message.rows:
        given["view"] = view = ui.View(timeout=None)
        for number, row in enumerate(message.rows):
            for item in _items(row):
                item.row = number
                view.add_item(item)
        view.stop()
    if file := message.file:
        given["file"] = discord.File(io.BytesIO(file.data), file.name, description=file.description)
    return given


def _layout(board: Board) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    blocks: list[ui.Item[Any]] = []
    for block in board.blocks:
        blocks += [ui.Separator(), ui.TextDisplay(block)] if blocks else [ui.TextDisplay(block)]
    for item in [ui.Container(*blocks, accent_colour=board.colour)] if board.colour else blocks:
        view.add_item(item)
    for row in board.rows:
        view.add_item(ui.ActionRow(*_items(row)))
    # Presses are routed by their custom id. A stopped view is not kept in discord.py's view store.
    view.stop()
    return view


def _items(row: Row) -> Sequence[ui.Item[Any]]:
    if isinstance(row, Menu):
        options = [
            discord.SelectOption(label=one.label, value=one.value, default=one.chosen, description=one.remark or None)
            for one in row.choices
        ]
        least, most = (0, len(options)) if row.several else (1, 1)
        return [
            ui.Select(
                custom_id=row.custom_id, placeholder=row.prompt, options=options, min_values=least, max_values=most
            )
        ]
    return [ui.Button(label=one.label, custom_id=one.custom_id, style=discord.ButtonStyle[one.style]) for one in row]
