"""What a process turns away when it cannot keep up."""

import logging
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import pytest

from bot.requests import backlog
from bot.requests.backlog import MOST_IN_A_BURST, MOST_WHILE_BEHIND, Backlog
from rules.refusal import Refusal


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(backlog, "time", clock)
    return clock


def taken(line, arriving):
    """How many are let in, of so many that come at once. They are all finished afterwards."""
    let_in = 0
    with ExitStack() as under_way:
        for _ in range(arriving):
            with suppress(Refusal):
                under_way.enter_context(line.joined())
                let_in += 1
    return let_in


def test_bursts_are_served_whole(clock):
    line = Backlog()
    assert [taken(line, MOST_IN_A_BURST) for _ in range(3)] == [MOST_IN_A_BURST] * 3


def test_the_line_stays_short_until_a_second_passes_with_no_refusal(clock, caplog):
    line, let_in = Backlog(), []
    for pause in (0, 0.9, 0.9, 1.1):
        clock.now += pause
        let_in.append(taken(line, 1000))
    assert let_in == [MOST_IN_A_BURST, MOST_WHILE_BEHIND, MOST_WHILE_BEHIND, MOST_IN_A_BURST]
    assert [record.levelno for record in caplog.records] == [logging.WARNING] * 2


def test_a_swamped_process_takes_nothing_for_a_second(clock):
    line = Backlog()
    line.note_swamped()
    clock.now += 0.9
    assert taken(line, 1) == 0
    clock.now += 0.2
    assert taken(line, 1) == 1


def test_a_request_that_fails_gives_up_its_place(clock):
    line = Backlog()
    with pytest.raises(ZeroDivisionError), line.joined():
        raise ZeroDivisionError
    assert taken(line, MOST_IN_A_BURST) == MOST_IN_A_BURST
