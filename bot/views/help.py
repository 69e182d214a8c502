"""/help: a few pages that each fit a phone's screen, with a button for each of the others."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from bot.records import Campaign
from bot.views.campaigns import dice_table
from bot.views.controls import press
from bot.views.message import Button, Message, in_rows
from rules.games import game_of, requests_of
from rules.initiative import SYSTEMS

Topic: TypeAlias = Literal["start", "order", "weapons", "powers", "between", "players", "gm", "campaigns", "dice"]

_TITLES: dict[Topic, str] = {
    "start": "First fight",
    "order": "Turn order",
    "weapons": "Weapons",
    "powers": "Spells",
    "between": "Between fights",
    "players": "Players",
    "gm": "The GM",
    "campaigns": "Campaigns",
    "dice": "Dice table",
}
_FIRST_FIGHT = [
    "I call the turns of a tabletop fight.",
    "1. The GM types `/start`.",
    "2. Each player taps **Join**.",
    "3. The GM taps **Add foes**, and types them or pastes a stat block.",
    "4. The GM taps the green button for each step. Whoever is up is pinged.",
    "5. **Screen** has the GM's secrets and tools, and ends the fight.",
    "-# That is all that the turn order needs. I can also roll attacks, spells and wandering monsters.",
]
# Commands, each with what it does.
_PLAYERS = {
    "join": "enter or update a character",
    "declare": "say what you will do",
    "same": "declare as last round",
    "odds": "your chance to go first",
    "disengage": "for Skirmishing",
    "delay": "hold your turn",
    "dodge": "give up your next attack",
    "spend": "pay attacks for a deed",
    "done": "tick your turn off",
    "damage": "a foe, or `/heal` anyone",
    "effect add": "track a spell",
    "away": "sit out, or lend a character",
    "roll": "any dice, such as `2D6x10`",
    "status": "post the board again",
    "chart": "a picture of the round",
}
_WEAPONS = {
    "attack": "with a charge, a bonus or real dice",
    "again": "repeat your last attack",
    "defend": "answer a blow",
    "save": "for one, or for a group",
}
_POWERS = {
    "cast": "a spell, an item or a breath",
    "count": "set what is left of a counter",
}
_BETWEEN_FIGHTS = {
    "status": "how the party stands",
    "damage": "a trap, or `/save` with one",
    "cast": "a cure, or `/heal`",
    "rest": "fill slots and P.P.E., and heal",
    "wandering save": "keep a random table",
    "wandering roll": "and turn it into a fight",
    "character show": "with **Sheet**, to gain a level",
}
_GM = {
    "add": "foes; `hidden` keeps one secret",
    "next": "one step on",
    "undo": "and `/redo` any change",
    "screen": "everything, secrets too",
    "init": "enter real initiative dice",
    "interrupt": "someone loses an action",
    "morale": "roll it, in private",
    "reveal": "a hidden foe",
    "edit": "anyone's figures",
    "down": "or `/up`, or `/remove`",
    "end": "close the fight",
}
_CAMPAIGNS = {
    "start": "with `system` changes the turn order",
    "character list": "the party",
    "log": "each fight's story",
    "bestiary save": "keep foes, as **Add as foes** on a message does",
    "bestiary import": "foes from a file",
    "prepared save": "keep an encounter",
    "campaign create": "another one",
    "campaign use": "play one here",
    "campaign settings": "house rules, and play by post",
    "campaign gm add": "share the GM's seat",
    "campaign export": "all of it as a file",
    "campaign import": "from such a file",
    "forget": "erase what I store about you",
}


def help_page(topic: Topic, campaign: Campaign | None) -> Message:
    """One page. In a campaign, the pages leave out whatever its system lacks."""
    pages = _pages(campaign)
    topic = topic if topic in pages else "start"
    buttons = [Button(_TITLES[other], press("help", "", topic=other)) for other in pages if other != topic]
    return Message("\n".join([f"### {_TITLES[topic]}", *pages[topic]]), in_rows(buttons))


def _pages(campaign: Campaign | None) -> dict[Topic, list[str]]:
    """The lines of each page. Outside a campaign, only the commands that every system has are listed."""
    system = campaign.system if campaign else None
    pages: dict[Topic, list[str]] = {
        "start": _FIRST_FIGHT,
        "order": _turn_order(system),
        "weapons": [*_how_to_arm(system), *_listed(_WEAPONS, system)],
        "powers": [*_how_to_cast(system), *_listed(_POWERS, system)],
        "between": ["Optional. These work with no fight running:", *_listed(_BETWEEN_FIGHTS, system)],
        "players": _listed(_PLAYERS, system),
        "gm": _listed(_GM, system),
        "campaigns": _listed(_CAMPAIGNS, system),
    }
    if campaign and (table := dice_table(SYSTEMS[campaign.system].table(campaign.house))):
        pages["dice"] = table
    return pages


def _turn_order(system: str | None) -> list[str]:
    if system is None:
        return [f"**{one.title}.** {one.guide[0]}" for one in SYSTEMS.values()]
    return [f"**{SYSTEMS[system].title}**", *SYSTEMS[system].guide]


def _how_to_arm(system: str | None) -> list[str]:
    example = game_of(system or "classic").example_sheet
    return [
        "Optional. Put this kind of text in your sheet when you join:",
        *(f"`{line}`" for line in example.splitlines()),
        "On your turn, tap **Attack** and then a target. **Again** repeats that.",
        "For the GM, **Again** has all the foes who are up attack.",
        "To count shots, add `arrows 20`, and end the weapon in `uses arrows`.",
    ]


def _how_to_cast(system: str | None) -> list[str]:
    return [
        "Optional. Put lines like these under Powers when you join:",
        *(f"`{line}`" for line in game_of(system or "classic").example_powers.splitlines()),
        "On your turn, tap **Cast**, a power and a target. A foe's powers are under the GM's **Attack**.",
    ]


def _listed(commands: Mapping[str, str], system: str | None) -> list[str]:
    not_in_all = {request for key in SYSTEMS for request in requests_of(key)}
    lacking = not_in_all - requests_of(system) if system else not_in_all
    if "declare" in lacking:
        lacking.add("same")
    return [f"`/{name}` {text}" for name, text in commands.items() if name not in lacking]
