"""Buttons, menus and forms. Each names a use case in its custom id, so nothing about it is kept in memory."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter

from bot.discord_internals import attachment
from bot.dispatcher import dispatcher_of, upload
from bot.play.fight import rulings  # noqa: F401 (only buttons lead to it, and importing it registers their verbs)
from bot.requests.context import Context
from bot.requests.request import BETWEEN_PICKS, VERBS, Outcome, Request, Upload, UseCase
from bot.views.controls import KEPT, ONCE, read_press
from rules.refusal import Refusal

_FILE_FIELD = discord.ComponentType.file_upload.value


async def pressed(interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    await dispatcher_of(interaction).serve(interaction, request_of(data["custom_id"], data.get("values", [])))


async def submitted(interaction: discord.Interaction) -> None:
    data: Any = interaction.data
    fields = [part["component"] for part in data["components"] if "component" in part]
    typed = {field["custom_id"]: field["value"] for field in fields if field.get("value")}
    menus = (field for field in fields if field["type"] != _FILE_FIELD)
    picked = {field["custom_id"]: BETWEEN_PICKS.join(field["values"]) for field in menus if field.get("values")}
    request = request_of(data["custom_id"], [], typed | picked)
    arguments = request.arguments | _uploads(interaction, fields)
    request = replace(request, arguments=arguments, form=data["custom_id"], typed=typed)
    await dispatcher_of(interaction).serve(interaction, request)


def _uploads(interaction: discord.Interaction, fields: list[Any]) -> dict[str, Upload]:
    """The file in each of a form's fields that has one."""
    data: Any = interaction.data
    return {
        field["custom_id"]: upload(attachment(interaction, data["resolved"]["attachments"][field["values"][0]]))
        for field in fields
        if field["type"] == _FILE_FIELD and field.get("values")
    }


def request_of(custom_id: str, picked: list[str], fields: Mapping[str, str] | None = None) -> Request:
    verb, stamp, texts = read_press(custom_id, picked)
    texts |= fields or {}
    try:
        earlier = int(texts.pop(KEPT, 0))
        arguments = {name: _reader(VERBS[verb], name).validate_python(text) for name, text in texts.items()}
        is_an_answer = stamp.endswith(ONCE)
        return Request(VERBS[verb], arguments, stamp.removesuffix(ONCE), is_an_answer, goes_on_with=earlier)
    except (KeyError, ValueError):
        return Request(_unknown)


@cache
def _reader(use_case: UseCase, argument: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(use_case)[argument])


async def _unknown(context: Context, **uploads: Upload) -> Outcome:
    raise Refusal("I do not know that button. /status posts a fresh board.")
