"""The fake Discord, the bot's process and a table to play at. The benchmarks use them too."""
