"""What to point out when a sheet is saved, where a power or a counter may not do what its writer expects."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from rules.games import game_of
from rules.games.counter_figures import uncounted, unused
from rules.games.power_reading import with_a_colon
from rules.games.powers_in_play import does_of, is_for_an_enemy
from rules.model.counter import SLOT_NAMES
from rules.model.effect import NOTHING, Does, Modified
from rules.model.power import Power
from rules.model.stats import Stats
from rules.words import closest, listed

_HEALING = re.compile(r"\b(?:heal|cure|curing|mend|restor)", re.IGNORECASE)
_AN_ITEM = re.compile(r"\b(?:potion|elixir|scroll|wand)s?\b", re.IGNORECASE)


def power_hints(system: str, stats: Stats) -> list[str]:
    """What to tell someone who has saved a sheet whose powers or counters may not do what they expect."""
    hints = [*_bare_name_hints(system, stats), *_price_hints(stats)]
    for power in stats.powers:
        hints += _meaning_hints(system, power)
    if idle := unused(stats):
        hints.append(f"{listed(idle)}: only /count changes that. For a weapon to use it up, add uses {idle[0]} to it.")
    if missing := uncounted(stats):
        hints.append(
            f'{listed(missing)}: not on the sheet, and so not counted. Add slots, ppe, isp or counters "clip 20".'
        )
    return hints


def _bare_name_hints(system: str, stats: Stats) -> Iterator[str]:
    unknown = []
    for power in (power for power in stats.usable_powers if power.is_bare):
        meant = with_a_colon(power.name) or power
        if _HEALING.search(meant.name) and not meant.heals:
            meant = replace(meant, damage="", heals=meant.damage or "1d6")
        if _AN_ITEM.search(meant.name):
            meant = replace(meant, kind="item")
        if meant.is_bare:
            unknown.append(power.name)
        else:
            yield f"{power.name}: only announced. Parts go after a colon, as in {meant}."
        if ready := closest(power.name, game_of(system).ready_made_powers, likeness=80):
            yield f"For {power.name}, did you mean {ready}?"
    if unknown:
        parts = "1d6 for damage, heals 1d6, or 1 minute for a reminder"
        yield f"{listed(unknown)}: only announced. For more, add a colon and parts, such as {parts}."


def _price_hints(stats: Stats) -> Iterator[str]:
    """Point out the spells that cost nothing on a sheet that could pay, and the powers that it never can pay for."""
    prices = [f"uses {name}" for name in SLOT_NAMES if stats.counter(name)]
    prices += [f"uses 5 {name}" for name in ("ppe", "isp") if stats.counter(name)]
    spells = (power for power in stats.usable_powers if power.kind == "spell" and not _AN_ITEM.search(power.name))
    free = [spell.name for spell in spells if not spell.all_uses]
    if prices and free:
        yield f"{listed(free)}: free to cast. To have a spell paid for, add its price, such as {listed(prices, 'or')}."
    rested = replace(stats, spent=())
    too_dear = [f"{one.name} {one.uses}" for one in stats.usable_powers if one.uses and not rested.can_pay(one.uses)]
    if too_dear:
        yield f"{listed(too_dear)}: more than the sheet has, even after a rest. Check its figures, or change the price."


def _meaning_hints(system: str, power: Power) -> Iterator[str]:
    """Point out where a line will probably do something else than its writer means."""
    name, does = power.name, does_of(system, power)
    is_for_friends = power.whom in ("self", "party")
    if power.effect and does == NOTHING:
        yield f"{name}: {power.effect} is only a reminder in this game. Add what it does: attack -2."
    if power.damage and not power.heals and _HEALING.search(f"{name} {power.damage}"):
        yield f"{name}: {power.damage} is damage, and wounds its target. To heal, write heals {power.damage}."
    if power.kind == "spell" and not power.is_bare and _AN_ITEM.search(name):
        yield f"{name}: counts as a spell. If it is an item, write {replace(power, kind='item')}."
    if is_for_friends and power.to_hit:
        yield f"{name}: to hit makes its user roll to hit. For an effect, write attack {power.to_hit:+}."
    if not is_for_friends and is_for_an_enemy(power, does) and (gifts := _gifts(power, does)):
        yield f"{name}: its victim gets {listed(gifts)}. A bonus of its own goes in to hit +4, 1d6+2 or the save."
    if power.damage and power.does.attack < 0 and power.to_hit is None and not (power.duration or power.save):
        penalty = power.does.attack
        yield f"{name}: it can't miss, and its victim gets attack {penalty}. For its own roll, write to hit {penalty}."


def _gifts(power: Power, does: Does) -> list[str]:
    """Those of its parts that help its target."""
    bonuses = [f"{name} {getattr(does, name):+}" for name in get_args(Modified) if getattr(does, name) > 0]
    amounts = {"heals": power.heals, "absorbs": power.absorbs}
    return bonuses + [f"{name} {amount}" for name, amount in amounts.items() if amount]
