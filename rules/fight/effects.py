"""Effects, and when they end."""

from dataclasses import replace
from random import Random

from rules.fight.durations import ROUND_START, expiry
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.encounter import Combatant, Effect, Encounter
from rules.refusal import Refusal
from rules.words import fold, pick, valid_name

MOST_EFFECTS = 10


@change
def add_effect(fight: Draft, ids: list[int], name: str, duration: str | None, random: Random) -> None:
    """An effect of the same name is replaced. With no duration it lasts until it is removed."""
    effect = Effect(valid_name(name), *expiry(fight.now, duration, random)) if duration else Effect(valid_name(name))
    for one in fight.each(ids):
        others = tuple(old for old in one.effects if fold(old.name) != fold(effect.name))
        if len(others) >= MOST_EFFECTS:
            label = fight.now.label(one)
            raise Refusal(f"{label} has {MOST_EFFECTS} effects, the most allowed. Drop one with /effect remove.")
        fight.put(replace(one, effects=(*others, effect)))
    fight.say(fight.each(ids), describe(fight.now, effect))


@change
def remove_effect(fight: Draft, ids: list[int], name: str) -> None:
    who = fight.each(ids)
    names = {effect.name: fold(effect.name) for one in who for effect in one.effects}
    if not names:
        raise Refusal(f"{fight.now.names(who)} has no effects to remove. /effect add gives one.")
    chosen = pick(name, names, "effect")
    _end(fight, [(one, effect) for one in who for effect in one.effects if fold(effect.name) == chosen])


def expire(fight: Draft, round_over: bool = False) -> None:
    now = fight.now

    def due(effect: Effect) -> bool:
        if effect.round is None or effect.round > now.round:
            return False
        return round_over or (effect.tick is not None and now.tick is not None and effect.tick <= now.tick)

    _end(fight, [(one, effect) for one in fight for effect in one.effects if due(effect)])


def describe(encounter: Encounter, effect: Effect) -> str:
    """`Bless (to round 5, count 7)`."""
    system = system_of(encounter)
    if effect.round is None:
        return effect.name
    if effect.tick is None:
        return f"{effect.name} (through {system.round_word} {effect.round})"
    at = "" if effect.tick == ROUND_START else f", {system.position(effect.tick)}"
    return f"{effect.name} (until {system.round_word} {effect.round}{at})"


def _end(fight: Draft, ending: list[tuple[Combatant, Effect]]) -> None:
    bearers: dict[str, list[Combatant]] = {}
    for one, effect in ending:
        fight.put(replace(fight[one.id], effects=tuple(old for old in fight[one.id].effects if old != effect)))
        bearers.setdefault(effect.name, []).append(one)
    # Sorted, since an order of first appearance would depend on who is hidden.
    for name in sorted(bearers):
        fight.say(bearers[name], f"{name} ends")
