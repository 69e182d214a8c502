"""The forms on the GM's screen, so that a ruling needs no command."""

from bot.play.fight import effects
from bot.play.fight.reports import with_the_screen_back
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views import forms
from rules.games import ready_made
from rules.refusal import Refusal
from rules.viewing.view import View
from rules.words import tidy


@pressable("damage-form")
async def open_damage_form(context: Context) -> Outcome:
    return Outcome(form=forms.damage_form(_behind_the_screen(context), context.stamps.fight))


@pressable("heal-form")
async def open_heal_form(context: Context) -> Outcome:
    return Outcome(form=forms.heal_form(_behind_the_screen(context), context.stamps.fight))


@pressable("save-form")
async def open_save_form(context: Context) -> Outcome:
    return Outcome(form=forms.save_form(_behind_the_screen(context), context.stamps.fight))


@pressable("effect-form")
async def open_effect_form(context: Context) -> Outcome:
    return Outcome(form=forms.effect_form(_behind_the_screen(context), context.stamps.fight))


@pressable("ruled-effect")
async def add_effect(context: Context, who: str, name: str = "", own: str = "", duration: str | None = None) -> Outcome:
    """Take the Effect form: a ready-made `name` from its menu, or the GM's `own`, as in `Webbed: attack -2`."""
    if bool(name) == bool(own):
        raise Refusal("Give one effect: either from the menu, or typed below it.")
    does = ""
    if own:
        name, _, does = own.partition(":")
        does = does or ready_made(context.campaign.system, tidy(name))
    return await with_the_screen_back(context, await effects.add(context, who, name, duration, does))


def _behind_the_screen(context: Context) -> View:
    context.gm_only("look behind the screen")
    return context.view
