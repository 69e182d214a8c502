"""Commands that resolve a turn: attacks, defences, saves and morale."""

from typing import Literal

from discord import Interaction
from discord.app_commands import autocomplete, command, describe

from bot.commands.options import ANYONE, DOES, OWN, ROLL, WHO, completing
from bot.dispatcher import serve
from bot.play import autocomplete as suggest
from bot.play.fight import attacks, defending, saves

WEAPONS = completing(suggest.weapon, {"who": "who"})


@command(description="Attack, with a saved weapon or with the damage that you give")
@describe(
    target="Who is attacked. A group is dealt out over several, such as party",
    who="Who attacks, if not your combatant who is up",
    weapon="Which weapon, if not the usual one",
    bonus="Added to the d20",
    damage="Dealt on a hit, in place of the weapon's: a number or dice",
    roll=ROLL,
    how="A charge, a backstab, a maneuver, an aimed shot or another way to attack",
)
@autocomplete(target=completing(suggest.target), who=OWN, weapon=WEAPONS, how=completing(suggest.way))
async def attack(
    interaction: Interaction,
    target: str,
    who: str | None = None,
    weapon: str | None = None,
    bonus: str | None = None,
    damage: str | None = None,
    roll: str | None = None,
    how: str | None = None,
) -> None:
    options = {"weapon": weapon, "bonus": bonus, "damage": damage, "roll": roll, "how": how}
    await serve(interaction, attacks.attack, target=target, who=who, short=None, **options)


@command(description="Repeat your last attack. For a GM, all the foes in view who are up attack")
async def again(interaction: Interaction) -> None:
    await serve(interaction, attacks.again)


@command(description="Answer a blow that is waiting for you, in the 15-second melee")
@describe(
    how="counter strikes back, and roll rolls with it",
    who="Whose blow, if not your earliest",
    roll=ROLL,
    weapon="What to strike back with, if not the weapon on the card",
)
@autocomplete(who=OWN, weapon=WEAPONS)
async def defend(
    interaction: Interaction,
    how: Literal["parry", "dodge", "counter", "roll", "take"],
    who: str | None = None,
    roll: str | None = None,
    weapon: str | None = None,
) -> None:
    await serve(interaction, defending.defend, how=how, who=who, roll=roll, weapon=weapon)


@command(description="Roll saving throws, for one or for many")
@describe(
    who=WHO,
    against="What against",
    needs="The number needed, in place of the rules' own",
    bonus="Added to each d20",
    damage="Rolled once: all of it on a failure, half on a success",
    effect="An effect for those who fail",
    duration="How long the effect lasts",
    roll=ROLL,
    does=DOES,
)
@autocomplete(
    who=ANYONE,
    against=completing(suggest.against),
    effect=completing(suggest.usual_effect),
    does=completing(suggest.does),
)
async def save(
    interaction: Interaction,
    who: str,
    against: str,
    needs: str | None = None,
    bonus: str | None = None,
    damage: str | None = None,
    effect: str | None = None,
    duration: str | None = None,
    roll: str | None = None,
    does: str | None = None,
) -> None:
    options = {"needs": needs, "bonus": bonus, "damage": damage, "effect": effect, "duration": duration}
    await serve(interaction, saves.save, who=who, against=against, roll=roll, does=does, **options)


@command(description="GM: roll morale for a foe or a group, in private")
@describe(who=WHO, bonus="Added to the 2d6", roll="The sum of two physical dice, in place of mine")
@autocomplete(who=ANYONE)
async def morale(interaction: Interaction, who: str, bonus: str | None = None, roll: str | None = None) -> None:
    await serve(interaction, saves.morale, who=who, bonus=bonus, roll=roll)
