"""Using a power on one's turn: whom it falls on, what it costs, and any attack that it needs."""

from dataclasses import dataclass, replace
from random import Random

from rules.fight import counters
from rules.fight.clock import moment_of_attack
from rules.games import declared_parts, game_of
from rules.games.base import Attack
from rules.games.powers_in_play import check_power
from rules.games.rolls import roll_d20
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Casting, Power
from rules.model.secrecy import Event, Secret, is_in_view
from rules.model.weapon import Weapon
from rules.refusal import Question, Refusal
from rules.turns import applying_powers, repeating
from rules.turns.attacking import opponents
from rules.turns.power_dice import roll_amounts
from rules.turns.riders import follow_hits


@dataclass(frozen=True, slots=True)
class Orders:
    """What a command says about a power. All of it may be left out."""

    face: int | None = None  # of a physical die, to hit
    anyway: bool = False  # even if a counter cannot pay
    may_overrule: bool = True


def may_cast(encounter: Encounter, one: Combatant) -> bool:
    """Whether it has a power, and a turn in which to use one."""
    if not one.stats.powers or not one.stats.usable_powers:
        return False
    is_cleaving = game_of(encounter.system).follow_up_weapon(encounter, one) is not None
    return not is_cleaving and repeating.objection(encounter, one) is None


def objection(encounter: Encounter, one: Combatant, power: Power) -> str | None:
    """What the rules have against it, as the rest of a sentence that starts with its name."""
    if one.down and not one.falling:
        return "is down"
    if encounter.between_fights:
        return None
    if encounter.declaring:
        return "acts before the roll"
    if reason := game_of(encounter.system).objection(encounter, one):
        return reason
    if declared_parts.allows(encounter, one, power):
        return None
    if named := declared_parts.named_power(encounter, one):
        return f"declared {named.name}"
    return f"did not declare {declared_parts.action_for(encounter, power) or 'that'}"


def own_side(encounter: Encounter, one: Combatant, fallen_too: bool) -> list[int]:
    """Itself, and those in view on its side. The dead and those who have left the fight are never among them."""
    side = (other for other in encounter.combatants.values() if other.with_party == one.with_party)
    present = (
        other
        for other in side
        if not other.fate and not _is_absent(encounter, other) and (fallen_too or not other.down)
    )
    return [other.id for other in present if other.id == one.id or is_in_view(encounter, other)]


def _is_absent(encounter: Encounter, one: Combatant) -> bool:
    return encounter.between_fights and one.away


def targets_of(encounter: Encounter, one: Combatant, power: Power, picked: list[int]) -> list[int]:
    """Whom a power falls on: those who were picked, or else those whom it names itself."""
    if power.whom == "self" and picked not in ([], [one.id]):
        raise Refusal(f"{power.name} falls only on its user. Leave the target out.")
    if power.whom == "one" and picked[1:] and power.needs_a_target:
        raise Refusal(f"{power.name} has one target. Name one, or add many to its parts.")
    if picked and all(encounter.combatants[each].fate == "dead" for each in picked):
        cause = encounter.sentence([encounter.combatants[each] for each in picked], "is dead")
        raise Refusal(f"{cause}, so nothing was spent. Only a GM's /up changes that.")
    if picked or power.whom in ("one", "many"):
        return picked
    if power.whom == "self":
        return [one.id]
    if power.whom == "party":
        return own_side(encounter, one, fallen_too=bool(power.heals))
    if foes := opponents(encounter, one):
        return foes
    raise Refusal(f"No opponent is standing, so {power.name} has nobody to fall on. /cast can name a target.")


@change
def cast(fight: Draft, caster: int, power: Power, targets: list[int], orders: Orders, random: Random) -> None:
    """Pay for a power, take the turn, and have it fall on its targets."""
    check_power(fight.now.system, power)
    if orders.face is not None and power.to_hit is None:
        raise Refusal(f"{power.name} needs no roll to hit. Leave roll out.")
    if not fight.now.between_fights:
        game_of(fight.now.system).begin_power(fight, fight[caster], power, orders.may_overrule)
    paid = _pay(fight, fight[caster], power, orders.anyway)
    one = fight[caster]
    casting = Casting(power, one.stats.caster_level, unseen=not is_in_view(fight.now, one))
    if power.to_hit is None:
        amounts = roll_amounts(casting, random)
        _announce(fight, one, power, targets, [*amounts.in_words, *paid])
        moment = moment_of_attack(fight.now, one)
        fight.include(applying_powers.apply(fight.now, casting, amounts, targets, moment, random))
    else:
        _announce(fight, one, power, targets, paid)
        _attack_each(fight, caster, casting, targets, orders.face, random)
    fight.keep_off_the_board()


def _pay(fight: Draft, one: Combatant, power: Power, anyway: bool) -> list[str]:
    """Take what the power uses off its counters, and say what is left of them."""
    short = next((use for use in power.all_uses if not one.stats.can_pay(use)), None)
    if short and not anyway:
        text = f"{fight.now.label(one)} {counters.shortage(one, short)}. Use {power.name} all the same?"
        raise Question(text, "short", {"Anyway": "anyway"})
    counters.use(fight, one.id, power.all_uses)
    left = fight[one.id].stats.counters_in_words(use.counter for use in power.all_uses)
    return [*left, f"anyway, though short of {short.counter}"] if short else left


def _announce(fight: Draft, one: Combatant, power: Power, targets: list[int], figures: list[str]) -> None:
    """Tell who uses what on whom, before anything that it cost. A foe's dice and counters are for the GM."""
    now = fight.now
    names_one = len(targets) == 1 and targets != [one.id] and is_in_view(now, fight[targets[0]])
    on_whom = f" on {now.label(fight[targets[0]])}" if names_one else ""  # several are named by what befalls them
    text = f"{now.label(one)} {'casts' if power.kind == 'spell' else 'uses'} {power.name}{on_whom}"
    detail = f" ({', '.join(figures)})" if figures else ""
    fight.events.insert(0, Event(text, one, detail, Secret.FIGURES, of_a_power=True))


def _attack_each(
    fight: Draft, caster: int, casting: Casting, targets: list[int], face: int | None, random: Random
) -> None:
    """Attack as with a ranged weapon. That deals the damage, unless a save or Hit Dice must first decide on it."""
    game, power = game_of(fight.now.system), casting.power
    damage = "" if power.save or power.hit_dice or power.most_hit_dice else power.damage
    rest = replace(casting, power=replace(power, damage="")) if damage else casting
    damage_dice, rolls = casting.rolls_of(damage)
    weapon = Weapon(power.name, damage_dice, power.to_hit or 0, ranged=True)
    for target in targets:
        one = fight[caster]
        roll = roll_d20(random, face, [game.attack_bonus(one), weapon.bonus], one.modifiers("attack"))
        game.resolve(fight, Attack(caster, target, weapon, roll, moment_of_attack(fight.now, one), rest, rolls), random)
    game.end_attacks(fight, random)
    follow_hits(fight, random)
