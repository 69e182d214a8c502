"""Morale: when a roll is due, and what it comes to. All of it is for the GM alone."""

from dataclasses import dataclass, replace
from random import Random

from rules import dice
from rules.games.base import Prompt
from rules.games.rolls import typed_bonus
from rules.model.change import Draft, change
from rules.model.combatant import Combatant, Nerve
from rules.model.encounter import Encounter
from rules.model.secrecy import Event, Secret
from rules.model.stats import BADLY_HURT
from rules.words import worked_out

_NEVER_ROLLS = {-6: "never rolls, and never stands to fight", 4: "never rolls, and never gives way"}
_UNBREAKABLE = "never roll again"
_BOTH_IN_ONE_ROUND = -2  # the first loss and the loss of half then call for a single roll, at this penalty
_WHY_THE_PENALTY = f"{_BOTH_IN_ONE_ROUND} for the first loss and half down in one round"
_THE_SAME_ROLL = f"the same roll, {_WHY_THE_PENALTY}"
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
class _Company:
    """Those whose losses a foe goes by. The fallen count even once they are removed."""

    size: int
    lost: int


@change
def roll_morale(
    fight: Draft, ids: list[int], random: Random, bonus: str | None = None, entered: int | None = None
) -> None:
    """Roll once for each group among them. `entered` is the sum of two physical dice."""
    standing = fight.standing(ids)
    steadfast = [one for one in standing if one.nerve and one.nerve.unbreakable]
    helpless = [one for one in standing if one.helpless and one not in steadfast]
    fight.say(steadfast, "does not roll, after a morale roll of 12 or more", only_if=Secret.MORALE, news=False)
    fight.say(helpless, "does not roll, being helpless", only_if=Secret.MORALE, news=False)
    for group in _groups([one for one in standing if one not in steadfast and one not in helpless]):
        score = group[0].stats.morale or 0
        if score in _NEVER_ROLLS:
            fight.say(group, f"morale {score:+} {_NEVER_ROLLS[score]}", only_if=Secret.MORALE, news=False)
            continue
        nerve = _nerve(fight.now, group, fight.now.round)
        faces = _two_dice(random, entered)
        penalty = _BOTH_IN_ONE_ROUND if nerve.both_in_one_round and not nerve.rolled else 0
        roll = MoraleRoll(faces, tuple(filter(None, [score, penalty, typed_bonus(bonus, random)])))
        remarks = ["entered"] if entered is not None else []
        remarks += [_WHY_THE_PENALTY] if penalty else []
        _apply(fight, group, nerve, roll, remarks)


def due(encounter: Encounter) -> list[Prompt]:
    """A prompt for each group that has had cause to roll since it last did."""
    groups = ((group, _nerve(encounter, group, encounter.round)) for group in _groups_that_roll(encounter))
    return [_prompt(encounter, group, nerve) for group, nerve in groups if _is_due(nerve)]


def tell_due(fight: Draft) -> None:
    """Tell the GM of each roll that has become due in the step just left. A round calls for one at most."""
    round_played = fight.now.round - 1 if fight.now.declaring else fight.now.round
    for group in _groups_that_roll(fight.now):
        nerve = _nerve(fight.now, group, round_played)
        if nerve.causes <= nerve.told:
            continue
        if _has_had_the_rounds_roll(nerve):
            assert nerve.total is not None
            _apply(fight, group, nerve, MoraleRoll(nerve.total, (_BOTH_IN_ONE_ROUND,)), [_THE_SAME_ROLL])
            continue
        fight.put(*(replace(one, nerve=replace(nerve, told=nerve.causes)) for one in group))
        if not (nerve.both_in_one_round and nerve.told):
            prompt = _prompt(fight.now, group, nerve)
            fight.events.append(Event(prompt.text, group[0], only_if=Secret.MORALE, news=False, value=prompt))


def _is_due(nerve: Nerve) -> bool:
    return nerve.causes > nerve.rolled and not _has_had_the_rounds_roll(nerve)


def _has_had_the_rounds_roll(nerve: Nerve) -> bool:
    """Whether it has rolled for one cause, in the round that then brought the other."""
    return nerve.both_in_one_round and nerve.rolled > 0 and nerve.total is not None


def _prompt(encounter: Encounter, group: list[Combatant], nerve: Nerve) -> Prompt:
    if nerve.both_in_one_round:
        cause = f"at {_WHY_THE_PENALTY}"
    elif nerve.first_loss > nerve.half_lost:
        cause = "at the first loss"
    else:
        cause = "at half HP" if _company_of(encounter, group[0]).size == 1 else "with half down or helpless"
    text = f"{encounter.names(group)}: a morale roll is due, {cause}"
    return Prompt(text, request="morale", ids=tuple(one.id for one in group))


def _two_dice(random: Random, entered: int | None) -> int:
    if entered is None:
        return random.randint(1, 6) + random.randint(1, 6)
    return dice.within(entered, "The sum of 2d6", range(2, 13))


def _apply(fight: Draft, group: list[Combatant], nerve: Nerve, roll: MoraleRoll, remarks: list[str]) -> None:
    """Tell the GM of a roll, which answers for all the group's losses so far."""
    is_unbreakable = roll.result == _UNBREAKABLE
    nerve = replace(nerve, rolled=nerve.causes, told=nerve.causes, unbreakable=is_unbreakable, total=roll.total)
    fight.put(*(replace(one, nerve=nerve) for one in group))
    total = worked_out([roll.dice, *roll.bonuses]) + (f" ({', '.join(remarks)})" if remarks else "")
    text = f"{fight.now.names(group)}: morale {total}, {roll.result}"
    fight.events.append(Event(text, group[0], only_if=Secret.MORALE, news=False, value=roll))


def _nerve(encounter: Encounter, group: list[Combatant], round_number: int) -> Nerve:
    """The group's nerve, with any new cause for a roll put down to this round."""
    nerve = max((one.nerve or Nerve() for one in group), key=lambda nerve: (nerve.told, nerve.rolled))
    company = _company_of(encounter, group[0])
    if company.size == 1:
        has_lost_one, has_lost_half = False, group[0].stats.band == BADLY_HURT
    else:
        has_lost_one, has_lost_half = company.lost > 0, 2 * company.lost >= company.size
    if has_lost_one and not nerve.first_loss:
        nerve = replace(nerve, first_loss=round_number)
    if has_lost_half and not nerve.half_lost:
        nerve = replace(nerve, half_lost=round_number)
    return nerve


def _company_of(encounter: Encounter, one: Combatant) -> _Company:
    present = [other for other in encounter.combatants.values() if other.company == one.company]
    removed = encounter.fallen_removed.get(one.company, 0)
    return _Company(size=len(present) + removed, lost=sum(other.is_a_loss for other in present) + removed)


def _groups_that_roll(encounter: Encounter) -> list[list[Combatant]]:
    return _groups([one for one in encounter.combatants.values() if _rolls(one)])


def _rolls(one: Combatant) -> bool:
    if not one.foe or one.stats.morale is None or one.stats.morale in _NEVER_ROLLS:
        return False
    return not (one.is_a_loss or (one.nerve and one.nerve.unbreakable))


def _groups(some: list[Combatant]) -> list[list[Combatant]]:
    groups: dict[object, list[Combatant]] = {}
    for one in some:
        groups.setdefault((one.name, one.with_party, one.stats.morale), []).append(one)
    return list(groups.values())
