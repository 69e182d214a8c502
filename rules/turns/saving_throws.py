"""Saving throws in any game, for many at once."""

from dataclasses import dataclass
from random import Random

from rules import dice
from rules.fight import amount_words, effects, health
from rules.games import game_of
from rules.games.base import SaveNeeds
from rules.games.rolls import roll_d20, typed_bonus
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.d20 import D20
from rules.model.encounter import Encounter
from rules.model.secrecy import Event
from rules.model.turn import Moment
from rules.refusal import Refusal
from rules.words import fold, pick, valid_name

_NEEDS = range(-99, 100)


@dataclass(frozen=True, slots=True)
class Peril:
    """What is saved against. Only `against` must be given."""

    against: str
    needs: str | None = None
    bonus: str | None = None
    damage: str | None = None  # all of it on a failure, and half on a success
    effect: str | None = None  # for those who fail
    does: str = ""
    duration: str | None = None
    face: int | None = None  # of a physical die, for every throw


@dataclass(frozen=True, slots=True)
class SavingThrow:
    against: str
    roll: D20
    needed: int

    @property
    def succeeds(self) -> bool:
        return self.roll.total >= self.needed


@change
def save(fight: Draft, ids: list[int], peril: Peril, random: Random) -> None:
    """Roll for each of them who is standing. The damage and the effect's duration are rolled once for all."""
    against = kind_of_save(fight.now, peril)
    if (peril.duration or peril.does) and not peril.effect:
        raise Refusal("A duration, or what it does, belongs to an effect. Name the effect too.")
    effect = effects.new_effect(fight.now, peril.effect, peril.duration, peril.does, random) if peril.effect else None
    points, mega = health.points_of(amount_words.before_a_save(peril.damage), random) if peril.damage else (0, False)
    needs = dice.number(peril.needs, random, "The number needed", _NEEDS) if peril.needs else None
    savers = [one for one in fight.each(ids) if not one.down] or fight.each(ids)
    failed = [one.id for one in savers if not throw(fight, one, against, needs, peril, random).succeeds]
    for one in savers:
        if peril.damage:
            health.wound(fight, [fight[one.id]], health.Harm(points if one.id in failed else points // 2, mega))
        if one.id in failed:
            after_failing(fight, one.id, against)
    if effect and failed:
        effects.bestow(fight, failed, effect)
    fight.keep_off_the_board()


def after_failing(fight: Draft, saver: int, against: str, moment: Moment | None = None) -> None:
    """Apply what a failed save costs by itself, such as a spell that was being cast."""
    system_of(fight.now).wounded(fight, fight[saver], moment)
    game_of(fight.now.system).fail_save(fight, fight[saver], against)


def kind_of_save(encounter: Encounter, peril: Peril) -> str:
    """One of the game's kinds of save. With a number needed, any other word will do."""
    kinds = game_of(encounter.system).saves
    if peril.needs:
        return fold(peril.against) if fold(peril.against) in kinds else valid_name(peril.against)
    try:
        return pick(peril.against, {kind: kind for kind in kinds}, "save against")
    except Refusal as refusal:
        raise Refusal(f"{refusal} For any other, give the number with needs.") from None


def throw(fight: Draft, one: Combatant, against: str, needs: int | None, peril: Peril, random: Random) -> SavingThrow:
    game = game_of(fight.now.system)
    own = game.save_needs(fight.now, one, against) if needs is None else SaveNeeds(needs)
    bonuses = [game.save_bonus(one, against), typed_bonus(peril.bonus, random)]
    roll = roll_d20(random, peril.face, bonuses, one.modifiers("save"))
    made = SavingThrow(against, roll, own.number)
    text = f"{fight.now.label(one)} against {against}: {roll}, {'saves' if made.succeeds else 'fails'}"
    fight.events.append(Event(text, one, detail=f" (needs {made.needed})", secret=own.secret, value=made))
    return made
