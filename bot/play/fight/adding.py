"""Bringing foes into the fight: typed, pasted or from a file."""

from bot.files.bestiary import Reading
from bot.files.pasted import entries_of
from bot.play.campaign import attached_files
from bot.play.campaign.saved_foes import NamedFoes, read_line
from bot.play.fight.reports import with_the_screen_back
from bot.play.fight.roster import shown_in_full
from bot.requests.context import Context
from bot.requests.request import Outcome, Request, Upload, pressable
from bot.views.controls import press
from bot.views.forms import foes_form
from rules.model.change import Change
from rules.reading.stat_blocks.fields.scales import Scale
from rules.roster import entering


@pressable("add")
async def add(
    context: Context, foes: str | None = None, scale: Scale | None = None, upload: Upload | None = None
) -> Outcome:
    campaign = context.gm_only("add foes")
    context.check_running()
    attached_files.check_not_both(foes, upload)
    stamp = context.stamps.fight

    def with_the_file(read: str | Reading) -> Request:
        if isinstance(read, str):
            return Request(add, {"foes": read, "scale": scale}, stamp)
        return Request(add_reading, {"reading": read}, stamp)

    if upload:
        return attached_files.read_then(context, upload, scale, with_the_file)
    if foes:
        return await with_the_screen_back(context, add_line(context, await read_line(context, foes, scale)))
    return Outcome(form=foes_form("Add foes", press("add", stamp, scale=scale), campaign.system))


async def add_reading(context: Context, reading: Reading) -> Outcome:
    """Add one of each foe that a file holds."""
    context.gm_only("add foes")
    entries, warnings = entries_of(reading)
    return await with_the_screen_back(context, add_line(context, NamedFoes(entries, {}, warnings)))


def add_line(context: Context, line: NamedFoes, after: Change | None = None) -> Outcome:
    """Add the foes of a line, as one change with any that they come `after`, and show them under its warnings."""
    before = context.encounter
    change = after or Change(before)
    change = change.then(entering.add_foes(change.encounter, line.foes(context.random), context.random))
    context.record(change)
    arrivals = [one for one in change.encounter.combatants if one not in before.combatants]
    return shown_in_full(context, [*(f"⚠️ {warning}" for warning in line.warnings), "Added:"], arrivals)
