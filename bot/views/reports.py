"""What is told about a fight away from the board: the GM's screen, the recap, the log and a roll."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from random import Random

from bot.records import LogEntry
from bot.views.controls import Stamps, press, usable
from bot.views.lines import Namer, condition, declared, fate, grouped, in_order, rolled
from bot.views.message import IN_A_ROW, Button, File, Message, Row, dotted, escape, file_name, fitted, in_rows
from bot.views.wandering import wandering_button
from rules.dice import Expression
from rules.games.base import Prompt
from rules.games.sheets import shown
from rules.viewing.card import Card
from rules.viewing.name_lookup import handle
from rules.viewing.view import View
from rules.words import counted, listed

_MESSAGE_ROOM = 1850
_MOST_PROMPTS = 5
_TOOL_ROWS = 3  # which leaves two for what is due
_RULINGS = ("heal", "save", "effect")


def in_full(view: View, cards: Sequence[Card]) -> list[str]:
    """Two lines on each of them, with all that the view knows."""
    name = Namer(view)
    return [f"**{escape(name(group))}** {text}" for group, text in grouped(cards, partial(_all_about, view))]


def _all_about(view: View, card: Card) -> str:
    """Its condition, and below that its turns, plan, figures and notes in small print."""
    details = dotted(
        _turns_ahead(view, card),
        _plan(view, card),
        *(shown(card.stats, view.system.key) if card.stats else ()),
        "holding" if card.holding else "",
        card.call.declaration.remarks if card.call.declaration else "",
        card.note,
    )
    first_line = dotted(escape(condition(card)), f"<@{card.player}> plays it" if card.lent else "")
    return f"{first_line}\n-# {escape(details)}" if details else first_line


def _turns_ahead(view: View, card: Card) -> str:
    """Its open turns from this step on, such as `seconds 6, 11`."""
    since = None if view.by_post else view.tick
    ahead = [turn for turn in card.turns if turn.state == "open" and (since is None or turn.tick >= since)]
    ticks = ", ".join(str(turn.tick * view.system.direction) for turn in ahead)
    word = f"{view.system.tick_word}s" if len(ahead) > 1 else view.system.tick_word
    return f"{word} {ticks}" if ahead else ""


def _plan(view: View, card: Card) -> str:
    if view.declaring:
        return "" if card.sits_out else declared(card)
    return rolled(card) if view.round else card.call.arithmetic


def screen(view: View, stamps: Stamps, prompts: Sequence[Prompt], has_tables: bool) -> Message:
    cards = sorted(view.cards, key=lambda card: (not card.hidden, not card.foe))
    name, lines = Namer(view), [f"### {view.heading}"]
    if any(card.hidden for card, _ in view.up) and not view.system.simultaneous:
        lines.append(
            f"-# In order: {escape(', '.join(name(group) for group, _, _ in in_order(view.up, lambda *_: '')))}"
        )
    lines += [f"⚠️ {escape(prompt.text)}" for prompt in prompts]
    fallen = grouped((card for card in cards if card.down and not card.falling), partial(condition, durations=False))
    lines += in_full(view, [card for card in cards if card.falling or not card.down])
    lines += [escape(dotted(name(group), text)) for group, text in fallen]
    lines += [] if cards else ["Nobody is in the fight yet."]
    buttons = _tools(view, stamps, has_tables)
    tools = in_rows(buttons, max(IN_A_ROW, ceil(len(buttons) / _TOOL_ROWS)))
    return Message("\n".join(lines), [*_prompt_rows(view, stamps, prompts), *tools])


def _tools(view: View, stamps: Stamps, has_tables: bool) -> list[Button]:
    """The GM's buttons, each only while there is someone to use it on."""
    tools = [Button("Add", press("add", stamps.campaign))]
    is_anyone_standing = any(not card.down for card in view.cards)
    if is_anyone_standing:
        tools.append(Button("Damage", press("damage-form", stamps.campaign)))
    if view.cards:
        tools += [Button(ruling.capitalize(), press(f"{ruling}-form", stamps.campaign)) for ruling in _RULINGS]
    if view.cards:
        tools.append(Button("Sheet", press("sheet", stamps.campaign)))
    if is_anyone_standing:
        tools.append(Button("Down", press("down", stamps.fight)))
    if any(card.hidden for card in view.cards):
        tools.append(Button("Reveal", press("reveal", stamps.fight)))
    if has_tables:
        tools.append(wandering_button(stamps))
    return [*tools, Button("End", press("end", stamps.fight, sure=False), "danger")]


