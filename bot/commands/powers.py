"""Commands for spells, items and counters."""

from discord import Interaction
from discord.app_commands import autocomplete, command, describe

from bot.commands.options import ANYONE, OWN, POWERS, WHO_IF_NOT_YOU, completing
from bot.dispatcher import serve
from bot.play import autocomplete as suggest
from bot.play.fight import counters, powers


@command(description="Cast a spell, or use an item or another power from your sheet")
@describe(
    power="Which one",
    target="On whom, unless the power says so itself",
    who=WHO_IF_NOT_YOU,
    roll="The face of a physical die, if it must hit",
)
@autocomplete(power=POWERS, target=ANYONE, who=OWN)
async def cast(
    interaction: Interaction, power: str, target: str | None = None, who: str | None = None, roll: str | None = None
) -> None:
    await serve(interaction, powers.cast, power=power, target=target, who=who, roll=roll)


@command(description="Set what is left of slots, P.P.E., arrows or any other counter")
@describe(counter="Which one", amount="5, +5, -1 or full", who=WHO_IF_NOT_YOU)
@autocomplete(counter=completing(suggest.counter, {"who": "who"}), who=OWN)
async def count(interaction: Interaction, counter: str, amount: str, who: str | None = None) -> None:
    await serve(interaction, counters.count, counter=counter, amount=amount, who=who)


@command(description="Fill slots, P.P.E., I.S.P. and daily powers, and perhaps heal")
@describe(who="Who rests. Without it, a GM rests the party", heal="What each heals: 1d3, 2 or full")
@autocomplete(who=OWN)
async def rest(interaction: Interaction, who: str | None = None, heal: str | None = None) -> None:
    await serve(interaction, counters.rest, who=who, heal=heal)
