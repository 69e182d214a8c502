"""Numbered SQL files, applied in order by `bot.store.migrate`. A released one is never edited."""
