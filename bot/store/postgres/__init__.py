"""PostgreSQL: one database, for processes with different shards. It needs the extra called `postgres`."""
