"""The buttons under the board: the players' first, and then the GM's."""

from bot.views.controls import Stamps, press
from bot.views.message import Button, Row, in_rows
from rules.model.declarations import Declaration
from rules.viewing.view import View

_SHORT_ONES_IN_A_ROW = 4  # a phone wraps a fifth onto a line of its own


def buttons(view: View, stamps: Stamps) -> list[Row]:
    gms = _for_the_gm(view, stamps)
    if view.tick is not None:
        return [*_while_acting(view, stamps), gms]
    declarations = in_rows(_before_the_roll(view, stamps))
    if view.round > 1:
        return [*declarations, gms]
    join = Button("Join", press("join", stamps.campaign))
    if any(card.foe for card in view.cards):
        return [*declarations, [*gms, join]]
    return [*declarations, [join, Button("Add foes", press("add", stamps.campaign))], gms]


def _for_the_gm(view: View, stamps: Stamps) -> list[Button]:
    """The GM's row. Screen stands between Next and Undo, so that a thumb that misses does no harm."""
    label = "Next" if view.tick is not None else "Roll" if view.declaring else "Begin"
    offered = [Button(label, press("next", stamps.step), "success"), Button("Screen", press("screen", stamps.round))]
    if view.tick is not None or view.round > 1:
        offered.append(Button("Undo", press("undo", stamps.step, step=True)))
    return offered


def quick_calls(view: View) -> dict[str, Declaration]:
    """The system's common declarations, less any that this campaign's table bans."""
    calls = view.system.quick_calls.items()
    return {label: call for label, call in calls if call == Declaration() or not view.table.fault(call, ())}


def _before_the_roll(view: View, stamps: Stamps) -> list[Button]:
    if not view.declaring:
        return []
    calls = [
        Button(label, press("tap", stamps.round, move=call.move, action=call.action), "primary")
        for label, call in quick_calls(view).items()
    ]
    same = [Button("Same", press("same", stamps.round), "primary")] if view.round > 1 else []
    more = [Button("More…", press("panel", stamps.round))] if len(view.table.options) > len(calls) else []
    return same + calls + more


def _while_acting(view: View, stamps: Stamps) -> list[Row]:
    """The players' buttons in one row, or if a phone would wrap that, with attacks and powers in one of their own."""
    attacks, others = _attacks_and_powers(view, stamps), _other_deeds(view, stamps)
    if len(attacks) + len(others) <= _SHORT_ONES_IN_A_ROW:
        return [attacks + others]
    return [*in_rows(attacks), *in_rows(others)]


def _attacks_and_powers(view: View, stamps: Stamps) -> list[Button]:
    offered = []
    if any(card.armed for card, _ in view.up):
        offered += [
            Button("Attack", press("aim", stamps.step), "danger"),
            Button("Again", press("again", stamps.step), "danger"),
        ]
    if any(card.may_cast for card, _ in view.up):
        offered.append(Button("Cast", press("powers", stamps.step), "primary"))
    return offered


def _other_deeds(view: View, stamps: Stamps) -> list[Button]:
    offered = []
    if "dodge" in view.system.takes:
        offered.append(Button("Dodge", press("dodge", stamps.step), "primary"))
    offered.append(Button("Done", press("done", stamps.step)))
    if "delay" in view.system.takes:
        offered.append(Button("Delay", press("delay", stamps.step, hold=True)))
    if any(card.may_disengage for card in view.cards):
        offered.append(Button("Disengage", press("disengage", stamps.round)))
    if view.awaited:
        offered.append(Button("Declare again", press("panel", stamps.round), "primary"))
    if view.holding:
        offered.append(Button("Act now", press("delay", stamps.step, hold=False), "primary"))
    return offered
