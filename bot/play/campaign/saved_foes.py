"""Reading a line of foes against a campaign's bestiary."""

from dataclasses import dataclass, replace
from random import Random

from bot.files.pasted import read_foes
from bot.requests.context import Context
from rules.model.sheet import Foe, Sheet
from rules.reading.foe_line import Entry
from rules.reading.near_names import unsaved_foes
from rules.reading.stat_blocks.fields.scales import Scale
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class NamedFoes:
    """What was typed, and the saved sheets of the foes that it names."""

    entries: list[Entry]
    saved: dict[str, Sheet]  # by casefolded name
    warnings: list[str]

    def foes(self, random: Random) -> list[Foe]:
        return [entry.foe(self.saved.get(entry.name.casefold()), random) for entry in self.entries]

    def with_saved_figures(self) -> list[Entry]:
        return [
            replace(entry, sheet=entry.sheet.over(self.saved.get(entry.name.casefold(), Sheet())))
            for entry in self.entries
        ]


async def read_line(context: Context, text: str, scale: Scale | None = None) -> NamedFoes:
    return await read_against(context, text, await context.store.bestiary_names(context.campaign.id), scale)


async def read_against(
    context: Context, text: str, saved_names: list[str], scale: Scale | None = None, expects_saved: bool = False
) -> NamedFoes:
    """Read a line or stat blocks, and fetch the figures of the foes in it that are saved. No dice are rolled.

    With `expects_saved`, any foe that has neither typed nor saved figures earns a warning.
    """
    campaign, vocabulary = context.campaign, context.campaign.vocabulary
    names = {name.casefold(): name for name in saved_names}
    entries, warnings = read_foes(text, vocabulary, scale, names)
    warnings += unsaved_foes(entries, names, expects_saved)
    typed = list(dict.fromkeys(entry.name for entry in entries))
    saved = {}
    for name, sheet in (await context.store.bestiary(campaign.id, typed)).items():
        if sheet is None:
            raise Refusal(damaged(name))
        understood = vocabulary.understood(sheet)
        saved[name.casefold()] = understood
        if understood != sheet:
            warnings.append(f"{name} was saved with a move or action that has left the table, so that is left out.")
    return NamedFoes(entries, saved, warnings)


def damaged(name: str) -> str:
    return f"The saved figures of {name} cannot be read. Save it again, or drop it with /bestiary remove."
