"""Reading a campaign's wandering tables. A row may lead to any other, so one round trip brings them all."""

from bot.store import codec
from bot.store.database import Database
from rules.wandering.table import WanderingTable

# Characters. A campaign with more has its tables fetched one at a time, since every server waits while they come.
MOST_AT_ONCE = 500_000


class TableReader:
    """It keeps what it has fetched, so it serves only one request."""

    def __init__(self, database: Database, campaign: int) -> None:
        self._database, self._campaign = database, campaign
        self._bodies: dict[str, str] = {}  # by casefolded name

    async def table(self, name: str) -> WanderingTable | None:
        """One table. A damaged one is `None`."""
        key = name.casefold()
        if key not in self._bodies:
            weight = "SELECT sum(weight) FROM wandering WHERE campaign = ?"
            sql = f"SELECT CAST(key AS TEXT), body FROM wandering WHERE campaign = ? AND (key = ? OR ({weight}) <= ?)"
            self._bodies.update(await self._database.rows(sql, self._campaign, key, self._campaign, MOST_AT_ONCE))
        return codec.TABLE.load_or_none(self._bodies.get(key))
