"""Weapons that use a counter, and what happens when it runs out."""

from typing import Literal, TypeAlias

from rules.fight import counters
from rules.games import game_of, requests_of
from rules.games.weapon_choice import short_of
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.model.secrecy import Secret
from rules.model.weapon import Weapon
from rules.refusal import Question

Short: TypeAlias = Literal["anyway", "reload"]  # what to do if a counter cannot pay


def can_reload(encounter: Encounter, one: Combatant, weapon: Weapon) -> bool:
    """Whether an attack may be spent to fill the weapon's counter. Slots, P.P.E. and charges are not reloaded."""
    if weapon.uses is None or "spend" not in requests_of(encounter.system):
        return False
    counter = weapon.uses.counter.casefold()
    return counter in dict(one.stats.spent) and any(name.casefold() == counter for name, _ in one.stats.counters)


def is_out(encounter: Encounter, one: Combatant, weapon: Weapon) -> bool:
    """Whether it can neither pay for the weapon nor reload it."""
    return short_of(one, weapon) is not None and not can_reload(encounter, one, weapon)


def ready(fight: Draft, one: Combatant, weapon: Weapon, answer: Short | None, may_overrule: bool) -> bool:
    """Whether its attack goes ahead. If the counter cannot pay, this asks, or follows the answer."""
    needed = short_of(one, weapon)
    if needed is None:
        return True
    may_reload = can_reload(fight.now, one, weapon)
    if answer == "anyway":
        fight.say([one], f"attacks anyway, though short of {needed.counter}", only_if=Secret.FIGURES)
        return True
    if answer == "reload" and may_reload:
        game_of(fight.now.system).begin_power(fight, one, Power("Reload"), may_overrule)
        counters.fill(fight, one.id, [needed.counter])
        [full] = fight[one.id].stats.counters_in_words([needed.counter])
        fight.say([one], "reloads", detail=f" ({full})", secret=Secret.FIGURES)
        return False
    choices = {"Reload": "reload", "Anyway": "anyway"} if may_reload else {"Anyway": "anyway"}
    raise Question(f"{fight.now.label(one)} {counters.shortage(one, needed)}. What now?", "short", choices)


def report(fight: Draft, one: Combatant, weapon: Weapon) -> None:
    """Say what is left of the weapon's counter, if it is counted."""
    if weapon.uses and (left := one.stats.counters_in_words([weapon.uses.counter])):
        fight.say([one], left[0], only_if=Secret.FIGURES)
