"""Answering one interaction. Nothing here raises because Discord said no: the change is already saved."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

import discord

from bot.publish import channel, uploads, wire
from bot.publish.editor import Editor
from bot.publish.pages import pages
from bot.views.message import Board, Form, Message, plain

T = TypeVar("T")
log = logging.getLogger(__name__)

_SEE_PRIVATE = plain("That did not work. The reason follows in private.")
_REFUSED = "Discord would not take my answer."


class Answer:
    def __init__(self, interaction: discord.Interaction, editor: Editor) -> None:
        self._interaction, self._editor = interaction, editor
        self._response = interaction.response
        self.channel_id = interaction.channel_id or 0
        self.member = interaction.user.id
        self.addressee = self.channel_id, self.member
        pressed_on = interaction.message
        self._pressed_in_private = pressed_on is not None and pressed_on.flags.ephemeral
        # The id of the public message that was tapped, if one was.
        self.tapped = pressed_on.id if pressed_on and not self._pressed_in_private else None
        self._is_on_a_layout = pressed_on is not None and pressed_on.flags.components_v2
        self._found_answered = False
        self._is_public = False  # everyone sees its first answer
        self._placeholder: Literal["public", "private"] | None = None  # a deferred answer that is yet to be filled
        self._warnings: set[str] = set()
        self._prepared: tuple[Board, dict[str, Any]] | None = None

    @property
    def follow_ups(self) -> discord.Webhook:
        return self._interaction.followup

    @property
    def _answered(self) -> bool:
        return self._response.is_done() or self._found_answered

    async def _respond(self, call: Callable[[], Awaitable[T]]) -> T:
        """Give the first response. It is safe to try again, since Discord takes only one."""
        try:
            return await channel.redialling(call)
        except discord.HTTPException as failure:
            self._found_answered = failure.code == channel.ALREADY_ANSWERED
            raise

    async def acknowledge(self) -> None:
        """Answer a tap with nothing to show."""
        if self._answered:
            return
        with suppress(*channel.FAILURES):
            await self._respond(self._response.defer)
            if self.tapped:
                self._note_public(self.tapped)

    def _note_public(self, message: int, is_board: bool = False) -> None:
        """Note that the first answer is this public message, or acknowledges a tap on it."""
        self._is_public = True
        self._editor.note_answer(self._interaction, message)
        if is_board:
            self._editor.note_board(self._interaction)

    async def close_the_panel(self) -> None:
        """Answer a tap by deleting the private message that it was on."""
        await self.acknowledge()
        self._placeholder = None
        with suppress(*channel.FAILURES):
            await self._interaction.delete_original_response()

    async def open_form(self, form: Form) -> None:
        try:
            await self._respond(lambda: self._response.send_modal(wire.modal(form)))
        except channel.FAILURES as failure:
            log.warning("A form could not be opened: %s", failure)

    async def think(self, public: bool) -> None:
        """Promise an answer, which the next `say` fills in. A private question gives way to it."""
        if self._answered:
            return
        in_place = self._pressed_in_private and not public
        with suppress(*channel.FAILURES):
            await self._respond(lambda: self._response.defer(ephemeral=not public, thinking=not in_place))
        if self._answered:
            self._placeholder = "public" if public else "private"
            self._is_public = public

    async def say(self, message: Message) -> bool:
        """Reply, or follow up on the reply. Returns whether all of the message arrived."""
        return all([await self._deliver(page) for page in pages(message)])

    async def _deliver(self, page: Message) -> bool:
        """Send one page. A public one that is refused goes to the channel; a private one has nowhere to go."""
        if page.file:
            await self.think(page.public)  # an upload may outlast the 3 s that a first response has
            page = await uploads.fitted(page, self._interaction.filesize_limit)
        try:
            await self._say(page)
        except channel.FAILURES as failure:
            log.warning("An answer was lost: %s", failure)
            if self._placeholder:
                with suppress(*channel.FAILURES):
                    await self._fill(plain(_REFUSED, channel.remedy(failure) or "Try again."))
            elif page.public and channel.code_of(failure) != channel.ALREADY_ANSWERED:
                return await self._send_to_channel(page) is not None
            return False
        return True

    async def _say(self, page: Message) -> None:
        if self._placeholder == "public" and not page.public:
            await self._fill(_SEE_PRIVATE)  # a follow-up would fill the placeholder, for all to read
        if self._placeholder:
            await self._fill(page)
        elif self._answered:
            await self._interaction.followup.send(**wire.arguments(page), ephemeral=not page.public)
        elif self._pressed_in_private and not page.public:
            # A question or a panel gives way to what comes of it.
            await self._respond(lambda: self._response.edit_message(**wire.replacing(page)))
        else:
            await self._respond(lambda: self._response.send_message(**wire.arguments(page), ephemeral=not page.public))
            self._is_public = page.public

    async def _fill(self, page: Message) -> None:
        await channel.redialling(lambda: self._interaction.edit_original_response(**wire.replacing(page)))
        self._placeholder = None

    async def update(self, content: Board | Message) -> int | None:
        """Answer a tap by redrawing the message that it was on. Returns that message's id, unless Discord refuses."""
        assert self.tapped
        if self._is_on_a_layout and isinstance(content, Board):
            arguments = wire.replacing_a_layout(content)
        else:
            arguments = wire.replacing(content)
        try:
            await self._respond(lambda: self._response.edit_message(**arguments))
        except channel.FAILURES as failure:
            log.warning("A tap could not be answered in place: %s", failure)
            await self.acknowledge()
            return None
        self._note_public(self.tapped, is_board=isinstance(content, Board))
        return self.tapped

    def prepare_to_post(self, board: Board) -> None:
        """Build a board's embed and buttons ahead of `post`, while the table would be waiting anyway."""
        self._prepared = board, wire.arguments(board)

    async def post(self, board: Board) -> int | None:
        """Answer with a new board, or failing that send it to the channel. Returns its message's id."""
        arguments = self._prepared[1] if self._prepared and self._prepared[0] is board else wire.arguments(board)
        try:
            posted = (await self._respond(lambda: self._response.send_message(**arguments))).message_id
        except channel.FAILURES as failure:
            log.warning("A board could not be given as an answer: %s", failure)
            if not self._found_answered:
                await self.explain(failure)
                return await self._send_to_channel(board)
            posted = await self._board_posted_earlier()
        if posted:
            self._note_public(posted, is_board=True)
        return posted

    async def _board_posted_earlier(self) -> int | None:
        """The board that an earlier try posted after all, or that answered this event before a restart, if it lasts."""
        try:
            original = await self._interaction.original_response()
        except channel.FAILURES:
            return None
        is_a_board = original.embeds or original.flags.components_v2
        has_buttons = any(isinstance(part, discord.ActionRow) for part in original.components)
        return original.id if is_a_board and has_buttons else None

    async def announce(self, message: Message | Board) -> int | None:
        """Post in public. Returns the message's id.

        It never follows up a private answer, since Discord would head it with the member and the command.
        """
        own_token = self._interaction.followup if self._is_public and not self._placeholder else None
        return await self._posted(self._editor.post(self.channel_id, message, own_token))

    async def _send_to_channel(self, message: Message | Board) -> int | None:
        return await self._posted(channel.send(self._interaction.client, self.channel_id, message))

    async def _posted(self, posting: Awaitable[int]) -> int | None:
        try:
            return await posting
        except channel.FAILURES as failure:
            log.warning("A message to channel %s was lost: %s", self.channel_id, failure)
            await self.explain(failure)
            return None

    async def explain(self, failure: BaseException) -> None:
        """Tell the member, once, what can be done about a refusal, if anything can."""
        remedy = channel.remedy(failure)
        if remedy and remedy not in self._warnings:
            self._warnings.add(remedy)
            await self.say(plain(f"⚠️ {remedy}"))
