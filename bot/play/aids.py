"""Use cases that only tell: the screen, help, dice, odds, pictures and logs."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from bot.play import choosing
from bot.play.choosing import standing
from bot.play.request import Outcome, Request, pressable
from bot.play.scene import Scene
from bot.play.slow import off_the_loop
from bot.play.turns import typed
from bot.views import reports
from bot.views.board_buttons import quick_calls
from bot.views.chart import Picture, draw_fight, draw_schedule
from bot.views.help import help_text
from bot.views.message import File, Message, dotted, escape
from bot.views.panel import ODDS_LEGEND, odds_lines
from rules import dice
from rules.initiative.seconds import SPACING
from rules.model.settings import HouseRules
from rules.model.stats import FIGURES
from rules.refusal import Refusal
from rules.viewing import odds
from rules.words import pick

_DISCORD_EPOCH = 1_420_070_400


@pressable("screen")
async def screen(scene: Scene) -> Outcome:
    scene.gm_only("look behind the screen")
    return Outcome(reports.screen(scene.view))


async def show_help(scene: Scene) -> Outcome:
    return Outcome(help_text(scene.here, scene.is_gm))


async def roll(scene: Scene, notation: str, secret: bool) -> Outcome:
    return Outcome(reports.roll_result(dice.roll(notation, scene.random), public=not secret))


@pressable("odds")
async def show_odds(
    scene: Scene, who: str | None = None, move: str | None = None, action: str | None = None
) -> Outcome:
    scene.system_must_take("odds")
    view, card = scene.view, choosing.own(scene, who, "Whose odds?", standing, groups=True)[0]
    if move or action:
        declarations = [view.table.read(typed(move, action))]
    elif card.call.declaration and view.declaring:
        declarations = [card.call.declaration]
    else:
        declarations = list(quick_calls(view).values())
    lines = [ODDS_LEGEND]
    for declaration in declarations:
        rolls = odds.dice_for(view, card, declaration)
        title = dotted(f"**{escape(card.label)}**", escape(view.table.words(declaration)), escape(rolls.explained))
        lines += [title, *(odds_lines(view, card, rolls, exact=len(declarations) == 1) or ["No opponent is standing."])]
    return Outcome(Message("\n".join(lines)))


async def chart(scene: Scene, attacks: str | None, public: bool) -> Outcome:
    draw: Callable[[], Picture]
    if attacks:
        number = dice.number(attacks, scene.random, "Attacks", FIGURES["attacks"])
        draw = partial(draw_schedule, number, (scene.here.house if scene.here else HouseRules())[SPACING])
    elif not scene.has_fight or scene.view.tick is None:
        raise Refusal("No turns are scheduled here yet. Ask after the GM's /next, or try /chart attacks:5.")
    else:
        draw = partial(draw_fight, scene.public_view if public else scene.view)

    async def work() -> Request:
        return Request(_show_picture, {"picture": await off_the_loop(draw), "public": public})

    return Outcome(work=work, work_is_public=public)


async def _show_picture(scene: Scene, picture: Picture, public: bool) -> Outcome:
    return Outcome(
        Message(escape("\n".join(picture.key)), public=public, file=File("chart.png", picture.png, picture.alt))
    )


async def logged_fights(scene: Scene) -> dict[str, int]:
    """The campaign's fights, latest first, each by when it began. A player may be shut out of other channels."""
    fights: dict[str, int] = {}
    place = None if scene.is_gm else scene.caller.channel
    for age, fight in enumerate(await scene.store.fights(scene.campaign.id, place), 1):
        began = datetime.fromtimestamp((fight >> 22) / 1000 + _DISCORD_EPOCH, UTC)
        fights[f"{age}. {began:%Y-%m-%d %H:%M} UTC"] = fight
    return fights


async def log(scene: Scene, fight: str | None, players: bool) -> Outcome:
    """A GM gets the version with secrets, unless they ask for the players'."""
    fights = await logged_fights(scene)
    if not fights:
        raise Refusal("There is no fight to tell of here yet. A GM opens one with /start.")
    by_age = {label.partition(".")[0]: one for label, one in fights.items()}
    chosen = pick(fight, by_age | fights, "fight") if fight else scene.fight.id if scene.fight else by_age["1"]
    day = next(label.split()[1] for label, one in fights.items() if one == chosen)
    for_gms = scene.is_gm and not players
    file = reports.log_file(scene.campaign.name, day, await scene.store.log(chosen), for_gms)
    text = "The GM's log, with secrets. `players:True` gives one to share." if for_gms else "The players' log."
    return Outcome(Message(text, file=file))
