"""Use cases for what lasts between fights."""
