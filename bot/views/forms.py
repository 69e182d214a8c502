"""The forms: a character's sheet, foes, and the GM's rulings."""

from collections.abc import Sequence
from dataclasses import replace

from bot.views.controls import press
from bot.views.message import MENU_SIZE, Choice, Form, FormField, dotted
from rules.games import game_of
from rules.games.sheets import LONGEST_SHEET, shortest_sheet, used_in
from rules.initiative import SYSTEMS
from rules.model.stats import Stats
from rules.reading.foe_line_writing import sheet_words
from rules.viewing.card import Card
from rules.viewing.view import View
from rules.words import LONGEST_NAME

_DURATION = FormField(
    "duration", "How long (duration; optional)", example="3, 1d4 or 2 minutes", longest=60, required=False
)


def sheet_form(title: str, custom_id: str, system: str, name: str, stats: Stats | None = None) -> Form:
    """The form for a name, for a sheet with a figure on each line, and for its powers."""
    text = "\n".join(sheet_words(shortest_sheet(replace(used_in(system, stats), powers=())))) if stats else ""
    powers = "\n".join(map(str, stats.powers)) if stats else ""
    game = game_of(system)
    fields = [
        FormField("name", "Name", name, longest=LONGEST_NAME),
        FormField("figures", "Sheet (optional)", text, game.example_sheet, LONGEST_SHEET, large=True, required=False),
        FormField(
            "powers", "Powers (optional, one on each line)", powers, game.example_powers, large=True, required=False
        ),
    ]
    return Form(title, custom_id, fields)


def foes_form(title: str, custom_id: str, system: str) -> Form:
    example = f"{game_of(system).example_foes}\nOr paste a stat block."
    typed = FormField("foes", "Foes", example=example, large=True, required=False)
    return Form(title, custom_id, [typed, FormField("upload", "Or a file of them", required=False, takes_a_file=True)])


def rolled_foes_form(custom_id: str, system: str, line: str) -> Form:
    """The Add form, filled in with what a wandering table has rolled."""
    label = "Foes" if SYSTEMS[system].can_take(Stats()) else "Foes (each needs attacks, as in attacks 4)"
    return Form("Add foes", custom_id, [FormField("foes", label, line, game_of(system).example_foes, large=True)])


def damage_form(view: View, stamp: str) -> Form:
    amount = FormField("amount", "How much (amount of damage)", example="7, 2d6+1 or 18/2", longest=200)
    return Form("Damage", press("damage", stamp), [_whom(_standing(view), foes_first=True), amount])


def heal_form(view: View, stamp: str) -> Form:
    amount = FormField("amount", "How much (amount healed)", example="5, 1d6+1 or full", longest=200)
    return Form("Heal", press("heal", stamp), [_whom(view.cards, foes_first=False), amount])


def save_form(view: View, stamp: str) -> Form:
    game = game_of(view.system.key)
    against = FormField("against", "Against what", choices=[Choice(kind, kind) for kind in game.saves], several=False)
    needs = [FormField("needs", "Difficulty (needs)", example="13", longest=20)] if game.saves_need_a_number else []
    damage = FormField("damage", "Damage (optional; half on a success)", example="3d6", longest=200, required=False)
    effect = _ready_made(view, "effect", "Effect on a failure (optional)")
    fields = [_whom(_standing(view), foes_first=False), against, *needs, damage, effect]
    return Form("Save", press("save", stamp), fields if needs else [*fields, _DURATION])


def effect_form(view: View, stamp: str) -> Form:
    own = FormField("own", "Or one of your own", example="Webbed: attack -2, ac -2", longest=200, required=False)
    fields = [_whom(view.cards, foes_first=False), _ready_made(view, "name", "Which effect"), own, _DURATION]
    return Form("Effect", press("ruled-effect", stamp), fields)


def _standing(view: View) -> Sequence[Card]:
    return [card for card in view.cards if not card.down]


def _whom(cards: Sequence[Card], foes_first: bool) -> FormField:
    """A menu of these combatants, or a field to type in if they are too many for one."""
    ordered = sorted(cards, key=lambda card: card.foe != foes_first)
    by_label = {card.label: Choice(card.label, card.label, remark=card.health) for card in ordered}
    fits_a_menu = len(cards) == len(by_label) <= MENU_SIZE  # Discord refuses a menu that has a value twice
    choices = [*by_label.values()] if fits_a_menu else []
    return FormField("who", "Whom", example="Goblin 2,5", longest=400, choices=choices)


def _ready_made(view: View, name: str, label: str) -> FormField:
    usual = game_of(view.system.key).usual_effects
    choices = [Choice(effect, dotted(effect, does), remark=does) for effect, does in usual.items()]
    return FormField(name, label, required=False, choices=choices, several=False)
