"""Putting one sheet together from a command's options."""

from dataclasses import replace

from bot.records import Campaign
from rules.games import game_of
from rules.games.power_hints import power_hints
from rules.games.power_reading import lines_of
from rules.games.weapon_reading import ranged_hint
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.sheet_words import read_sheet


def typed_sheet(campaign: Campaign, options: Sheet, traits: str | None, figures: str | None) -> Sheet:
    """The sheet that a command's options add up to.

    `figures` is a whole sheet as text. An option of its own wins over the same figure there.
    """
    if traits is not None:
        options = replace(options, traits=campaign.vocabulary.read_traits(traits))
    return replace(read_sheet(figures, campaign.vocabulary), **options.given()) if figures else options


def with_powers(sheet: Sheet, powers: str | None) -> Sheet:
    """The sheet with those of a form's Powers field too, which has one on each line."""
    lines = lines_of(f"{sheet.powers or ''}\n{powers or ''}")
    return replace(sheet, powers="; ".join(lines)) if lines else sheet


def hints_on(system: str, stats: Stats) -> list[str]:
    """What may not work as whoever has just saved this sheet expects."""
    hints = [ranged_hint(stats.weapons), *game_of(system).sheet_hints(stats), *power_hints(system, stats)]
    return list(filter(None, hints))
