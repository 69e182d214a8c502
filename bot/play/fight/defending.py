"""Answering blows, and paying in attacks."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.results import entered_face, what_powers_did
from bot.play.fight.targets import ids_of, standing
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.message import undotted
from rules import dice
from rules.games.palladium import paying_in_attacks, waiting_blows
from rules.model.blow import Defence
from rules.model.change import Change
from rules.refusal import Refusal
from rules.turns.riders import with_hits_followed


@pressable("dodge", once_a_second=True)
async def dodge(context: Context, who: str | None = None, attacked: bool | None = None) -> Outcome:
    context.system_must_take("dodge")
    waiting = ids_of(context.view.defending)
    if any(card.id in waiting for card in (targets.played(context, who) if who else targets.mine(context))):
        return await defend(context, "dodge", who)
    cards = targets.own(context, who, "Who dodges?", standing)
    return context.apply(paying_in_attacks.dodge(context.encounter, ids_of(cards), attacked))


@pressable("defend", once_a_second=True)
async def defend(
    context: Context,
    how: Defence,
    who: str | None = None,
    roll: str | None = None,
    card: int | None = None,
    weapon: str | None = None,
) -> Outcome:
    """Answer the caller's earliest blow, or with `who` that of each one named. `card` is the card that was tapped."""
    context.system_must_take("defend")
    choice = waiting_blows.Choice(how, entered_face(context, roll), weapon and undotted(weapon), card)
    waiting = [blow.target for blow in waiting_blows.waiting(context.encounter) if card in (None, blow.card)]
    if who:
        named = targets.played(context, who)
        each = [[one.id] for one in named if one.id in waiting] or [ids_of(named)]
    else:
        each = [_defenders(context, waiting)]
    change = Change(context.encounter)
    for ids in each:
        answered = waiting_blows.defend(change.encounter, ids, choice, context.random)
        change = change.then(with_hits_followed(answered, context.random))
    return replace(context.apply(change, quiet=card is not None), card_tapped=card, notices=what_powers_did(change))


def _defenders(context: Context, waiting: list[int]) -> list[int]:
    """Whom a defence is for: the caller's own, and a GM's foes. A GM with none under attack answers for anyone."""
    own = [card.id for card in context.view.cards if targets.usually_acts_for(context, card)]
    if context.is_gm and not set(own) & set(waiting):
        own = waiting
    if not own:
        raise Refusal("No blow is waiting for a character of yours. The card names whom each one is for.")
    return own


@pressable("spend")
async def spend(
    context: Context, attacks: str, who: str | None = None, reason: str | None = None, attacked: bool | None = None
) -> Outcome:
    context.system_must_take("spend")
    number = dice.single(attacks).roll(context.random).total
    if number < 0:
        context.gm_only("give attacks back")
    cards = targets.own(context, who, "Who spends them?", standing)
    return context.apply(paying_in_attacks.spend(context.encounter, ids_of(cards), number, reason or "", attacked))
