"""The private panel from which one tap attacks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.views.controls import LONGEST_ID, choose, press
from bot.views.lines import Namer
from bot.views.message import IN_A_ROW, MENU_SIZE, MOST_ROWS, Button, Choice, Menu, Message, Row, dotted, escape
from bot.views.targets import target_rows, those_left_off
from rules.games.way_to_attack import PLAIN, Way
from rules.model.power import Power
from rules.model.stats import Stats
from rules.model.weapon import Weapon
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View

_MOST_TARGET_ROWS = 3
_MOST_EFFECT_BUTTONS = 3


@dataclass(frozen=True, slots=True)
class Aim:
    """One attacker or group, and what it may do."""

    attackers: Sequence[Card]
    stats: Stats  # of the first of them
    weapon: Weapon  # the one that a tap uses
    weapons: Sequence[Weapon]  # those that are offered
    way: Way | None  # none while a maneuver has yet to be picked
    ways: Sequence[Way]
    how: str | None  # the way that was picked, if one was
    targets: Sequence[Card]
    others: Sequence[Card]  # the next attackers, whom the GM may skip to
    cleaving: bool
    remark: str


def attack_panel(view: View, stamp: str, aim: Aim) -> Message:
    name, who = Namer(view), handle(aim.attackers)
    held = aim.stats.weapons
    chosen = held.index(aim.weapon) if aim.weapon in held else None
    state = {"who": who, "weapon": chosen, "how": aim.how}
    rows = [] if aim.cleaving else _choice_of_weapon(stamp, aim)
    ways = [] if aim.cleaving else _choice_of_way(stamp, aim, chosen)
    last_row = []
    if len(aim.attackers) > 1 and len(aim.targets) > 1:
        last_row.append(Button("Spread", press("hit", stamp, **state), "success"))
    last_row += skip_to(view, stamp, aim.others) + ending_effects(stamp, aim.attackers)
    room = min(_MOST_TARGET_ROWS, MOST_ROWS - len(rows) - len(ways) - 1)
    rows += target_rows(
        aim.targets,
        lambda one: Button(one.label, press("hit", stamp, **state, target=one.id), "danger"),
        lambda row: choose("hit", stamp, "target", row, **state),
        rows=room,
    )
    rows += ways
    left = aim.stats.counters_in_words([aim.weapon.uses.counter] if aim.weapon.uses else [])
    text = dotted(f"**{escape(called(name, aim.attackers))}**", *map(escape, [*_with_what(aim), *left]))
    deed = "cleave" if aim.cleaving else "attack"
    advice = f"{escape(aim.remark)} Tap a target to {deed}. {those_left_off(aim.targets, room, '/attack')}".strip()
    return Message(f"{text}\n-# {advice}", [*rows, last_row] if last_row else rows)


def _with_what(aim: Aim) -> list[str]:
    if aim.way is None:
        return ["a maneuver"]
    weapon = [str(aim.weapon)] if aim.way.damage is None else []
    return weapon if aim.way is PLAIN else [*weapon, aim.way.in_words]


def _choice_of_way(stamp: str, aim: Aim, weapon: int | None) -> list[Row]:
    if len(aim.ways) < 2:
        return []
    # Left unpicked, the menu shows its prompt, which says more than `Plain` would.
    choices = [Choice(way.name.capitalize(), way.key, way is aim.way is not PLAIN, way.meaning) for way in aim.ways]
    prompt = "Which maneuver?" if aim.way is None else "Another way to attack"
    return [Menu(prompt, choose("aim", stamp, "how", 0, who=handle(aim.attackers), weapon=weapon), choices)]


def ending_effects(stamp: str, bearers: Sequence[Card]) -> list[Button]:
    """A button for each of their latest effects that has no duration."""
    buttons = [
        Button(f"End {name}", press("end-effect", stamp, who=handle(bearers), name=name))
        for name in bearers[0].endless_effects[-_MOST_EFFECT_BUTTONS:]
    ]
    return [button for button in buttons if len(button.custom_id) <= LONGEST_ID]


def called(name: Namer, group: Sequence[Card]) -> str:
    return f"{name(group)} (hidden)" if group[0].hidden else name(group)


def skip_to(view: View, stamp: str, others: Sequence[Card], verb: str = "aim") -> list[Button]:
    return [Button(f"Skip to {called(Namer(view), others)}", press(verb, stamp, who=handle(others)))] if others else []


def _choice_of_weapon(stamp: str, aim: Aim) -> list[Row]:
    who, held = handle(aim.attackers), aim.stats.weapons
    if aim.attackers[0].foe and aim.stats.usable_powers:
        return [weapons_and_powers(stamp, who, aim.stats, aim.weapon)]
    if len(aim.weapons) < 2:
        return []
    if len(aim.weapons) > IN_A_ROW:
        choices = [Choice(one.label, str(held.index(one)), one == aim.weapon, one.damage) for one in aim.weapons]
        return [Menu("Weapon", choose("aim", stamp, "weapon", 0, who=who), choices)]
    buttons = [
        Button(
            one.label,
            press("aim", stamp, who=who, weapon=held.index(one)),
            "primary" if one == aim.weapon else "secondary",
        )
        for one in aim.weapons
    ]
    return [buttons]


def weapons_and_powers(stamp: str, who: str, stats: Stats, chosen: Weapon | Power) -> Menu:
    """The GM's one menu of all that a foe can use."""
    choices = [Choice(one.label, f"weapon:{at}", one == chosen, one.damage) for at, one in enumerate(stats.weapons)]
    choices += [
        Choice(one.name, f"power:{stats.powers.index(one)}", one == chosen, one.parts) for one in stats.usable_powers
    ]
    if choices[MENU_SIZE:]:
        choices[MENU_SIZE - 1] = replace(choices[MENU_SIZE - 1], remark="/cast has the powers after this one")
    return Menu("Weapon or power", choose("arm", stamp, "pick", 0, who=who), choices[:MENU_SIZE])
