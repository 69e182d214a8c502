"""WHEN someone acts. To add a system, write its module and list it here."""

from typing import NoReturn

from rules.initiative.base import System
from rules.initiative.classic import Classic
from rules.initiative.counts import Counts
from rules.initiative.greyhawk import Greyhawk
from rules.initiative.seconds import Seconds
from rules.initiative.worldship import Worldship
from rules.model.encounter import Encounter
from rules.refusal import Refusal
from rules.words import listed

SYSTEMS: dict[str, System] = {system.key: system for system in (Seconds(), Worldship(), Classic(), Greyhawk())}


def system_of(encounter: Encounter) -> System:
    return SYSTEMS[encounter.system]


def system_taking(key: str, request: str) -> System:
    """The system called `key`, provided that it has a use for the request."""
    if request not in SYSTEMS[key].takes:
        refuse_request(key, request, takers=[other.key for other in SYSTEMS.values() if request in other.takes])
    return SYSTEMS[key]


def with_counts(system: System) -> Counts:
    """The system, which its caller knows to be one with counts."""
    assert isinstance(system, Counts)
    return system


def refuse_request(key: str, request: str, takers: list[str]) -> NoReturn:
    """Refuse a request that the system called `key` has no use for, naming those that have."""
    others = listed((SYSTEMS[taker].title for taker in takers), "or")
    raise Refusal(f"/{request} is for {others}, and this campaign uses {SYSTEMS[key].title}. See /help.")
