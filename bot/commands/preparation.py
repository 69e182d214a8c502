"""Commands for the bestiary and for prepared encounters."""

from discord import Attachment, Interaction
from discord.app_commands import Group, autocomplete, describe

from bot.commands.options import SCALE, completing
from bot.dispatcher import serve, upload
from bot.play import autocomplete as suggest
from bot.play.campaign import bestiary as saved
from bot.play.campaign import prepared as encounters
from rules.reading.stat_blocks.fields.scales import Scale

bestiary = Group(name="bestiary", description="GM: foes whose figures are saved")
prepared = Group(name="prepared", description="GM: encounters that are ready to bring in")

SAVED = completing(suggest.saved_foe)
PREPARED = completing(suggest.prepared)


@bestiary.command(name="save", description="GM: save foes, so that /add needs only their names")
@describe(foes="As in /add, such as: Goblin hp 1d8-1 ac 3, Archer hp 1d8 ranged. Left out, a form", scale=SCALE)
async def save_foes(interaction: Interaction, foes: str | None = None, scale: Scale | None = None) -> None:
    await serve(interaction, saved.save, foes=foes, scale=scale)


@bestiary.command(name="list", description="GM: every saved foe")
async def list_foes(interaction: Interaction) -> None:
    await serve(interaction, saved.list_foes)


@bestiary.command(name="show", description="GM: one saved foe's figures")
@describe(name="Which foe")
@autocomplete(name=SAVED)
async def show_foe(interaction: Interaction, name: str) -> None:
    await serve(interaction, saved.show, name=name)


@bestiary.command(name="remove", description="GM: delete a saved foe")
@describe(name="Which foe")
@autocomplete(name=SAVED)
async def remove_foe(interaction: Interaction, name: str) -> None:
    await serve(interaction, saved.remove, name=name)


@bestiary.command(name="import", description="GM: save foes from stat blocks, a spreadsheet or Foundry VTT")
@describe(file="Text, Markdown, CSV, TSV, xlsx, JSON or YAML", scale=SCALE)
async def import_file(interaction: Interaction, file: Attachment, scale: Scale | None = None) -> None:
    await serve(interaction, saved.import_file, upload=upload(file), scale=scale)


@bestiary.command(name="undo", description="GM: take back the latest import, save or removal")
async def undo_import(interaction: Interaction) -> None:
    await serve(interaction, saved.undo_import)


@prepared.command(name="save", description="GM: keep a line of foes under a name")
@describe(name="What to call the encounter", foes="As in /add, such as: 6 Goblin, Shaman spell hidden")
@autocomplete(foes=completing(suggest.foes))
async def prepare(interaction: Interaction, name: str, foes: str) -> None:
    await serve(interaction, encounters.prepare, name=name, foes=foes)


@prepared.command(name="add", description="GM: bring a prepared encounter into this fight")
@describe(name="Which encounter")
@autocomplete(name=PREPARED)
async def add_prepared(interaction: Interaction, name: str) -> None:
    await serve(interaction, encounters.add_prepared, name=name)


@prepared.command(name="list", description="GM: every prepared encounter")
async def list_prepared(interaction: Interaction) -> None:
    await serve(interaction, encounters.list_prepared)


@prepared.command(name="remove", description="GM: delete a prepared encounter")
@describe(name="Which encounter")
@autocomplete(name=PREPARED)
async def remove_prepared(interaction: Interaction, name: str) -> None:
    await serve(interaction, encounters.remove_prepared, name=name)
