"""Damage, healing, going down and getting up."""

from dataclasses import replace
from typing import Literal

from bot.play.campaign import between_fights
from bot.play.fight import targets
from bot.play.fight.reports import with_the_screen_back
from bot.play.fight.results import applied
from bot.play.fight.targets import ids_of, standing
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import ONCE, press, usable
from bot.views.message import Button
from rules.fight import health
from rules.viewing.name_lookup import handle


@pressable("damage")
async def damage(context: Context, who: str, amount: str) -> Outcome:
    context.allow_the_party()
    cards = targets.endangered(context, who)
    targets.check_plays(context, [card for card in cards if not card.foe])
    change = health.damage(context.encounter, ids_of(cards), amount, context.random)
    if not context.has_fight:
        return await between_fights.result(context, change)
    outcome, bounces = context.apply(change), change.values(health.Bounced)
    if not bounces or not outcome.reply:
        return await with_the_screen_back(context, outcome)
    points, off = bounces[0].points, {one.id for one in bounces[0].off}
    again = press(
        "damage",
        context.stamps.step + ONCE,
        who=handle(card for card in cards if card.id in off),
        amount=f"{points} M.D.",
    )
    rows = usable([Button(f"Apply as {points:,} M.D.", again, "danger")])
    return await with_the_screen_back(context, Outcome(replace(outcome.reply, rows=rows)))


@pressable("heal")
async def heal(context: Context, who: str, amount: str) -> Outcome:
    context.allow_the_party()
    cards = targets.affected(context, who)
    healer = targets.doer(context, cards)
    change = health.heal(context.encounter, ids_of(cards), amount, context.random, healer)
    return await with_the_screen_back(context, await applied(context, change))


@pressable("down")
async def put_down(
    context: Context, who: str | None = None, how: Literal["fled", "surrendered", "dead"] | None = None
) -> Outcome:
    context.gm_only("put someone down")
    cards = targets.affected(context, who) if who else targets.own(context, None, "Who is down?", standing)
    change = health.put_down(context.encounter, ids_of(cards), how or "")
    return await with_the_screen_back(context, context.apply(change))


async def bring_up(context: Context, who: str) -> Outcome:
    context.gm_only("bring someone back up")
    context.allow_the_party()
    return await applied(context, health.bring_up(context.encounter, ids_of(targets.affected(context, who))))
