"""Turncaller, the Discord bot. docs/architecture.md shows how a command flows through these modules."""
