"""Moving a fight on. The clock is a position, and it stops only where someone visible acts."""

from dataclasses import replace
from operator import itemgetter

from rules.dice import within
from rules.fight import effects
from rules.fight.hidden_turns import next_stop, tell_before, tell_due
from rules.initiative import system_of
from rules.initiative.base import Missing
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.turn import Moment, Turn
from rules.refusal import Question, Refusal

INITIATIVES = range(-999, 1000)
_FIRST_TICK = 1


def agenda(encounter: Encounter) -> list[tuple[Combatant, Turn]]:
    """The turns of the current step and those still to come in this round, in acting order."""
    system = system_of(encounter)
    since = None if encounter.by_post else encounter.tick
    turns = []
    for one in encounter.combatants.values():
        is_able = system.can_act(one)
        for index, turn in enumerate(one.turns):
            is_ahead = (since is None or turn.tick >= since) and turn.taken
            if is_ahead and (is_able or _will_get(encounter, one, turn)):
                turns.append((system.moment(one, index), one, turn))
    turns.sort(key=itemgetter(0))
    return [(one, turn) for _, one, turn in turns]


def turns_as_they_stand(encounter: Encounter, one: Combatant) -> tuple[Turn, ...]:
    """Its turns, with those marked as missed that it will not get unless something changes."""
    return one.turns if system_of(encounter).can_act(one) else _with_lost_turns_missed(encounter, one)


def _with_lost_turns_missed(encounter: Encounter, one: Combatant) -> tuple[Turn, ...]:
    def is_lost(turn: Turn) -> bool:
        return turn.state == "open" and not encounter.has_passed(turn) and not _will_get(encounter, one, turn)

    return tuple(replace(turn, state="missed") if is_lost(turn) else turn for turn in one.turns)


def _will_get(encounter: Encounter, one: Combatant, turn: Turn) -> bool:
    """Whether it can take this turn when it comes: being able to act by then, or having fallen too late for it."""
    return (one.falling and encounter.is_now(turn)) or system_of(encounter).will_act(encounter, one, turn)


@change
def open_fight(fight: Draft) -> None:
    """Open a new fight. A system with declarations starts on its first round, and any other waits for a step."""
    if "declare" in system_of(fight.now).takes:
        fight.now = replace(fight.now, round=1)


@change
def advance(fight: Draft, missing: Missing | None = None) -> None:
    """Begin the fight, roll the round, or go one step on."""
    system = system_of(fight.now)
    if not any(_can_act_in_time(fight.now, one) for one in fight if not one.hidden):
        raise Refusal("Nobody in view can act. Bring someone in with /join, /add, /up or /reveal, or /end the fight.")
    if missing is None:
        _ask_before_rolling(fight.now)
        _ask_before_ending_the_round(fight.now)
    if fight.now.news:
        fight.now = replace(fight.now, news=())
    if fight.now.declaring:
        _schedule(fight, missing)
    while (stop := next_stop(fight.now)) is None:
        _turn_the_round(fight)
        if "declare" in system.takes:
            return
        _schedule(fight, missing)
        if next_stop(fight.now) is None and not any(system.can_act(one) for one in fight if not one.hidden):
            stop = _FIRST_TICK  # effects keep everyone from acting, so each step is a whole round until they run out
            break
    _leave_step(fight, stop)
    fight.now = replace(fight.now, tick=stop)
    effects.expire_at(fight, stop)
    tell_due(fight)


@change
def tick_off(fight: Draft, ids: list[int]) -> None:
    """Mark one turn in the current step as taken, for each of them who has one. An attack may have done so already."""
    now, who = fight.now, fight.each(ids)
    ticked = []
    for one in who:
        by_attack = [index for index, turn in enumerate(one.turns) if turn.by_attack and not now.has_passed(turn)]
        index = by_attack[0] if by_attack else turn_in_play(now, one)
        if index is not None:
            ticked.append(one.with_turn(index, replace(one.turns[index], state="done", by_attack=False)))
    if not ticked:
        cause = now.sentence(who, "has no turn to tick off in this step")
        raise Refusal(f"{cause}. The board's ▶ shows who has.")
    fight.put(*ticked)
    fight.say(ticked, "done", news=False)


def tick_off_by_attack(one: Combatant, index: int) -> Combatant:
    """The combatant with this turn taken. A Done that follows means this one, and no earlier."""
    one = replace(one, turns=tuple(replace(turn, by_attack=False) for turn in one.turns))
    return one.with_turn(index, replace(one.turns[index], state="done", by_attack=True))


@change
def set_initiative(fight: Draft, ids: list[int], value: int) -> None:
    """Take the result of physical dice."""
    system_of(fight.now).set_initiative(fight, fight.each(ids), within(value, "Initiative", INITIATIVES))


@change
def end(fight: Draft) -> None:
    """Close the fight."""
    fight.now = replace(fight.now, ended=True)


