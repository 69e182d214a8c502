"""Characters from a file join the party unclaimed, until a player takes one with `/join`."""

from collections.abc import Iterator
from itertools import count

from bot.requests.context import Context
from bot.requests.limits import MOST_CHARACTERS, check_room
from rules.games.sheets import revised
from rules.model.character import Character
from rules.model.sheet import Foe
from rules.model.stats import Stats
from rules.words import listed


def add_unclaimed(context: Context, found: list[Foe]) -> list[str]:
    """Add the characters that the party does not have yet, and return the lines that tell of it."""
    known = [one.name for one in found if context.campaign.character(one.name)]
    new = [one for one in found if one.name not in known]
    lines = []
    if new:
        _add(context, new)
        names = listed(one.name for one in new)
        lines.append(
            f"Added to the party: {names}. A player claims one with /join name, and /character retire drops one."
        )
    if known:
        lines.append(f"In the party already, and left unchanged: {listed(known)}.")
    return lines


def _add(context: Context, new: list[Foe]) -> None:
    check_room(len(context.campaign.party) + len(new), MOST_CHARACTERS, "characters in a party", "Retire some first.")
    ids = _free_ids(context)
    characters = [Character(one.name, revised(Stats(), one.sheet, context.random), id=next(ids)) for one in new]
    context.save_party([(None, character) for character in characters])


def _free_ids(context: Context) -> Iterator[int]:
    """Ids that no character has, or will get.

    `/join` gives a character the id of its interaction, and those only rise. So these count down from this one's.
    """
    taken = {one.id for one in context.campaign.party}
    return (number for number in count(context.caller.interaction, -1) if number not in taken)
