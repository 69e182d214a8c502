"""Characters from a file join the party unclaimed, until a player takes one with `/join`."""

from bot.requests.context import Context
from bot.requests.limits import MOST_CHARACTERS, check_room
from rules.games.sheets import revised
from rules.model.character import Character
from rules.model.stats import Foe, Stats
from rules.words import listed


def add_unclaimed(context: Context, found: list[Foe]) -> list[str]:
    """Returns the lines that tell of it. A character that the party has already is never replaced."""
    party = context.campaign.party
    known = [one.name for one in found if context.campaign.character(one.name)]
    new = [one for one in found if one.name not in known]
    lines = [f"In the party already, and left unchanged: {listed(known)}."] if known else []
    if not new:
        return lines
    check_room(len(party) + len(new), MOST_CHARACTERS, "characters in a party", "Retire some first.")
    # /join gives a character the id of its interaction, and every later one has a higher id than this.
    first_id = context.caller.interaction
    taken = {one.id for one in party}
    ids = (number for number in range(first_id, first_id - 2 * MOST_CHARACTERS, -1) if number not in taken)
    characters = [Character(one.name, revised(Stats(), one.sheet, context.random), id=next(ids)) for one in new]
    context.save_party([(None, character) for character in characters])
    names = listed([one.name for one in new])
    return [
        f"Added to the party: {names}. A player claims one with /join name, and /character retire drops one.",
        *lines,
    ]
