"""Taking a campaign away as a file, and bringing one in."""

from dataclasses import replace

from bot.files.export import LARGEST_FILE, VERSION, Export, read_export, write_export
from bot.play.campaign import manage
from bot.play.campaign.party import party_as_it_stands
from bot.requests.context import Context
from bot.requests.request import Outcome, Request, Upload
from bot.requests.worker import UPLOADS, check_size
from bot.store.writes import SaveFoe, SavePrepared, SaveTable
from bot.views.message import File, Message, escape, file_name, plain
from rules.model.character import Character
from rules.model.settings import HouseRules
from rules.words import counted, listed


async def export(context: Context) -> Outcome:
    campaign = context.gm_only("export it")
    bestiary = await context.store.bestiary(campaign.id)
    entries = await context.store.tables(campaign.id)
    reader = context.store.table_reader(campaign.id)
    tables = {one.name: await reader.table(one.name) for one in entries}
    whole = Export(
        format="turncaller-campaign",
        version=VERSION,
        name=campaign.name,
        system=campaign.system,
        settings=campaign.house.settings,
        table=campaign.house.table,
        party={one.name: one.stats for one in await party_as_it_stands(context)},
        bestiary={name: sheet for name, sheet in bestiary.items() if sheet},
        prepared=await context.store.prepared(campaign.id),
        wandering=tuple(filter(None, tables.values())),
    )
    text = "Settings, party, bestiary, prepared encounters and wandering tables. `/campaign import` reads it."
    if damaged := [name for name, kept in (*bestiary.items(), *tables.items()) if kept is None]:
        text += escape(f"\nLeft out, because their saved figures cannot be read: {listed(damaged)}.")
    file = File(file_name(campaign.name, "campaign", suffix=".json"), write_export(whole))
    return Outcome(Message(text, file=file))


async def import_file(context: Context, upload: Upload) -> Outcome:
    check_size(upload, LARGEST_FILE)

    async def work() -> Request:
        return Request(_establish, {"whole": await UPLOADS.read(context.caller.server, upload, read_export)})

    return Outcome(work=work)


async def _establish(context: Context, whole: Export) -> Outcome:
    """Make a new campaign of an export. Its only GM is the caller, and its characters have no players yet."""
    campaign = replace(
        manage.new(context, manage.free_name(context, whole.name), whole.system),
        house=HouseRules(whole.settings, whole.table),
        party=tuple(Character(name, stats, id=n) for n, (name, stats) in enumerate(whole.party.items(), 1)),
    )
    where = manage.establish(context, campaign)
    for name, sheet in whole.bestiary.items():
        context.write(SaveFoe(campaign.id, name, sheet))
    for name, line in whole.prepared.items():
        context.write(SavePrepared(campaign.id, name, line))
    for place, table in enumerate(whole.wandering):
        context.write(SaveTable(campaign.id, table.name, table, used=-place))
    prepared = counted(len(whole.prepared), "prepared encounter")
    contents = f"{counted(len(whole.party), 'character')}, {counted(len(whole.bestiary), 'saved foe')}"
    return Outcome(
        plain(
            f"{campaign.name} is imported, and you are its GM: {contents} and {prepared}.",
            f"It has {counted(len(whole.wandering), 'wandering table')} too." if whole.wandering else "",
            "Each player claims a character with Join or /join." if whole.party else "",
            where,
        )
    )
