"""Who may use a power by a tap, which powers are offered, and on whom."""

from bot.play.fight import targets
from bot.requests.context import Context
from bot.views.message import Message
from bot.views.power_panel import Caster, choice_of_target
from rules.games.declared_parts import powers_allowed
from rules.games.powers_in_play import is_harmful
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.power import Power
from rules.refusal import Refusal
from rules.turns import attacking, casting, repeating
from rules.viewing.card import Card
from rules.viewing.view import View


def powers_offered(context: Context, encounter: Encounter, one: Combatant) -> list[Power]:
    """A player is offered what was declared, and a GM everything."""
    if not casting.may_cast(encounter, one):
        return []
    return one.stats.usable_powers if context.is_gm else powers_allowed(encounter, one)


def ready(context: Context) -> list[Card]:
    """The characters for whom the caller may tap Cast now, the caller's own first."""
    able = [card for card in context.view.cards if card.may_cast and targets.may_act_for(context, card)]
    return sorted(able, key=lambda card: not targets.plays(context, card))


def caster_of(context: Context, cards: list[Card]) -> Caster:
    """The first of them who has a power to offer, or a refusal."""
    encounter = context.encounter
    for place, card in enumerate(cards):
        one = encounter.combatants[card.id]
        if powers := powers_offered(context, encounter, one):
            others = [] if card.foe else [other for other in ready(context) if other.id > card.id][:1]
            return Caster(cards[place:], one.stats, powers, others)
    raise _why_not(encounter, cards[0])


def _why_not(encounter: Encounter, card: Card) -> Refusal:
    one = encounter.combatants[card.id]
    if not one.stats.usable_powers:
        return Refusal(f"{card.label} has no powers. Add some under Powers, behind the Sheet button.")
    if reason := repeating.objection(encounter, one):
        return Refusal(f"{card.label} {reason}. The board shows who is up.")
    return Refusal(f"{card.label} has no power that fits what it declared. /cast uses one all the same.")


def side_meant(encounter: Encounter, one: Combatant, power: Power) -> list[int]:
    """Those whom a power is offered on: opponents if it is harmful, and otherwise its user's side, the fallen too."""
    if is_harmful(encounter.system, power):
        return attacking.opponents(encounter, one)
    return casting.own_side(encounter, one, fallen_too=True)


def target_panel(context: Context, encounter: Encounter, seen: View, caster: Caster, power: Power) -> Message:
    meant = side_meant(encounter, encounter.combatants[caster.cards[0].id], power)
    if power.needs_a_target and not meant:
        raise Refusal("No opponent is standing. /cast can name anyone.")
    cards = [card for card in seen.cards if card.id in meant]
    return choice_of_target(seen, context.stamps.step, caster, power, cards, is_harmful(encounter.system, power))
