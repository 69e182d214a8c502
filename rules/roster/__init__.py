"""WHO is in a fight. Nothing here moves the clock."""
