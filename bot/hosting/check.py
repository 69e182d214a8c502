"""`turncaller check` and `turncaller health`. Neither changes anything, so both are safe beside a running bot."""

from collections.abc import Callable

import discord

from bot.config import Config
from bot.hosting import CannotRun
from bot.hosting.connection import ENDPOINT_SET, failures_explained, invite_link, token_of
from bot.hosting.database_file import warning_about_storage
from bot.hosting.loop import run_to_end
from bot.hosting.run import HEARTBEAT
from bot.store import UnusableDatabase, engines


def check(config: Config) -> None:
    parts: dict[str, Callable[[Config], str]] = {
        "Configuration": _configuration,
        "Database": _database,
        "Connection": lambda config: run_to_end(_connection(config)),
    }
    failed = []
    for title, part in parts.items():
        try:
            print(f"{title}: ok, {part(config)}")
        except (CannotRun, UnusableDatabase) as problem:
            print(f"{title}: FAILED. {problem}")
            failed.append(title.lower())
    if warning := warning_about_storage(config):
        print(warning)
    if failed:
        raise CannotRun(f"To be fixed: {', '.join(failed)}.")


def health(config: Config) -> None:
    engines.check_installed(config.database)
    if not run_to_end(engines.is_on_discord(config.database, config.shards, within=4 * HEARTBEAT)):
        raise CannotRun(f"No bot on {config.database} has been connected to Discord in the last minute.")
    print("The bot is running and connected.")


def _configuration(config: Config) -> str:
    token_of(config)
    out_of = config.shard_count or "as many as Discord advises"
    return f"a token is set; shards: {config.shard_ids or 'all'} of {out_of}"


def _database(config: Config) -> str:
    engines.check_installed(config.database)
    return run_to_end(engines.summary(config.database))


async def _connection(config: Config) -> str:
    if not config.token:
        raise CannotRun("It cannot be tried without a token.")
    async with discord.AutoShardedClient(intents=discord.Intents.none()) as client:
        with failures_explained():
            await client.login(token_of(config))
            limits = await client.fetch_session_start_limits()
        assert client.application
        if client.application.interactions_endpoint_url:
            raise CannotRun(ENDPOINT_SET)
        invite = invite_link(client.application.id)
        return f"logged in as {client.user}, {limits.remaining} logins left today\nInvite: {invite}"
