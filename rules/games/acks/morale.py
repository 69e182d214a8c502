"""Morale: when a roll is due, and what it comes to. All of it is for the GM alone."""

from dataclasses import dataclass, replace
from random import Random

from rules import dice
from rules.games.base import Prompt
from rules.games.rolls import typed_bonus
from rules.initiative.counts import arithmetic
from rules.model.change import Draft, change
from rules.model.encounter import Combatant, Encounter, Nerve
from rules.model.secrecy import Event, Secret
from rules.model.stats import BADLY_HURT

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
            continue
        if entered is None:
            faces = random.randint(1, 6) + random.randint(1, 6)
        else:
            faces = dice.within(entered, "The sum of 2d6", range(2, 13))
        roll = MoraleRoll(faces, tuple(filter(None, [score, typed_bonus(bonus, random)])))
        losses = _losses(fight.now, group[0])[0]
        unbreakable = roll.result == _UNBREAKABLE
        fight.put(*(replace(one, nerve=Nerve(losses, losses, unbreakable)) for one in group))
        total = f"{arithmetic([faces, *roll.bonuses])} = {roll.total}" if roll.bonuses else str(faces)
        text = f"{fight.now.names(group)}: morale {total}{'' if entered is None else ' (entered)'}, {roll.result}"
        fight.events.append(Event(text, group[0], only_if=Secret.MORALE, news=False, value=roll))


def due(encounter: Encounter) -> list[Prompt]:
    return [prompt for prompt, _, _ in _due(encounter)]


def tell_due(fight: Draft) -> None:
    """Tell the GM, once, of each roll that has become due."""
    for prompt, group, losses in _due(fight.now):
        if any(_nerve(one).told < losses for one in group):
            fight.put(*(replace(one, nerve=replace(_nerve(one), told=losses)) for one in group))
            fight.events.append(Event(prompt.text, group[0], only_if=Secret.MORALE, news=False, value=prompt))


def _due(encounter: Encounter) -> list[tuple[Prompt, list[Combatant], int]]:
    found = []
    for group in _groups([one for one in encounter.combatants.values() if _rolls(one)]):
        losses, reason = _losses(encounter, group[0])
        if losses > max(_nerve(one).rolled for one in group):
            text = f"{encounter.names(group)}: a morale roll is due, {reason}"
            found.append((Prompt(text, "morale", tuple(one.id for one in group)), group, losses))
    return found


def _rolls(one: Combatant) -> bool:
    if one.stats.morale is None or not one.foe:
        return False
    return not (one.down or one.stats.morale in _NEVER_ROLLS or _nerve(one).unbreakable)


def _losses(encounter: Encounter, one: Combatant) -> tuple[int, str]:
    """How many of the losses that call for a roll it has seen, and the latest. An ally goes by the whole party."""
    others = (other for other in encounter.combatants.values() if other.with_party == one.with_party)
    body = [other for other in others if one.with_party or other.name == one.name]
    if len(body) == 1:
        return int(one.stats.band == BADLY_HURT), "at half HP"
    down = sum(other.down for other in body)
    if 2 * down >= len(body):
        return 2, "with half down"
    return min(down, 1), "at the first loss"


def _groups(some: list[Combatant]) -> list[list[Combatant]]:
    groups: dict[object, list[Combatant]] = {}
    for one in some:
        groups.setdefault((one.name, one.with_party, one.stats.morale), []).append(one)
    return list(groups.values())


def _nerve(one: Combatant) -> Nerve:
    return one.nerve or Nerve()
