"""Ticking a turn off, holding it, and taking it later."""

from bot.play.fight import targets
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from rules.fight import clock, delaying
from rules.viewing.card import Card


@pressable("done")
async def done(context: Context, who: str | None = None) -> Outcome:
    up = {card.id for card, turn in context.view.up if turn.state == "open"}
    cards = targets.own(context, who, "Who is done?", lambda card: card.id in up, groups=True)
    return context.apply(clock.tick_off(context.encounter, ids_of(cards)), quiet=True)


@pressable("delay")
async def delay(context: Context, who: str | None = None, hold: bool | None = None) -> Outcome:
    """Hold a turn, or take one that is held.

    The command does whichever of the two is possible. A button says which, so that a double tap undoes nothing.
    """
    context.system_must_take("delay")
    encounter = context.encounter

    def may_hold(card: Card) -> bool:
        return hold is not False and delaying.may_hold(encounter, encounter.combatants[card.id])

    def may_act_now(card: Card) -> bool:
        return hold is not True and card.holding

    question = "Who acts now?" if hold is False else "Who delays?"
    cards = targets.own(context, who, question, lambda card: may_hold(card) or may_act_now(card), groups=True)
    if hold is None:
        hold = any(map(may_hold, cards)) or not any(map(may_act_now, cards))
    deed = delaying.hold if hold else delaying.act_now
    return context.apply(deed(encounter, ids_of(cards)), quiet=True)
