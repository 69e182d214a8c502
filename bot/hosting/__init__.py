"""The bot as a process: running it, checking on it, and the demo."""


class CannotRun(Exception):
    """A command cannot go on. Its text tells the host, in a few lines, what is wrong and what to do."""
