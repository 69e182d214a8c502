"""Effects, and when they end."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from math import ceil
from random import Random

from rules import dice
from rules.fight import health
from rules.fight.durations import ROUND_START, expiry
from rules.fight.effect_words import read_does
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.effect import NOTHING, Effect
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.turn import Moment
from rules.refusal import Refusal
from rules.words import fold, pick, tidy, valid_name

MOST_EFFECTS = 10
_MOST_ROUNDS_SHOWN = 10


@change
def add_effect(
    fight: Draft, ids: list[int], name: str, duration: str | None, random: Random, does: str = "", by: str = ""
) -> None:
    """Put an effect on each of them. `by` names who did it, if that is worth telling."""
    bestow(fight, ids, new_effect(fight.now, name, duration, does, random), by)


def new_effect(encounter: Encounter, name: str, duration: str | None, does: str, random: Random) -> Effect:
    """An effect that starts now. With no duration it lasts until it is removed."""
    return lasting(encounter, Effect(valid_name(name), does=read_does(does)), duration or "", random)


def lasting(encounter: Encounter, effect: Effect, duration: str, random: Random, times: int = 1) -> Effect:
    """The effect with the end that so many `times` a duration give it. Between fights, that is only told."""
    if not duration:
        return effect
    last_round, last_tick = expiry(encounter, duration, random, times)
    if encounter.between_fights:
        how_long = f"{times} × {tidy(duration)}" if times > 1 else tidy(duration)
        return replace(effect, name=f"{effect.name} ({how_long})")
    return replace(effect, round=last_round, tick=last_tick)


def bestow(fight: Draft, ids: list[int], effect: Effect, by: str = "", moment: Moment | None = None) -> None:
    """Put an effect on each of them, in place of any of the same name. `moment` is that of a power that did it."""
    for one in fight.each(ids):
        others = tuple(old for old in one.effects if fold(old.name) != fold(effect.name))
        if len(others) >= MOST_EFFECTS:
            label = fight.now.label(one)
            raise Refusal(f"{label} has {MOST_EFFECTS} effects, the most allowed. Drop one with /effect remove.")
        fight.put(_under_effects(fight.now, one, (*others, effect), moment))
    text = describe(fight.now, effect) + (f", from {by}" if by else "")
    does = "" if effect.does == NOTHING else f" · {effect.does}"
    fight.say(fight.each(ids), text, detail=does, secret=Secret.FIGURES)


def _under_effects(
    encounter: Encounter, one: Combatant, effects: tuple[Effect, ...], moment: Moment | None
) -> Combatant:
    """The combatant with these effects. A stun comes too late for the same turns as a fall does, except by post."""
    is_stunned_now = replace(one, effects=effects).stunned and not one.stunned
    may_keep_a_turn = one.stats.weapons or system_of(encounter).simultaneous
    if is_stunned_now and may_keep_a_turn and not encounter.by_post:
        one = health.with_turns_kept(encounter, one, moment)
    return replace(one, effects=effects)


@change
def make_real(fight: Draft, ids: list[int], name: str, does: str, by: str = "") -> None:
    """Have an effect that is only a reminder do something, for as long as it was going to last."""
    bearers: dict[Effect, list[int]] = {}
    for one in fight.each(ids):
        effect = one.effect_called(name)
        if effect and effect.does == NOTHING:
            bearers.setdefault(effect, []).append(one.id)
    if not bearers:
        raise Refusal(f"That reminder of {name} is gone. /effect add offers the real one ready made.")
    for effect, some in bearers.items():
        bestow(fight, some, replace(effect, does=read_does(does)), by)


@change
def remove_effect(fight: Draft, ids: list[int], name: str) -> None:
    """End the effect that a name, or a unique beginning of one, means."""
    who = fight.each(ids)
    names = {effect.name: fold(effect.name) for one in who for effect in one.effects}
    if not names:
        cause = fight.now.sentence(who, "has no effects to remove")
        raise Refusal(f"{cause}. /effect add gives one.")
    chosen = pick(name, names, "effect")
    _end(fight, who, lambda effect: fold(effect.name) == chosen)


def deal_ongoing_damage(fight: Draft) -> None:
    """Deal the damage of each effect that hurts, as a round ends. Like initiative, undo cannot roll it anew."""
    for one in fight:
        for effect in one.effects:
            if effect.does.hurts and not fight[one.id].down:
                random = Random(fight.now.face(1 << 60, one.id, f"hurts {effect.name}"))
                damage = dice.parse(effect.does.hurts)
                points = max(0, damage.roll(random).total)
                health.wound(fight, [fight[one.id]], health.Harm(points, damage.mega, cause=effect.name))


def expire_at(fight: Draft, tick: int) -> None:
    """End the effects that are over once the clock is on this tick."""
    _end(fight, fight, lambda effect: effect.is_over_at(fight.now.round, tick))


def expire_with_the_round(fight: Draft) -> None:
    """End all the effects that were to end in this round, on whichever tick."""
    _end(fight, fight, lambda effect: effect.round is not None and effect.round <= fight.now.round)


def describe(encounter: Encounter, effect: Effect) -> str:
    """An effect with its end: `Bless (until round 5, count 7)`, or `Asleep (40 min left)` if that is far off."""
    system = system_of(encounter)
    if effect.round is None:
        return effect.name
    rounds_left = effect.round - max(encounter.round, 1)
    if effect.tick is None and encounter.tick is None:
        rounds_left += 1  # all of this round is still to come
    if rounds_left > _MOST_ROUNDS_SHOWN:
        return f"{effect.name} ({_as_time(ceil(rounds_left / system.rounds_in_minute))} left)"
    if effect.tick is None:
        return f"{effect.name} (through {system.round_word} {effect.round})"
    at = "" if effect.tick == ROUND_START else f", {system.position(effect.tick)}"
    return f"{effect.name} (until {system.round_word} {effect.round}{at})"


def _as_time(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours < 2:
        return f"{minutes} min"
    return f"{hours} h {rest} min" if rest else f"{hours} h"


def _end(fight: Draft, who: Iterable[Combatant], ends: Callable[[Effect], bool]) -> None:
    """Take the effects that end off each of them, and announce each name once."""
    bearers: dict[str, list[Combatant]] = {}
    for one in [one for one in who if one.effects]:
        ending = [effect for effect in one.effects if ends(effect)]
        if ending:
            fight.put(replace(one, effects=tuple(effect for effect in one.effects if effect not in ending)))
        for effect in ending:
            bearers.setdefault(effect.name, []).append(one)
    # Sorted, since an order of first appearance would depend on who is hidden.
    for name in sorted(bearers):
        fight.say(bearers[name], f"{name} ends")
