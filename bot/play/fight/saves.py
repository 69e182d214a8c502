"""Saving throws and morale rolls."""

from dataclasses import replace

from bot.play.campaign import between_fights
from bot.play.fight import targets
from bot.play.fight.effects import name_and_deeds, offer_of_the_real_one
from bot.play.fight.reports import with_the_screen_back
from bot.play.fight.results import entered_face, posted
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import ONCE, press, usable
from bot.views.message import Button, Row, plain
from bot.views.reports import what_is_due
from rules.games.acks.morale import MoraleRoll, due, roll_morale
from rules.model.secrecy import GM
from rules.turns import saving_throws
from rules.turns.saving_throws import Peril
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import view


@pressable("save")
async def save(
    context: Context,
    who: str,
    against: str,
    needs: str | None = None,
    bonus: str | None = None,
    damage: str | None = None,
    effect: str | None = None,
    duration: str | None = None,
    roll: str | None = None,
    does: str | None = None,
) -> Outcome:
    """Roll saving throws. A player may call for foes' saves, and roll their own."""
    context.allow_the_party()
    cards = targets.endangered(context, who)
    targets.check_plays(context, [card for card in cards if roll or not card.foe])
    name, deeds = name_and_deeds(effect or "", does)
    peril = Peril(against, needs, bonus, damage, name, deeds, duration, face=entered_face(context, roll))
    change = saving_throws.save(context.encounter, ids_of(cards), peril, context.random)
    if not context.has_fight:
        return await between_fights.result(context, change)
    offer = offer_of_the_real_one(context, change, cards, name)
    return await with_the_screen_back(context, posted(context, change, private=offer, briefly=True))


@pressable("morale", once_a_second=True)
async def morale(context: Context, who: str, bonus: str | None = None, roll: str | None = None) -> Outcome:
    context.gm_only("roll morale")
    context.system_must_take("morale")
    cards = targets.named(context, who)
    change = roll_morale(context.encounter, ids_of(cards), context.random, bonus, entered_face(context, roll))
    reply = plain(*context.record(change).told_to(context.viewer))
    results = [one.result for one in change.values(MoraleRoll)]
    if results == ["retreat"] and len({card.name for card in cards}) == 1:
        reply = replace(reply, rows=_giving_up(context, [card for card in cards if not card.down]))
    # The message that was tapped gives way to this one, and may have had buttons for other groups.
    still_due = due(context.encounter) if context.caller.pressed else []
    follow_ups = [what_is_due(view(context.encounter, GM), context.stamps, still_due)] if still_due else []
    return Outcome(reply, follow_ups=follow_ups)


def _giving_up(context: Context, cards: list[Card]) -> list[Row]:
    """A button for each way in which a group that has broken may leave the fight."""
    stamp, who = context.stamps.fight + ONCE, handle(cards)
    return usable(Button(how.capitalize(), press("down", stamp, who=who, how=how)) for how in ("fled", "surrendered"))
