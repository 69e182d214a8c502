"""PostgreSQL on another machine: steps a second with it 10 ms away, against the same server next door."""

import asyncio
import json
import statistics
import time

from benchmarks.measuring import UNLIMITED, Row, ms
from bot.files.export import VERSION
from tests.postgres import PostgresServer
from tests.sockets.rig.process import hosted
from tests.sockets.rig.table import Table
from tests.sockets.rig.waiting import until

_DELAY, _LONG_DELAY = 0.010, 0.5  # seconds, for a round trip
_TABLES, _STEPS, _PAIRS = 32, 5, 7
_LEAST_SHARE = 0.7


class SlowLine:
    """A relay on loopback, which holds whatever the bot sends for `delay` seconds."""

    def __init__(self, port):
        self.delay, self._port = 0, port

    async def relay(self, from_bot, to_bot):
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        loop = asyncio.get_running_loop()
        await asyncio.gather(
            _pass_on(from_bot, lambda data: loop.call_later(self.delay, to_database.write, data), to_database),
            _pass_on(from_database, to_bot.write, to_bot),
            return_exceptions=True,
        )


async def _pass_on(reader, send, writer):
    while data := await reader.read(1 << 16):
        send(data)
    writer.close()


async def near_and_far(scaled):
    with PostgresServer() as server:
        line = SlowLine(server.port)
        async with await asyncio.start_server(line.relay, "127.0.0.1", 0) as listener:
            url = server.new_database().replace(f":{server.port}/", f":{listener.sockets[0].getsockname()[1]}/")
            async with hosted(TURNCALLER_DATABASE=url, **UNLIMITED) as bot:
                await bot.start()
                return [await _steps(bot, line, scaled(_PAIRS)), await _imports(bot, line)]


async def _steps(bot, line, pairs):
    tables = [await Table(bot.discord).begin_melee() for _ in range(_TABLES)]

    async def play(table):
        for _ in range(_STEPS):
            assert await table.step()

    async def steps_a_second(delay):
        await asyncio.sleep(0.3)  # for the last boards to be tidied
        line.delay, started = delay, time.perf_counter()
        await asyncio.gather(*map(play, tables))
        return _TABLES * _STEPS / (time.perf_counter() - started)

    rates = [(await steps_a_second(0), await steps_a_second(_DELAY)) for _ in range(pairs)]
    near, far = map(statistics.median, zip(*rates, strict=True))
    share = statistics.median(far / near for near, far in rates)
    measure = f"Steps a second at {_TABLES} tables, with PostgreSQL 10 ms away; next door"
    return Row(measure, f"{far:.0f}; {near:.0f}, {share:.0%}", f"{_LEAST_SHARE:.0%}", share >= _LEAST_SHARE)


async def _imports(bot, line):
    """Time two imports from so far away that each further round trip would show."""
    line.delay, times = _LONG_DELAY, []
    for size in (1, 200):
        prepared = {f"Room {number}": "2 Imp" for number in range(size)}
        export = {"format": "turncaller-campaign", "version": VERSION, "name": "Keep", "system": "classic"}
        table = Table(bot.discord)
        await table.order("help")  # a server's first command has trips of its own
        await asyncio.sleep(2 * _LONG_DELAY)
        started = time.perf_counter()
        file = ("keep.json", json.dumps(export | {"prepared": prepared}).encode())
        answer = await table.order("campaign import", file=file)
        await until(lambda answer=answer: "is imported" in answer.text)
        times.append(time.perf_counter() - started)
    measure = f"An import of 1 prepared encounter, and of 200, with it {ms(_LONG_DELAY)} away"
    return Row(measure, ", ".join(map(ms, times)), "within one round trip", times[1] - times[0] < _LONG_DELAY)
