"""All the SQL. `Store` reads, and commits a request's writes as one transaction."""

from bot.store.database import AlreadyDone, StorageTrouble, Unconfirmed, UnusableDatabase
from bot.store.store import Store

__all__ = ["AlreadyDone", "StorageTrouble", "Store", "Unconfirmed", "UnusableDatabase"]
