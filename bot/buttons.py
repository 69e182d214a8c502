"""Buttons and menus. Each names a use case in its custom id, so nothing about it is kept in memory."""

from functools import cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter, ValidationError

from bot.dispatcher import dispatcher_of
from bot.requests.context import Context
from bot.requests.request import VERBS, Outcome, Request, UseCase
from bot.views.controls import ONCE, read_press
from rules.refusal import Refusal


async def pressed(interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    await dispatcher_of(interaction).serve(interaction, request_of(data["custom_id"], data.get("values", [])))


def request_of(custom_id: str, picked: list[str]) -> Request:
    verb, stamp, texts = read_press(custom_id, picked)
    try:
        arguments = {name: _reader(VERBS[verb], name).validate_python(text) for name, text in texts.items()}
        return Request(VERBS[verb], arguments, stamp.removesuffix(ONCE), answers_a_question=stamp.endswith(ONCE))
    except (KeyError, ValidationError):
        return Request(_unknown)


@cache
def _reader(use_case: UseCase, argument: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(use_case)[argument])


async def _unknown(context: Context) -> Outcome:
    raise Refusal("I do not know that button. /status posts a fresh board.")
