"""The use cases. Each is a function of a `Scene`, and `pipeline` runs it: lock, load, apply, commit, unlock."""
