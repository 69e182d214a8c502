"""Using a power: by a typed command, and from the panel."""

from dataclasses import replace
from typing import Literal

from bot.play.campaign import between_fights
from bot.play.fight import casters, targets
from bot.play.fight.attackers import Attackers
from bot.play.fight.results import entered_face, posted
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.message import joined, plain, undotted
from bot.views.power_panel import ALL, choice_of_power
from rules.fight.declaring import power_named
from rules.games.powers_in_play import is_harmful
from rules.model.combatant import Combatant
from rules.model.power import Power
from rules.refusal import Question, Refusal
from rules.turns import casting
from rules.turns.casting import Orders
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import view
from rules.words import keyword


@pressable("cast")
async def cast(
    context: Context,
    power: str,
    target: str | None = None,
    who: str | None = None,
    roll: str | None = None,
    short: Literal["anyway"] | None = None,
) -> Outcome:
    """Use a power that was typed. One member casts for a group."""
    context.allow_the_party()
    encounter, name = context.encounter, undotted(power)
    orders = Orders(entered_face(context, roll), anyway=bool(short), may_overrule=context.is_gm)
    cards = targets.played(context, who) if who else _caster_meant(context, name)
    group = [encounter.combatants[card.id] for card in cards]
    one = min(group, key=lambda one: (not _has(one, name), not casting.may_cast(encounter, one), one.down))
    chosen = power_named(encounter, one, name)
    if chosen.needs_a_target and not target:
        raise _on_whom(context, one, chosen)
    picked = ids_of(targets.endangered(context, target)) if target else []
    if chosen.whom != "one" and is_harmful(encounter.system, chosen):  # a group's name takes in its fallen too
        picked = [each for each in picked if not encounter.combatants[each].down] or picked
    return await _used(context, one, chosen, picked, orders)


def _has(one: Combatant, name: str) -> bool:
    return any(keyword(power.name).startswith(keyword(name)) for power in one.stats.usable_powers)


def _caster_meant(context: Context, name: str) -> list[Card]:
    """The caller's one combatant who has such a power, or the one of them who is up."""
    encounter = context.encounter
    callers = [card for card in context.view.cards if targets.may_act_for(context, card)]
    having = [card for card in callers if _has(encounter.combatants[card.id], name)]
    up = [card for card in having if casting.may_cast(encounter, encounter.combatants[card.id])] or having
    if len({card.name for card in up}) == 1:
        return up
    return targets.own(context, None, "Who uses it?", lambda card: card in up, groups=True)


def _on_whom(context: Context, one: Combatant, power: Power) -> Refusal:
    meant = casters.side_meant(context.encounter, one, power)
    cards = [card for card in context.view.cards if card.id in meant]
    if not cards:
        return Refusal(f"{power.name} needs a target. Name one with the option target.")
    everyone = {"All of them": handle(cards)} if power.whom == "many" and cards[1:] else {}
    return Question(f"{power.name} on whom?", "target", everyone | {card.label: handle([card]) for card in cards})


@pressable("powers")
async def open_panel(context: Context, who: str | None = None) -> Outcome:
    """Open the panel for the caller's caster who is up. With only one power to offer, it opens on that."""
    cards = targets.played(context, who) if who else casters.ready(context) or targets.mine(context)
    if not cards and context.is_gm:
        raise Refusal("No character who is up has a power to use. A foe's are under Attack.")
    if not cards:
        raise targets.no_character(context)
    caster = casters.caster_of(context, cards[:1])
    if len(caster.powers) == 1:
        return Outcome(casters.target_panel(context, context.encounter, context.view, caster, caster.powers[0]))
    return Outcome(choice_of_power(context.view, context.stamps.step, caster))


@pressable("use", once_a_second=True)
async def use(context: Context, who: str, power: int, on: str = "", short: Literal["anyway"] | None = None) -> Outcome:
    """Use a power from the panel, or ask on whom. `on` is the targets' ids, or `ALL`."""
    encounter = context.encounter
    caster = casters.caster_of(context, targets.played(context, who))
    one = encounter.combatants[caster.cards[0].id]
    chosen = one.stats.power_at(power)
    if chosen is None or chosen not in caster.powers:
        raise Refusal("That power is no longer offered. Open the panel from the board again.")
    if chosen.needs_a_target and not on:
        return Outcome(casters.target_panel(context, encounter, context.view, caster, chosen))
    meant = casters.side_meant(encounter, one, chosen) if chosen.needs_a_target else []
    picked = [each for each in meant if on == ALL or str(each) in on.split(",")]
    if chosen.needs_a_target and not picked:
        raise Refusal("That target is no longer there. Open the panel from the board again.")
    return await _used(context, one, chosen, picked, Orders(anyway=bool(short), may_overrule=False), panel_next=one.foe)


async def _used(
    context: Context, one: Combatant, power: Power, picked: list[int], orders: Orders, panel_next: bool = False
) -> Outcome:
    """Use the power, and post what came of it. The caller alone is warned if the rules have something against it."""
    encounter = context.encounter
    struck = casting.targets_of(encounter, one, power, picked)
    if is_harmful(encounter.system, power):
        targets.check_may_harm(context, [card for card in context.view.cards if card.id in struck], "do that")
    reason = casting.objection(encounter, one, power)
    private = plain(f"⚠️ {encounter.label(one)} {reason}. It went through all the same.") if reason else None
    change = casting.cast(encounter, one.id, power, struck, orders, context.random)
    if not context.has_fight:
        return replace(await between_fights.result(context, change), follow_ups=[private] if private else [])
    if panel_next:
        seen = view(change.encounter, context.viewer)
        private = joined(private, Attackers(context, change.encounter, seen).next_panel())
    return posted(context, change, private=private, briefly=power.to_hit is None)
