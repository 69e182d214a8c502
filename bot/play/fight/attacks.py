"""Attacking: by a typed command, from the panel, and with Again."""

from collections.abc import Sequence
from contextlib import suppress

from bot.play.fight import targets
from bot.play.fight.attackers import Attackers
from bot.play.fight.results import entered_face, posted
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views.controls import press
from bot.views.message import Button, Message, Row, joined, plain, undotted
from rules.fight import effects
from rules.games import game_of
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.refusal import Refusal
from rules.turns import attacking, repeating
from rules.turns.ammunition import Short
from rules.turns.attacking import Assignment, Orders
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View, view

_MOST_CLEAVE_BUTTONS = 5


@pressable("attack")
async def attack(
    context: Context,
    target: str,
    who: str | None = None,
    weapon: str | None = None,
    bonus: str | None = None,
    damage: str | None = None,
    roll: str | None = None,
    short: Short | None = None,
    how: str | None = None,
) -> Outcome:
    """Make a typed attack."""
    face = entered_face(context, roll)
    struck = targets.named(context, target)
    attackers = targets.played(context, who) if who else _attacker_meant(context, struck)
    if damage or how or any(card.armed for card in attackers):
        targets.check_may_harm(context, struck, "make this attack")
    assignments = attacking.dealt_out(context.encounter, ids_of(attackers), ids_of(struck))
    orders = Orders(
        weapon and undotted(weapon),
        bonus,
        damage,
        face,
        may_overrule=context.is_gm,
        short=short,
        how=how and undotted(how),
    )
    return _made(context, assignments, orders)


def _attacker_meant(context: Context, struck: list[Card]) -> list[Card]:
    """The caller's one combatant who is up. A GM's are the foes too, or else anyone."""
    encounter = context.encounter
    ready = [card for card in context.view.cards if not repeating.objection(encounter, encounter.combatants[card.id])]
    ready = [card for card in ready if card not in struck] or ready
    up = [card for card in ready if targets.usually_acts_for(context, card)]
    if context.is_gm and not up:
        up = ready
    if len(up) == 1:
        return up
    likely = up or [card for card in context.view.cards if not (card.down or card in struck)]
    return targets.own(context, None, "Who attacks?", lambda card: card in likely, groups=True)


@pressable("aim")
async def aim(context: Context, who: str | None = None, weapon: int | None = None, how: str | None = None) -> Outcome:
    """Open the panel for the caller's first combatant or group that may attack."""
    ready = Attackers(context, context.encounter, context.view)
    return Outcome(ready.panel(ready.named(who) if who else ready.first(), weapon, how))


@pressable("arm")
async def arm(context: Context, who: str, pick: str) -> Outcome:
    """Redraw a foe's panel for the choice in its menu: `weapon:0` or `power:2`."""
    kind, _, index = pick.partition(":")
    ready = Attackers(context, context.encounter, context.view)
    if kind == "power":
        return Outcome(ready.power_panel(ready.named(who), int(index)))
    return Outcome(ready.panel(ready.named(who), int(index)))


@pressable("end-effect", once_a_second=True)
async def end_effect(context: Context, who: str, name: str) -> Outcome:
    """End an effect from its bearer's panel, as in standing up. The panel stays, if it has an attack to make."""
    change = context.record(effects.remove_effect(context.encounter, ids_of(targets.played(context, who)), name))
    receipt = plain(*change.told_to(context.viewer))
    ready = Attackers(context, change.encounter, view(change.encounter, context.viewer))
    with suppress(Refusal):
        panel = ready.panel(ready.named(who))
        return Outcome(joined(receipt, panel))
    return Outcome(receipt)


@pressable("hit", once_a_second=True)
async def hit(
    context: Context,
    who: str,
    weapon: int | None = None,
    target: int | None = None,
    short: Short | None = None,
    how: str | None = None,
) -> Outcome:
    """Attack from the panel: one target, or with none all of them in turn. The panel then moves on."""
    encounter = context.encounter
    attackers = Attackers(context, encounter, context.view).named(who)
    first = encounter.combatants[attackers[0].id]
    opponents = attacking.opponents(encounter, first)
    if not opponents or (target is not None and target not in opponents):
        raise Refusal("That target is no longer standing. Tap Attack on the board again.")
    if target is None:
        assignments = attacking.dealt_out(encounter, ids_of(attackers), opponents)
    else:
        assignments = attacking.all_on_one(encounter, ids_of(attackers), target)
    held = first.stats.weapons
    label = held[weapon].label if weapon is not None and weapon < len(held) else None
    orders = Orders(label, may_overrule=False, short=short, how=how)
    return _made(context, assignments, orders, panel_next=True)


