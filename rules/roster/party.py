"""What passes between the party and the copies of its characters that fights hold.

The party owns a character's name and who plays it. A fight owns the rest, and gives back only wounds.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from rules.model.change import Change
from rules.model.character import Character
from rules.model.encounter import Combatant, Encounter
from rules.refusal import Refusal
from rules.roster.editing import hand_over, rename


def copy_of(encounter: Encounter, character: Character) -> Combatant | None:
    return next((one for one in encounter.combatants.values() if one.character == character.id and not one.foe), None)


def follow(encounter: Encounter, party: Iterable[Character]) -> Change:
    """Bring the copies' names and players up to date with the party."""
    change, characters = Change(encounter), {character.id: character for character in party}
    for copy in encounter.combatants.values():
        if copy.foe or (character := characters.get(copy.character)) is None:
            continue
        players = character.owner, character.borrower, character.away
        if (copy.owner, copy.borrower, copy.away) != players:
            change = change.then(hand_over(change.encounter, copy.id, *players))
        if copy.name != character.name:
            with suppress(Refusal):  # a foe here has that name, so the copy keeps its old one
                change = change.then(rename(change.encounter, copy.id, character.name))
    return change


def wounds(encounter: Encounter, party: Iterable[Character]) -> list[tuple[Character, Character]]:
    """Each character whose points changed in this fight, before and after taking that home.

    One who came through untouched brings nothing back, so that another fight's wounds or a rest are not wiped out.
    """
    pairs = ((character, copy_of(encounter, character)) for character in party)
    return [
        (character, replace(character, stats=character.stats.wounded_like(copy.stats)))
        for character, copy in pairs
        if copy and tuple(copy.stats.pools.values()) != copy.pools_on_arrival
    ]