def what_is_due(view: View, stamps: Stamps, prompts: Sequence[Prompt]) -> Message:
    return Message(escape("\n".join(prompt.text for prompt in prompts)), _prompt_rows(view, stamps, prompts))


def _prompt_rows(view: View, stamps: Stamps, prompts: Sequence[Prompt]) -> list[Row]:
    """A button for each of the first few things that are due from the GM."""
    buttons = []
    for prompt in prompts[:_MOST_PROMPTS]:
        cards = [card for card in view.cards if card.id in prompt.ids]
        custom_id = press(prompt.request, stamps.fight, who=handle(cards))
        buttons.append(Button(f"{prompt.request.capitalize()}: {cards[0].name}", custom_id, "primary"))
    return usable(buttons)


def recap(view: View, stamps: Stamps, has_tables: bool) -> Message:
    title, *lines = map(escape, ending(view))
    closing = "-# `/log` has the whole story. `/undo` reopens the fight."
    if effects := dict.fromkeys(name for card in view.cards if card.with_party for name in card.effects):
        lines.append(escape(f"Not kept after the fight: {listed(effects, most=8)}"))
    text = "\n".join([f"### {title}", *fitted(lines, _MESSAGE_ROOM), closing])
    new_fight = Button("New fight", press("start", stamps.campaign))
    return Message(text, [[new_fight, wandering_button(stamps)] if has_tables else [new_fight]], public=True)


def ending(view: View) -> list[str]:
    """How long a fight took, and how everyone came out of it."""
    name = Namer(view)
    rounds = view.round - view.declaring
    lines = [f"The fight is over after {counted(rounds, view.system.round_word)}" if rounds else "The fight is over"]
    foes: dict[str, list[Card]] = {"down": [], "fled": [], "surrendered": [], "standing": []}
    for card in view.cards:
        if not card.with_party:
            state = card.fate if card.fate in foes else "down"
            foes[state if card.down else "standing"].append(card)
    lines += [f"Foes {state}: {listed(name.each(cards), most=8)}" for state, cards in foes.items() if cards]
    party = (card for card in view.cards if card.with_party and (card.band or card.down))
    return lines + [dotted(card.label, _final_state(card)) for card in party]


def _final_state(card: Card) -> str:
    """How someone came out of the fight.

    Of someone who is down, points are worth giving, but a word such as unhurt is not.
    """
    if not card.down:
        return card.health
    return dotted(card.health, fate(card)) if card.stats else fate(card)


def log_file(campaign: str, day: str, entries: Sequence[LogEntry], for_gms: bool) -> File:
    lines = [f"# {_in_file(campaign)}, {day}", *(["", "With the GM's secrets."] if for_gms else []), ""]
    for entry in entries:
        lines += ["", f"## {entry.heading}", ""] if entry.heading else []
        lines += [f"- {_in_file(line)}" for line in (entry.for_gms if for_gms else entry.for_players).splitlines()]
    text = "\n".join(lines).replace("\n\n\n", "\n\n") + "\n"
    return File(file_name(campaign, day, "gm log" if for_gms else "log", suffix=".md"), text.encode())


def _in_file(text: str) -> str:
    return escape(text).replace("\u200b", "")


def roll_result(typed: Expression, random: Random, public: bool) -> Message:
    """Roll it, and show how it was understood."""
    expression = typed.divided()
    roll = expression.roll(random)
    label = f" {escape(roll.label)}" if roll.label else ""
    totals = " / ".join(f"{result.total}" for result in roll.results)
    notation = "/".join(result.notation for result in roll.results)
    faces = " / ".join(result.faces for result in roll.results)
    lines = [f"🎲 `{notation}` = **{totals}**{label}", f"-# `{faces}`"]
    if expression.parts != typed.parts:
        lines.append("-# A slash before a plain number divides, rounding down.")
    if typed.range_hint:
        lines.append(f"-# {typed.range_hint}")
    return Message("\n".join(lines), public=public)
