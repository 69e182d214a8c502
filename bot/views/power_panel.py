"""The private panel on which a power is picked, and then its target."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.views.attack_panel import called, ending_effects, skip_to, weapons_and_powers
from bot.views.controls import choose, press
from bot.views.lines import Namer
from bot.views.message import MENU_SIZE, Button, Choice, Menu, Message, Row, dotted, escape, in_rows
from bot.views.targets import choices_of, target_rows, those_left_off
from rules.model.power import Power
from rules.model.stats import Stats
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View

_MOST_POWER_BUTTONS = 9
_TARGET_ROWS = 3
ALL = "all"  # in place of a list of targets: all those of the side that the power is meant for


@dataclass(frozen=True, slots=True)
class Caster:
    """One who may use a power, or a group for which the first does."""

    cards: Sequence[Card]
    stats: Stats
    powers: Sequence[Power]  # those that are offered
    others: Sequence[Card]  # who is next, and may be skipped to


def choice_of_power(view: View, stamp: str, caster: Caster) -> Message:
    """A button for each power. One that needs no target is used by that tap."""
    who, stats = handle(caster.cards), caster.stats
    if len(caster.powers) > _MOST_POWER_BUTTONS:
        choices = [Choice(one.name, str(stats.powers.index(one)), remark=one.parts) for one in caster.powers]
        rows: list[Row] = [Menu("Power", choose("use", stamp, "power", 0, who=who), choices)]
    else:
        rows = in_rows([_power_button(stamp, caster, power) for power in caster.powers])
    counters = dict.fromkeys(use.counter for power in caster.powers for use in power.all_uses)
    title = dotted(_title(view, caster), *map(escape, stats.counters_in_words(counters)))
    last_row = skip_to(view, stamp, caster.others, verb="powers") + ending_effects(stamp, caster.cards[:1])
    return Message(f"{title}\n-# Tap a power.", [*rows, last_row] if last_row else rows)


def _power_button(stamp: str, caster: Caster, power: Power) -> Button:
    custom_id = press("use", stamp, who=handle(caster.cards), power=caster.stats.powers.index(power))
    can_pay = all(map(caster.stats.can_pay, power.all_uses))
    return Button(power.name, custom_id, "primary" if can_pay else "secondary")


def choice_of_target(
    view: View, stamp: str, caster: Caster, power: Power, targets: Sequence[Card], harmful: bool
) -> Message:
    """The panel for one power: its targets, or a single button if it needs none."""
    who, stats, is_a_foe = handle(caster.cards), caster.stats, caster.cards[0].foe
    state = {"who": who, "power": stats.powers.index(power)}
    rows: list[Row] = [weapons_and_powers(stamp, who, stats, power)] if is_a_foe else []
    last_row, advice = [], "Tap a target."
    if not power.needs_a_target:
        last_row, advice = [Button(f"Use {power.name}", press("use", stamp, **state, on=ALL), "success")], ""
    elif power.whom == "many":
        rows.append(Menu("Pick targets", choose("use", stamp, "on", 0, **state), choices_of(targets)[:MENU_SIZE], True))
        everyone = ("All foes" if caster.cards[0].with_party else "All the party") if harmful else "All allies"
        last_row, advice = (
            [Button(everyone, press("use", stamp, **state, on=ALL), "danger" if harmful else "success")],
            "",
        )
    else:
        rows += target_rows(
            targets,
            lambda one: Button(
                one.label if harmful else dotted(one.label, one.health),
                press("use", stamp, **state, on=one.id),
                "danger" if harmful else "success",
            ),
            lambda row: choose("use", stamp, "on", row, **state),
            rows=_TARGET_ROWS,
        )
    if not is_a_foe and len(caster.powers) > 1:
        last_row.append(Button("Another power", press("powers", stamp, who=who)))
    last_row += skip_to(view, stamp, caster.others, verb="aim" if is_a_foe else "powers")
    last_row += ending_effects(stamp, caster.cards[:1])[-2:]
    left = stats.counters_in_words(use.counter for use in power.all_uses)
    title = dotted(_title(view, caster), escape(power.name), *map(escape, left))
    left_off = those_left_off(targets, 1 if power.whom == "many" else _TARGET_ROWS, "/cast")
    small_print = dotted(escape(power.parts), advice, left_off if power.needs_a_target else "")
    return Message(f"{title}\n-# {small_print}" if small_print else title, [*rows, last_row] if last_row else rows)


def _title(view: View, caster: Caster) -> str:
    return f"**{escape(called(Namer(view), caster.cards[:1]))}**"
