"""Keeping a campaign's wandering tables."""

from itertools import accumulate

from bot.files.kinds import LARGEST_FILE
from bot.files.wandering import read_tables
from bot.play.wandering.kept import USE_TABLES, Kept, kept_in
from bot.records import TableEntry
from bot.requests.context import Context
from bot.requests.limits import MOST_TABLE_TEXT, MOST_TABLES, check_room
from bot.requests.request import Outcome, Request, Upload, pressable
from bot.requests.worker import UPLOADS, check_size
from bot.store.writes import SaveTable
from bot.views.controls import press
from bot.views.message import Message, escape, fitted, plain
from bot.views.wandering import figures_not_used, table_form, table_line
from rules.refusal import Refusal
from rules.wandering.meaning import first_unused_figure, lacking
from rules.wandering.reading import Found, read_pasted
from rules.wandering.table import LONGEST_TABLE_NAME, WanderingTable
from rules.words import counted, listed, pick

_MOST_LOOKED_UP = 3000  # rows
_ROOM_FOR_TABLES = 900  # characters
_ROOM_FOR_THE_SKIPPED = 500  # characters


async def save(
    context: Context, name: str | None = None, table: str | None = None, upload: Upload | None = None
) -> Outcome:
    """Keep a table that was typed, with semicolons between its rows, or attached. With neither, open the form."""
    context.gm_only(USE_TABLES)
    if table and upload:
        raise Refusal("That has both a typed table and a file, so nothing changed. Send one at a time.")
    if upload:
        return await _save_file(context, name, upload)
    if table:
        return await save_pasted(context, table.replace(";", "\n"), name)
    return Outcome(form=table_form(press("save-table", context.stamps.campaign), (name or "")[:LONGEST_TABLE_NAME]))


@pressable("save-table")
async def save_pasted(context: Context, pasted: str, name: str | None = None) -> Outcome:
    context.gm_only(USE_TABLES)
    found = read_pasted(name, pasted)
    return await _keep(context, found, _warnings(found, await kept_in(context)))


async def _save_file(context: Context, name: str | None, upload: Upload) -> Outcome:
    check_size(upload, LARGEST_FILE)
    kept = await kept_in(context)

    def read(data: bytes) -> Request:
        found = read_tables(upload.name, data, name)
        return Request(_keep, {"found": found, "warnings": _warnings(found, kept)}, context.stamps.campaign)

    return Outcome(work=lambda: UPLOADS.read(context.caller.server, upload, read))


def _warnings(found: Found, kept: Kept) -> list[str]:
    """What the GM should know of the foes in the rows."""
    tables = _looked_up(found)
    names = kept.names(table.name for table in found.tables)
    warnings = []
    if unsaved := lacking(tables, names):
        warnings.append(f"Not in the bestiary: {listed(unsaved)}. /bestiary save gives them figures.")
    if figure := first_unused_figure(tables, names):
        warnings.append(figures_not_used(figure))
    if len(tables) < len(found.tables):
        warnings.append(
            f"I looked up the foes of the first {len(tables)} tables. The others' are looked up when rolled."
        )
    return warnings


def _looked_up(found: Found) -> list[WanderingTable]:
    """The tables whose names are looked up as they are saved. For all of a large file, that would take many seconds."""
    rows = accumulate(len(table.rows) for table in found.tables)
    return [table for table, so_far in zip(found.tables, rows, strict=True) if so_far <= _MOST_LOOKED_UP]


async def _keep(context: Context, found: Found, warnings: list[str]) -> Outcome:
    campaign = context.gm_only(USE_TABLES)
    held = {one.name.casefold(): one for one in await context.store.tables(campaign.id)}
    new = {one.name.casefold(): TableEntry(one.name, one.die, len(one.rows), one.weight) for one in found.tables}
    way_out = "Make some with /wandering remove."
    check_room(len(held | new), MOST_TABLES, "wandering tables", way_out)
    check_room(sum(one.weight for one in (held | new).values()), MOST_TABLE_TEXT, "characters in tables", way_out)
    for place, table in enumerate(found.tables):  # the first counts as the last used
        context.write(SaveTable(campaign.id, table.name, table, used=context.caller.interaction - place))
    remarks = fitted([f"Skipped {text}" for text in found.skipped], _ROOM_FOR_THE_SKIPPED) + found.notes
    if replaced := [held[key].name for key in new if key in held]:
        remarks.append(f"That replaced the earlier {listed(replaced, most=5)}.")
    lines = [
        f"Saved {counted(len(new), 'table')}:",
        *fitted([table_line(one) for one in new.values()], _ROOM_FOR_TABLES),
        *map(escape, remarks + warnings),
        "-# `/wandering roll` rolls one.",
    ]
    return Outcome(Message("\n".join(lines)))


async def list_tables(context: Context) -> Outcome:
    tables = sorted(await context.store.tables(context.gm_only(USE_TABLES).id), key=lambda one: one.name.casefold())
    lines = [table_line(one) for one in tables]
    return Outcome(Message("\n".join(lines or ["There are no tables. `/wandering save` keeps one."])))


async def remove(context: Context, name: str) -> Outcome:
    """Remove a table. It takes the whole name or its beginning, since nothing brings it back."""
    tables = await context.store.tables(context.gm_only(USE_TABLES).id)
    name = pick(name, {one.name: one.name for one in tables}, "table")
    context.write(SaveTable(context.campaign.id, name, None))
    return Outcome(plain(f"Removed {name}."))
