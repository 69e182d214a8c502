"""What a GM prepares between evenings: saved foes, and whole encounters."""

from dataclasses import replace

from bot.files.bestiary import LARGEST_FILE, Reading, read_bestiary
from bot.play.fight import roster as fight_foes
from bot.records import Import
from bot.requests.context import Context
from bot.requests.limits import MOST_FOES, MOST_PREPARED, check_room
from bot.requests.request import Outcome, Request, Upload, pressable
from bot.requests.worker import check_size, off_the_loop
from bot.store.writes import SaveFoe, SaveImport, SavePrepared
from bot.views.controls import press
from bot.views.message import Button, Message, escape, plain
from rules.model.stats import Foe
from rules.reading.foe_line import read_foes, write_foe
from rules.refusal import Refusal
from rules.words import counted, listed, pick, tidy, valid_name

_USE_IT = "use the bestiary"


async def save(context: Context, foes: str) -> Outcome:
    campaign = context.gm_only(_USE_IT)
    read = [replace(foe, count=1) for foe in read_foes(foes, campaign.house, system=campaign.system)]
    replaced = await _save_all(context, read)
    lines = [f"{'Replaced' if replaced.replaced[foe.name] else 'Saved'}: {write_foe(foe)}" for foe in read]
    return Outcome(plain(*lines, f"/add 3 {write_foe(Foe(read[0].name))} now uses these figures."))


async def _save_all(context: Context, foes: list[Foe]) -> Import:
    campaign = context.campaign.id
    held = {name.casefold(): sheet for name, sheet in (await context.store.bestiary(campaign)).items()}
    total = len(held.keys() | {foe.name.casefold() for foe in foes})
    check_room(total, MOST_FOES, "foes in a bestiary", "Make some with /bestiary remove.")
    for foe in foes:
        context.write(SaveFoe(campaign, foe.name, foe.sheet))
    context.write(SaveImport(campaign, None))  # taking an earlier import back would now lose this work
    return Import(context.caller.interaction, {foe.name: held.get(foe.name.casefold()) for foe in foes})


async def list_foes(context: Context) -> Outcome:
    saved = await context.store.bestiary(context.gm_only(_USE_IT).id)
    lines = [write_foe(Foe(name, sheet)) for name, sheet in saved.items()]
    return Outcome(plain(*lines or ["The bestiary is empty. Fill it with /bestiary save or /bestiary import."]))


async def show(context: Context, name: str) -> Outcome:
    foe = await _saved_foe(context, name)
    return Outcome(plain(write_foe(foe), foe.sheet.note or ""))


async def remove(context: Context, name: str) -> Outcome:
    foe = await _saved_foe(context, name)
    context.write(SaveFoe(context.campaign.id, foe.name, None))
    return Outcome(plain(f"Removed: {write_foe(foe)}"))


async def _saved_foe(context: Context, typed: str) -> Foe:
    names = await context.store.bestiary_names(context.gm_only(_USE_IT).id)
    name = pick(typed, {one: one for one in names}, "saved foe")
    return Foe(name, (await context.store.bestiary(context.campaign.id, named_in=name))[name])


async def import_file(context: Context, upload: Upload) -> Outcome:
    campaign = context.gm_only(_USE_IT)
    check_size(upload, LARGEST_FILE)

    async def work() -> Request:
        reading = await off_the_loop(read_bestiary, upload.name, await upload.read(), campaign.vocabulary)
        return Request(_save_reading, {"reading": reading}, context.stamps.campaign)

    return Outcome(work=work)


async def _save_reading(context: Context, reading: Reading) -> Outcome:
    context.gm_only(_USE_IT)
    skipped = [f"Skipped {counted(len(reading.skipped), 'row')}:", *reading.skipped] if reading.skipped else []
    if not reading.foes:
        return Outcome(plain("No foe could be read, so nothing changed.", *skipped, *reading.notes))
    done = await _save_all(context, reading.foes)
    context.write(SaveImport(context.campaign.id, done))
    replaced = [name for name, sheet in done.replaced.items() if sheet]
    lines = [f"Saved {counted(len(reading.foes), 'foe')}.", *([f"Replaced {listed(replaced)}."] if replaced else [])]
    lines += [*skipped, *reading.notes, "Read:", *map(write_foe, reading.foes)]
    take_back = Button("Take it back", press("unimport", context.stamps.campaign, of=done.id), "danger")
    return Outcome(Message(escape("\n".join(lines)), [[take_back]]))


@pressable("unimport")
async def undo_import(context: Context, of: int | None = None) -> Outcome:
    campaign = context.gm_only(_USE_IT).id
    latest = await context.store.latest_import(campaign)
    if latest is None or of not in (None, latest.id):
        raise Refusal("An import can be taken back only until the bestiary is next saved to. Use /bestiary remove.")
    for name, sheet in latest.replaced.items():
        context.write(SaveFoe(campaign, name, sheet))
    context.write(SaveImport(campaign, None))
    return Outcome(plain("The import is taken back, and the foes that it replaced are as they were."))


async def prepare(context: Context, name: str, foes: str) -> Outcome:
    """The line is kept as typed, so it follows later changes to the bestiary."""
    campaign, name = context.gm_only("prepare encounters"), valid_name(name)
    understood = await fight_foes.read(context, foes)
    held = {one.casefold() for one in await context.store.prepared(campaign.id)} | {name.casefold()}
    check_room(len(held), MOST_PREPARED, "prepared encounters", "Make some with /prepared remove.")
    context.write(SavePrepared(campaign.id, name, tidy(foes.replace("\n", "; "))))
    return Outcome(plain(f"Prepared {name}:", *map(write_foe, understood), "/prepared add brings it into a fight."))


async def list_prepared(context: Context) -> Outcome:
    prepared = await context.store.prepared(context.gm_only("see prepared encounters").id)
    lines = [f"**{escape(name)}** {escape(line)}" for name, line in prepared.items()]
    return Outcome(Message("\n".join(lines or ["Nothing is prepared. `/prepared save` keeps a line of foes."])))


async def add_prepared(context: Context, name: str) -> Outcome:
    return await fight_foes.add(context, (await _prepared(context, name))[1])


async def remove_prepared(context: Context, name: str) -> Outcome:
    name, line = await _prepared(context, name)
    context.write(SavePrepared(context.campaign.id, name, None))
    return Outcome(plain(f"Removed {name}: {line}"))


async def _prepared(context: Context, name: str) -> tuple[str, str]:
    prepared = await context.store.prepared(context.gm_only("use prepared encounters").id)
    return pick(name, {entry[0]: entry for entry in prepared.items()}, "prepared encounter")
