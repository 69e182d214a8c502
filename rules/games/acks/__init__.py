"""ACKS, the game of Worldship and classic initiative."""