@pressable("again", once_a_second=True)
async def again(context: Context, short: Short | None = None, how: str | None = None) -> Outcome:
    """Repeat a player's last attack. For a GM, the foes in view who are up attack."""
    encounter = context.encounter
    ready = [card for card in Attackers(context, encounter, context.view).in_order if not card.hidden]
    eager = [card for card in ready if attacking.means_to_attack(encounter, encounter.combatants[card.id])]
    foes = [card for card in eager if card.foe and not repeating.why_left_out(encounter, encounter.combatants[card.id])]
    if context.is_gm and (outcome := _foes_attack(context, ids_of(foes))):
        return outcome
    own = [card.id for card in eager if targets.plays(context, card)][:1]
    if own and repeating.last_target(encounter, encounter.combatants[own[0]]) is not None:
        return _made(context, repeating.again(encounter, own), Orders(may_overrule=False, short=short, how=how))
    if context.is_gm and not own and (left_out := _left_out(encounter)):
        raise Refusal("\n".join(left_out))
    return await aim(context)


def _foes_attack(context: Context, foes: list[int]) -> Outcome | None:
    """Have the foes attack, up to the first who comes after an armed character who has yet to act."""
    encounter = context.encounter
    due, stop = repeating.until_a_character(encounter, foes)
    assignments, remarks = repeating.again(encounter, due), _left_out(encounter)
    orders = Orders(may_overrule=False, short="reload")
    if stop is None:
        return _made(context, assignments, orders, remarks=remarks) if assignments else None
    names, foe = encounter.names(stop.characters), encounter.label(stop.foe)
    remarks.append(f"Stopped before {foe}, who comes after {names}. Tap Again when they have acted, or to go on now.")
    waited = repeating.note_waited_for(encounter, [one.id for one in stop.characters])
    if assignments:
        return _made(context, assignments, orders, remarks=remarks, after=waited)
    context.record(waited, summary=f"Again waits for {names}")
    return Outcome(plain(*remarks))


def _left_out(encounter: Encounter) -> list[str]:
    return [f"{encounter.sentence(foes, reason)}." for reason, foes in repeating.foes_left_out(encounter).items()]


def _made(
    context: Context,
    assignments: Sequence[Assignment],
    orders: Orders,
    *,
    panel_next: bool = False,
    remarks: Sequence[str] = (),
    after: Change | None = None,
) -> Outcome:
    """Make the attacks, as one change with any that they come `after`, and post what came of them.

    The caller alone is told the `remarks`, and is warned of an attack that the rules forbid but the game lets through.
    """
    change = after or Change(context.encounter)
    objections = attacking.objections(change.encounter, assignments, orders.how)
    lines = [*(f"⚠️ {text} It went through all the same." for text in objections), *remarks]
    private = plain(*lines) if lines else None
    change = change.then(attacking.attack(change.encounter, assignments, orders, context.random))
    seen = view(change.encounter, context.viewer)
    cleaving = _cleaving(change, seen, [one.attacker for one in assignments])
    if panel_next:
        private = joined(private, Attackers(context, change.encounter, seen).next_panel())
    elif of_foes := [card for card in cleaving if card.foe]:
        text = private.text if private else "A kill has earned a cleave."
        private = Message(text, _cleave_rows(context, of_foes))
    return posted(context, change, _cleave_rows(context, [card for card in cleaving if not card.foe]), private)


def _cleaving(change: Change, after: View, attackers: list[int]) -> list[Card]:
    """Those who have earned a further attack, and have someone left to make it on."""
    encounter, game = change.encounter, game_of(change.encounter.system)
    attacked = [encounter.combatants[one] for one in attackers]
    earned = {
        one.id for one in attacked if game.follow_up_weapon(encounter, one) and attacking.opponents(encounter, one)
    }
    return [card for card in after.cards if card.id in earned]


def _cleave_rows(context: Context, cards: list[Card]) -> list[Row]:
    buttons = [
        Button(
            f"Cleave: {card.label}" if cards[1:] else "Cleave",
            press("aim", context.stamps.step, who=handle([card])),
            "danger",
        )
        for card in cards[:_MOST_CLEAVE_BUTTONS]
    ]
    return [buttons] if buttons else []
