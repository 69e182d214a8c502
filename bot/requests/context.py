"""What a use case works with: the caller, the channel's campaign and fight, who may do what, and how to record."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Self

from bot.records import Campaign, Fight, LogEntry, PartyChange, Revision, Server
from bot.requests.request import Caller, Outcome
from bot.store import Store, Writes
from bot.views.controls import Stamps
from bot.views.lines import step_summary
from bot.views.message import plain
from rules.games import check_takes
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, GM, Viewer
from rules.model.settings import REMIND
from rules.refusal import Refusal
from rules.roster.party import follow
from rules.viewing.view import View, view


class Context:
    def __init__(self, store: Store, random: Random, caller: Caller, server: Server, fight: Fight | None) -> None:
        self.store, self.random, self.caller, self.server = store, random, caller, server
        self.writes = Writes(caller.server)
        self.campaign_id = server.channels.get(caller.channel) or server.channels.get(caller.parent or 0)
        # A running fight decides. So does an ended one for the bot's own errands, which come for that fight.
        if fight and fight.campaign in server.campaigns and not (fight.encounter.ended and caller.member):
            self.campaign_id = fight.campaign
        self.here = server.campaigns.get(self.campaign_id or 0)
        self.before = self._in_its_campaign(fight) if fight and fight.campaign == self.campaign_id else None
        self.fight = self.before  # the channel's fight as this request leaves it; it may have ended
        self._seen: tuple[Encounter, View] | None = None

    @classmethod
    async def load(cls, store: Store, random: Random, caller: Caller) -> Self:
        return cls(store, random, caller, await store.server(caller.server), await store.fight(caller.channel))

    def _in_its_campaign(self, fight: Fight) -> Fight:
        """With the house rules and the party as they are now, since any channel may have changed them."""
        if self.here is None:
            return fight
        encounter = follow(fight.encounter, self.here.party).encounter
        if encounter.house != self.here.house:
            encounter = replace(encounter, house=self.here.house)
        return fight if encounter is fight.encounter else replace(fight, encounter=encounter)

    # What is here

    @property
    def campaign(self) -> Campaign:
        if self.here is None and self.campaign_id:
            raise Refusal("This channel's campaign cannot be read. Tell the bot's host, or see /campaign free.")
        if self.here is None:
            raise Refusal("This channel has no campaign yet. /start makes one, or /campaign use brings one here.")
        return self.here

    @property
    def has_fight(self) -> bool:
        return self.fight is not None and not self.fight.encounter.ended

    @property
    def running(self) -> Fight:
        if self.fight is None or not self.has_fight:
            raise Refusal("No fight is running in this channel. A GM opens one with /start.")
        if self.fight.damaged:
            raise Refusal("This fight's latest record cannot be read. A GM can /undo to the one before, or /end it.")
        return self.fight

    @property
    def encounter(self) -> Encounter:
        return self.running.encounter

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
        if not self.runs(campaign):
            raise Refusal(f"Only a GM of {campaign.name} can {deed}. /campaign show names them.")
        return campaign

    def system_must_take(self, request: str) -> None:
        check_takes(self.campaign.system, request)

    # Recording

    def save(self, campaign: Campaign) -> None:
        self.writes.save_campaign(campaign)
        if self.here is None or self.here.id == campaign.id:
            self.here, self.campaign_id = campaign, campaign.id
            self.fight = self.fight and self._in_its_campaign(self.fight)

    def save_party(self, changes: Sequence[PartyChange]) -> None:
        campaign = self.campaign
        for before, after in changes:
            campaign = campaign.with_party_change(before, after)
        if campaign != self.campaign:
            self.save(campaign)

    def record(
        self, change: Change, *, summary: str = "", party: Sequence[PartyChange] = (), step: bool = False
    ) -> None:
        """Make a change to the fight, and any to the party that undo should take back with it."""
        assert self.fight
        before, encounter = self.fight, change.encounter
        self.save_party(party)
        rolled = max(before.rolled, encounter.round - encounter.declaring)
        self.fight = replace(before, encounter=encounter, revision=before.revision + 1, rolled=rolled)
        for_gms, heading, turns = change.told_to(GM), "", []
        if step:
            self.move_clock()
            heading, turns = self.public_view.heading, step_summary(self.public_view)
        entry = LogEntry(heading, "\n".join(turns + change.told_to(EVERYONE)), "\n".join(turns + for_gms))
        summary = summary or (f"the step to {heading}" if step else "; ".join(for_gms))
        author = self.caller.member or None
        revision = Revision(self.fight.revision, author, summary[:200], step, tuple(party))
        self.writes.save_fight(before, self.fight, revision, entry)

    def apply(self, change: Change, *, party: Sequence[PartyChange] = (), quiet: bool = False) -> Outcome:
        """Record a change, and tell the caller what it did."""
        self.record(change, party=party)
        return Outcome(plain(*change.told_to(self.viewer)), quiet=quiet)

    def move_clock(self) -> None:
        """Old buttons lapse, and the wait for a reminder starts again."""
        assert self.fight
        self.fight = replace(self.fight, moves=self.fight.moves + 1, runner=self.caller.member)
        if delay := REMIND.seconds(self.campaign.house):
            self.writes.remind(self.fight.id, self.caller.time + delay)

    def rewind(self, encounter: Encounter, revision: int, moved: bool) -> None:
        assert self.fight
        self.fight = self._in_its_campaign(replace(self.fight, encounter=encounter, revision=revision, damaged=False))
        if moved:
            self.move_clock()
        self.writes.rewind(self.fight)
