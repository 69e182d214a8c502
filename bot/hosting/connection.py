"""Logging in to Discord, and what to tell the host when that fails."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.client import PERMISSIONS
from bot.config import Config
from bot.hosting import CannotRun

_PORTAL = "https://discord.com/developers/applications"
ENDPOINT_SET = (
    "This application has an Interactions Endpoint URL, so Discord sends its commands there and not to this bot.\n"
    f"Clear that field under General Information at {_PORTAL}."
)
_REJECTED = f"Discord rejected DISCORD_TOKEN.\nReset the token on the Bot page at {_PORTAL}, and set the new one."
_UNTRUSTED = (
    "Discord's certificate could not be verified.\n"
    "On macOS, run Install Certificates.command in Python's folder under Applications.\n"
    "Elsewhere, check the clock and the system's CA certificates."
)
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord refused the shard settings.\nCheck TURNCALLER_SHARD_COUNT and TURNCALLER_SHARD_IDS.",
    4011: "The bot is on too many servers for its shards.\nRaise TURNCALLER_SHARD_COUNT, or leave it unset.",
}


def token_of(config: Config) -> str:
    token = config.token.get_secret_value().strip().removeprefix("Bot ") if config.token else ""
    if not token:
        raise CannotRun(
            f"DISCORD_TOKEN is not set.\nMake an application at {_PORTAL}, copy the token from its Bot page,\n"
            "and put DISCORD_TOKEN=... in the environment or in a file called .env.\n"
            "To try the bot without Discord, run: turncaller demo"
        )
    if not token.isascii() or not token.isprintable():
        raise CannotRun("DISCORD_TOKEN holds characters that no token has. Copy it again from the Bot page.")
    return token


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS, scopes=("bot", "applications.commands"))


@contextmanager
def failures_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise CannotRun(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        unexplained = f"Discord closed the connection with code {closed.code}.\nTry the newest release of Turncaller."
        raise CannotRun(_CLOSE_CODES.get(closed.code, unexplained)) from None
    except discord.HTTPException as error:
        raise CannotRun(
            f"Discord answered with an error: {error.status}, code {error.code}.\nTry again in a few minutes."
        ) from None
    except aiohttp.ClientConnectorCertificateError:
        raise CannotRun(_UNTRUSTED) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, OSError) as error:
        raise CannotRun(
            f"Discord cannot be reached ({type(error).__name__}).\nCheck the network and DNS, and start again."
        ) from None
