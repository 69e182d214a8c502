"""Talking to Discord, after the commit: answering an interaction, and keeping each channel's board current."""
