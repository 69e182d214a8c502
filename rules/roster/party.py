"""What passes between the party and the copies of its characters that fights hold.

The party owns a character's name and who plays it. A fight owns the rest, and gives back only wounds.
"""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from rules.games.sheets import counters_left
from rules.model.change import Change, Draft, change
from rules.model.character import Character
from rules.model.encounter import Encounter
from rules.model.pools import POOLS
from rules.model.sheet import Sheet, is_signed
from rules.refusal import Refusal
from rules.roster.editing import edit, hand_over, rename
from rules.roster.wounds import with_nothing_to_take_home


def follow(encounter: Encounter, party: Iterable[Character]) -> Change:
    """Bring the copies' names and players up to date with the party."""
    characters = {character.id: character for character in party}
    followed = Change(encounter)
    for copy in encounter.combatants.values():
        if copy.foe or (character := characters.get(copy.character)) is None:
            continue
        players = character.owner, character.borrower, character.away
        if (copy.owner, copy.borrower, copy.away) != players:
            followed = followed.then(hand_over(followed.encounter, copy.id, *players))
        if copy.name != character.name:
            with suppress(Refusal):  # a foe here has that name, so the copy keeps its old one
                followed = followed.then(rename(followed.encounter, copy.id, character.name))
    return followed


@change
def revise_copy(fight: Draft, copy_id: int, sheet: Sheet, random: Random) -> None:
    """Give a character's copy the sheet that the party's own record is being given too."""
    fight.include(edit(fight.now, [copy_id], sheet, random))
    set_outright = [name for name in POOLS if (text := getattr(sheet, name)) and not is_signed(text)]
    fight.put(with_nothing_to_take_home(fight[copy_id], pools=set_outright, counters=counters_left(sheet)))
