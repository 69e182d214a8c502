"""Who may know what. `may_know` is the only judge; views and events both ask it."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.encounter import Combatant, Encounter
from rules.house import BLIND, SCREEN


@dataclass(frozen=True, slots=True)
class Viewer:
    member: int | None = None
    gm: bool = False


EVERYONE = Viewer()
GM = Viewer(gm=True)


class Secret(Enum):
    PRESENCE = auto()  # that it is in the fight at all
    FIGURES = auto()  # its HP, AC and notes
    TIMING = auto()  # the counts and seconds that it has still to come
    DECLARATION = auto()  # what it has declared, and with which dice
    NUMBER_NEEDED = auto()  # what an attack on it has to throw


def may_know(encounter: Encounter, viewer: Viewer, about: Combatant, secret: Secret) -> bool:
    if viewer.gm:
        return True
    if about.hidden or secret is Secret.NUMBER_NEEDED:
        return False
    if secret is Secret.PRESENCE:
        return True
    if secret is Secret.FIGURES:
        return not about.foe
    if viewer.member is not None and viewer.member in (about.owner, about.borrower):
        return True
    screened = about.foe and encounter.house.on(SCREEN)
    if secret is Secret.TIMING:
        return not screened
    if encounter.declaring:
        return not screened and not encounter.house.on(BLIND)
    return not screened or any(turn.taken and encounter.has_reached(turn) for turn in about.turns)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened. Its audience is whoever may know `only_if` of `about`; `detail` needs `secret`."""

    text: str
    about: Combatant | None = None
    detail: str = ""
    secret: Secret = Secret.PRESENCE
    only_if: Secret = Secret.PRESENCE
    news: bool = True  # worth a line on the board, and not only in the log

    def told_to(self, viewer: Viewer, encounter: Encounter) -> str | None:
        if self.about is None:
            return self.text
        if not may_know(encounter, viewer, self.about, self.only_if):
            return None
        return self.text + self.detail if may_know(encounter, viewer, self.about, self.secret) else self.text
