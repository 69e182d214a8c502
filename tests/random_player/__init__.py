"""Members who type and tap at random, on the whole bot with a thin stand-in for Discord."""
