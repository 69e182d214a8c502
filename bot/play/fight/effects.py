"""Putting effects on combatants, and taking them off."""

from contextlib import suppress

from bot.play.fight import targets
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import ONCE, press, usable
from bot.views.message import Button, Message, dotted, escape, joined, plain
from rules.fight import effects
from rules.fight.effect_words import read_does
from rules.games import ready_made
from rules.model.change import Change
from rules.model.effect import NOTHING
from rules.refusal import Refusal
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.words import tidy


@pressable("effect")
async def add(context: Context, who: str, name: str, duration: str | None = None, does: str | None = None) -> Outcome:
    cards = targets.affected(context, who)
    name, deeds = name_and_deeds(name, does)
    _check_may_affect(context, cards, name, deeds)
    doer = targets.doer(context, cards)
    change = effects.add_effect(context.encounter, ids_of(cards), name, duration, context.random, deeds, doer)
    receipt = plain(*context.record(change).told_to(context.viewer))
    offer = offer_of_the_real_one(context, change, cards, name)
    return Outcome(joined(receipt, offer))


def name_and_deeds(name: str, does: str | None) -> tuple[str, str]:
    """An effect's name and what it does. Autocomplete offers the two as one, in the form `Asleep · helpless`."""
    plain_name, dot, offered = name.partition(" · ")
    with suppress(Refusal):
        if dot and read_does(offered) != NOTHING:
            return plain_name, does or offered
    return name, does or ""


def _check_may_affect(context: Context, cards: list[Card], name: str, deeds: str) -> None:
    """Refuse a player who would harm another's character, or undo what an effect on anyone else does."""
    does = read_does(deeds)
    for card in cards:
        if targets.may_act_for(context, card):
            continue
        if does.is_harmful and not card.foe:
            raise Refusal(f"{card.label} is another player's character, so only a GM can harm it. Ask one.")
        held = context.encounter.combatants[card.id].effect_called(name)
        if held and held.does not in (NOTHING, does):
            raise Refusal(f"{card.label} has {held.name} already, doing something else. Give yours another name.")


def offer_of_the_real_one(context: Context, change: Change, cards: list[Card], name: str) -> Message | None:
    """A button for the game's usual effect, if the change has given any of them a mere reminder of that name."""
    does = ready_made(context.campaign.system, tidy(name))
    held = ((card, change.encounter.combatants[card.id].effect_called(name)) for card in cards)
    bearers = [card for card, effect in held if effect and effect.does == NOTHING]
    if not (does and bearers):
        return None
    custom_id = press("real-effect", context.stamps.fight + ONCE, who=handle(bearers), name=tidy(name))
    text = f"{tidy(name)} by itself is only a reminder, and changes no turn or roll."
    return Message(escape(text), usable([Button(dotted(f"Make it real: {tidy(name)}", does), custom_id, "primary")]))


@pressable("real-effect")
async def make_real(context: Context, who: str, name: str) -> Outcome:
    cards = targets.named(context, who)
    deeds = ready_made(context.campaign.system, name)
    _check_may_affect(context, cards, name, deeds)
    return context.apply(effects.make_real(context.encounter, ids_of(cards), name, deeds, targets.doer(context, cards)))


async def remove(context: Context, who: str, name: str) -> Outcome:
    return context.apply(effects.remove_effect(context.encounter, ids_of(targets.played(context, who)), name))
