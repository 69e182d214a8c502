"""The private declaration panel, and the odds that it shows."""

from fractions import Fraction
from typing import TypeAlias

from bot.views.controls import LONGEST_ID, choose, press
from bot.views.lines import Namer
from bot.views.message import Button, Choice, Menu, Message, dotted, escape, fitted
from rules.model.declarations import CHANGE_WEAPONS, FIGHTING_STYLE, SLOTS, SPELL, Declaration, Dice, Option, Slot
from rules.refusal import Refusal
from rules.viewing import odds
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View
from rules.words import roll_call

_State: TypeAlias = dict[str, str | None]

_TITLES = {
    "move": "Move",
    "action": "Action",
    "maneuver": "Which maneuver? (optional)",
    "spell": "Which spell? (optional)",
    "extra": "Bonus action",
    "edge": "Edge",
}
_MOST_MENUS = 4  # the fifth row is for the buttons


def panel(view: View, stamp: str, cards: list[Card], so_far: Declaration) -> Message:
    """The panel on which a declaration is put together.

    Its state is all in its controls, so it outlives a restart. Nothing is declared until the button is pressed.
    """
    card, state = cards[0], _state(cards, so_far)
    menus = _menus(view, stamp, card, so_far, state)
    title = f"**{escape(roll_call((one.name, one.tag) for one in cards))}**"
    lines = [f"-# {escape(note)}"] if (note := kept_note(card)) else []
    buttons = []
    traits = card.stats.traits if card.stats else ()
    if fault := view.table.fault(so_far, traits):
        lines.append(escape(fault) if so_far.move or so_far.action else "Pick a move, an action, or one of each.")
    else:
        dice = odds.dice_for(view, card, so_far)
        title = dotted(title, escape(view.table.words(so_far)), escape(dice.explained))
        if view.declaring and (chances := odds_lines(view, card, dice)):
            lines += [odds_legend(view), *fitted(chances, 800)]
        buttons.append(Button("Declare", press("declare", stamp, **state), "success"))
    if FIGHTING_STYLE in traits:
        buttons.append(_free_swap_button(stamp, so_far, state))
    controls: list[Menu | Button] = [*menus, *buttons]
    if any(len(control.custom_id) > LONGEST_ID for control in controls):
        raise Refusal("That is too many for a panel. Give /declare their move and action.")
    return Message("\n".join([title, *lines]), [*menus, buttons] if buttons else menus)


def _state(cards: list[Card], so_far: Declaration) -> _State:
    """The declaration so far, as the arguments that each control carries."""
    powers = cards[0].stats.powers if cards[0].stats else ()
    return {
        "who": handle(cards),
        "move": so_far.move,
        "action": so_far.action,
        "swap": None if so_far.free_swap is None else str(int(so_far.free_swap)),
        "maneuver": so_far.maneuver,
        "extra": so_far.bonus_action,
        "edge": so_far.edge,
        "spell": next((str(place) for place, power in enumerate(powers) if power.name == so_far.power), None),
    }


def _menus(view: View, stamp: str, card: Card, so_far: Declaration, state: _State) -> list[Menu]:
    wanted: dict[str, list[Choice]] = {slot: _options(view, card, so_far, slot) for slot in SLOTS}
    wanted |= {"maneuver": _maneuvers(view, so_far), "spell": _spells(card, so_far)}
    wanted |= _further_menus(view, card, so_far)
    shown = [name for name in wanted if wanted[name]][:_MOST_MENUS]  # a caster's edge is left to /declare
    return [
        Menu(_TITLES[name], choose("panel", stamp, "pick", row, **state | {name: None}), wanted[name])
        for row, name in enumerate(shown)
    ]


def _options(view: View, card: Card, so_far: Declaration, slot: Slot) -> list[Choice]:
    chosen = getattr(so_far, slot)
    offered = [Choice(priced(view, card, one), one.address, chosen == one.key, one.ban) for one in view.offered(slot)]
    return [Choice(f"No {slot}", f"{slot}:", chosen is None), *offered]


def _maneuvers(view: View, so_far: Declaration) -> list[Choice]:
    names = dict.fromkeys(name for option in view.table.chosen(so_far) for name in option.maneuvers)
    return [Choice(name, f"maneuver:{name}", name == so_far.maneuver) for name in names]


def _free_swap_button(stamp: str, so_far: Declaration, state: _State) -> Button:
    is_free = so_far.free_swap is not False if so_far.action == CHANGE_WEAPONS else bool(so_far.free_swap)
    toggled = press("panel", stamp, **state | {"swap": not is_free})
    return Button(f"Free weapon change: {'yes' if is_free else 'no'}", toggled)


def _spells(card: Card, so_far: Declaration) -> list[Choice]:
    stats = card.stats
    if stats is None or so_far.action != SPELL:
        return []
    spells = [power for power in stats.usable_powers if power.kind == SPELL]
    return [Choice(one.name, f"spell:{stats.powers.index(one)}", one.name == so_far.power, one.parts) for one in spells]


def _further_menus(view: View, card: Card, so_far: Declaration) -> dict[str, list[Choice]]:
    """Those for a bonus action and an edge, where the system has them."""
    menus = {}
    if "declare bonus_action" in view.system.takes:
        menus["extra"] = [Choice("No bonus action", "extra:", so_far.bonus_action is None)] + [
            Choice(f"bonus {priced(view, card, option)}", f"extra:{option.key}", so_far.bonus_action == option.key)
            for option in view.offered("action")
        ]
    if "declare edge" in view.system.takes:
        menus["edge"] = [
            Choice("No edge", "edge:", so_far.edge is None),
            Choice("edge: bonus", "edge:bonus", so_far.edge == "bonus", "Your largest die is one size smaller"),
            Choice("edge: penalty", "edge:penalty", so_far.edge == "penalty", "Your largest die is one size larger"),
        ]
    return menus


def odds_legend(view: View) -> str:
    return f"-# Your chance of acting before / {'with' if view.system.simultaneous else 'on the same count'} / after"


def kept_note(card: Card) -> str:
    """The note that a declaration from the panel takes along, since the panel has no field for one."""
    return card.note_ahead or (card.call.declaration.note if card.call.declaration else "")


def priced(view: View, card: Card | None, option: Option) -> str:
    """An option with its dice, such as `spell · d8 (Battle Magic)`, with this combatant's own dice."""
    declaration = Declaration(move=option.key) if option.slot == "move" else Declaration(action=option.key)
    traits = card.stats.traits if card and card.stats else ()
    dice = view.table.dice(declaration, traits).explained if option.die else ""
    return dotted(option.name, dice)


def odds_lines(view: View, card: Card, dice: Dice, exact: bool = False) -> list[str]:
    name, lines = Namer(view), []
    for rival in odds.rivals(view, card, dice):
        theirs = str(rival.dice) if rival.dice.sides else f"count {rival.dice.plus}"
        theirs = f"if {theirs}" if rival.assumed else theirs
        lines.append(f"{escape(name(rival.cards))} ({theirs}): {' / '.join(map(_percent, rival.odds.shares))}")
        if exact:
            ways = (rival.odds.before, rival.odds.tied, rival.odds.after)
            lines.append(f"-# {' / '.join(f'{count:,}' for count in ways)} of {sum(ways):,}")
    return lines


def _percent(share: Fraction) -> str:
    """A share as a percentage. Only a certainty reads as 0% or 100%."""
    rounded = round(share * 100)
    return "<1%" if share and not rounded else ">99%" if share < 1 and rounded == 100 else f"{rounded}%"
