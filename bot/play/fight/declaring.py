"""Declarations, physical dice for initiative, and what changes a turn after the roll."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.results import check_may_enter_dice
from bot.play.fight.targets import ids_of, standing
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views import declaration_panel
from bot.views.controls import press
from bot.views.message import Button, Message, escape, undotted
from rules import dice
from rules.fight import clock, declaring, skirmishing
from rules.games.declared_parts import action_for
from rules.model.change import Change
from rules.model.declarations import EDGES, SPELL, Declaration, DiceTable, Edge
from rules.model.power import Power
from rules.model.secrecy import EVERYONE
from rules.refusal import Refusal
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View
from rules.words import fold, tidy


def typed(
    move: str | None,
    action: str | None,
    maneuver: str | None = None,
    bonus_action: str | None = None,
    edge: Edge | None = None,
) -> Declaration:
    texts = (move, action, bonus_action)
    move, action, bonus_action = (undotted(text) if text and fold(text) != "none" else None for text in texts)
    return Declaration(move, action, maneuver=maneuver, bonus_action=bonus_action, edge=edge)


@pressable("declare")
async def declare(
    context: Context,
    who: str | None = None,
    move: str | None = None,
    action: str | None = None,
    swap: bool | None = None,
    maneuver: str | None = None,
    note: str | None = None,
    extra: str | None = None,
    edge: Edge | None = None,
    power: str | None = None,
    spell: int | None = None,
) -> Outcome:
    """Declare a move and an action, or with neither open the panel.

    `extra` is a bonus action, under a name short enough for a button. `spell` is a power's place on the sheet.
    """
    cards = _declarers(context, who)
    declaration = replace(typed(move, action, maneuver, extra, edge), free_swap=swap)
    if named := _power(context, cards, power, spell):
        declaration = replace(
            declaration, action=declaration.action or action_for(context.encounter, named), power=named.name
        )
    if not (move or action or named):
        return _open_panel(context, cards, declaration, note)
    if note is None and context.caller.pressed and context.view.declaring:
        note = declaration_panel.kept_note(cards[0])
    return context.apply(declaring.declare(context.encounter, ids_of(cards), replace(declaration, note=note or "")))


def _power(context: Context, cards: list[Card], name: str | None, place: int | None) -> Power | None:
    one = context.encounter.combatants[cards[0].id]
    if name:
        return declaring.power_named(context.encounter, one, undotted(name))
    return one.stats.power_at(place)


def _open_panel(context: Context, cards: list[Card], given: Declaration, note: str | None) -> Outcome:
    """Open the panel on their present declaration, with whatever else the command gave."""
    ids = ids_of(cards)
    declaring.check_declarers(context.encounter, ids)
    so_far = _present_declaration(context, cards)
    given = declaring.read(context.view.system, context.view.in_force, given)
    so_far = replace(so_far, bonus_action=given.bonus_action or so_far.bonus_action, edge=given.edge or so_far.edge)
    if given.free_swap is not None:
        so_far = replace(so_far, free_swap=given.free_swap)
    if given.maneuver:
        so_far = _with_maneuver(context.view.table, so_far, given.maneuver)
    if note:
        context.record(declaring.note_ahead(context.encounter, ids, note))
        cards = [card.with_note_ahead(tidy(note)) for card in cards]
    return Outcome(declaration_panel.panel(context.view, context.stamps.round, cards, so_far))


def _present_declaration(context: Context, cards: list[Card]) -> Declaration:
    declaration = cards[0].call.declaration if context.view.declaring else None
    return replace(declaration or Declaration(), note="")


def _with_maneuver(table: DiceTable, so_far: Declaration, name: str) -> Declaration:
    """The declaration with a named maneuver, which becomes its action unless it has a slot for it already."""
    if not any(name in option.maneuvers for option in table.chosen(so_far)):
        action = next((one for one in table.offered("action") if name in one.maneuvers), None)
        so_far = _picked(table, so_far, action.address) if action else so_far
    return replace(so_far, maneuver=name)


@pressable("tap")
async def tap(context: Context, who: str | None = None, move: str | None = None, action: str | None = None) -> Outcome:
    """A one-tap declaration. A player with henchmen taps once for each, in the order of the board."""
    cards = _declarers(context, who, _waiting(context, context.view)[:1])
    return _tapped(context, cards, declaring.declare(context.encounter, ids_of(cards), Declaration(move, action)))


@pressable("same")
async def same(context: Context, who: str | None = None) -> Outcome:
    """The same as last round, for all of the caller's characters that have yet to declare."""
    cards = _declarers(context, who, _waiting(context, context.view))
    return _tapped(context, cards, declaring.repeat(context.encounter, ids_of(cards)))


