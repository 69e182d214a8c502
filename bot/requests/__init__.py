"""How any request is run: lock, load, apply a use case, commit, unlock."""
