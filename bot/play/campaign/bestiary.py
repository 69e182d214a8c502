"""A campaign's saved foes."""

from bot.files.bestiary import Reading, read_bestiary
from bot.files.kinds import LARGEST_FILE
from bot.files.pasted import read_foes
from bot.play.campaign import attached_files
from bot.play.campaign.imported_characters import add_unclaimed
from bot.play.campaign.saved_foes import damaged
from bot.records import Import
from bot.requests.context import Context
from bot.requests.limits import MOST_FOES, check_room
from bot.requests.request import Outcome, Request, Upload, pressable
from bot.requests.worker import UPLOADS, check_size
from bot.store.writes import SaveFoe, SaveImport
from bot.views.controls import press
from bot.views.forms import foes_form
from bot.views.message import Button, Message, escape, plain
from rules.model.sheet import Foe, Sheet
from rules.reading.foe_line_writing import write_foe
from rules.reading.stat_blocks.fields.scales import Scale
from rules.refusal import Refusal
from rules.words import counted, listed, pick

_USE_THE_BESTIARY = "use the bestiary"


@pressable("save-foes")
async def save(
    context: Context, foes: str | None = None, scale: Scale | None = None, upload: Upload | None = None
) -> Outcome:
    campaign = context.gm_only(_USE_THE_BESTIARY)
    attached_files.check_not_both(foes, upload)
    stamp = context.stamps.campaign

    def with_the_file(read: str | Reading) -> Request:
        if isinstance(read, str):
            return Request(save, {"foes": read, "scale": scale}, stamp)
        return Request(save_reading, {"reading": read}, stamp)

    if upload:
        return attached_files.read_then(context, upload, scale, with_the_file)
    if not foes:
        custom_id = press("save-foes", stamp, scale=scale)
        return Outcome(form=foes_form("Save foes", custom_id, campaign.system))
    return await _save_typed(context, foes, scale)


async def _save_typed(context: Context, text: str, scale: Scale | None) -> Outcome:
    entries, warnings = read_foes(text, context.campaign.vocabulary, scale)
    read = [Foe(entry.name, entry.sheet) for entry in entries]
    if len({foe.name.casefold() for foe in read}) < len(read):
        raise Refusal("Two of those have the same name, and one would replace the other. Rename one.")
    done = await _save_all(context, read)
    earlier = {name.casefold(): Foe(name, sheet) for name, sheet in done.replaced.items() if sheet}
    lines = [f"⚠️ {warning}" for warning in warnings]
    for foe in read:
        if old := earlier.get(foe.name.casefold()):
            lines += [f"Replaced: {write_foe(foe)}", f"It was: {write_foe(old)}"]
        else:
            lines.append(f"Saved: {write_foe(foe)}")
    lines.append(f"/add 3 {write_foe(Foe(read[0].name))} now uses these figures.")
    return _with_a_way_back(context, lines, done) if earlier else Outcome(plain(*lines))


async def _save_all(context: Context, foes: list[Foe]) -> Import:
    """Save the foes, with the record that takes the change back."""
    campaign = context.campaign.id
    names = [foe.name for foe in foes]
    total = len({name.casefold() for name in (*await context.store.bestiary_names(campaign), *names)})
    check_room(total, MOST_FOES, "foes in a bestiary", "Make some with /bestiary remove.")
    held = await context.store.bestiary(campaign, names)
    held_names = {name.casefold() for name in held}
    new = [name for name in names if name.casefold() not in held_names]
    done = Import(context.caller.interaction, held | dict.fromkeys(new))
    context.write(*(SaveFoe(campaign, foe.name, foe.sheet) for foe in foes), SaveImport(campaign, done))
    return done


def _with_a_way_back(context: Context, lines: list[str], done: Import) -> Outcome:
    take_back = Button("Take it back", press("unimport", "", of=done.id, campaign=context.campaign.id), "danger")
    return Outcome(Message(escape("\n".join(lines)), [[take_back]]))


async def list_foes(context: Context) -> Outcome:
    saved = await context.store.bestiary(context.gm_only(_USE_THE_BESTIARY).id)
    lines = [write_foe(Foe(name, sheet)) if sheet else damaged(name) for name, sheet in saved.items()]
    return Outcome(plain(*lines or ["The bestiary is empty. Fill it with /bestiary save or /bestiary import."]))


