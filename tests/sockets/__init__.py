"""The real process, against a fake Discord on loopback: what an in-process simulator cannot show."""
