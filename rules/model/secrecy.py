"""Who may know what. `known` is the only judge; views and events both ask it."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from rules.model.blow import Blow
from rules.model.combatant import Combatant
from rules.model.d20 import D20
from rules.model.declarations import RANGED, Declaration
from rules.model.encounter import Encounter
from rules.model.settings import BLIND, SCREEN
from rules.model.turn import Turn


@dataclass(frozen=True, slots=True)
class Viewer:
    member: int | None = None
    gm: bool = False


EVERYONE = Viewer()
GM = Viewer(gm=True)


class Secret(StrEnum):
    """One thing that a viewer may or may not know of a combatant."""

    PRESENCE = auto()  # that it is in the fight at all
    FIGURES = auto()  # its HP, AC and notes
    TIMING = auto()  # the counts and seconds that it has still to come
    DECLARATION = auto()  # what it has declared, and with which dice
    NUMBER_NEEDED = auto()  # what an attack on it has to throw
    MORALE = auto()  # its morale rolls
    AFFLICTION = auto()  # the name of what a hidden foe has done to it


_ALL = frozenset(Secret)
_OF_A_CHARACTER = _ALL - {Secret.NUMBER_NEEDED, Secret.MORALE, Secret.AFFLICTION}
_OF_A_FOE = _OF_A_CHARACTER - {Secret.FIGURES}


def has_come(encounter: Encounter, turn: Turn) -> bool:
    """Whether the table has seen a turn's moment come. By post, that is when it is ticked off."""
    return turn.state == "done" if encounter.by_post else encounter.has_reached(turn)


def calls_aloud(about: Combatant, declaration: Declaration | None) -> bool:
    """Whether a visible combatant's declaration is public under every setting. Players hunt archers."""
    return about.foe and declaration is not None and declaration.action == RANGED


def known(encounter: Encounter, viewer: Viewer, about: Combatant) -> frozenset[Secret]:
    """What this viewer may know about this combatant."""
    if viewer.gm:
        return _ALL
    if about.hidden:
        return frozenset()
    usual = _OF_A_FOE if about.foe else _OF_A_CHARACTER
    if viewer.member is not None and viewer.member in (about.owner, about.borrower):
        return usual
    if about.foe and encounter.house.on(SCREEN):
        has_acted = any(turn.taken and has_come(encounter, turn) for turn in about.turns)
        return usual - {Secret.TIMING} if has_acted else usual - {Secret.TIMING, Secret.DECLARATION}
    if encounter.declaring and encounter.house.on(BLIND):
        return usual - {Secret.DECLARATION}
    return usual


def is_in_view(encounter: Encounter, one: Combatant) -> bool:
    return Secret.PRESENCE in known(encounter, EVERYONE, one)


def leaves_a_trace(encounter: Encounter, blow: Blow) -> bool:
    """Whether everyone may know of a blow that was just struck. What the hidden do shows only where it hits."""
    return is_in_view(encounter, encounter.combatants[blow.target]) and (blow.hits or not blow.unseen)


def without_its_source(blow: Blow) -> Blow:
    """A blow as everyone may know it. Of a hidden striker's, that is only the total, and what came of it."""
    if not blow.unseen:
        return blow
    total = D20(blow.roll.total)
    return replace(blow, striker=0, striker_label="?", weapon="", roll=total, damage_effects=(), moment=(), brings=None)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened.

    Its audience is whoever may know `only_if` of `about`, and that those in `also` are there. `detail` needs `secret`.
    """

    text: str
    about: Combatant | None = None
    detail: str = ""
    secret: Secret = Secret.PRESENCE
    only_if: Secret = Secret.PRESENCE
    news: bool = True  # worth a line on the board, and not only in the log
    value: object = None  # what the text tells of, such as an attack throw, for code to read
    subjects: tuple[Combatant, ...] = ()  # those whose names stand before the text
    names: str = ""
    also: tuple[Combatant, ...] = ()  # others whom it names, or would give away
    of_a_power: bool = False  # it is posted even where a card or a board stands for the rest of the change

    def told_to(self, viewer: Viewer, encounter: Encounter) -> str | None:
        """Its line as this viewer may read it, if they may at all."""
        text = self.without_names(viewer, encounter)
        return f"{self.names}: {text}" if text and self.names else text

    def without_names(self, viewer: Viewer, encounter: Encounter) -> str | None:
        """The same without its subjects' names in front, so that several can share a line."""
        if self.about is None:
            return self.text
        secrets = known(encounter, viewer, self.about)
        gives_someone_away = not all(known(encounter, viewer, one) for one in self.also)
        if self.only_if not in secrets or gives_someone_away:
            return None
        return self.text + self.detail if self.secret in secrets else self.text
