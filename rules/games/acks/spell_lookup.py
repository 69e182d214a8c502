"""Writing a ready-made spell out for the sheet that names it."""

from rules.games.acks.spells import SPELLS
from rules.games.power_reading import read_power
from rules.model.counter import slot
from rules.model.power import Power
from rules.model.stats import Stats
from rules.words import keyword

_NAMES = {keyword(name): name for name in SPELLS}


def written_out(power: Power, stats: Stats) -> Power:
    name = _NAMES.get(keyword(power.name))
    if name is None:
        return power
    spell = SPELLS[name]
    of_its_class = {"mage": spell.arcane, "cleric": spell.divine}.get(stats.character_class or "")
    level = of_its_class or min(filter(None, (spell.arcane, spell.divine)))
    return read_power(f"{name}: {spell.parts}, uses {slot(level)}")
