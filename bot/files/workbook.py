"""Opening an xlsx workbook, in a process of its own.

Calamine allocates whatever a workbook asks for, and aborts the process when that fails. A thread could be neither
limited nor stopped, so `bot.files.xlsx` runs as a child, and its death is only a refusal.
"""

import json
import logging
import subprocess
import sys
from pathlib import Path

from bot.files.reading import Tally
from bot.files.spreadsheets import Grid
from rules.reading.stat_blocks.block import LONGEST_CELL
from rules.refusal import Refusal
from rules.words import listed, quoted

log = logging.getLogger(__name__)

_PATIENCE = 10  # seconds
_ROOT = Path(__file__).parents[2]  # where the child finds this same copy of the package


def open_sheets(data: bytes, tally: Tally, longest_cell: int = LONGEST_CELL) -> list[Grid]:
    """The visible sheets that hold anything."""
    command = [sys.executable, "-m", "bot.files.xlsx", str(longest_cell)]
    try:
        child = subprocess.run(command, input=data, capture_output=True, timeout=_PATIENCE, check=True, cwd=_ROOT)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        log.info("A workbook could not be opened: %s %r", error, (error.stderr or b"")[-300:])
        raise Refusal("That workbook is damaged, or too large to open. Save the sheet as CSV.") from None
    answer = json.loads(child.stdout)
    if "refusal" in answer:
        raise Refusal(answer["refusal"])
    if answer["hidden"]:
        tally.note(f"Hidden sheets were ignored: {listed(map(quoted, answer['hidden']))}.")
    return [Grid(rows, name) for name, rows in answer["sheets"]]
