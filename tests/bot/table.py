"""A channel on a simulated Discord, as its members see it."""

import re
from random import Random

from bot.client import Turncaller
from bot.config import Config
from bot.store import Store
from rules.model.secrecy import GM
from rules.viewing.name_lookup import find
from rules.viewing.view import view

BUTTON, MENU = 2, 3
HEADING = re.compile(r"(?:Melee|Round) \d+(?: · (?:Second \d+|Declare|Count -?\d+))?")


def parts(components):
    for part in components:
        yield part
        yield from parts(part.get("components", []))


class Seen:
    """A message as it stands now."""

    def __init__(self, env, channel, message_id):
        self._stored = env.backend.get_message(channel.id, message_id)
        self._env, self.id = env, message_id

    @property
    def private(self):
        return bool(self._stored.flags & 64)

    @property
    def notification(self):
        """What a locked phone shows."""
        return re.sub(r" ?<@\d+>", "", self._stored.content or "")

    @property
    def markdown(self):
        """A board's frame, or any other message's content."""
        return self._stored.embeds[0]["description"] if self._stored.embeds else self._stored.content or ""

    @property
    def text(self):
        unmarked = re.sub(r"\\(.)|\*|`|\u200b|^-# |^### ", r"\1", self.markdown, flags=re.MULTILINE)
        return unmarked.replace("\u00a0", " ")

    @property
    def controls(self):
        return [part for part in parts(self._stored.components) if "custom_id" in part]

    @property
    def buttons(self):
        return [part["label"] for part in self.controls if part["type"] == BUTTON]

    @property
    def menus(self):
        return {part["placeholder"]: part for part in self.controls if part["type"] == MENU}

    @property
    def pinged(self):
        assert not self._stored.allowed_mentions.everyone
        assert not self._stored.ping_role_ids
        return set(self._stored.ping_user_ids)

    @property
    def files(self):
        return {one["filename"]: self._env.backend.cdn.get(one["url"]) for one in self._stored.attachments}


class Reply:
    """All that one interaction was answered with. Other public messages that it brought are its `notices`."""

    def __init__(self, table, result):
        assert result.acknowledged, "the bot gave no answer"
        self.result, self.form = result, result.modal
        answers = [result.response, *result.followups]
        self.messages = [Seen(table.env, table.channel, one.id) for one in answers if one]
        if self.messages and self.messages[0].private:
            assert all(one.private for one in self.messages), "a public message followed up a private answer"
        self.private = bool(self.messages) and all(one.private for one in self.messages)
        self.text = "\n".join(one.text for one in self.messages)
        self.files = {name: data for one in self.messages for name, data in one.files.items()}

    @property
    def filled_in(self):
        fields = (label["component"] for label in self.form["components"])
        return {field["custom_id"]: field["value"] for field in fields if "value" in field}

    @property
    def message(self):
        return self.messages[0]


class Host:
    """The bot and its database."""

    def __init__(self, address):
        self.address, self.random, self.bot, self.store = address, Random(1), None, None

    async def build(self):
        await self.stop()
        self.store = await Store.open(self.address)
        config = Config(_env_file=None, commands_per_minute=10**6)
        self.bot = Turncaller(config, self.store, self.random, edit_pause=0)
        return self.bot

    async def sql(self, statement, *parameters):
        return await self.store._database.rows(statement, *parameters)

    async def stop(self):
        if self.bot:
            self.bot.housekeeping.stop()
            await self.store.close()


