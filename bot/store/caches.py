"""The servers and fights in recent use, so that a step costs one database call.

They need no checking, since a server's rows are written by one process only.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from cachetools import LRUCache

from bot.records import Fight, Server
from bot.store.writes import (
    BindChannel,
    DeleteCampaign,
    DeleteServer,
    DropRunner,
    ReturnTo,
    SaveCampaign,
    SaveChange,
    SaveTable,
    ServerWrite,
    Write,
)

# Combatants or characters in each cache. A fight or a campaign counts as five more, so 1,000 usual tables fit.
CACHED_FIGURES = 14_000
_CACHED_CAMPAIGNS = 2000


def weight_of_fight(fight: Fight | None) -> int:
    return 5 + len(fight.encounter.combatants) if fight else 1


def _weight_of_server(server: Server) -> int:
    return 5 + sum(5 + len(campaign.party) for campaign in server.campaigns.values())


class Caches:
    def __init__(self) -> None:
        self.servers: LRUCache[int, Server] = LRUCache(CACHED_FIGURES, _weight_of_server)
        self.fights: LRUCache[int, Fight | None] = LRUCache(CACHED_FIGURES, weight_of_fight)  # by channel
        # By campaign: the channel of each fight that is running, by the fight's id.
        self.running: LRUCache[int, dict[int, int]] = LRUCache(_CACHED_CAMPAIGNS)
        self.has_tables: LRUCache[int, bool] = LRUCache(_CACHED_CAMPAIGNS)  # by campaign; every Screen asks

    def empty(self) -> None:
        self.servers.clear()
        self.fights.clear()
        self.running.clear()
        self.has_tables.clear()

    @contextmanager
    def following(self, server: int, writes: Sequence[Write]) -> Iterator[None]:
        """Forget what the writes change, and put in what they made of it once the block has committed them.

        Forgetting first keeps the caches right however the transaction ends.
        """
        fights = {write.fight.channel: write.fight for write in writes if isinstance(write, SaveChange | ReturnTo)}
        campaigns = {fight.campaign for fight in fights.values()}
        for channel in fights:
            self.fights.pop(channel, None)
        running = {campaign: self.running.pop(campaign) for campaign in campaigns if campaign in self.running}
        for write in writes:
            if isinstance(write, SaveTable):
                self.has_tables.pop(write.campaign, None)
            elif isinstance(write, DropRunner):
                self.fights.pop(write.fight.channel, None)
        known = None
        if any(isinstance(write, ServerWrite) for write in writes):
            known = self.servers.pop(server, None)
        if any(isinstance(write, DeleteCampaign | DeleteServer) for write in writes):
            known = None
            self.running.clear()

        yield

        self.fights.update(fights)  # an ended one may be pruned meanwhile, and undo then finds nothing
        for campaign, before in running.items():
            changed = [fight for fight in fights.values() if fight.campaign == campaign]
            self.running[campaign] = _running_after(before, changed)
        if known:
            self.servers[server] = _server_after(known, writes)


def _server_after(server: Server, writes: Sequence[Write]) -> Server:
    """The server as these writes leave it, provided that they delete no campaign."""
    campaigns, channels = dict(server.campaigns), dict(server.channels)
    for write in writes:
        if isinstance(write, SaveCampaign):
            campaigns[write.campaign.id] = write.campaign
        elif isinstance(write, BindChannel) and write.campaign:
            channels[write.channel] = write.campaign
        elif isinstance(write, BindChannel):
            channels.pop(write.channel, None)
    return Server(campaigns, channels)


def _running_after(running: dict[int, int], changed: list[Fight]) -> dict[int, int]:
    ended = {fight.id for fight in changed if fight.encounter.ended}
    channels = running | {fight.id: fight.channel for fight in changed}
    return {fight: channel for fight, channel in channels.items() if fight not in ended}
