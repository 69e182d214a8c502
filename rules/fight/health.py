"""Damage, healing, going down and getting up."""

from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from rules import dice
from rules.fight import amount_words, wards
from rules.initiative import system_of
from rules.model.change import Draft, change
from rules.model.combatant import Combatant, Fate
from rules.model.encounter import Encounter
from rules.model.pools import MEGA
from rules.model.secrecy import Secret
from rules.model.settings import OFF_ON, Setting
from rules.model.stats import UNHURT
from rules.model.turn import Moment
from rules.refusal import Refusal
from rules.words import fold

LAST_POINT = Setting("last_point", OFF_ON, "M.D.C. that a blow destroys absorbs all of that blow", at_once=True)
_MOST_POINTS = 10**9


@dataclass(frozen=True, slots=True)
class Harm:
    """Damage that has been rolled."""

    points: int
    mega: bool = False
    cause: str = ""
    past_armor: bool = False  # it does not go through armor S.D.C. first
    moment: Moment | None = None  # when it was dealt, if by an attack


@dataclass(frozen=True, slots=True)
class Bounced:
    """Ordinary damage that M.D.C. stopped."""

    points: int
    off: list[Combatant]


@change
def damage(fight: Draft, ids: list[int], amount: str, random: Random) -> None:
    """Deal damage to each of them. One roll serves for all."""
    points, mega = points_of(dice.points(amount).divided(), random)
    wound(fight, fight.each(ids), Harm(points, mega))


@change
def heal(fight: Draft, ids: list[int], amount: str, random: Random, by: str = "") -> None:
    """Give points back. `amount` may also be `full`, and `by` names the healer, if that is worth telling."""
    if fold(amount) == "full":
        restore(fight, ids, None, by=by)
    else:
        restore(fight, ids, *points_of(dice.points(amount).divided(), random), by=by)


def restore(fight: Draft, ids: list[int], points: int | None, mega: bool = False, by: str = "") -> None:
    """Give so many points back to each of them, or with none all that they have lost. The dead get nothing."""
    living = [one for one in fight.each(ids) if one.fate != "dead"]
    for one in living:
        stats = one.stats.rested() if points is None else one.stats.healed(points, mega)
        fight.put(replace(one, stats=stats))
        if points != 0 and not stats.emptied and not one.fate:  # those who fled or surrendered stay out
            stand(fight, fight[one.id])
    for one in living:
        _report(fight, [fight[one.id]], _healing(one, fight[one.id], points, by))
    fight.say([one for one in fight.each(ids) if one.fate == "dead"], "dead, and past healing; only /up changes that")
    for one in living if system_of(fight.now).has_mortal_wounds else ():
        if not one.foe and one.stats.emptied and not fight[one.id].stats.emptied:
            depth = f"{one.below_zero:,} below 0" if one.below_zero else "exactly 0"
            fight.say([one], f"roll on the Mortal Wounds table, having fallen to {depth}")


def _healing(before: Combatant, after: Combatant, points: int | None, by: str) -> str:
    """What healing did. How much of it a foe had room for would tell its HP."""
    by_whom = f" by {by}" if by else ""
    if points is None:
        return f"fully healed{by_whom}"
    if before.stats.band == UNHURT and not before.down:
        return "needs no healing"
    gained = sum(pool.now - before.stats.pools[name].now for name, pool in after.stats.pools.items())
    is_capped = gained < points and after.stats.band == UNHURT and not after.foe
    return f"healed {gained:,} of {points:,}{by_whom}" if is_capped else f"healed {points:,}{by_whom}"


@change
def put_down(fight: Draft, ids: list[int], fate: Fate = "") -> None:
    """Take them out of the turn order. Someone who is down already can still be given another fate, unless dead."""
    by_post = fight.now.by_post
    living = [one for one in fight.each(ids) if one.fate != "dead"]
    changed = [one for one in living if not one.down or one.fate != fate or (one.falling and by_post)]
    # The fallen of a group do not flee with the rest.
    who = [one for one in changed if not one.down or one.falling] or changed
    if not who:
        cause = fight.now.sentence(fight.each(ids), "is down already")
        raise Refusal(f"{cause}. /up brings them back.")
    if fate == "dead":
        kill(fight, who)
        return
    for one in who:
        fall(fight, one)
        # Only the GM knows that it fell before its turn, and this says so. Nor does a foe fight as it flees.
        is_simultaneous = system_of(fight.now).simultaneous and not by_post
        still_acts = fight[one.id].falling and is_simultaneous and not fate
        fight.put(replace(fight[one.id], fate=fate, falling=still_acts))
    fight.say(who, fate or "down")


def kill(fight: Draft, who: list[Combatant], moment: Moment | None = None) -> None:
    """Take their points to 0, and leave them past healing."""
    for one in who:
        last = next((name for name in ("hp", "sdc", "mdc") if name in one.stats.pools), None)
        stats = one.stats.after_losing({last: one.stats.pools[last].now}) if last else one.stats
        fall(fight, one, moment)
        fight.put(replace(fight[one.id], stats=stats, fate="dead", below_zero=0))
    fight.say(who, "dead")


@change
def bring_up(fight: Draft, ids: list[int]) -> None:
    """Put them back in the turn order. Someone at 0 gets up with 1 point."""
    who = [one for one in fight.each(ids) if one.down]
    if not who:
        cause = fight.now.sentence(fight.each(ids), "is not down")
        raise Refusal(f"{cause}. /up is for the fallen and the dead, and /heal gives points back.")
    for one in who:
        stand(fight, replace(one, stats=one.stats.revived()))
    fight.say(who, "back up")


