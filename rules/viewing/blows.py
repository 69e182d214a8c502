"""What everyone may know of the blows on this step's cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.games.palladium.defence import prices
from rules.model.blow import Blow, Defence
from rules.model.encounter import Encounter


@dataclass(frozen=True, slots=True)
class SeenBlow:
    card: int
    target: int
    title: str
    strike: str
    story: tuple[str, ...]
    answers: Mapping[Defence, str]  # each with its price; none once the blow is settled


def seen_blows(encounter: Encounter) -> tuple[SeenBlow, ...]:
    return tuple(_seen(encounter, blow) for blow in encounter.blows)


def _seen(encounter: Encounter, blow: Blow) -> SeenBlow:
    """A blow as its card shows it. Only characters are waited for, and what an answer costs them is no secret."""
    lapsed = encounter.ended and not blow.settled
    story = (*blow.story, "lapsed") if lapsed else blow.story
    answers = {} if blow.settled or lapsed else prices(encounter, blow)
    return SeenBlow(blow.card, blow.target, blow.title, blow.strike, story=story, answers=answers)
