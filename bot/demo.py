"""`turncaller demo`: the real bot at a practice table, on a simulated Discord that is served on loopback."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord
from simcord.preview import Preview

from bot.client import Turncaller
from bot.config import Config
from bot.hosting import CannotRun
from bot.hosting.run import set_on_signal
from bot.store import Store
from rules.games import game_of
from rules.initiative import SYSTEMS

GM = "GM"
# Each has what every system needs, so that none is left out when the GM changes it.
PARTY = {
    "Brannoc": 'hp 24 attacks 4 bonus +1 Combat Reflexes weapons "Sword +1 1d8+2, Javelin 1d6 ranged"',
    "Sable": 'hp 16 attacks 5 bonus +3 Skirmishing weapons "Bow +1 1d6 ranged, Knife 1d4"',
    "Ysolde": 'hp 11 attacks 3 Battle Magic weapons "Staff 1d6 blunt"',
}
# By the scale on which the game counts AC.
_ARMOR = {
    "acks": {"Brannoc": "ac 5 throw 8", "Sable": "ac 3 throw 9", "Ysolde": "ac 0"},
    "ascending": {"Brannoc": "ac 16", "Sable": "ac 14", "Ysolde": "ac 11"},
}
# By game: what each character's sheet has besides, and the foes.
_MORE_FIGURES = {
    "acks": "saves F3 cleaves 2",
    "palladium": "sdc 20 strike +2 parry +3 dodge +3 roll +2",
    "fifth": "",
}
# By game: what the party's caster has besides.
_POWERS = {
    "acks": 'level 5 slots 2/2/1 spells "Sleep; Magic Missile; Fireball; Cure Light Wounds"',
    "palladium": 'isp 40 powers "Mind Jab: 3d6, to hit +4, uses 6 isp; '
    'Lull: save psionics, Asleep, 2 melees, uses 4 isp; Ward: self, absorbs 20, 4 melees, uses 10 isp"',
    "fifth": 'slots 3 powers "Spark: 1d10, to hit +5; Flame Fan: 3d6, save dex 13, many, uses slot1; '
    'Mend: heals 1d8+3, uses slot1"',
}
_CASTER = "Ysolde"
_FOES = {
    "acks": "4 Goblin hd 1-1 ac 3 dmg 1d6 morale -1 xp 5, 2 Archer hd 1 ac 2 dmg 1d6 ranged morale -1 xp 10, "
    'Ogre hd 4+1 ac 4 weapons "Club 1d10" morale +2 xp 140, Spider hd 2 ac 2 weapons "Bite 1d4 + poison" xp 30, '
    'Shaman spell hp 9 dmg 1d4 xp 30 powers "Hex: save spells, attack -2, 3 rounds" hidden',
    "palladium": '3 Raider attacks 3 hp 20 parry +1 weapons "Machete 1d6 + poison", '
    'Ogre attacks 4 bonus +2 hp 45 strike +2 hf 10 weapons "Club 2d6 blunt", '
    'Sniper attacks 2 hp 15 weapons "Rifle 3d6 ranged" hidden',
    "fifth": '4 Raider hp 2d8 ac 12 weapons "Axe +3 1d6+1", '
    '2 Archer hp 9 ac 11 bonus +2 weapons "Bow +3 1d6 ranged" ranged, '
    'Spider hp 9 ac 13 weapons "Bite +4 1d4 + venom" powers "Venom: 2d4, save con 11", '
    'Ogre hp 40 ac 11 bonus -1 weapons "Club +5 2d6+3", Shaman spell hp 14 weapons "Staff +1 1d6" hidden',
}
_WANDERERS = 'Mire Imp hp 1d6 attacks 2 ac 4 dmg 1d3, Marsh Cat hp 2d8 attacks 3 ac 3 weapons "Claws 1d4"'
_TABLE = "1-3 Mire Imp (2d4); 4-5 1d3 marsh cats; 6 1 Marsh Cat and 1d4 mire imps"
_TICK = 0.25  # seconds
_SEED = 1  # the same taps bring the same dice, so the manual's pictures can be made again


@dataclass(frozen=True, slots=True)
class Table:
    env: simcord.Env
    channel: simcord.ChannelHandle
    seats: dict[str, simcord.MemberActor]  # the GM's, and each player's by the name of their character
    preview: Preview


def serve(system: str, port: int) -> None:
    if not 0 <= port <= 65535:
        raise CannotRun("A port is a number from 1 to 65535. Leave --port out to take any free one.")
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve_until_stopped(system, port))


@asynccontextmanager
async def practice_table(system: str, port: int = 0) -> AsyncIterator[Table]:
    """A fight that is ready to begin, and the page that shows it. Nothing of it is kept."""
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="turncaller-demo-"))
        # Built without validation, which is what would read the host's environment and .env.
        config = Config.model_construct(database=Path(folder, "turncaller.db"))
        store = await Store.open(config.database)
        stack.push_async_callback(store.close)
        # The page is redrawn only as an action ends, so it would miss an edit that was put off.
        bot = Turncaller(config, store, Random(_SEED), edit_pause=0)
        env = await stack.enter_async_context(simcord.run(bot, shard_count=1))
        stack.callback(bot.housekeeping.stop)  # the simulator logs the bot in, but never closes it
        env.backend.bot_user.name = "Turncaller"

        guild = env.create_guild("Practice table")
        channel = guild.create_text_channel("ambush-at-the-ford")
        seats = {name: guild.add_member(env.create_user(name)) for name in (GM, *PARTY)}
        await env.settle()
        await _set_the_table(system, channel, seats)

        page = env.preview(channel, viewers=list(seats.values()), layout="channel", port=port)
        try:
            preview = await stack.enter_async_context(page)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            why = "is not open to this user" if isinstance(error.__cause__, PermissionError) else "is taken"
            raise CannotRun(f"Port {port} {why}. Choose another, or leave --port out to take any free one.") from None
        yield Table(env, channel, seats, preview)


async def _set_the_table(system: str, channel: simcord.ChannelHandle, seats: dict[str, simcord.MemberActor]) -> None:
    gm = seats[GM]
    game = game_of(system)
    await gm.slash(channel, "start", system=system)
    for name, figures in PARTY.items():
        sheet = f"{_ARMOR[game.scale][name]} {figures} {_MORE_FIGURES[game.key]}"
        if name == _CASTER:
            sheet += f" {_POWERS[game.key]}"
        await seats[name].slash(channel, "join", name=name, figures=sheet)
    await gm.slash(channel, "add", foes=_FOES[game.key])
    await gm.slash(channel, "bestiary save", foes=_WANDERERS)
    await gm.slash(channel, "wandering save", name="The ford", table=_TABLE)
    await gm.slash(channel, "status")  # the page opens at its last message, which should be the board


async def _serve_until_stopped(system: str, port: int) -> None:
    stop = asyncio.Event()
    set_on_signal(stop)
    async with practice_table(system, port) as table:
        clock = asyncio.create_task(keep_time(table))
        print(_welcome(system, table.preview.url), flush=True)
        # The page has a button of its own that ends the demo.
        endings = [asyncio.create_task(stop.wait()), asyncio.create_task(table.preview.wait_closed())]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        for task in (*endings, clock):
            task.cancel()


async def keep_time(table: Table) -> None:
    """Move the simulator's clock on. Left standing, it would make any repeated tap count as a double tap."""
    while True:
        await asyncio.sleep(_TICK)
        table.env.backend.advance_clock(_TICK)


def _welcome(system: str, url: str) -> str:
    if SYSTEMS[system].quick_calls:
        play = "Declare as each player, then tap Roll and Next as the GM."
    else:
        play = "Tap Begin and Next as the GM, and answer blows as a player."
    return (
        f"The practice table ({SYSTEMS[system].title}) is at {url}\n\n"
        f'- You are the GM. "Viewing as", at the top, makes you a player: {", ".join(PARTY)}.\n'
        f"- {play} Whoever is up taps Attack or Again. Screen shows the GM a hidden foe.\n"
        "- Type / for the commands, such as /help. If no answer shows, scroll down.\n"
        "- For another turn order: /end, then /start system:, then Add foes.\n\n"
        "Ctrl-C stops the demo. Nothing is kept."
    )
