"""/help: what this member can do here, now."""

from bot.records import Campaign
from bot.views.campaigns import dice_table
from bot.views.message import Message
from rules.games import requests_of
from rules.initiative import SYSTEMS
from rules.words import listed

_ANYONE = {
    "join": "enter your character, or update it",
    "declare": "say what you do this round",
    "delay": "hold your turn, and take it later",
    "dodge": "give up your next attack",
    "spend": "pay attacks for something else",
    "attack": "with a saved weapon; so do the Attack and Again buttons",
    "defend": "answer a blow",
    "save": "saving throws, for one or many",
    "disengage": "swap a move, with Skirmishing",
    "damage": "take HP off; `/heal` puts them back",
    "effect add": "track a spell or condition",
    "away": "sit out, or lend your character",
    "status": "post the board again",
    "roll": "any dice, such as `2D6x10`",
    "odds": "your chance of going first",
    "chart": "a picture of the round",
    "character list": "the party; `/log` has each fight's story",
}
_GMS = {
    "add": "foes, as in `6 Goblin{attacks} hp 1d8, Shaman{attacks} hidden`",
    "next": "one step on; `/undo` goes back, and `/redo` returns",
    "init": "enter physical dice",
    "interrupt": "someone loses their action",
    "morale": "roll it, in private",
    "down": "also `/up`, `/remove`, `/reveal`, `/edit`",
    "screen": "everything, secrets included",
    "end": "close the fight; `/start` opens the next",
    "bestiary save": "keep foes; `/prepared` keeps whole encounters",
    "bestiary import": "foes from a file",
    "campaign settings": "house rules and table options; `pace: post` is for play by post",
    "campaign export": "the campaign as a file, which `/campaign import` reads",
}


def help_text(campaign: Campaign | None, gm: bool) -> Message:
    if campaign is None:
        return Message(
            "### Turncaller\nI keep the turn order of a tabletop fight.\n"
            "1. The GM types `/start` and picks a system.\n"
            "2. Each player taps **Join** on the board.\n"
            "3. The GM brings foes in with `/add`.\n"
            "4. The GM taps the green button for each step.\n"
            f"Systems: {', '.join(system.title for system in SYSTEMS.values())}.\n"
            "Between fights: `/character list`, `/log`, `/bestiary import`, `/campaign export`, `/campaign import`.\n"
            "To play by post, `/campaign set` the option `pace` to `post`.\n"
            "-# `/roll` works anywhere. `/forget` erases what I store about you."
        )
    system = SYSTEMS[campaign.system]
    lacking = {request for other in SYSTEMS for request in requests_of(other)} - requests_of(campaign.system)
    attacks = " attacks 4" if system.needs_attacks else ""
    others = [other.title for other in SYSTEMS.values() if other is not system]
    lines = [f"### {system.title}", *system.guide]
    for title, commands in (("For the GM", _GMS if gm else {}), ("For players", _ANYONE)):
        offered = [
            f"`/{name}` {text.format(attacks=attacks)}" for name, text in commands.items() if name not in lacking
        ]
        lines += [f"### {title}", *offered] if offered else []
    lines.append(f"-# Between fights, `/start system:` changes to {listed(others, 'or')}.")
    if table := dice_table(system.table(campaign.house)):
        lines += ["### Declarations", *table]
    return Message("\n".join(lines))
