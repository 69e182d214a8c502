"""Telling a GM of the ACs that a change of game has left on the old game's scale."""

import re

from bot.records import Campaign
from bot.requests.context import Context
from bot.views.message import Message, plain
from rules.games import game_of
from rules.reading.stat_blocks.fields.scales import UNARMORED
from rules.words import listed

_TYPED_AC = re.compile(r"\bac[:= ]*[-+]?\d", re.IGNORECASE)


async def warning(context: Context, before: Campaign | None) -> Message | None:
    """The warning, if the campaign now counts AC in another way and holds any.

    Nothing is converted, since it cannot be told for which game a figure was entered.
    """
    campaign = context.campaign
    if before is None:
        return None
    old, new = game_of(before.system).scale, game_of(campaign.system).scale
    if old == new:
        return None
    bestiary = await context.store.bestiary(campaign.id)
    prepared = await context.store.prepared(campaign.id)
    holders = {
        "Characters, with /join ac": [one.name for one in campaign.party if one.stats.ac is not None],
        "Saved foes, with /bestiary save": [name for name, sheet in bestiary.items() if sheet and sheet.ac],
        "Encounters, with /prepared save": [name for name, line in prepared.items() if _TYPED_AC.search(line)],
    }
    lines = [f"{how}: {listed(names)}." for how, names in holders.items() if names]
    if not lines:
        return None
    cause = f"⚠️ No armor is AC {UNARMORED[new]} in this game, and was AC {UNARMORED[old]} before."
    return plain(f"{cause} No AC was converted, so change any that are on the old scale.", *lines)
