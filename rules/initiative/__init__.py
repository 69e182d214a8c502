"""The turn-order systems. To add one, write its module and list it here."""

from rules.initiative.base import System
from rules.initiative.classic import Classic
from rules.initiative.seconds import Seconds
from rules.initiative.worldship import Worldship
from rules.model.encounter import Encounter
from rules.refusal import Refusal
from rules.words import listed

SYSTEMS: dict[str, System] = {system.key: system for system in (Seconds(), Worldship(), Classic())}


def system_of(encounter: Encounter) -> System:
    return SYSTEMS[encounter.system]


def system_taking(key: str, request: str) -> System:
    """The system called `key`, provided that it has a use for the request."""
    system = SYSTEMS[key]
    if request not in system.takes:
        others = listed((other.title for other in SYSTEMS.values() if request in other.takes), "or")
        raise Refusal(f"/{request} is for {others}, and this campaign uses {system.title}. See /help.")
    return system
