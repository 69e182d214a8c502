"""What the bot does behind discord.py's back, which a new release of it could undo."""

from bot.client import Turncaller
from bot.config import Config


async def test_rate_limits_of_channels_do_not_pile_up(seconds):
    http = Turncaller(Config(_env_file=None), seconds.host.store).http  # the simulator replaces that of its own bot
    first = http.get_ratelimit("channel 0")
    assert http.get_ratelimit("channel 0") is first
    for channel in range(1, 300):
        http.get_ratelimit(f"channel {channel}")
    assert http.get_ratelimit("channel 0") is not first
