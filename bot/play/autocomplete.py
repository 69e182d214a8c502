"""Autocomplete. It reads the caller's view and obeys the caller's rights, like any other use case."""

from collections.abc import Iterable, Mapping

from bot.play.campaign import settings
from bot.play.fight import reports, targets
from bot.play.wandering.kept import USE_TABLES
from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.views.declaration_panel import priced
from bot.views.message import dotted, undotted
from rules.fight.effect_words import EXAMPLES
from rules.games import game_of, traits_of
from rules.games.palladium.paying_in_attacks import USUAL_COSTS
from rules.initiative import custom_table
from rules.model.declarations import Slot
from rules.model.sheet import Foe
from rules.model.stats import Stats
from rules.reading.foe_line_writing import write_foe
from rules.viewing.card import Card
from rules.words import fold, pick

_MOST_SUGGESTIONS = 25
_LONGEST = 100  # characters, in a label or a value


def _matching(typed: str, values: Iterable[str] | Mapping[str, str]) -> Outcome:
    """Suggest the values that hold the typed text.

    A mapping gives each value a label. Those that begin with the text come before those that hold it.
    """
    labels = values if isinstance(values, Mapping) else {value: value for value in values}
    wanted = fold(typed)
    found = [value for value, label in labels.items() if wanted in fold(f"{value} {label}") and len(value) <= _LONGEST]
    found.sort(key=lambda value: not fold(value).startswith(wanted))
    return Outcome(suggestions=[(labels[value][:_LONGEST], value) for value in found[:_MOST_SUGGESTIONS]])


def _continuing(typed: str, values: Iterable[str]) -> Outcome:
    """Complete the last item of a comma-separated list."""
    before, comma, last = typed.rpartition(",")
    start = f"{before}, " if comma else ""
    return _whole_lines(start + value for _, value in _matching(last, values).suggestions)


def _whole_lines(lines: Iterable[str]) -> Outcome:
    return Outcome(suggestions=[(line, line) for line in lines if len(line) <= _LONGEST])


def _names(cards: Iterable[Card]) -> list[str]:
    """The names that these cards answer to.

    Groups first, so that a big one does not crowd the others out; then their members.
    """
    ordered = sorted(cards, key=lambda card: card.down)
    return list(dict.fromkeys([*(card.name for card in ordered), *(card.label for card in ordered)]))


async def anyone(context: Context, typed: str) -> Outcome:
    if not context.has_fight:
        return await character(context, typed)
    return _continuing(typed, _names(context.view.cards))


async def target(context: Context, typed: str) -> Outcome:
    """Suggest whom to attack. The other side first: for a GM that is the party."""
    cards = sorted(context.view.cards, key=lambda card: (card.down, card.with_party != context.is_gm))
    return _continuing(typed, [*(card.label for card in cards), "party", "foes"])


async def own(context: Context, typed: str) -> Outcome:
    if not context.has_fight:
        return await character(context, typed)
    played = (card for card in context.view.cards if targets.may_act_for(context, card))
    return _continuing(typed, _names(played))


async def hidden(context: Context, typed: str) -> Outcome:
    return _continuing(typed, _names(card for card in context.view.cards if card.hidden))


async def character(context: Context, typed: str) -> Outcome:
    party = sorted(context.campaign.party, key=lambda one: one.owner != context.caller.member)
    return _matching(typed, [one.name for one in party])


async def option(context: Context, typed: str, slot: Slot, who: str | None) -> Outcome:
    cards = targets.named(context, who) if who else targets.mine(context)
    card = next(iter(cards), None)
    return _matching(typed, {one.key: priced(context.view, card, one) for one in context.view.offered(slot)})


async def maneuver(context: Context, typed: str) -> Outcome:
    return _matching(typed, [name for option in context.view.table.options for name in option.maneuvers])


async def traits(context: Context, typed: str) -> Outcome:
    return _continuing(typed, [*traits_of(context.campaign.system, context.campaign.house), "none"])


async def cost(context: Context, typed: str) -> Outcome:
    return _matching(typed, USUAL_COSTS)


