"""Use cases that only tell: the screen, help, dice, odds, pictures and logs."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.play.fight import targets
from bot.play.fight.declaring import typed
from bot.requests.context import Context
from bot.requests.request import Outcome, Request, pressable
from bot.requests.worker import PICTURES, TEXTS
from bot.views import reports
from bot.views.board_buttons import quick_calls
from bot.views.chart import Picture, draw_fight, draw_schedule
from bot.views.declaration_panel import odds_legend, odds_lines
from bot.views.help import Topic, help_page
from bot.views.message import File, Message, dotted, escape
from rules import dice
from rules.fight import declaring
from rules.games import game_of
from rules.initiative.seconds import ATTACKS, SPACING
from rules.model.declarations import Edge
from rules.model.settings import HouseRules
from rules.refusal import Refusal
from rules.viewing import odds
from rules.viewing.card import Card
from rules.viewing.view import view
from rules.words import pick

_DISCORD_EPOCH = 1_420_070_400


@pressable("screen")
async def screen(context: Context) -> Outcome:
    context.gm_only("look behind the screen")
    return Outcome(await _screen_as_it_stands(context))


async def with_the_screen_back(context: Context, outcome: Outcome) -> Outcome:
    """The outcome with a fresh Screen after it, if a GM came by the Screen, which gives way to the receipt."""
    is_here = context.has_fight and context.running.channel == context.caller.channel
    if not (context.caller.pressed_in_private and context.is_gm and is_here):
        return outcome
    fresh = await _screen_as_it_stands(context)
    if outcome.reply is None:
        return replace(outcome, reply=fresh, closes_the_panel=False)
    return replace(outcome, follow_ups=[*outcome.follow_ups, fresh])


async def _screen_as_it_stands(context: Context) -> Message:
    prompts = game_of(context.encounter.system).prompts(context.encounter)
    has_tables = await context.store.has_tables(context.campaign.id)
    return reports.screen(view(context.encounter, context.viewer), context.stamps, prompts, has_tables)


@pressable("help")
async def show_help(context: Context, topic: Topic = "start") -> Outcome:
    return Outcome(help_page(topic, context.here))


async def roll(context: Context, notation: str, secret: bool) -> Outcome:
    return Outcome(reports.roll_result(dice.parse(notation), context.random, public=not secret))


@pressable("odds")
async def show_odds(
    context: Context,
    who: str | None = None,
    move: str | None = None,
    action: str | None = None,
    extra: str | None = None,
    edge: Edge | None = None,
) -> Outcome:
    context.system_must_take("odds")
    seen, card = context.view, targets.own(context, who, "Whose odds?", _rolls, groups=True)[0]
    asked = declaring.read(seen.system, seen.in_force, typed(move, action, bonus_action=extra, edge=edge))
    if move or action:
        declarations = [asked]
    elif card.call.declaration and seen.declaring:
        declarations = [card.call.declaration]
    else:
        declarations = list(quick_calls(seen).values())
    lines = [odds_legend(seen)]
    for usual in declarations:
        declaration = replace(usual, bonus_action=asked.bonus_action or usual.bonus_action, edge=edge or usual.edge)
        rolls = odds.dice_for(seen, card, declaration)
        title = dotted(f"**{escape(card.label)}**", escape(seen.table.words(declaration)), escape(rolls.explained))
        lines += [title, *(odds_lines(seen, card, rolls, exact=len(declarations) == 1) or ["No opponent is standing."])]
    return Outcome(Message("\n".join(lines)))


def _rolls(card: Card) -> bool:
    return not (card.down or card.sits_out)


async def chart(context: Context, attacks: str | None, public: bool) -> Outcome:
    draw: Callable[[], Picture]
    if attacks:
        number = dice.number(attacks, context.random, "Attacks", ATTACKS)
        draw = partial(draw_schedule, number, (context.here.house if context.here else HouseRules())[SPACING])
    elif not context.has_fight or context.view.tick is None:
        raise Refusal("No turns are scheduled here yet. Ask after the GM's /next, or try /chart attacks:5.")
    else:
        draw = partial(draw_fight, context.public_view if public else context.view)
    PICTURES.check_room(context.caller.server)  # before the channel is promised a picture

    async def work() -> Request:
        picture = await PICTURES.run(context.caller.server, draw)
        file = File("chart.png", picture.png, picture.alt)
        return Request(_reply, {"message": Message(escape("\n".join(picture.key)), public=public, file=file)})

    return Outcome(work=work, work_is_public=public)


async def logged_fights(context: Context) -> dict[str, int]:
    """The campaign's fights, latest first, each by when it began. A player may be shut out of other channels."""
    fights: dict[str, int] = {}
    place = None if context.is_gm else context.caller.channel
    for age, fight in enumerate(await context.store.fights(context.campaign.id, place), 1):
        began = datetime.fromtimestamp((fight >> 22) / 1000 + _DISCORD_EPOCH, UTC)
        fights[f"{age}. {began:%Y-%m-%d %H:%M} UTC"] = fight
    return fights


async def log(context: Context, fight: str | None, players: bool) -> Outcome:
    """Send a fight's log as a file. A GM gets the version with secrets, unless they ask for the players'."""
    fights = await logged_fights(context)
    if not fights:
        raise Refusal("There is no fight to tell of here yet. A GM opens one with /start.")
    by_age = {label.partition(".")[0]: one for label, one in fights.items()}
    latest = context.fight.id if context.fight else by_age["1"]
    chosen = pick(fight, by_age | fights, "fight") if fight else latest
    day = next(label.split()[1] for label, one in fights.items() if one == chosen)
    for_gms = context.is_gm and not players
    write = partial(reports.log_file, context.campaign.name, day, await context.store.log(chosen), for_gms)
    text = "The GM's log, with secrets. `players:True` gives one to share." if for_gms else "The players' log."

    async def work() -> Request:
        return Request(_reply, {"message": Message(text, file=await TEXTS.run(context.caller.server, write))})

    return Outcome(work=work)


async def _reply(context: Context, message: Message) -> Outcome:
    return Outcome(message)
