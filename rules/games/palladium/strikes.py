"""A strike: what it costs, whether it would hit, and what it does when it lands."""

from dataclasses import replace
from random import Random

from rules.fight import health, wards
from rules.fight.clock import tick_off_by_attack, turn_to_attack_in
from rules.games import hits
from rules.games.base import Attack
from rules.games.palladium import paying_in_attacks
from rules.initiative import system_of
from rules.model.blow import Blow, Landing, Price
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.secrecy import Event, Secret, is_in_view
from rules.model.settings import Setting
from rules.refusal import CannotPay, Refusal

RANGED_HIT = Setting("ranged_hit", ("8", "5"), "The total that a ranged strike needs", at_once=True)
_MELEE_HIT = 5


def objection(encounter: Encounter, one: Combatant) -> str | None:
    index = turn_to_attack_in(encounter, one)
    if index is None:
        return "is stunned" if one.stunned else "has no attack open in this second"
    own_moment = system_of(encounter).moment(one, index)
    if any(blow.target == one.id and not blow.settled and blow.moment < own_moment for blow in encounter.blows):
        return "must first answer a blow that came earlier"
    return None


def begin(fight: Draft, one: Combatant, target: Combatant, cost: int, may_overrule: bool) -> None:
    paying_in_attacks.check_begun(fight.now)
    if target.id == one.id and not may_overrule:
        raise Refusal(f"{fight.now.label(one)} is both the striker and the target. Name another target.")
    if price := use_attacks(fight, one, cost, may_overrule):
        fight.say([one], f"the strike costs {price}", only_if=Secret.TIMING, also=[target])


def use_attacks(fight: Draft, one: Combatant, cost: int, may_overrule: bool) -> Price | None:
    """Use its attack in this second, and the next ones for a cost above 1. For a GM, the next ones will do alone.

    Returns which of the next ones that took, if any.
    """
    now, price = fight.now, None
    paying_in_attacks.check_begun(now)
    if not may_overrule and (reason := objection(now, one)):
        raise CannotPay(f"{now.label(one)} {reason}. The board shows who is up, and who must defend.")
    index = turn_to_attack_in(now, one)
    if index is None:
        one, price = paying_in_attacks.paid(now, one, cost)
    elif cost > 1:
        one, price = paying_in_attacks.rest_paid(now, tick_off_by_attack(one, index), cost)
    else:
        one = tick_off_by_attack(one, index)
    fight.put(one)
    return price


def struck(fight: Draft, attack: Attack, random: Random) -> Blow:
    """Judge a strike, roll its damage, and tell of it. The blow is settled already if it missed."""
    now, striker, target, weapon = fight.now, fight[attack.attacker], fight[attack.target], attack.weapon
    needed = max(int(now.house[RANGED_HIT]) if weapon.ranged else _MELEE_HIT, attack.way.needs)
    blow = Blow(
        striker.id,
        target.id,
        now.label(striker),
        now.label(target),
        attack.roll,
        weapon.name,
        hits=target.helpless or (attack.roll.face != 1 and attack.roll.total >= needed),
        natural_20=attack.roll.face == 20 and not target.helpless,
        at_the_helpless=target.helpless,
        unseen=not is_in_view(now, striker),
        ranged=weapon.ranged,
        blunt=weapon.blunt,
        moment=attack.moment,
        told_only=attack.way.told_only,
        brings=hits.brought_by(now, attack),
    )
    if blow.hits and weapon.does_damage:
        blow = _with_damage(blow, striker, hits.roll_damage(attack, random))
    with_weapon = f" with {weapon.name}" if weapon.name else ""
    text = f"{blow.striker_label} strikes {blow.target_label}{with_weapon}: {', '.join(blow.roll_in_words)}"
    fight.events.append(Event(text, target, value=blow, also=(striker,)))
    return blow


def _with_damage(blow: Blow, striker: Combatant, damage: hits.Damage) -> Blow:
    effects = striker.modifiers("damage")
    points = max(0, damage.of_dice + damage.flat + sum(effects.values())) * (2 if blow.natural_20 else 1)
    return replace(blow, points=points, mega=damage.mega, damage_effects=tuple(effects.items()))


def land(fight: Draft, blow: Blow, points: int) -> Landing:
    """Have a blow land for so many points, unless natural armor turns it."""
    target = fight[blow.target]
    if blow.told_only:
        fight.say([target], f"{points:,} {'M.D.' if blow.mega else 'damage'} to what was aimed at, taken off no pool")
        return Landing(points, blow.mega, told_only=True)
    hits_the_armor = _hits_the_armor(blow, target)
    if blow.points and hits_the_armor and target.stats.armor_sdc is None and not wards.only_mega_harms(target):
        fight.say([target], "unharmed, as the strike does not get through")
        return Landing(stopped_by="armor")
    harm = health.Harm(points, blow.mega, past_armor=not hits_the_armor, moment=blow.moment) if blow.points else None
    if harm is None:
        fight.say([target], "is hit")
    return hits.land(fight, hits.Hit(blow.target, harm, blow.moment, blow.brings))


def _hits_the_armor(blow: Blow, target: Combatant) -> bool:
    """Whether an ordinary strike fails to beat the Armor Rating. Ruined armor has none."""
    rating, worn = target.stats.ar, target.stats.armor_sdc
    is_ruined = worn is not None and worn.now == 0
    if rating is None or is_ruined or blow.mega or target.helpless:
        return False
    return blow.roll.total <= rating