def points_of(expression: dice.Expression, random: Random) -> tuple[int, bool]:
    """The points that an amount comes to, and whether they are mega-damage."""
    roll = expression.roll(random)
    if roll.total < 0 and not expression.dice:
        raise Refusal(f"{roll.total:,} is below 0. Give a plain amount to /damage or to /heal.")
    points = int(sum(max(0, result.total) for result in roll.results) * amount_words.factor(expression))
    return dice.within(points, "The amount", range(_MOST_POINTS + 1)), expression.mega


def wound(fight: Draft, who: list[Combatant], harm: Harm) -> None:
    """Deal damage to each of them, with all that follows from it: a fall, or a spoilt spell."""
    armored = [one for one in who if bounces_off(one, harm)]
    harmed = [one for one in who if one not in armored]
    for one in harmed:
        _take_points(fight, one, harm)
    cause = f" from {harm.cause}" if harm.cause else ""
    amount = f"{harm.points:,} {'M.D.' if harm.mega else 'damage'}{cause}"
    fight.say(armored, f"{amount} does no harm; only M.D. can", value=Bounced(harm.points, off=armored))
    _report(fight, fight.each(one.id for one in harmed), amount)
    for one in harmed:
        for ward in wards.wards_of(one):
            _report_ward(fight, fight[one.id], ward.name)
    if harm.points:
        for one in harmed:
            system_of(fight.now).wounded(fight, fight[one.id], harm.moment)


def bounces_off(one: Combatant, harm: Harm) -> bool:
    return wards.only_mega_harms(one) and not harm.mega


def _take_points(fight: Draft, one: Combatant, harm: Harm) -> None:
    last_point = fight.now.house.on(LAST_POINT)
    points, mega = harm.points, harm.mega
    if wards.wards_of(one):
        one, points = wards.absorb(one, points * MEGA if mega else points, last_point)
        mega = one.stats.has_mdc_left
        if mega:  # what is left harms M.D.C. only in whole points of M.D.
            points = points // MEGA if harm.mega else 0
    stats, left_over = one.stats.damaged(points, mega=mega, past_armor=harm.past_armor, last_point=last_point)
    can_go_below = not one.foe and stats.hp is not None and not one.stats.emptied
    one = replace(one, stats=stats, below_zero=left_over if can_go_below else one.below_zero)
    fight.put(one)
    if stats.emptied:
        fall(fight, one, harm.moment)


def fall(fight: Draft, one: Combatant, moment: Moment | None = None) -> None:
    """Put someone down. `moment` is that of the attack that did it."""
    if not one.down:
        fight.put(replace(with_turns_kept(fight.now, one, moment), down=True))


def with_turns_kept(encounter: Encounter, one: Combatant, moment: Moment | None = None) -> Combatant:
    """The combatant with what it keeps of this step, as something puts it down or stuns it.

    It still takes a turn that comes at the same moment, or came earlier and is not rolled yet, as everyone taps at
    once. With no moment given, the cause cannot have come before its first opponent's turn.
    """
    system = system_of(encounter)
    if not (one.falling or system.can_act(one)):
        return one
    if system.simultaneous or encounter.by_post:
        now = (index for index, turn in enumerate(one.turns) if turn.taken and encounter.is_now(turn))
        is_in_time = (encounter.by_post or moment is None or system.moment(one, index) <= moment for index in now)
        return replace(one, falling=any(is_in_time))
    moment = moment or system.first_opponents_moment(encounter, one)
    unrolled = [index for index, turn in enumerate(one.turns) if turn.state == "open" and encounter.is_now(turn)]
    earlier = [index for index in unrolled if moment is None or system.moment(one, index) < moment]
    if not (earlier and moment and one.stats.weapons):
        return _with_states(one, earlier, "done")  # nobody rolls these by a tap, so the table has played them
    too_late = [index for index in unrolled if index not in earlier]
    return replace(_with_states(one, too_late, "missed"), falling=True)


def _with_states(one: Combatant, indexes: list[int], state: Literal["done", "missed"]) -> Combatant:
    for index in indexes:
        one = one.with_turn(index, replace(one.turns[index], state=state))
    return one


def stand(fight: Draft, one: Combatant) -> None:
    """Put someone back on their feet. If that is at the very moment of their turn, they are too late for it."""
    now = fight.now
    if one.down and not one.falling and system_of(now).simultaneous and not now.by_post:
        turns = (replace(turn, state="missed") if turn.taken and now.is_now(turn) else turn for turn in one.turns)
        one = replace(one, turns=tuple(turns))
    fight.put(replace(one, down=False, falling=one.falling and one.stunned, fate="", below_zero=0))


def _report(fight: Draft, who: list[Combatant], text: str) -> None:
    """Say how each of them is now, on a line of its own: foes who shared one would be known to have equal HP."""
    for one in who:
        state = _state(one)
        figures = f" ({one.stats.health})" if one.stats.pools else ""
        fight.say([one], f"{text}, {state}" if state else text, detail=figures, secret=Secret.FIGURES)


def _report_ward(fight: Draft, one: Combatant, name: str) -> None:
    if ward := one.effect_called(name):
        fight.say([one], f"{name} holds", detail=f" ({ward.does.absorbs:,} left)", secret=Secret.FIGURES)
    else:
        fight.say([one], f"{name} ends")


def _state(one: Combatant) -> str:
    """What anyone can see of its health."""
    if not one.down:
        return one.stats.band if one.foe else ""
    return f"down, {one.below_zero:,} below 0" if one.below_zero else one.fate or "down"