async def effect(context: Context, typed: str) -> Outcome:
    return _matching(typed, [name for card in context.view.cards for name in card.effects])


async def usual_effect(context: Context, typed: str) -> Outcome:
    usual = game_of(context.campaign.system).usual_effects
    return _matching(typed, [dotted(name, does) for name, does in usual.items()])


async def does(context: Context, typed: str) -> Outcome:
    return _continuing(typed, EXAMPLES)


async def against(context: Context, typed: str) -> Outcome:
    return _matching(typed, game_of(context.campaign.system).saves)


async def weapon(context: Context, typed: str, who: str | None) -> Outcome:
    in_play = [*context.view.defending, *(card for card, _ in context.view.up)]
    cards = targets.played(context, who) if who else (targets.mine(context) or in_play)
    held = [one for card in cards if card.stats for one in card.stats.weapons]
    return _matching(typed, {one.label: dotted(one.label, one.damage if one.name else "") for one in held})


async def way(context: Context, typed: str) -> Outcome:
    return _matching(typed, {one.key: dotted(one.name, one.meaning) for one in game_of(context.campaign.system).ways})


async def power(context: Context, typed: str, who: str | None) -> Outcome:
    powers = (one for stats in _sheets_played(context, who) for one in stats.usable_powers)
    return _matching(typed, {one.name: dotted(one.name, one.parts) for one in powers})


async def counter(context: Context, typed: str, who: str | None) -> Outcome:
    return _matching(typed, [name for stats in _sheets_played(context, who) for name, _ in stats.counter_sizes])


def _sheets_played(context: Context, who: str | None) -> list[Stats]:
    """Those of whoever is named, or else of the caller's own. A GM gets everyone's, those who are up first."""
    context.allow_the_party()
    cards = targets.played(context, who) if who else targets.mine(context)
    if context.is_gm and not who:
        cards = [*cards, *(card for card, _ in context.view.up), *context.view.cards]
    return [card.stats for card in cards if card.stats]


async def campaign(context: Context, typed: str) -> Outcome:
    campaigns = sorted(context.server.campaigns.values(), key=lambda one: not context.runs(one))
    return _matching(typed, [one.name for one in campaigns])


async def setting(context: Context, typed: str) -> Outcome:
    return _matching(typed, {name: f"{name} · {one.meaning}" for name, one in settings.settings_of(context).items()})


async def setting_value(context: Context, typed: str, name: str) -> Outcome:
    return _matching(typed, pick(undotted(name), settings.settings_of(context), "setting").values)


async def table_row(context: Context, typed: str) -> Outcome:
    return _matching(typed, list(custom_table.option_names(context.campaign.house)))


async def table_rows(context: Context, typed: str) -> Outcome:
    return _continuing(typed, ["moves", "attacks", *custom_table.option_names(context.campaign.house)])


async def table_change(context: Context, typed: str) -> Outcome:
    return _matching(typed, list(custom_table.changed_names(context.campaign.house)))


async def saved_foe(context: Context, typed: str) -> Outcome:
    return _matching(typed, await context.store.bestiary_names(context.gm_only("use the bestiary").id))


async def foes(context: Context, typed: str) -> Outcome:
    """Complete the name at the end of a line of foes, keeping the number before it."""
    names = await context.store.bestiary_names(context.gm_only("use the bestiary").id)
    begun = typed.rpartition(",")[2].lstrip(" 0123456789")
    start = typed.removesuffix(begun)
    if start and not start[-1].isspace():
        start += " "
    return _whole_lines(start + write_foe(Foe(name)) for _, name in _matching(begun, names).suggestions)


async def prepared(context: Context, typed: str) -> Outcome:
    return _matching(typed, list(await context.store.prepared(context.gm_only("use prepared encounters").id)))


async def table(context: Context, typed: str) -> Outcome:
    tables = await context.store.tables(context.gm_only(USE_TABLES).id)
    return _matching(typed, [one.name for one in tables])


async def fight(context: Context, typed: str) -> Outcome:
    return _matching(typed, list(await reports.logged_fights(context)))
