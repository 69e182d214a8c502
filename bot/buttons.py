"""Buttons and menus. Each names a use case in its custom id, so nothing about it is kept in memory."""

from functools import cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter, ValidationError

from bot.desk import desk_of
from bot.play.request import VERBS, Outcome, Request, UseCase
from bot.play.scene import Scene
from bot.views.controls import read_press
from rules.refusal import Refusal


async def pressed(interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    verb, stamp, texts = read_press(data["custom_id"], data.get("values", []))
    try:
        arguments = {name: _reader(VERBS[verb], name).validate_python(text) for name, text in texts.items()}
        request = Request(VERBS[verb], arguments, stamp)
    except (KeyError, ValidationError):
        request = Request(_unknown)
    await desk_of(interaction).serve(interaction, request)


@cache
def _reader(use_case: UseCase, argument: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(use_case)[argument])


async def _unknown(scene: Scene) -> Outcome:
    raise Refusal("I do not know that button. /status posts a fresh board.")
