"""The one place where a power falls on its targets, whether it was cast, drunk, breathed or brought by a hit."""

from dataclasses import replace
from random import Random

from rules import dice
from rules.fight import effects, health
from rules.fight.effect_words import ABSORBED
from rules.games import game_of
from rules.games.powers_in_play import does_of
from rules.model.change import Draft, change
from rules.model.effect import Effect
from rules.model.encounter import Encounter
from rules.model.power import Casting, Save
from rules.model.turn import Moment
from rules.turns import saving_throws
from rules.turns.hit_dice_limits import within_hit_dice
from rules.turns.power_dice import Amounts

_UNNAMED = "Afflicted"  # an effect from a hidden foe's power


@change
def apply(fight: Draft, casting: Casting, amounts: Amounts, ids: list[int], moment: Moment, random: Random) -> None:
    power = casting.power
    reached = within_hit_dice(fight, power, amounts, fight.each(ids))
    affected = _failing(fight, power.save, reached, moment, random) if power.save else reached
    if amounts.damage:
        saved = [] if power.negates else [one for one in reached if one not in affected]
        harm = health.Harm(amounts.damage.points, amounts.damage.mega, moment=moment)
        health.wound(fight, fight.each(affected), harm)
        health.wound(fight, fight.each(saved), replace(harm, points=harm.points // 2))
    if amounts.heals:
        health.restore(fight, affected, amounts.heals.points, amounts.heals.mega)
    if power.leaves_an_effect and affected:
        _bestow(fight, affected, _effect(fight.now, casting, amounts, random), moment)
    standing = [one for one in affected if not fight[one].down]
    for one in standing if power.loses_an_attack else ():
        game_of(fight.now.system).lose_attack(fight, fight[one])
    if power.flees and standing:
        fight.include(health.put_down(fight.now, standing, "fled"))
    if power.dies:
        health.kill(fight, [one for one in fight.each(affected) if one.fate != "dead"], moment)
    fight.keep_off_the_board()
    fight.events = [replace(event, of_a_power=True) for event in fight.events]


def _failing(fight: Draft, save: Save, ids: list[int], moment: Moment, random: Random) -> list[int]:
    """Have each of them save, and return those who fail."""
    needs = None if save.needs is None else str(save.needs)
    peril = saving_throws.Peril(save.against, needs, bonus=str(save.bonus))
    against = saving_throws.kind_of_save(fight.now, peril)
    throws = {one: saving_throws.throw(fight, fight[one], against, save.needs, peril, random) for one in ids}
    failed = [one for one, throw in throws.items() if not throw.succeeds]
    for one in failed:
        saving_throws.after_failing(fight, one, against, moment)
    return failed


def _effect(encounter: Encounter, casting: Casting, amounts: Amounts, random: Random) -> Effect:
    power = casting.power
    does = does_of(encounter.system, power)
    if amounts.absorbs:
        points = dice.within(max(1, amounts.absorbs.points), "What it absorbs", ABSORBED)
        does = replace(does, absorbs=points, mega=amounts.absorbs.mega)
    duration, times = casting.rolls_of(power.duration)
    effect = Effect(effect_name(casting), does=does)
    return effects.lasting(encounter, effect, duration, random, times)


def effect_name(casting: Casting) -> str:
    return casting.power.effect or (_UNNAMED if casting.unseen else casting.power.name)


def _bestow(fight: Draft, ids: list[int], effect: Effect, moment: Moment) -> None:
    """Put the effect on each of them who has room for it, and is not down and out already."""
    bearers = [one for one in fight.each(ids) if not (one.foe and one.down)]
    full = [one for one in bearers if len(one.effects) >= effects.MOST_EFFECTS and not one.effect_called(effect.name)]
    fight.say(full, f"no room for {effect.name}, with {effects.MOST_EFFECTS} effects already")
    effects.bestow(fight, [one.id for one in bearers if one not in full], effect, moment=moment)