async def show(context: Context, name: str) -> Outcome:
    name, sheet = await _saved_foe(context, name)
    if sheet is None:
        raise Refusal(damaged(name))
    return Outcome(plain(write_foe(Foe(name, sheet)), sheet.note or ""))


async def remove(context: Context, name: str) -> Outcome:
    name, sheet = await _saved_foe(context, name)
    context.write(SaveFoe(context.campaign.id, name, None))
    if sheet is None:
        _leave_nothing_to_undo(context)
        return Outcome(plain(f"Removed {name}, whose figures could not be read."))
    done = Import(context.caller.interaction, {name: sheet})
    context.write(SaveImport(context.campaign.id, done))
    return _with_a_way_back(context, [f"Removed: {write_foe(Foe(name, sheet))}"], done)


def _leave_nothing_to_undo(context: Context) -> None:
    """Record a change that cannot be taken back, so that undo does not reach past it to an earlier one."""
    context.write(SaveImport(context.campaign.id, Import(context.caller.interaction, {})))


async def _saved_foe(context: Context, typed: str) -> tuple[str, Sheet | None]:
    names = await context.store.bestiary_names(context.gm_only(_USE_THE_BESTIARY).id)
    name = pick(typed, {one: one for one in names}, "saved foe")
    return name, (await context.store.bestiary(context.campaign.id, [name])).get(name)


async def import_file(context: Context, upload: Upload, scale: Scale | None = None) -> Outcome:
    campaign = context.gm_only(_USE_THE_BESTIARY)
    check_size(upload, LARGEST_FILE)

    async def work() -> Request:
        reading = await UPLOADS.read(
            context.caller.server, upload, lambda data: read_bestiary(upload.name, data, campaign.vocabulary, scale)
        )
        return Request(save_reading, {"reading": reading}, context.stamps.campaign)

    return Outcome(work=work)


async def save_reading(context: Context, reading: Reading) -> Outcome:
    context.gm_only(_USE_THE_BESTIARY)
    skipped = [f"Skipped {counted(len(reading.skipped), 'row')}:", *reading.skipped] if reading.skipped else []
    warnings = [f"⚠️ {warning}" for warning in reading.warnings]
    party_before = context.campaign.party
    joined = add_unclaimed(context, reading.characters)
    if not reading.foes:
        if context.campaign.party != party_before and await context.store.latest_import(context.campaign.id):
            _leave_nothing_to_undo(context)
        opening = joined or ["No foe could be read, so nothing changed."]
        return Outcome(plain(*opening, *skipped, *reading.notes, *warnings))
    done = await _save_all(context, reading.foes)
    replaced = [name for name, sheet in done.replaced.items() if sheet]
    lines = [f"Saved {counted(len(reading.foes), 'foe')}."]
    if replaced:
        lines.append(f"Replaced {listed(replaced)}.")
    lines += [*joined, *skipped, *reading.notes, *warnings, "Read:", *map(write_foe, reading.foes)]
    return _with_a_way_back(context, lines, done)


@pressable("unimport")
async def undo_import(context: Context, of: int | None = None, campaign: int | None = None) -> Outcome:
    """Take back the latest change to the bestiary. A button says which change it was posted for, and whose."""
    if campaign and campaign in context.server.campaigns:
        context.work_on(context.server.campaigns[campaign])
    latest = await context.store.latest_import(context.gm_only(_USE_THE_BESTIARY).id)
    if latest is None or not latest.replaced or of not in (None, latest.id):
        raise Refusal(
            "A change to the bestiary can be taken back once, and only until the next one. "
            "Use /bestiary save or /bestiary remove, or /character retire for an imported character."
        )
    for name, sheet in latest.replaced.items():
        context.write(SaveFoe(context.campaign.id, name, sheet))
    _leave_nothing_to_undo(context)
    lines = ["That is taken back."]
    if restored := [name for name, sheet in latest.replaced.items() if sheet]:
        lines.append(f"Saved as before: {listed(restored)}.")
    if dropped := [name for name, sheet in latest.replaced.items() if not sheet]:
        lines.append(f"No longer saved: {listed(dropped)}.")
    return Outcome(plain(*lines))
