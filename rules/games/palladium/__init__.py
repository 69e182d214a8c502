"""Palladium and Rifts, the game of the 15-second melee."""
