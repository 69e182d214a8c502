"""What everyone may know of the blows on this step's cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules.games.palladium.defence import prices, weapon_to_strike_back
from rules.model.blow import FREE, Blow, Defence, Price
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, Secret, known, without_its_source


@dataclass(frozen=True, slots=True)
class SeenBlow:
    """A blow with whatever is secret left blank. A price that is secret reads as free."""

    blow: Blow
    open_answers: Mapping[Defence, Price] = field(default_factory=dict)  # none once the blow is settled
    counter_weapon: str = ""  # what the target would strike back with


def seen_blows(encounter: Encounter) -> tuple[SeenBlow, ...]:
    return tuple(_seen(encounter, blow) for blow in encounter.blows)


def _seen(encounter: Encounter, blow: Blow) -> SeenBlow:
    target = encounter.combatants.get(blow.target)
    secrets = known(encounter, EVERYONE, target) if target else frozenset()
    shown = without_its_source(blow)
    if Secret.TIMING not in secrets:
        shown = replace(shown, answers=tuple(replace(answer, price=FREE) for answer in blow.answers))
    if blow.settled:
        return SeenBlow(shown)
    if encounter.ended:
        return SeenBlow(replace(shown, lapsed=True))
    answers = prices(encounter, blow)
    names_the_weapon = "counter" in answers and Secret.FIGURES in secrets
    weapon = weapon_to_strike_back(encounter, blow).label if names_the_weapon else ""
    if Secret.TIMING not in secrets:
        answers = dict.fromkeys(answers, FREE)
    return SeenBlow(shown, answers, weapon)
