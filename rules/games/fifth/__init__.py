"""As much of the fifth edition as a turn of Greyhawk initiative needs."""
