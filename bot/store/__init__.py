"""All the SQL. `Store` reads, and commits a `Writes` as one transaction."""

from bot.store.database import AlreadyDone, StorageTrouble
from bot.store.migrate import UnusableDatabase
from bot.store.store import Store
from bot.store.writes import Writes

__all__ = ["AlreadyDone", "StorageTrouble", "Store", "UnusableDatabase", "Writes"]
