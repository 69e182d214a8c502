"""Putting one sheet together from a command's options."""

from dataclasses import replace

from bot.records import Campaign
from rules.model.stats import Sheet
from rules.reading.sheet_words import read_sheet


def typed_sheet(campaign: Campaign, options: Sheet, traits: str | None, figures: str | None) -> Sheet:
    """The sheet that a command's options add up to.

    `figures` is a whole sheet as text. An option of its own wins over the same figure there.
    """
    if traits is not None:
        options = replace(options, traits=campaign.vocabulary.read_traits(traits))
    return replace(read_sheet(figures, campaign.vocabulary), **options.given()) if figures else options