class Table:
    def __init__(self, env, host, guild=None, channel=None, gm=None):
        self.env, self.host, self.guild = env, host, guild or env.create_guild()
        self.channel = channel or self.guild.create_text_channel("table")
        self.gm = gm or self.member("gm")

    def member(self, name="player", **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def elsewhere(self, gm=None):
        """Another channel of the same server."""
        return Table(self.env, self.host, self.guild, gm=gm)

    def thread(self):
        thread = self.env.backend.create_thread(self.channel.id, "side fight", self.gm.id)
        [handle] = (one for one in self.channel.threads if one.id == thread.id)
        return Table(self.env, self.host, self.guild, handle, self.gm)

    async def restart(self):
        await self.env.restart_bot(await self.host.build())

    async def say(self, member, command, /, **options):
        typed = {name: str(value) if type(value) is int else value for name, value in options.items()}
        return await self._reply_to(member.slash(self.channel, command, **typed))

    async def _reply_to(self, deed):
        earlier = {one.id for one in self.public}
        reply = Reply(self, await deed)
        answers = {one.id for one in reply.messages}
        reply.notices = [one for one in self.public if one.id not in earlier | answers]
        return reply

    async def order(self, command, /, **options):
        """A command from the GM."""
        return await self.say(self.gm, command, **options)

    async def tap(self, member, label, message=None):
        return await self._reply_to(member.click(self._message(member, message), label=label))

    async def choose(self, member, message, menu, *values):
        custom_id = message.menus[menu]["custom_id"]
        return await self._reply_to(member.select(self._message(member, message), values, custom_id=custom_id))

    async def fill(self, member, opened, **values):
        """Submit the form that a reply opened. A field that is not named keeps what it was filled in with."""
        assert opened.form, opened.text
        return await self._reply_to(member.submit_modal(opened.result, opened.filled_in | values))

    def offering(self, member, label):
        """The newest message with such a button that this member sees."""
        seen = (Seen(self.env, self.channel, one.id) for one in reversed(self.channel.history(viewer=member)))
        return next((one for one in seen if label in one.buttons), None)

    async def lost(self, name):
        fight = await self.host.store.fight(self.channel.id)
        [card] = find(view(fight.encounter, GM).cards, name)
        return sum(pool.missing for pool in card.stats.pools.values())

    def _message(self, member, seen):
        wanted = (seen or self.board).id
        return next(one for one in self.channel.history(viewer=member) if one.id == wanted)

    async def suggestions(self, member, command, option, typed="", **others):
        choices = await member.autocomplete(self.channel, command, option, typed, **others)
        assert len(choices) <= 25
        assert all(0 < len(choice[key]) <= 100 for choice in choices for key in ("name", "value"))
        return [choice["name"] for choice in choices]

    async def join(self, name, /, **options):
        """A new member joins with a character. Returns the member."""
        player = self.member(name.lower())
        reply = await self.say(player, "join", name=name, **options)
        assert reply.text.startswith("In the"), reply.text
        return player

    async def setting(self, **values):
        for option, value in values.items():
            assert "is now" in (await self.order("campaign set", option=option, value=value)).text

    async def initiative(self, **values):
        for who, value in values.items():
            await self.order("init", who=who, value=value)

    async def step(self, **options):
        reply = await self.order("next", **options)
        assert not reply.message.private, reply.text
        return self.heading, self.up

    @property
    def public(self):
        seen = (Seen(self.env, self.channel, one) for one in self.env.backend.messages.get(self.channel.id, {}))
        return [one for one in seen if not one.private]

    def whispered(self, member):
        """The text of the newest private message to a member."""
        return Seen(self.env, self.channel, self.channel.history(viewer=member)[-1].id).text

    @property
    def board(self):
        [board] = (one for one in self.public if "Screen" in one.buttons)
        return board

    @property
    def heading(self):
        found = HEADING.search(self.board.text)
        return found and found.group()

    @property
    def up(self):
        return re.findall(r"^▶ (.*?)(?: · .*)?$", self.board.text, re.MULTILINE)

    def line(self, name):
        """The first line of the board with this name in it."""
        return next(line for line in self.board.text.splitlines() if name in line)

    async def refuses(self, member, command, /, **options):
        """The text of a refusal, having checked that it is private and changed nothing that the GM can see."""
        before = await self._everything()
        reply = await self.say(member, command, **options)
        assert reply.private, reply.text
        assert await self._everything() == before, reply.text
        return reply.text

    async def _everything(self):
        store = self.host.store
        return await store.server(self.guild.id), await store.fight(self.channel.id), [one.text for one in self.public]
