"""HP, going down, and effects."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.views.message import plain
from rules.fight import effects, health
from rules.model.encounter import Encounter
from rules.model.stats import Stats
from rules.roster import entering
from rules.roster.wounds import wounds
from rules.viewing.lookup import find
from rules.viewing.view import view


async def damage(context: Context, who: str, amount: str) -> Outcome:
    cards = targets.affected(context, who)
    targets.check_plays(context, [card for card in cards if not card.foe])
    return context.apply(health.damage(context.encounter, ids_of(cards), amount, context.random))


async def heal(context: Context, who: str, amount: str) -> Outcome:
    if not context.has_fight:
        return _rest(context, who, amount)
    return context.apply(health.heal(context.encounter, ids_of(targets.played(context, who)), amount, context.random))


def _rest(context: Context, who: str, amount: str) -> Outcome:
    """Between fights the party heals by the same rules, in an encounter that is then thrown away."""
    camp = Encounter(context.campaign.system, seed=0)
    for character in context.campaign.party:
        stats = Stats(attacks=1).with_pools(character.stats.pools)
        camp = entering.enter(camp, replace(character, stats=stats)).encounter
    targets.check_plays(context, cards := find(view(camp).cards, who))
    change = health.heal(camp, ids_of(cards), amount, context.random)
    context.save_party(wounds(change.encounter, context.campaign.party))
    return Outcome(plain(*change.told_to(context.viewer)))


async def put_down(context: Context, who: str) -> Outcome:
    context.gm_only("put someone down")
    return context.apply(health.put_down(context.encounter, ids_of(targets.affected(context, who))))


async def bring_up(context: Context, who: str) -> Outcome:
    context.gm_only("bring someone back up")
    return context.apply(health.bring_up(context.encounter, ids_of(targets.affected(context, who))))


async def add_effect(context: Context, who: str, name: str, duration: str | None) -> Outcome:
    return context.apply(
        effects.add_effect(context.encounter, ids_of(targets.played(context, who)), name, duration, context.random)
    )


async def remove_effect(context: Context, who: str, name: str) -> Outcome:
    return context.apply(effects.remove_effect(context.encounter, ids_of(targets.played(context, who)), name))
