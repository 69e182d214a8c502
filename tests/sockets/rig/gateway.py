"""Discord's gateway: a session for each shard, which outlives its socket and replays what a resume has missed."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.sockets.rig import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class Session:
    shard: list[int]  # its id, and how many there are
    socket: web.WebSocketResponse
    request: web.Request
    id: str = field(default_factory=payloads.snowflake)
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=100))

    def serves(self, server):
        return payloads.shard_of(server, self.shard[1]) == self.shard[0]

    async def dispatch(self, event, data):
        self.sequence += 1
        self.sent.append(frame := {"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(frame)

    def drop(self):
        """Cut the connection without a goodbye, as a network would."""
        self.request.transport.abort()


class Gateway:
    def __init__(self):
        self.url = ""
        self.servers = []  # those that the bot is told it is in when it logs in
        self.unavailable = []  # more of them, which are in an outage
        self.sessions = []  # one for each login, oldest first
        self.resumes = 0

    async def dispatch(self, event, server, data):
        await next(one for one in reversed(self.sessions) if one.serves(server)).dispatch(event, data)

    async def connect(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, request, **frame.json())
        return socket

    async def _receive(self, socket, request, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY:
            await self._identify(Session(d.get("shard", [0, 1]), socket, request))
        elif op == RESUME:
            [session] = (one for one in self.sessions if one.id == d["session_id"])
            session.socket, session.request = socket, request
            for frame in [one for one in session.sent if one["s"] > d["seq"]]:
                await socket.send_json(frame)
            await session.dispatch("RESUMED", {})
            self.resumes += 1

    async def _identify(self, session):
        listed = [{"id": one, "unavailable": True} for one in self.servers + self.unavailable if session.serves(one)]
        ready = {"user": payloads.BOT, "guilds": listed, "application": {"id": payloads.APP, "flags": 0}}
        resuming = {"session_id": session.id, "resume_gateway_url": self.url, "shard": session.shard}
        await session.dispatch("READY", ready | resuming)
        for server in filter(session.serves, self.servers):
            await session.dispatch("GUILD_CREATE", payloads.server(server) | {"unavailable": False})
        self.sessions.append(session)
