"""HP, going down, and effects."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from bot.play.fight import targets
from bot.play.fight.targets import ids_of, standing
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import ONCE, press, usable
from bot.views.forms import damage_form
from bot.views.message import Button, plain
from rules.fight import effects, health
from rules.fight.effect_words import read_does
from rules.model.effect import NOTHING
from rules.model.encounter import Encounter
from rules.model.stats import Stats
from rules.refusal import Refusal
from rules.roster import entering
from rules.roster.wounds import wounds
from rules.viewing.card import Card
from rules.viewing.lookup import find, handle
from rules.viewing.view import view


@pressable("damage")
async def damage(context: Context, who: str, amount: str) -> Outcome:
    cards = targets.affected(context, who)
    targets.check_plays(context, [card for card in cards if not card.foe])
    change = health.damage(context.encounter, ids_of(cards), amount, context.random)
    outcome, bounces = context.apply(change), change.values(health.Bounced)
    if not bounces or not outcome.reply:
        return outcome
    points, off = bounces[0].points, {one.id for one in bounces[0].off}
    again = press(
        "damage",
        context.stamps.step + ONCE,
        who=handle(card for card in cards if card.id in off),
        amount=f"{points} M.D.",
    )
    rows = usable([Button(f"Apply as {points:,} M.D.", again, "danger")])
    return Outcome(replace(outcome.reply, rows=rows))


@pressable("damage-form")
async def open_damage_form(context: Context) -> Outcome:
    context.gm_only("look behind the screen")
    return Outcome(form=damage_form(context.view, context.stamps.fight))


async def heal(context: Context, who: str, amount: str) -> Outcome:
    if not context.has_fight:
        return _rest(context, who, amount)
    cards = targets.affected(context, who)
    return context.apply(health.heal(context.encounter, ids_of(cards), amount, context.random, _helper(context, cards)))


def _helper(context: Context, cards: list[Card]) -> str:
    """Who the log says did it, when a player does something for a combatant that is not theirs."""
    if context.is_gm or all(targets.plays(context, card) for card in cards):
        return ""
    return next((card.label for card in targets.mine(context)), "a player with no character here")


def _rest(context: Context, who: str, amount: str) -> Outcome:
    """Heal the party between fights: by the same rules, in an encounter that is then thrown away."""
    camp = Encounter(context.campaign.system, seed=0)
    for character in context.campaign.party:
        stats = Stats(attacks=1).with_pools(character.stats.pools)
        camp = entering.enter(camp, replace(character, stats=stats)).encounter
    cards = find(view(camp).cards, who)
    change = health.heal(camp, ids_of(cards), amount, context.random)
    context.save_party(wounds(change.encounter, context.campaign.party))
    return Outcome(plain(*change.told_to(context.viewer)))


@pressable("down")
async def put_down(
    context: Context, who: str | None = None, how: Literal["fled", "surrendered"] | None = None
) -> Outcome:
    context.gm_only("put someone down")
    cards = targets.affected(context, who) if who else targets.own(context, None, "Who is down?", standing)
    return context.apply(health.put_down(context.encounter, ids_of(cards), how or ""))


async def bring_up(context: Context, who: str) -> Outcome:
    context.gm_only("bring someone back up")
    return context.apply(health.bring_up(context.encounter, ids_of(targets.affected(context, who))))


async def add_effect(context: Context, who: str, name: str, duration: str | None, does: str | None) -> Outcome:
    cards = targets.affected(context, who)
    name, deeds = ready_made(name, does)
    by = _helper(context, cards)
    return context.apply(
        effects.add_effect(context.encounter, ids_of(cards), name, duration, context.random, deeds, by)
    )


def ready_made(name: str, does: str | None) -> tuple[str, str]:
    """An effect's name and what it does. Autocomplete offers the two as one, in the form `Asleep · helpless`."""
    plain_name, dot, offered = name.partition(" · ")
    with suppress(Refusal):
        if dot and read_does(offered) != NOTHING:
            return plain_name, does or offered
    return name, does or ""


async def remove_effect(context: Context, who: str, name: str) -> Outcome:
    return context.apply(effects.remove_effect(context.encounter, ids_of(targets.played(context, who)), name))
