"""What a campaign keeps that a table's row may name."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from bot.records import TableEntry
from bot.requests.context import Context
from rules.wandering.names import Names

USE_TABLES = "use wandering tables"


@dataclass(frozen=True, slots=True)
class Kept:
    foes: list[str]
    tables: list[TableEntry]  # the last used first
    prepared: dict[str, str]  # each encounter's line of foes, by its name

    def names(self, more_tables: Iterable[str] = ()) -> Names:
        tables = [*(table.name for table in self.tables), *more_tables]
        return Names(foes=self.foes, tables=tables, prepared=list(self.prepared))


async def kept_in(context: Context) -> Kept:
    """Fetch it, for a GM only."""
    store, campaign = context.store, context.gm_only(USE_TABLES).id
    foes, tables, prepared = await asyncio.gather(
        store.bestiary_names(campaign), store.tables(campaign), store.prepared(campaign)
    )
    return Kept(foes, tables, prepared)
