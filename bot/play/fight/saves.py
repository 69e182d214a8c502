"""Saving throws and morale rolls."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.health import ready_made
from bot.play.fight.results import entered_face, posted
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import ONCE, press, usable
from bot.views.message import Button, Row
from rules.games import saving
from rules.games.acks.morale import MoraleRoll, roll_morale
from rules.games.saving import Peril
from rules.viewing.card import Card
from rules.viewing.lookup import handle


async def save(
    context: Context,
    who: str,
    against: str,
    needs: str | None,
    bonus: str | None,
    damage: str | None,
    effect: str | None,
    duration: str | None,
    roll: str | None,
    does: str | None,
) -> Outcome:
    """Roll saving throws. A player may call for foes' saves, and roll their own."""
    cards = targets.affected(context, who)
    targets.check_plays(context, [card for card in cards if roll or not card.foe])
    name, deeds = ready_made(effect or "", does)
    peril = Peril(against, needs, bonus, damage, name, deeds, duration, face=entered_face(context, roll))
    return posted(context, saving.save(context.encounter, ids_of(cards), peril, context.random))


@pressable("morale", once_a_second=True)
async def morale(context: Context, who: str, bonus: str | None = None, roll: str | None = None) -> Outcome:
    context.gm_only("roll morale")
    context.system_must_take("morale")
    cards = targets.named(context, who)
    change = roll_morale(context.encounter, ids_of(cards), context.random, bonus, entered_face(context, roll))
    outcome = context.apply(change)
    results = [one.result for one in change.values(MoraleRoll)]
    if results == ["retreat"] and outcome.reply and len({card.name for card in cards}) == 1:
        return Outcome(replace(outcome.reply, rows=_giving_up(context, [card for card in cards if not card.down])))
    return outcome


def _giving_up(context: Context, cards: list[Card]) -> list[Row]:
    """A button for each way in which a group that has broken may leave the fight."""
    stamp, who = context.stamps.fight + ONCE, handle(cards)
    return usable(Button(how.capitalize(), press("down", stamp, who=who, how=how)) for how in ("fled", "surrendered"))
