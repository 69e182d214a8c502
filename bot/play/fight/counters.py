"""Setting counters, and resting."""

from bot.play.fight import targets
from bot.play.fight.results import applied
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.message import undotted
from rules.fight import counters, resting
from rules.refusal import Refusal
from rules.viewing.card import Card
from rules.words import keyword, listed


@pressable("count")
async def count(context: Context, counter: str, amount: str, who: str | None = None) -> Outcome:
    context.allow_the_party()
    name = undotted(counter)

    def has_it(card: Card) -> bool:
        sizes = card.stats.counter_sizes if card.stats else []
        return any(keyword(known).startswith(keyword(name)) for known, _ in sizes)

    cards = targets.own(context, who, "Whose counter?", has_it)
    return await applied(context, counters.count(context.encounter, ids_of(cards), name, amount, context.random))


async def rest(context: Context, who: str | None = None, heal: str | None = None) -> Outcome:
    """Rest those named. With no name, a GM rests the party, and a player their own."""
    context.allow_the_party()
    if who or context.is_gm:
        cards = targets.played(context, who or "party")
    elif not (cards := targets.mine(context)):
        raise targets.no_character(context)
    change = resting.rest(context.encounter, ids_of(cards), heal, context.random)
    # A GM's rest tells the table that a night has passed, even if nobody needed it.
    if change.encounter.combatants == context.encounter.combatants and not context.is_gm:
        raise Refusal(
            f"That rest gives {listed(card.label for card in cards)} nothing back. It fills slots, ppe, isp and daily "
            "powers, and with heal:1d3 it heals wounds. /count fills any other counter."
        )
    return await applied(context, change)
