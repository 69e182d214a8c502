"""The blows that wait for an answer. Those of one command share a card, and nobody waits who need not."""

from dataclasses import dataclass, replace
from random import Random

from rules.games.base import Attack
from rules.games.palladium import defence, strikes
from rules.games.weapon_choice import weapon_called
from rules.initiative.base import Missing
from rules.model.blow import Blow, Defence
from rules.model.change import Draft, change
from rules.model.encounter import Encounter
from rules.model.secrecy import Event, leaves_a_trace, without_its_source
from rules.model.weapon import Weapon
from rules.refusal import Question, Refusal

MOST_BLOWS = 200  # on the cards of one step


def strike(fight: Draft, attack: Attack, random: Random) -> None:
    """Judge a strike. A standing defence answers it at once, and otherwise it waits."""
    blow = _with_standing_answers(fight, strikes.struck(fight, attack, random), random)
    if leaves_a_trace(fight.now, blow):
        fight.now = replace(fight.now, blows=(*fight.now.blows, blow))


def deal_card(fight: Draft, random: Random) -> None:
    """Put the blows that were just struck on a card, if any of them waits."""
    settle_the_forced(fight, random)
    dealt = [blow for blow in fight.now.blows if blow.card]
    fresh = [blow for blow in fight.now.blows if not blow.card]
    if all(blow.settled for blow in fresh):
        fight.now = replace(fight.now, blows=tuple(dealt))
        return
    if len(dealt) + len(fresh) > MOST_BLOWS:
        raise Refusal(f"One step holds {MOST_BLOWS} blows on its cards. Give the targets a standing defence, or go on.")
    card = fight.now.last_card + 1
    fight.now = replace(fight.now, blows=(*dealt, *(replace(blow, card=card) for blow in fresh)), last_card=card)


def waiting(encounter: Encounter) -> list[Blow]:
    return [blow for blow in encounter.blows if not blow.settled]


@dataclass(frozen=True, slots=True)
class Choice:
    """What a target does about a blow. Only `how` must be given."""

    how: Defence
    face: int | None = None  # of a physical die
    weapon: str | None = None  # to strike back with
    card: int | None = None  # the blow must be on this card


@change
def defend(fight: Draft, ids: list[int], choice: Choice, random: Random) -> None:
    """Answer the earliest blow on any of them that can be answered in this way."""
    if choice.weapon and choice.how != "counter":
        raise Refusal("A weapon is for striking back. Choose how: counter, or leave weapon out.")
    index, weapon = _earliest_open_to(fight.now, ids, choice)
    blow = defence.answered(fight, fight.now.blows[index], choice.how, random, choice.face, weapon)
    _put(fight, index, _with_standing_answers(fight, blow, random))
    settle_the_forced(fight, random, only_on=blow.target)
    if not fight.now.blows[index].settled:
        fight.say([fight[blow.target]], "the blow still waits, so roll with it or take it")
    fight.keep_off_the_board()


def _earliest_open_to(encounter: Encounter, ids: list[int], choice: Choice) -> tuple[int, Weapon | None]:
    """The index of the blow that an answer is for, with any weapon that it names; or a refusal."""
    refusals = []
    for index, blow in enumerate(encounter.blows):
        if blow.settled or blow.target not in ids or choice.card not in (None, blow.card):
            continue
        target = encounter.combatants[blow.target]
        weapon = weapon_called(encounter, target, choice.weapon) if choice.weapon else None
        reason = defence.obstacle(encounter, blow, choice.how, weapon)
        if reason is None:
            return index, weapon
        refusals.append((blow, f"{encounter.label(target)} {reason}."))
    if not refusals:
        names = encounter.names(encounter.combatants[one] for one in ids)
        raise Refusal(f"No blow is waiting for {names}. /spend pays attacks for anything else.")
    blow, cause = refusals[0]
    raise Refusal(f"{cause} Choose from {', '.join(defence.prices(encounter, blow))}.")


def settle_all(fight: Draft, missing: Missing | None, random: Random) -> None:
    """Clear the finished cards away before a step, and answer for whoever has not."""
    open_cards = {blow.card for blow in waiting(fight.now)}
    fight.now = replace(fight.now, blows=tuple(blow for blow in fight.now.blows if blow.card in open_cards))
    if open_cards and missing is None:
        names = fight.now.names(fight.each(dict.fromkeys(blow.target for blow in waiting(fight.now))))
        choices = {"Parry where they can": "repeat", "They take the blows": "skip"}
        raise Question(f"No defence yet from {names}. Wait, or go on?", "missing", choices)
    for index, blow in enumerate(fight.now.blows):
        while not blow.settled:
            how = defence.first_open(fight.now, blow, "parry") if missing == "repeat" else "take"
            blow = defence.answered(fight, blow, how, random)
        _put(fight, index, blow)
    fight.keep_off_the_board()


def settle_the_forced(fight: Draft, random: Random, only_on: int | None = None) -> None:
    """Answer for each target who has been left with no choice, or has a standing defence by now."""
    while True:
        before = fight.now.blows
        for index, blow in enumerate(before):
            if blow.settled or only_on not in (None, blow.target) or not defence.standing_answer(fight.now, blow):
                continue
            if blow.card:
                striker = without_its_source(blow).striker_label
                text = f"{striker} → {blow.target_label}: the waiting blow is settled"
                fight.events.append(Event(text, fight[blow.target]))
            _put(fight, index, _with_standing_answers(fight, blow, random))
        if fight.now.blows is before:
            return


def _with_standing_answers(fight: Draft, blow: Blow, random: Random) -> Blow:
    while not blow.settled and (how := defence.standing_answer(fight.now, blow)):
        blow = defence.answered(fight, blow, how, random)
    return blow


def _put(fight: Draft, index: int, blow: Blow) -> None:
    blows = fight.now.blows
    if blow is not blows[index]:
        fight.now = replace(fight.now, blows=(*blows[:index], blow, *blows[index + 1 :]))