def turn_in_play(encounter: Encounter, one: Combatant) -> int | None:
    """Which of its turns it could be taking right now. The hidden act in the step that told the GM of them."""
    for index, turn in enumerate(one.turns):
        announced = turn.told and not encounter.has_passed(turn)
        is_open = turn.state == "open" and (announced or encounter.is_now(turn))
        if is_open and _will_get(encounter, one, turn):
            return index
    return None


def turn_to_attack_in(encounter: Encounter, one: Combatant) -> int | None:
    """Its turn in play, or else a hidden turn that the clock went over on its way here, which the GM enters now."""
    index = turn_in_play(encounter, one)
    if index is None and one.hidden and system_of(encounter).can_act(one):
        passed = [number for number, turn in enumerate(one.turns) if turn.told and encounter.has_passed(turn)]
        if passed and one.turns[passed[-1]].state == "open":
            return passed[-1]
    return index


def moment_of_attack(encounter: Encounter, one: Combatant) -> Moment:
    """When its attack falls: at the turn that it has just used up, or out of turn at its place in this step."""
    if encounter.between_fights:
        return ()
    system = system_of(encounter)
    used = [index for index, turn in enumerate(one.turns) if turn.by_attack and (one.hidden or encounter.is_now(turn))]
    if used:
        return system.moment(one, used[-1])
    return encounter.tick or 0, *system.order(one, 0)


def _can_act_in_time(encounter: Encounter, one: Combatant) -> bool:
    """Whether it can act now, or once its surprise and its effects are over."""
    system = system_of(encounter)
    return system.can_act(one) or system.can_act(replace(one, surprised=False, effects=()))


def _ask_before_rolling(encounter: Encounter) -> None:
    """Ask the GM before a roll that would leave out someone who has not declared."""
    if encounter.declaring and (awaited := system_of(encounter).awaited(encounter)):
        choices = {"Repeat their last": "repeat"} if any(one.last_declaration for one in awaited) else {}
        choices["Skip their turn"] = "skip"
        raise Question(f"No declaration yet from {encounter.names(awaited)}. Wait, or roll now?", "missing", choices)


def _ask_before_ending_the_round(encounter: Encounter) -> None:
    """Ask the GM before a step that would cost someone a held turn, or the chance to declare again."""
    awaited, holders = system_of(encounter).awaited(encounter), _holders(encounter)
    if not (awaited or holders) or next_stop(encounter) is not None:
        return
    if awaited:
        text = f"{encounter.names(awaited)} may still declare again. Wait, or end the round?"
    else:
        text = f"{encounter.sentence(holders, 'is still holding a turn')}, which ends with the round. Wait, or end it?"
    raise Question(text, "missing", {"End the round": "skip"})


def _holders(encounter: Encounter) -> list[Combatant]:
    system = system_of(encounter)
    if "delay" not in system.takes:
        return []
    return [one for one in encounter.combatants.values() if system.may_act_now(one)]


def _behind_by_post(encounter: Encounter) -> list[Combatant]:
    """The characters who still have a turn open in a step by post."""
    if not encounter.by_post:
        return []
    characters = (one for one in encounter.combatants.values() if not one.foe)
    return [one for one in characters if turn_in_play(encounter, one) is not None]


def _schedule(fight: Draft, missing: Missing | None) -> None:
    """Lock the house rules for this round, and deal its turns."""
    fight.now = replace(fight.now, locked=fight.now.house)
    system_of(fight.now).schedule(fight, missing)


def _turn_the_round(fight: Draft) -> None:
    """Close the current round, if there is one, and open the next."""
    if fight.now.round:
        _close_round(fight)
    fight.now = replace(fight.now, round=fight.now.round + 1, tick=None, locked=None)


def _close_round(fight: Draft) -> None:
    system = system_of(fight.now)
    this_round = f"{system.round_word} {fight.now.round}"
    tell_before(fight, None, f"before the end of {this_round}")
    fight.say(_holders(fight.now), "held turn lost")
    fight.say(_behind_by_post(fight.now), f"turn dropped, as it was not ticked off in {this_round}")
    effects.deal_ongoing_damage(fight)
    _leave_step(fight, None)
    effects.expire_with_the_round(fight)
    system.close_round(fight)
    fight.put(*(replace(one, surprised=False, shaken=False) for one in fight if one.surprised or one.shaken))


def _leave_step(fight: Draft, stop: int | None) -> None:
    """Have whoever cannot act miss the turns that the clock goes over on its way to `stop`, or to the round's end."""
    now, system = fight.now, system_of(fight.now)
    if now.by_post and now.tick is None:
        return  # the step to come holds the whole round

    def is_missed(one: Combatant, turn: Turn) -> bool:
        was_played = now.has_passed(turn) or (one.falling and now.is_now(turn))
        is_gone_over = turn.state == "open" and not was_played and (stop is None or turn.tick < stop)
        return is_gone_over and not system.will_act(now, one, turn)

    for one in fight:
        if one.falling or not system.can_act(one):
            turns = tuple(replace(turn, state="missed") if is_missed(one, turn) else turn for turn in one.turns)
            if one.falling or turns != one.turns:
                fight.put(replace(one, turns=turns, falling=False))
