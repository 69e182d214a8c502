"""One channel as its members see it: type commands, press buttons, read the board."""

import asyncio
import re

from tests.sockets.rig import payloads
from tests.sockets.rig.channel import Channel
from tests.sockets.rig.payloads import snowflake
from tests.sockets.rig.waiting import PATIENCE, until

_HEADING = re.compile(r"Melee \d+ · Second \d+|Round \d+ · (?:Declare|Count -?\d+)")


def heading_of(message):
    found = _HEADING.search(message.text)
    return found and found.group()


def after(steps):
    """Where a 15-second melee stands after so many steps, if everyone has five attacks."""
    melee, attack = divmod(steps - 1, 5)
    return f"Melee {melee + 1} · Second {1 + 3 * attack}"


class Table:
    def __init__(self, discord, server=None, channel=None, gm=None):
        self.discord, self.server, self.gm = discord, server or snowflake(), gm or snowflake()
        self.channel = Channel(channel or snowflake())
        discord.channels[self.channel.id] = self.channel

    # What members do

    def slash(self, member, path, /, **options):
        file = self.discord.attach(*options["file"]) if "file" in options else None
        data = payloads.command(self.discord.commands, path, options | ({"file": file["id"]} if file else {}))
        if file:
            data["resolved"] = {"attachments": {file["id"]: file}}
        return payloads.interaction(self.server, self.channel.id, member, payloads.COMMAND, data)

    def click(self, member, label, message=None):
        message = message or self.board
        data = {"component_type": payloads.BUTTON} | {key: message.buttons[label][key] for key in ("id", "custom_id")}
        payload = payloads.interaction(self.server, self.channel.id, member, payloads.COMPONENT, data)
        return payload | {"message": message.payload}

    async def send(self, payload):
        """Deliver an interaction, and wait for its first answer."""
        interaction = await self.discord.deliver(payload)
        async with asyncio.timeout(PATIENCE):
            await interaction.answered.wait()
        return interaction

    async def say(self, member, path, /, **options):
        return await self.send(self.slash(member, path, **options))

    async def order(self, path, /, **options):
        """A command from the GM."""
        return await self.say(self.gm, path, **options)

    async def join(self, name, **options):
        """A new member enters a character. Returns the member."""
        await self.say(member := snowflake(), "join", name=name, **options)
        return member

    async def step(self):
        """The heading of the board that /next is answered with, if it is."""
        return heading_of((await self.order("next")).original)

    async def status(self):
        return heading_of((await self.order("status")).original)

    async def begin_melee(self):
        """Steve, with five attacks, is up on second 1, and the bot has nothing left to do."""
        await self.order("campaign create", name=f"Table {self.channel.id}", system="seconds")
        self.steve = await self.join("Steve", attacks="5")
        await self.order("start")
        assert await self.step() == after(1)
        await self.tidied()
        return self

    # What they see

    @property
    def public(self):
        return [one for one in self.channel.messages.values() if not one.private and not one.deleted]

    @property
    def boards(self):
        """Those that still have their buttons, oldest first."""
        return [one for one in self.public if one.buttons.keys() & {"Next", "Roll", "Begin"}]

    @property
    def board(self):
        return self.boards[-1]

    async def tidied(self):
        await until(lambda: len(self.boards) == 1, self.transcript)

    async def shows(self, text):
        await until(lambda: self.boards and text in self.board.text, self.transcript)

    def calls(self, pattern=""):
        return [call for call in self.channel.calls if re.search(pattern, call)]

    def transcript(self):
        return "\n".join([*(one.text for one in self.channel.messages.values()), *self.channel.calls])

    # What goes wrong

    def fail(self, pattern, *arguments, **options):
        """A fault in this channel's calls alone."""
        return self.discord.fail(f"^(?=.*/{self.channel.id}).*(?:{pattern})", *arguments, **options)
