"""Measure the bot against a fake Discord on loopback, and print a Markdown table. Exits 1 if a target is missed."""

import argparse
import asyncio
import gc
import os
import platform
import sqlite3
import sys
import time
from pathlib import Path

from benchmarks import (
    backlog,
    calls,
    distance,
    hidden_foes,
    kills,
    load,
    random_play,
    reading,
    stalls,
    steps,
    stored,
    taps,
)

PARTS = {
    "step": steps.beside_an_idle_bot,
    "calls": calls.count,
    "taps": taps.by_buttons,
    "load": load.one_process,
    "load-postgres": load.two_processes,
    "backlog": backlog.too_many_commands,
    "distance": distance.near_and_far,
    "stalls": stalls.worst_inputs,
    "reading": reading.large_files,
    "long": steps.early_and_late,
    "stored": stored.many_fights,
    "memory": stored.memory_over_all,
    "kills": kills.on_sqlite,
    "kills-postgres": kills.on_postgres,
    "random": random_play.many_evenings,
    "secrets": hidden_foes.with_and_without,
}
_UNTIMED = ("random", "secrets")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default, all")
    parser.add_argument("--scale", type=float, default=1, help="shrink the sizes for a quick trial, such as 0.05")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")

    print(f"{_machine()}\n\n| Part | Measure | Result | Target |\n|---|---|---|---|", flush=True)
    started, all_met = time.monotonic(), True
    for name in arguments.parts or PARTS:
        # In a timed part, a pause to collect the fake's garbage would be counted as the bot's slowness.
        gc.set_threshold(50_000 if name in _UNTIMED else 0)
        for row in asyncio.run(PARTS[name](lambda size: max(1, round(size * arguments.scale)))):
            print(f"| `{name}` | {row.measure} | {row.result} | {row.target}{'' if row.met else ' (missed)'} |")
            all_met &= row.met
        sys.stdout.flush()
        gc.collect()
    print(f"\nThe run took {(time.monotonic() - started) / 60:.1f} minutes.")
    return 0 if all_met else 1


def _machine():
    details = dict(line.split(":", 1) for line in Path("/proc/cpuinfo").read_text().splitlines() if ":" in line)
    model = next((value.strip() for key, value in details.items() if key.strip() == "model name"), platform.machine())
    return (
        f"Measured on {len(os.sched_getaffinity(0))} cores of {model}, {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}."
    )


if __name__ == "__main__":
    sys.exit(main())
