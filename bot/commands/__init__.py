"""Slash commands. Each only reads its options and names a use case."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.commands import campaign, gms, players, preparation, reports
from bot.dispatcher import APOLOGY
from bot.publish.answer import Answer
from bot.views.message import plain

log = logging.getLogger(__name__)

_COMPARED = ("name", "description", "type", "required", "autocomplete", "value", "contexts", "integration_types")


class Commands(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for module in (players, reports, gms, campaign, preparation):
            for command in vars(module).values():
                if isinstance(command, app_commands.Command | app_commands.Group) and command.parent is None:
                    self.add_command(command)

    async def register(self) -> None:
        """Tell Discord of the commands if they differ from those that it has."""
        assert self.client.application_id
        known = await self.client.http.get_global_commands(self.client.application_id)
        ours = [command.to_dict(self) for command in self.get_commands()]
        if {one["name"]: _outline(one) for one in known} != {one["name"]: _outline(one) for one in ours}:
            await self.sync()
            log.info("Registered %d commands", len(ours))

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before it reaches the dispatcher, such as a command that Discord still lists."""
        log.error("A command could not be read", exc_info=error)
        if interaction.type is not discord.InteractionType.autocomplete:
            await Answer(interaction).say(plain(APOLOGY))


def _outline(command: Any) -> dict[str, Any]:
    """Discord adds fields to a command and leaves out empty ones, so only those that we set are compared."""
    nested = {key: [_outline(one) for one in command.get(key) or ()] for key in ("options", "choices")}
    return {key: command.get(key) or None for key in _COMPARED} | nested
