"""The GM's commands in a fight."""

from dataclasses import replace
from typing import Literal

from discord import Interaction, User
from discord.app_commands import autocomplete, choices, command, describe, rename

from bot.commands.options import ACTIONS, ANYONE, FIGURES, MOVES, OWN, SCALE, SYSTEM_CHOICES, WHO, completing
from bot.dispatcher import serve
from bot.play import autocomplete as suggest
from bot.play.fight import adding, declaring, health, history, lifecycle, reports, roster
from rules.model.sheet import Sheet
from rules.reading.stat_blocks.fields.scales import Scale


@command(description="Open a fight here. In a new channel this makes a campaign, with you as its GM")
@describe(system="The turn order to use", campaign="One of your campaigns to play here, or a name for a new one")
@choices(system=SYSTEM_CHOICES)
@autocomplete(campaign=completing(suggest.campaign))
async def start(interaction: Interaction, system: str | None = None, campaign: str | None = None) -> None:
    await serve(interaction, lifecycle.start, system=system, campaign=campaign)


@command(description="GM: bring foes into the fight")
@describe(
    line="Such as: 6 Goblin, Ogre hd 4+1 ac 4 dmg 1d10, Dragon hidden; or a stat block. Left out, a form", scale=SCALE
)
@autocomplete(line=completing(suggest.foes))
@rename(line="foes")
async def add(interaction: Interaction, line: str | None = None, scale: Scale | None = None) -> None:
    await serve(interaction, adding.add, foes=line, scale=scale)


@command(name="next", description="GM: begin the fight, roll the round, or go one step on")
@describe(missing="For those who have not declared or defended: repeat their last or parry, or skip")
async def step(interaction: Interaction, missing: Literal["repeat", "skip"] | None = None) -> None:
    await serve(interaction, lifecycle.step, missing=missing)


@command(description="GM: enter initiative or a count from physical dice")
@describe(who=WHO, value="The total, with any bonus included")
@autocomplete(who=OWN)
async def init(interaction: Interaction, who: str, value: str) -> None:
    await serve(interaction, declaring.set_initiative, who=who, value=value)


@command(description="GM: someone loses their action. A declared move still happens")
@describe(who=WHO, reason="Why, such as engaged or nobody in reach")
@autocomplete(who=ANYONE)
async def interrupt(interaction: Interaction, who: str, reason: str | None = None) -> None:
    await serve(interaction, declaring.interrupt, who=who, reason=reason)


@command(description="GM: put someone down. They stay listed, and their turns are passed over")
@describe(who=WHO, how="Those who fled earn no XP, and only /up brings back the dead")
@autocomplete(who=ANYONE)
async def down(interaction: Interaction, who: str, how: Literal["fled", "surrendered", "dead"] | None = None) -> None:
    await serve(interaction, health.put_down, who=who, how=how)


@command(description="GM: bring someone who is down back into the turn order")
@describe(who=WHO)
@autocomplete(who=ANYONE)
async def up(interaction: Interaction, who: str) -> None:
    await serve(interaction, health.bring_up, who=who)


@command(description="GM: take someone out of this fight")
@describe(who=WHO)
@autocomplete(who=ANYONE)
async def remove(interaction: Interaction, who: str) -> None:
    await serve(interaction, roster.remove, who=who)


@command(description="GM: show a hidden foe to the players")
@describe(who=WHO)
@autocomplete(who=completing(suggest.hidden))
async def reveal(interaction: Interaction, who: str) -> None:
    await serve(interaction, roster.reveal, who=who)


@command(description="GM: change anything about a combatant in this fight")
@describe(
    who=WHO,
    name="A new name",
    move="The move that it declares",
    action="The action that it declares",
    hidden="Keep this foe from the players",
    surprised="Whether it is surprised in this round or melee",
    note="A note for your screen",
    owner="The member who plays it from now on",
    **FIGURES,
)
@autocomplete(who=ANYONE, traits=completing(suggest.traits), move=MOVES, action=ACTIONS)
async def edit(
    interaction: Interaction,
    who: str,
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
    move: str | None = None,
    action: str | None = None,
    hidden: bool | None = None,
    surprised: bool | None = None,
    note: str | None = None,
    owner: User | None = None,
    weapons: str | None = None,
    figures: str | None = None,
) -> None:
    numbers = Sheet(attacks=attacks, bonus=bonus, hp=hp, sdc=sdc, mdc=mdc, ac=ac, armor=armor, throw=throw)
    sheet = replace(numbers, weapons=weapons, move=move, action=action, note=note, hidden=hidden, surprised=surprised)
    await serve(
        interaction,
        roster.edit,
        who=who,
        sheet=sheet,
        traits=traits,
        figures=figures,
        name=name,
        owner=owner.id if owner else None,
    )


@command(description="GM: see everything, hidden foes and HP included")
async def screen(interaction: Interaction) -> None:
    await serve(interaction, reports.screen)


@command(description="GM: take back the last change to this fight")
@describe(step="Go back to before the last step instead, as the board's Undo does")
async def undo(interaction: Interaction, step: bool = False) -> None:
    await serve(interaction, history.undo, step=step)


@command(description="GM: put back what /undo took, until the next change")
async def redo(interaction: Interaction) -> None:
    await serve(interaction, history.redo)


@command(description="GM: close the fight, and save the party's HP")
async def end(interaction: Interaction) -> None:
    await serve(interaction, lifecycle.end)
