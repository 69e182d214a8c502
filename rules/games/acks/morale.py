"""Morale: when a roll is due, and what it comes to. All of it is for the GM alone."""

from dataclasses import dataclass, replace
from random import Random

from rules import dice
from rules.games.base import Prompt
from rules.games.rolls import typed_bonus
from rules.model.change import Draft, change
from rules.model.encounter import Combatant, Encounter, Nerve
from rules.model.secrecy import Event, Secret
from rules.model.stats import BADLY_HURT
from rules.words import worked_out

_NEVER_ROLLS = {-6: "never rolls, and never stands to fight", 4: "never rolls, and never gives way"}
_UNBREAKABLE = "never roll again"
_RESULTS = ((2, "retreat"), (5, "withdraw"), (8, "fight on"), (11, "pursue"))  # each with its highest total


@dataclass(frozen=True, slots=True)
class MoraleRoll:
    dice: int
    bonuses: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.dice + sum(self.bonuses)

    @property
    def result(self) -> str:
        return next((result for highest, result in _RESULTS if self.total <= highest), _UNBREAKABLE)


@dataclass(frozen=True, slots=True)
class _Losses:
    """How many of the losses that call for a roll a group has seen."""

    count: int
    latest: str


@change
def roll_morale(
    fight: Draft, ids: list[int], random: Random, bonus: str | None = None, entered: int | None = None
) -> None:
    """Roll once for each group among them. `entered` is the sum of two physical dice."""
    standing = fight.standing(ids)
    steadfast = [one for one in standing if _nerve(one).unbreakable]
    fight.say(steadfast, "does not roll, after a morale roll of 12 or more", only_if=Secret.MORALE, news=False)
    for group in _groups([one for one in standing if one not in steadfast]):
        score = group[0].stats.morale or 0
        if score in _NEVER_ROLLS:
            fight.say(group, f"morale {score:+} {_NEVER_ROLLS[score]}", only_if=Secret.MORALE, news=False)
        else:
            faces = _two_dice(random, entered)
            bonuses = tuple(filter(None, [score, typed_bonus(bonus, random)]))
            _apply(fight, group, MoraleRoll(faces, bonuses), is_entered=entered is not None)


def due(encounter: Encounter) -> list[Prompt]:
    """A prompt for each group that has seen a loss since it last rolled."""
    prompts = []
    for group in _groups([one for one in encounter.combatants.values() if _rolls(one)]):
        losses = _losses(encounter, group[0])
        if losses.count > max(_nerve(one).rolled for one in group):
            text = f"{encounter.names(group)}: a morale roll is due, {losses.latest}"
            prompts.append(Prompt(text, request="morale", ids=tuple(one.id for one in group)))
    return prompts


def tell_due(fight: Draft) -> None:
    """Tell the GM, once, of each roll that has become due."""
    for prompt in due(fight.now):
        group = fight.each(prompt.ids)
        losses = _losses(fight.now, group[0]).count
        if any(_nerve(one).told < losses for one in group):
            fight.put(*(replace(one, nerve=replace(_nerve(one), told=losses)) for one in group))
            fight.events.append(Event(prompt.text, group[0], only_if=Secret.MORALE, news=False, value=prompt))


def _two_dice(random: Random, entered: int | None) -> int:
    if entered is None:
        return random.randint(1, 6) + random.randint(1, 6)
    return dice.within(entered, "The sum of 2d6", range(2, 13))


def _apply(fight: Draft, group: list[Combatant], roll: MoraleRoll, is_entered: bool) -> None:
    """Tell the GM of a roll, which answers for all the group's losses so far."""
    losses = _losses(fight.now, group[0]).count
    nerve = Nerve(rolled=losses, told=losses, unbreakable=roll.result == _UNBREAKABLE)
    fight.put(*(replace(one, nerve=nerve) for one in group))
    total = worked_out([roll.dice, *roll.bonuses]) + (" (entered)" if is_entered else "")
    text = f"{fight.now.names(group)}: morale {total}, {roll.result}"
    fight.events.append(Event(text, group[0], only_if=Secret.MORALE, news=False, value=roll))


def _rolls(one: Combatant) -> bool:
    if one.stats.morale is None or not one.foe:
        return False
    return not (one.down or one.stats.morale in _NEVER_ROLLS or _nerve(one).unbreakable)


def _losses(encounter: Encounter, one: Combatant) -> _Losses:
    """The losses among those of its name. An ally goes by the whole party."""
    side = (other for other in encounter.combatants.values() if other.with_party == one.with_party)
    comrades = [other for other in side if one.with_party or other.name == one.name]
    if len(comrades) == 1:
        return _Losses(int(one.stats.band == BADLY_HURT), "at half HP")
    down = sum(other.down for other in comrades)
    if 2 * down >= len(comrades):
        return _Losses(2, "with half down")
    return _Losses(min(down, 1), "at the first loss")


def _groups(some: list[Combatant]) -> list[list[Combatant]]:
    groups: dict[object, list[Combatant]] = {}
    for one in some:
        groups.setdefault((one.name, one.with_party, one.stats.morale), []).append(one)
    return list(groups.values())


def _nerve(one: Combatant) -> Nerve:
    return one.nerve or Nerve()
