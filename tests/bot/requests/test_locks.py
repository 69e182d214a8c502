"""Waiting for a server's lock."""

import asyncio

import pytest

from bot.requests import locks
from bot.requests.request import Caller
from rules.refusal import Refusal

MEMBER, ERRAND, ELSEWHERE = Caller(1, 10, member=7), Caller(1, 10), Caller(2, 20, member=7)


async def served(server_locks, caller):
    async with server_locks.held_for(caller):
        return caller


async def test_a_member_who_waits_too_long_is_refused_and_an_errand_waits_on(monkeypatch):
    monkeypatch.setattr(locks, "LONGEST_WAIT", 0)
    server_locks = locks.ServerLocks()
    async with server_locks.held_for(MEMBER):
        errand = asyncio.create_task(served(server_locks, ERRAND))
        with pytest.raises(Refusal, match=r"nothing changed\. Try again"):
            await served(server_locks, MEMBER)
        assert await served(server_locks, ELSEWHERE) == ELSEWHERE
        assert not errand.done()
    assert await errand == ERRAND
    assert await served(server_locks, MEMBER) == MEMBER