def _waiting(context: Context, seen: View) -> list[Card]:
    return [card for card in seen.awaited if card.player == context.caller.member]


def _tapped(context: Context, cards: list[Card], change: Change) -> Outcome:
    """Record a declaration that was made by a tap.

    The board is receipt enough, unless it hides declarations or the tap could have been for another.
    """
    has_one_character = len(targets.mine(context)) == 1
    board_shows_it = change.told_to(context.viewer) == change.told_to(EVERYONE)
    outcome = context.apply(change, quiet=has_one_character and board_shows_it)
    assert outcome.reply
    waiting = _waiting(context, context.public_view)
    text = outcome.reply.text + (f"\nYour next tap is for **{escape(waiting[0].label)}**." if waiting else "")
    change_it = [
        Button(f"Change {card.label}", press("panel", context.stamps.round, who=handle([card]))) for card in cards
    ]
    return replace(outcome, reply=Message(text, [change_it] if len(change_it) <= 5 else []))


@pressable("panel")
async def panel(
    context: Context,
    who: str | None = None,
    move: str | None = None,
    action: str | None = None,
    swap: bool | None = None,
    maneuver: str | None = None,
    pick: str | None = None,
    extra: str | None = None,
    edge: Edge | None = None,
    spell: int | None = None,
) -> Outcome:
    """Open the declaration panel, or redraw it.

    `pick` is the menu choice that was just made, such as `action:spell`.
    """
    cards = _declarers(context, who)
    declaring.check_declarers(context.encounter, ids_of(cards))
    so_far = Declaration(move, action, swap, maneuver, bonus_action=extra, edge=edge)
    if so_far == Declaration() and not pick:
        so_far = _present_declaration(context, cards)
    if pick and pick.startswith("spell:"):
        spell, pick = int(pick.removeprefix("spell:") or -1), None
    so_far = _picked(context.view.table, so_far, pick) if pick else so_far
    if so_far.action == SPELL and (named := _power(context, cards, None, spell)):
        so_far = replace(so_far, power=named.name)
    return Outcome(declaration_panel.panel(context.view, context.stamps.round, cards, so_far))


def _picked(table: DiceTable, so_far: Declaration, pick: str) -> Declaration:
    """The declaration after a choice in a menu. The newest choice wins: whatever cannot go with it is dropped."""
    menu, _, key = pick.partition(":")
    if menu == "maneuver":
        return replace(so_far, maneuver=key)
    if menu == "extra":
        return replace(so_far, bonus_action=key or None)
    if menu == "edge":
        return replace(so_far, edge=next((edge for edge in EDGES if edge == key), None))
    alone = Declaration(move=key or None) if menu == "move" else Declaration(action=key or None)
    both = replace(alone, action=so_far.action) if menu == "move" else replace(alone, move=so_far.move)
    picked = alone if table.fault(both, ()) else both
    if any(so_far.maneuver in option.maneuvers for option in table.chosen(picked)):
        picked = replace(picked, maneuver=so_far.maneuver)
    return replace(picked, free_swap=so_far.free_swap, bonus_action=so_far.bonus_action, edge=so_far.edge)


def _declarers(context: Context, who: str | None, unless_named: list[Card] | None = None) -> list[Card]:
    context.system_must_take("declare")
    awaited = ids_of(context.view.awaited)
    if context.stamps.roll_was_undone and not context.is_gm:
        raise Refusal("This round's roll has been seen and undone, so only a GM can change declarations. Ask one.")
    if unless_named and not who:
        return unless_named
    return targets.own(
        context,
        who,
        "Who declares?",
        standing if context.view.declaring else lambda card: card.id in awaited,
        groups=True,
    )


@pressable("disengage")
async def disengage(context: Context, who: str | None = None) -> Outcome:
    context.system_must_take("disengage")
    cards = targets.own(context, who, "Who disengages?", lambda card: card.may_disengage)
    return context.apply(skirmishing.disengage(context.encounter, ids_of(cards)), quiet=True)


async def interrupt(context: Context, who: str, reason: str | None) -> Outcome:
    context.gm_only("interrupt")
    context.system_must_take("interrupt")
    return context.apply(declaring.interrupt(context.encounter, ids_of(targets.named(context, who)), reason or ""))


async def set_initiative(context: Context, who: str, value: str) -> Outcome:
    check_may_enter_dice(context)
    cards = targets.played(context, who)
    number = dice.single(value).roll(context.random).total
    return context.apply(clock.set_initiative(context.encounter, ids_of(cards), number))
