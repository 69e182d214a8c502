"""What combatants do with their turns: attacking, dodging, and ticking them off."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.targets import ids_of, standing
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.message import plain
from rules import dice
from rules.fight import clock
from rules.games.acks import attacks
from rules.games.palladium import defence
from rules.model.secrecy import EVERYONE
from rules.refusal import Refusal


@pressable("dodge", once_a_second=True)
async def dodge(context: Context, who: str | None = None, attacked: bool | None = None) -> Outcome:
    context.system_must_take("dodge")
    cards = targets.own(context, who, "Who dodges?", standing)
    return context.apply(defence.dodge(context.encounter, ids_of(cards), attacked))


@pressable("spend")
async def spend(
    context: Context, attacks: str, who: str | None = None, reason: str | None = None, attacked: bool | None = None
) -> Outcome:
    context.system_must_take("spend")
    number = dice.single(attacks).roll(context.random).total
    if number < 0:
        context.gm_only("give attacks back")
    cards = targets.own(context, who, "Who spends them?", standing)
    return context.apply(defence.spend(context.encounter, ids_of(cards), number, reason or "", attacked))


@pressable("done")
async def done(context: Context, who: str | None = None) -> Outcome:
    up = {card.id for card, turn in context.view.up if turn.state == "open"}
    cards = targets.own(context, who, "Who is done?", lambda card: card.id in up, groups=True)
    return context.apply(clock.tick_off(context.encounter, ids_of(cards)), quiet=True)


@pressable("attack")
async def attack(
    context: Context, target: str, who: str | None = None, bonus: str | None = None, damage: str | None = None
) -> Outcome:
    context.system_must_take("attack")
    named = targets.named(context, target)
    if len(named) > 1:
        raise Refusal(f"An attack has one target. Name a single member, such as {named[0].label}.")
    if damage and not named[0].foe:
        targets.check_plays(context, named)
    cards = targets.own(context, who, "Who attacks?", lambda card: not card.down and card is not named[0])
    change = attacks.attack(context.encounter, ids_of(cards), named[0].id, context.random, bonus or "0", damage)
    outcome, seen = context.apply(change), change.told_to(EVERYONE)
    public = replace(plain(*seen), public=True) if seen else None
    # Discord shows everyone the options of a command that is answered publicly, and a GM's may hold a secret.
    return replace(outcome, notices=[public] if public else ()) if context.is_gm else Outcome(public)
