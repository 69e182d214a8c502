"""An attack that is settled by one d20 against a number, with no defence to wait for."""

from dataclasses import dataclass

from rules.fight import health
from rules.games import hits
from rules.games.base import Attack
from rules.games.way_to_attack import Way
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.d20 import D20, named
from rules.model.secrecy import Event, Secret


@dataclass(frozen=True, slots=True)
class AttackThrow:
    """A roll, with what it is measured against. `changes` says what moved the number needed."""

    roll: D20
    needed: int
    sure_hit: int
    has_criticals: bool
    changes: tuple[str, ...] = ()
    at_the_helpless: bool = False

    @property
    def hits(self) -> bool:
        if self.at_the_helpless:
            return True
        if self.roll.face == 1:
            return False
        return self.roll.face >= self.sure_hit or self.roll.total >= self.needed

    @property
    def is_critical(self) -> bool:
        return self.roll.face == 20 and self.has_criticals and not self.at_the_helpless

    @property
    def verdict(self) -> str:
        if self.is_critical:
            return "critical hit"
        return "hit" if self.hits else "miss"


def apply(fight: Draft, attack: Attack, throw: AttackThrow, harm: health.Harm | None) -> None:
    """Tell of a throw, and land it if it hits. The number needed is for the GM alone."""
    now, attacker, target = fight.now, fight[attack.attacker], fight[attack.target]
    weapon = f" with {attack.weapon.name}" if attack.weapon.name else ""
    result = "helpless" if throw.at_the_helpless else str(throw.roll)
    text = f"{now.label(attacker)} attacks {now.label(target)}{weapon}: {result}, {throw.verdict}"
    if harm and (more := _behind_the_damage(attacker, attack.way)):
        text += f" ({', '.join(more)})"
    needs = "" if throw.at_the_helpless else f" ({', '.join([f'needs {throw.needed}', *throw.changes])})"
    fight.events.append(Event(text, target, detail=needs, secret=Secret.NUMBER_NEEDED, value=throw, also=(attacker,)))
    if throw.hits:
        hits.land(fight, hits.Hit(target.id, harm, attack.moment, hits.brought_by(now, attack)))


def _behind_the_damage(attacker: Combatant, way: Way) -> list[str]:
    """What has changed a hit's damage. How many times a foe's dice count would tell its level."""
    times = way.dice_times(attacker.stats.caster_level)
    multiplied = [f"{way.name}: dice ×{times}"] if times > 1 and not attacker.foe else []
    return [*multiplied, *named(attacker.modifiers("damage"), " damage")]
