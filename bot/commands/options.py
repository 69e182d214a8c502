"""What the commands share: autocomplete, choices, and the wording of common options."""

from collections.abc import Callable, Coroutine
from typing import Any, TypeAlias

from discord import Interaction
from discord.app_commands import Choice

from bot.dispatcher import dispatcher_of
from bot.play import autocomplete as suggest
from bot.requests.request import Request, UseCase
from rules.games import sheets
from rules.initiative import SYSTEMS

Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

SYSTEM_CHOICES = [Choice(name=system.title, value=key) for key, system in SYSTEMS.items()]

BONUS_ACTION = "Greyhawk: a second action, whose die is added"
EDGE = "Greyhawk: your largest die is one size smaller (bonus) or larger (penalty)"
SCALE = "How the source counts AC and morale: descending is B/X, ascending is from 10, bfrpg from 11"
WHO = "A name, a group, or some of one: Goblin 2,5"
WHO_IF_NOT_YOU = "Which combatant, if not your only one"
ATTACKED = "If you also attack in this second: have you done so already?"
DOES = "What the effect does, such as: attack +1, damage +2, ac -2, stunned, helpless, hurts 1d4"
ROLL = "The face of a physical die, in place of mine"
FIGURES = {
    **{name: figure.meaning for name, figure in sheets.figures_in(None).items()},
    "traits": "Proficiencies, auto-dodge or firearm, with commas between",
    "weapons": sheets.FIGURES["weapons"].meaning,
    "figures": "Any other figures, as in /add: saves F2 cleaves 1, or strike +2 parry +3",
}


def completing(use_case: UseCase, options: dict[str, str] | None = None, **fixed: object) -> Completer:
    """An autocomplete callback that runs a use case.

    `options` maps the use case's arguments to the command's other options that it needs to see.
    """

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        arguments = {"typed": typed, **fixed}
        for argument, option in (options or {}).items():
            arguments[argument] = getattr(interaction.namespace, option) or ""
        found = await dispatcher_of(interaction).suggest(interaction, Request(use_case, arguments))
        return [Choice(name=label, value=value) for label, value in found]

    return complete


ANYONE = completing(suggest.anyone)
OWN = completing(suggest.own)
MOVES = completing(suggest.option, {"who": "who"}, slot="move")
ACTIONS = completing(suggest.option, {"who": "who"}, slot="action")
POWERS = completing(suggest.power, {"who": "who"})
