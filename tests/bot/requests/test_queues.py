"""Commands that wait for a worker, when too many are waiting already."""

import pytest

from bot.requests import backlog
from bot.requests.worker import PICTURES, TEXTS, UPLOADS


@pytest.mark.parametrize(
    ("worker", "command", "options"),
    [
        (UPLOADS, "bestiary import", {"file": ("foes.csv", b"Name,HP\nLich,50\n")}),
        (UPLOADS, "campaign import", {"file": ("campaign.json", b"{}")}),
        (TEXTS, "log", {}),
        (PICTURES, "chart", {"attacks": 5, "public": True}),
    ],
    ids=["bestiary", "campaign", "log", "public chart"],
)
async def test_a_command_past_the_limit_is_refused_in_private(seconds, monkeypatch, worker, command, options):
    monkeypatch.setattr(worker, "_waiting", [seconds.guild.id] * worker.most_for_a_server)
    refusal = await seconds.refuses(seconds.gm, command, **options)
    assert "waiting already, so nothing changed. Try again" in refusal


async def test_past_a_backlog_a_command_is_refused_and_changes_nothing(worldship, monkeypatch):
    monkeypatch.setattr(backlog, "MOST_IN_A_BURST", 0)
    assert "more commands than I can answer" in await worldship.refuses(worldship.gm, "add", foes="Orc")
