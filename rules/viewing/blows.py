"""What everyone may know of the blows on this step's cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.games.palladium.defence import prices
from rules.model.blow import Defence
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
    """Only characters are ever waited for, and what an answer costs them is no secret."""
    return tuple(
        SeenBlow(
            blow.card, blow.target, blow.title, blow.strike, blow.story, {} if blow.settled else prices(encounter, blow)
        )
        for blow in encounter.blows
    )
