"""Commands for anyone, for their own combatants."""

from discord import Interaction, User
from discord.app_commands import Group, autocomplete, command, describe

from bot.commands.options import (
    ACTIONS,
    ANYONE,
    ATTACKED,
    BONUS_ACTION,
    DOES,
    EDGE,
    FIGURES,
    MOVES,
    OWN,
    POWERS,
    WHO,
    WHO_IF_NOT_YOU,
    completing,
)
from bot.dispatcher import serve
from bot.play import autocomplete as suggest
from bot.play.campaign import joining, party
from bot.play.fight import declaring, defending, effects, health, own_turn
from rules.model.declarations import Edge

CHARACTERS = completing(suggest.character)


@command(description="Enter your character, or update it. It is kept for later fights")
@describe(name="Your character's name. A second name adds a henchman", **FIGURES)
@autocomplete(name=CHARACTERS, traits=completing(suggest.traits))
async def join(
    interaction: Interaction,
    name: str | None = None,
    attacks: str | None = None,
    bonus: str | None = None,
    traits: str | None = None,
    hp: str | None = None,
    sdc: str | None = None,
    mdc: str | None = None,
    ac: str | None = None,
    armor: str | None = None,
    throw: str | None = None,
    weapons: str | None = None,
    figures: str | None = None,
) -> None:
    numbers = {"attacks": attacks, "bonus": bonus, "hp": hp, "sdc": sdc, "mdc": mdc, "ac": ac, "armor": armor}
    texts = {"traits": traits, "throw": throw, "weapons": weapons, "figures": figures}
    await serve(interaction, joining.join, name=name, new=False, **texts, **numbers)


@command(description="Say what you do this round. With no move or action, opens a panel")
@describe(
    move="Your move, which happens first",
    action="Your action",
    who=WHO_IF_NOT_YOU,
    free_swap="Fighting Style: add a free weapon change (True), or pay for one that is not free (False)",
    maneuver="Which special maneuver",
    note="A few words, such as the target",
    bonus_action=BONUS_ACTION,
    edge=EDGE,
    power="Which spell. If it is interrupted, it is spent",
)
@autocomplete(
    move=MOVES, action=ACTIONS, who=OWN, maneuver=completing(suggest.maneuver), bonus_action=ACTIONS, power=POWERS
)
async def declare(
    interaction: Interaction,
    move: str | None = None,
    action: str | None = None,
    who: str | None = None,
    free_swap: bool | None = None,
    maneuver: str | None = None,
    note: str | None = None,
    bonus_action: str | None = None,
    edge: Edge | None = None,
    power: str | None = None,
) -> None:
    await serve(
        interaction,
        declaring.declare,
        who=who,
        move=move,
        action=action,
        swap=free_swap,
        maneuver=maneuver,
        note=note,
        extra=bonus_action,
        edge=edge,
        power=power,
    )


@command(description="Declare the same as last round")
@describe(who="Which combatant. Left out, all of yours that have yet to declare")
@autocomplete(who=OWN)
async def same(interaction: Interaction, who: str | None = None) -> None:
    await serve(interaction, declaring.same, who=who)


@command(description="With Skirmishing: turn your declared move into a disengage")
@describe(who=WHO_IF_NOT_YOU)
@autocomplete(who=OWN)
async def disengage(interaction: Interaction, who: str | None = None) -> None:
    await serve(interaction, declaring.disengage, who=who)


@command(description="Dodge, at the cost of your next attack")
@describe(who=WHO_IF_NOT_YOU, attacked=ATTACKED)
@autocomplete(who=OWN)
async def dodge(interaction: Interaction, who: str | None = None, attacked: bool | None = None) -> None:
    await serve(interaction, defending.dodge, who=who, attacked=attacked)


@command(description="Give up attacks for something else, such as a reload")
@describe(
    attacks="How many. A GM gives attacks back with a negative number",
    who=WHO_IF_NOT_YOU,
    reason="What for",
    attacked=ATTACKED,
)
@autocomplete(who=OWN, reason=completing(suggest.cost))
async def spend(
    interaction: Interaction,
    attacks: str,
    who: str | None = None,
    reason: str | None = None,
    attacked: bool | None = None,
) -> None:
    await serve(interaction, defending.spend, attacks=attacks, who=who, reason=reason, attacked=attacked)


@command(description="Hold your turn for a later count. The same again takes it")
@describe(who=WHO_IF_NOT_YOU)
@autocomplete(who=OWN)
async def delay(interaction: Interaction, who: str | None = None) -> None:
    await serve(interaction, own_turn.delay, who=who)


@command(description="Tick off your turn in this step")
@describe(who=WHO_IF_NOT_YOU)
@autocomplete(who=OWN)
async def done(interaction: Interaction, who: str | None = None) -> None:
    await serve(interaction, own_turn.done, who=who)


@command(description="Take HP off a foe, or off your own character")
@describe(who=WHO, amount="A number or dice. Add M.D. for mega-damage")
@autocomplete(who=ANYONE)
async def damage(interaction: Interaction, who: str, amount: str) -> None:
    await serve(interaction, health.damage, who=who, amount=amount)


@command(description="Give HP back, in a fight or between fights")
@describe(who=WHO, amount="A number, dice, or the word full")
@autocomplete(who=ANYONE)
async def heal(interaction: Interaction, who: str, amount: str) -> None:
    await serve(interaction, health.heal, who=who, amount=amount)


@command(description="Step away so that nobody waits for you, come back, or lend your character")
@describe(who=WHO_IF_NOT_YOU, to="The member who plays it meanwhile")
@autocomplete(who=CHARACTERS)
async def away(interaction: Interaction, who: str | None = None, to: User | None = None) -> None:
    await serve(interaction, party.away, who=who, to=to.id if to else None)


effect = Group(name="effect", description="Spells and conditions, shown on the board")


@effect.command(name="add", description="Put an effect on someone. Its end is announced")
@describe(
    who=WHO,
    name="What it is called",
    duration="3, 3 rounds, 2 melees or 10 seconds. Left out, until removed",
    does=DOES,
)
@autocomplete(who=ANYONE, name=completing(suggest.usual_effect), does=completing(suggest.does))
async def add_effect(
    interaction: Interaction, who: str, name: str, duration: str | None = None, does: str | None = None
) -> None:
    await serve(interaction, effects.add, who=who, name=name, duration=duration, does=does)


@effect.command(name="remove", description="End an effect now")
@describe(who=WHO, name="Which effect")
@autocomplete(who=OWN, name=completing(suggest.effect))
async def remove_effect(interaction: Interaction, who: str, name: str) -> None:
    await serve(interaction, effects.remove, who=who, name=name)


character = Group(name="character", description="The campaign's party")


@character.command(name="list", description="Everyone in the party")
async def list_characters(interaction: Interaction) -> None:
    await serve(interaction, party.list_characters)


@character.command(name="show", description="A character's figures, with a menu for its proficiencies")
@describe(who="Which character, if not your only one")
@autocomplete(who=CHARACTERS)
async def show_character(interaction: Interaction, who: str | None = None) -> None:
    await serve(interaction, party.show, who=who)


@character.command(name="rename", description="Give your character another name")
@describe(who="Which character", name="Its new name")
@autocomplete(who=CHARACTERS)
async def rename_character(interaction: Interaction, who: str, name: str) -> None:
    await serve(interaction, party.rename, who=who, name=name)


@character.command(name="retire", description="Take your character out of the party for good")
@describe(who="Which character")
@autocomplete(who=CHARACTERS)
async def retire_character(interaction: Interaction, who: str) -> None:
    await serve(interaction, party.retire, who=who)
