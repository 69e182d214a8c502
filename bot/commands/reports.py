"""Commands for anyone that change no fight."""

from discord import Interaction
from discord.app_commands import autocomplete, command, describe

from bot.commands.options import ACTIONS, BONUS_ACTION, EDGE, MOVES, OWN, WHO_IF_NOT_YOU, completing
from bot.dispatcher import serve
from bot.play import autocomplete as suggest
from bot.play.campaign import privacy
from bot.play.fight import lifecycle, reports
from rules.model.declarations import Edge


@command(name="help", description="How to play here, and the commands that you need")
async def show_help(interaction: Interaction) -> None:
    await serve(interaction, reports.show_help)


@command(description="Post the board again")
async def status(interaction: Interaction) -> None:
    await serve(interaction, lifecycle.status)


@command(description="Roll dice, in any channel")
@describe(dice="Such as 1d20+4 perception, 2D6x10, 4d6kh3 or 1d3/1d3/1d6", secret="Show the result only to you")
async def roll(interaction: Interaction, dice: str, secret: bool = False) -> None:
    await serve(interaction, reports.roll, notation=dice, secret=secret)


@command(description="Your exact chance of acting before, with and after each foe")
@describe(
    move="The move that you have in mind",
    action="The action that you have in mind",
    who=WHO_IF_NOT_YOU,
    bonus_action=BONUS_ACTION,
    edge=EDGE,
)
@autocomplete(move=MOVES, action=ACTIONS, who=OWN, bonus_action=ACTIONS)
async def odds(
    interaction: Interaction,
    move: str | None = None,
    action: str | None = None,
    who: str | None = None,
    bonus_action: str | None = None,
    edge: Edge | None = None,
) -> None:
    await serve(interaction, reports.show_odds, who=who, move=move, action=action, extra=bonus_action, edge=edge)


@command(description="A picture of this melee or round")
@describe(
    attacks="Show the seconds for this many attacks per melee instead", public="Post it for everyone, without secrets"
)
async def chart(interaction: Interaction, attacks: str | None = None, public: bool = False) -> None:
    await serve(interaction, reports.chart, attacks=attacks, public=public)


@command(description="The story of this fight or an earlier one, as a file")
@describe(fight="An earlier fight", players="For a GM: the players' version, without secrets")
@autocomplete(fight=completing(suggest.fight))
async def log(interaction: Interaction, fight: str | None = None, players: bool = False) -> None:
    await serve(interaction, reports.log, fight=fight, players=players)


@command(description="Erase everything that this bot stores about you")
async def forget(interaction: Interaction) -> None:
    await serve(interaction, privacy.forget)
