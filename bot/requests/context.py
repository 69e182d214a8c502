"""What a use case works with: the caller, the channel's campaign and fight, who may do what, and how to record."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Final, Self

from bot.records import Campaign, Fight, LogEntry, PartyChange, Revision, Server
from bot.requests.place import find_place, in_step_with
from bot.requests.request import Caller, Outcome
from bot.store import Store
from bot.store.writes import (
    BindChannel,
    ForgetMember,
    LapsePartyReceipts,
    OpenFight,
    ReturnTo,
    SaveCampaign,
    SaveChange,
    SetReminder,
    Write,
)
from bot.views.controls import Stamps
from bot.views.lines import step_summary
from bot.views.message import plain
from rules.fight.hidden_turns import catch_up
from rules.games import check_takes
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, GM, Viewer
from rules.model.settings import REMIND
from rules.refusal import Refusal
from rules.roster.party_between_fights import camp_of
from rules.turns import stepping
from rules.viewing.view import View, view

_LONGEST_SUMMARY = 200


class Context:
    """All that a use case works with.

    A use case reads its properties, and changes things only through the methods under Recording.
    """

    def __init__(self, store: Store, random: Random, caller: Caller, server: Server, fight: Fight | None) -> None:
        self.store: Final = store
        self.random: Final = random
        self.caller: Final = caller
        self.server: Final = server
        self._campaign, self._fight = find_place(caller, server, fight)
        self._before = self._fight
        self._writes: list[Write] = []
        self._whispers: list[str] = []
        self._camp: Encounter | None = None
        self._seen: tuple[Encounter, View] | None = None

    @classmethod
    async def load(cls, store: Store, random: Random, caller: Caller) -> Self:
        return cls(store, random, caller, *await store.server_and_fight(caller.server, caller.channel))

    # What is here

    @property
    def here(self) -> Campaign | None:
        """This channel's campaign, if it has one."""
        return self._campaign

    @property
    def fight(self) -> Fight | None:
        """The channel's latest fight, as this request has left it so far. It may have ended."""
        return self._fight

    @property
    def before(self) -> Fight | None:
        """The same, as this request found it."""
        return self._before

    @property
    def campaign(self) -> Campaign:
        if self.here is None:
            raise Refusal("This channel has no campaign yet. /start makes one, or /campaign use brings one here.")
        return self.here

    @property
    def has_fight(self) -> bool:
        return self.fight is not None and not self.fight.encounter.ended

    def check_running(self) -> None:
        if self.fight is None or not self.has_fight:
            raise Refusal("No fight is running in this channel. A GM opens one with /start.")
        if self.fight.damaged:
            raise Refusal("This fight's latest record cannot be read. A GM can /undo to the one before, or /end it.")

    @property
    def running(self) -> Fight:
        self.check_running()
        assert self.fight
        return self.fight

    @property
    def encounter(self) -> Encounter:
        return self._camp or self.running.encounter

    def allow_the_party(self) -> None:
        """With no fight running, have `encounter` and `view` be the party. Call this first."""
        if not self.has_fight:
            self._camp = camp_of(self.campaign.system, self.campaign.house, self.campaign.party)
            if not self._camp.combatants:
                raise Refusal("No fight is running in this channel, and the party is empty. /join saves a character.")

    @property
    def stamps(self) -> Stamps:
        return Stamps.of(self.here, self.fight)

    @cached_property
    def view(self) -> View:
        """The fight as the caller knew it on asking."""
        return view(self.encounter, self.viewer)

    @property
    def public_view(self) -> View:
        """The fight as everyone knows it now."""
        assert self.fight
        if self._seen is None or self._seen[0] is not self.fight.encounter:
            self._seen = self.fight.encounter, view(self.fight.encounter, EVERYONE)
        return self._seen[1]

    def work_on(self, campaign: Campaign, fight: Fight | None = None) -> None:
        """Take another of the server's campaigns, or one of its fights, in place of this channel's. Call this first."""
        self._before = self._fight = fight and in_step_with(campaign, fight)
        self._campaign = campaign

    # Who may

    def runs(self, campaign: Campaign) -> bool:
        return self.caller.member in campaign.gms or any(role in campaign.gm_roles for role in self.caller.roles)

    @property
    def is_gm(self) -> bool:
        return self.here is not None and self.runs(self.here)

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.caller.member, self.is_gm)

    def gm_only(self, deed: str, campaign: Campaign | None = None) -> Campaign:
        """The campaign, this channel's unless another is given, provided that the caller runs it."""
        campaign = campaign or self.campaign
        if not campaign.has_gm:
            raise Refusal(f"{campaign.name} has no GM. Whoever will run it can say so with /campaign gm add.")
        if not self.runs(campaign):
            raise Refusal(f"Only a GM of {campaign.name} can {deed}. /campaign show names them.")
        return campaign

    def system_must_take(self, request: str) -> None:
        check_takes(self.campaign.system, request)

    # Recording

    @property
    def writes(self) -> Sequence[Write]:
        return self._writes

    def write(self, *writes: Write) -> None:
        """Ask for writes that change neither this channel's campaign nor its fight."""
        self._writes += writes

    @property
    def whispers(self) -> Sequence[str]:
        return self._whispers

    def whisper(self, *lines: str) -> None:
        """Tell the GM something in private, whoever the caller is."""
        self._whispers += lines

    def save(self, campaign: Campaign) -> None:
        self.write(SaveCampaign(campaign))
        if self.here and campaign.id == self.here.id:
            self._campaign = campaign
            self._fight = self.fight and in_step_with(campaign, self.fight)

    def save_party(self, changes: Sequence[PartyChange]) -> None:
        campaign = self.campaign
        for before, after in changes:
            campaign = campaign.with_party_change(before, after)
        if campaign != self.campaign:
            self.save(campaign)

    def bind(self, campaign: Campaign) -> None:
        """Tie this channel to a campaign."""
        binding = BindChannel(self.caller.channel, campaign.id)
        if self.server.channels.get(binding.channel) != campaign.id and binding not in self._writes:
            self.write(binding)
        if self.here is None or campaign.id != self.here.id:
            self._campaign = campaign
            self._before = self._fight = None

    def open_fight(self, opening: Change) -> None:
        empty = Encounter(opening.encounter.system, seed=0)
        fight = Fight(self.caller.interaction, self.campaign.id, self.caller.channel, empty)
        self._fight = fight
        self.write(OpenFight(fight), LapsePartyReceipts(fight.campaign))
        self.record(opening, step=True)

    def record(
        self, change: Change, *, summary: str = "", party: Sequence[PartyChange] = (), step: bool = False
    ) -> Change:
        """Make a change to the fight, and any to the party that undo should take back with it.

        Returns the change, with whatever it has settled.
        """
        assert self.fight
        settled = change
        if not step:
            settled = change.then(stepping.settle(change.encounter, self.random))
            change = self._with_the_gm_told(settled)

        before, encounter = self.fight, change.encounter
        self.save_party(party)
        number = before.revision + 1
        rolled = max(before.rolled, encounter.round - encounter.declaring)
        self._fight = replace(before, encounter=encounter, revision=number, rolled=rolled, followed=False)
        if step:
            self._move_clock()

        entry = _log_entry(change, step_to=self.public_view if step else None)
        if not summary:
            summary = f"the step to {entry.heading}" if step else "; ".join(settled.told_to(GM))
        author = self.caller.member or None
        revision = Revision(number, author, summary[:_LONGEST_SUMMARY], step, tuple(party))
        self.write(SaveChange(before, self.fight, revision, entry))
        return settled

    def apply(self, change: Change, *, party: Sequence[PartyChange] = (), quiet: bool = False) -> Outcome:
        """Record a change, and tell the caller what it did."""
        change = self.record(change, party=party)
        return Outcome(plain(*change.told_to(self.viewer)), quiet=quiet)

    def return_to(self, encounter: Encounter, revision: int, moved: bool) -> None:
        """Return to a stored revision of the fight."""
        assert self.fight
        left = self.fight.revision
        encounter = encounter.with_ids_used_in(self.fight.encounter)
        stored = replace(self.fight, encounter=encounter, revision=revision, damaged=False)
        self._fight = in_step_with(self.here, stored)
        if moved:
            self._move_clock()
        self.write(ReturnTo(self.fight, left, encounter))

    def erase(self, member: int, change: Change) -> None:
        """Record the change that takes a member out of the fight, and drop every earlier trace of them."""
        assert self.fight
        if self.fight.runner == member:
            self._fight = replace(self.fight, runner=None)
        self.record(change, summary="a member's data was erased")
        self.write(ForgetMember(self.fight, member))

    def _with_the_gm_told(self, change: Change) -> Change:
        """Pass on what a change did to foes behind the caller's back, and the hidden turns that it has made due."""
        if not self.is_gm:
            self.whisper(*change.untold_of_foes(self.viewer))
        due = catch_up(change.encounter)
        self.whisper(*due.told_to(GM))
        return change.then(due)

    def _move_clock(self) -> None:
        """Count a move of the clock. Old buttons lapse, and the wait for a reminder starts again."""
        assert self.fight
        self._fight = replace(self.fight, moves=self.fight.moves + 1, runner=self.caller.member)
        self.wait_anew()

    def wait_anew(self) -> None:
        """Start the wait for a reminder again, since someone has just been called on."""
        assert self.fight
        if delay := REMIND.seconds(self.campaign.house):
            self.write(SetReminder(self.fight.id, self.caller.time + delay))


def _log_entry(change: Change, step_to: View | None) -> LogEntry:
    """A change's lines in the log. A step's have a heading, and begin with who is up."""
    heading, turns = (step_to.heading, step_summary(step_to)) if step_to else ("", [])
    return LogEntry(heading, "\n".join(turns + change.told_to(EVERYONE)), "\n".join(turns + change.told_to(GM)))
