"""How long the stat block reader takes over the largest files, and how that grows with their size."""

import time
from contextlib import suppress

from benchmarks.measuring import Row
from bot.files.bestiary import read_bestiary
from bot.files.kinds import LARGEST_FILE
from rules.model.settings import HouseRules
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal

_BLOCK = """## Lurker {}

Armor Class: 4
Hit Dice: 5+1**
Attacks: 3 (2 claws, bite)
Damage: 1d3/1d3/1d6
Save: F3   Morale: +1  XP: 460

"""
_PROSE = "It waits under the moss (a *hard* thing to see), and its attacks do damage to any body that comes near. "
_SHAPES = {
    "a bestiary with prose": _BLOCK + (_PROSE * 4 + "\n\n") * 6,
    "labels and nothing else": "Move: 1, " * 100 + "\n",
    "labels without values": "ac hd hp " * 100 + "\n",
    "brackets that never close": "Imp: (((([[[[ ** __ " * 45 + "\n",
    "wrapped lines": "save 1, and or to 2d6 x on per ac,\n",
    "table rows": "| Armor | 1 | 2 | 3 | 4 | 5 | 6 | 7 |\n",
}
_LONGEST = 5  # seconds


async def large_files(scaled):
    rows = []
    for title, shape in _SHAPES.items():
        fifth, whole = (_seconds(shape, scaled(size)) for size in (LARGEST_FILE // 5, LARGEST_FILE))
        rows.append(Row(f"1 and 5 MB of {title}", f"{fifth:.1f}, {whole:.1f} s", f"{_LONGEST} s", whole < _LONGEST))
    return rows


def _seconds(shape, size):
    data = "".join(map(shape.format, range(size // len(shape) + 1))).encode()[:size]
    started = time.process_time()
    with suppress(Refusal):
        read_bestiary("foes.md", data, Vocabulary(HouseRules()))
    return time.process_time() - started
