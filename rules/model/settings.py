"""A campaign's house rules: its settings, and its changes to the dice table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.model.declarations import DiceTable
from rules.refusal import Refusal
from rules.words import fold, listed, quoted

_SECONDS_IN = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_DELAY = re.compile(r"([0-9]{1,7}) ?(s|sec|second|m|min|minute|h|hr|hour|d|day)s?")
_LONGEST_DELAY = "30d"
_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off"}


@dataclass(frozen=True, slots=True)
class HouseRules:
    settings: Mapping[str, str] = field(default_factory=dict)
    table: DiceTable = field(default_factory=DiceTable)

    def __getitem__(self, setting: "Setting") -> str:
        return self.settings.get(setting.name, setting.values[0])

    def on(self, setting: "Setting") -> bool:
        return self[setting] == "on"

    def set(self, setting: "Setting", text: str) -> "HouseRules":
        return replace(self, settings={**self.settings, setting.name: setting.read(text)})


@dataclass(frozen=True, slots=True)
class Setting:
    """Something that a campaign can choose. The first of `values` is the default."""

    name: str
    values: tuple[str, ...]
    meaning: str
    at_once: bool = False  # for a rule of a game: it moves no turn, so it need not wait for the next round

    def read(self, text: str) -> str:
        value = _plain(text)
        if value not in self.values:
            raise Refusal(f"{self.name} cannot be {quoted(text)}. Choose {listed(self.values, 'or')}.")
        return value


class Delay(Setting):
    """A setting that is off or a length of time. Its `values` are only examples."""

    def read(self, text: str) -> str:
        if _plain(text) == "off":
            return "off"
        match = _DELAY.fullmatch(fold(text))
        value = f"{int(match[1])}{match[2][0]}" if match else None
        if value is None or not 0 < _in_seconds(value) <= _in_seconds(_LONGEST_DELAY):
            raise Refusal(f"{self.name} is off, or a time up to 30 days, such as 90s, 10m, 12h or 2d.")
        return value

    def seconds(self, house: HouseRules) -> int | None:
        return None if house[self] == "off" else _in_seconds(house[self])


def _plain(text: str) -> str:
    return _SYNONYMS.get(fold(text), fold(text))


def _in_seconds(delay: str) -> int:
    return int(delay[:-1]) * _SECONDS_IN[delay[-1]]


OFF_ON, ON_OFF = ("off", "on"), ("on", "off")

PINGS = Setting("pings", ON_OFF, "Ping those who are up or must declare")
SCREEN = Setting("screen", OFF_ON, "Keep foes' dice, counts and seconds secret until they act")
BLIND = Setting("blind", OFF_ON, "Keep declarations secret until the roll")
OWN_DICE = Setting("own_dice", OFF_ON, "Let players enter their own physical dice")
PACE = Setting("pace", ("live", "post"), "With post, one step is a whole round or melee")
REMIND = Delay("remind", ("off", "90s", "10m", "12h", "2d"), "Remind those still awaited, once, after this long")
TABLE_SETTINGS = (PINGS, SCREEN, BLIND, OWN_DICE, PACE, REMIND)
