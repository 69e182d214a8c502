"""How often each command of play waits for PostgreSQL before its answer."""

from itertools import count, pairwise
from random import Random

import pytest

from bot.addresses import read_address
from bot.buttons import request_of
from bot.play.campaign import bestiary, joining, manage, prepared
from bot.play.fight import adding, attacks, counters, declaring, health, history, lifecycle, powers, reports
from bot.play.wandering import rolling, tables
from bot.requests.limits import CommandRate
from bot.requests.pipeline import Pipeline
from bot.requests.request import Caller, Request
from bot.store import Store, table_reader
from bot.store.postgres.link import Link

MOST, MOST_TO_START = 3, 4


@pytest.fixture
async def run(postgres, monkeypatch):
    """Runs a request. Its trips are noted in `run.trips`, under the most that its use case has taken."""
    store, ids, made = await Store.open(read_address(postgres.new_database())), count(1), []
    pipeline, round_trip = Pipeline(store, Random(0), CommandRate(1000)), Link._round_trip
    monkeypatch.setattr(Link, "_round_trip", lambda *given, **more: made.append(1) or round_trip(*given, **more))

    async def run(use_case, from_the_screen=False, **arguments):
        request = use_case if isinstance(use_case, Request) else Request(use_case, arguments)
        made.clear()
        caller = Caller(server=1, channel=2, member=3, interaction=next(ids), pressed_in_private=from_the_screen)
        result = await pipeline.run(caller, request)
        name = request.use_case.__name__
        run.trips[name] = max(run.trips.get(name, 0), len(made))
        return result.outcome.reply

    run.trips, run.store = {}, store
    yield run
    await store.close()


def button(message, label):
    [found] = (one for row in message.rows if isinstance(row, list) for one in row if one.label == label)
    return request_of(found.custom_id, [])


async def test_an_evening(run):
    await run(lifecycle.start, system="worldship")
    await run(bestiary.save, foes="Imp hp 50")
    await run(prepared.prepare, name="Patrol", foes="2 Imp")
    await run(tables.save, name="Crypt", table="1-6 Imp (2)")
    await run(joining.join, name="Cy", figures="Mage 3, hp 20, staff 1d4, spells: Sleep")
    await run(adding.add, foes="Imp")
    await run(prepared.add_prepared, name="Patrol")
    await run(declaring.declare, action="spell")
    await run(lifecycle.step)
    assert "casts Sleep" in (await run(powers.cast, power="Sleep", target="foes")).text
    await run(attacks.attack, target="Imp 1", who="Cy")
    await run(health.damage, who="Cy", amount="3")
    await run(history.undo)
    await run(history.redo)
    await run(reports.screen)
    await run(adding.add, from_the_screen=True, foes="Imp")
    await run(lifecycle.end)
    await run(history.undo)
    await run(lifecycle.end)
    assert "Taken back" in (await run(button(await run(health.damage, who="Cy", amount="3"), "Take it back"))).text
    await run(counters.rest)
    await run(history.undo)
    await run(lifecycle.status)
    await run(button(await run(rolling.wander), "Fight"))
    await run(lifecycle.end)
    await run(lifecycle.start)
    del run.trips["prepare"], run.trips["save"]  # these are preparation, and not play
    assert run.trips.pop("start") <= MOST_TO_START
    assert {name: trips for name, trips in run.trips.items() if trips > MOST} == {}


async def five_tables_deep(run):
    await run(manage.create, name="Deep", system="worldship")
    for here, below in pairwise(("Attic", "Hall", "Cellar", "Crypt", "Cave", "Abyss")):
        await run(tables.save, name=here, table=f"1-6 {below}")
    await run(tables.save, name="Abyss", table="1-6 Imp (2)")
    assert "Imp ×2" in (await run(rolling.roll, name="Attic")).text
    return run.trips["roll"]


async def test_a_roll_that_leads_through_five_more_tables(run):
    assert await five_tables_deep(run) == MOST


async def test_tables_that_are_too_heavy_to_come_at_once_come_one_by_one(run, monkeypatch):
    monkeypatch.setattr(table_reader, "MOST_AT_ONCE", 10)
    assert await five_tables_deep(run) == MOST + 5


async def test_the_first_step_after_a_restart_loads_in_one_trip(run):
    await run(lifecycle.start, system="seconds")
    await run(adding.add, foes="Imp attacks 3")
    run.store.empty_caches()
    await run(lifecycle.step)
    assert run.trips["step"] == 2
