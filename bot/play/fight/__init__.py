"""Use cases in a channel's fight."""
