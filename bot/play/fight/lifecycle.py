"""Opening a fight, moving it on and closing it."""

from dataclasses import replace

from bot.play import receipts
from bot.play.campaign import between_fights, manage, old_scale
from bot.play.fight.results import what_powers_did
from bot.records import Campaign, SharesReceipt
from bot.requests.context import Context
from bot.requests.limits import MOST_RUNNING_FIGHTS, check_room
from bot.requests.request import Outcome, pressable
from bot.store.writes import BindChannel, SetReminder
from bot.views import notices, reports
from bot.views.controls import press
from bot.views.message import Button, plain
from rules.fight import clock
from rules.games import game_of
from rules.games.base import Prompt
from rules.initiative import SYSTEMS
from rules.initiative.base import Missing
from rules.model.change import Change
from rules.model.encounter import MOST_COMBATANTS, Encounter
from rules.model.secrecy import GM, Event
from rules.refusal import Question, Refusal
from rules.roster import entering
from rules.roster.wounds import wounds
from rules.turns import stepping
from rules.viewing.view import view
from rules.words import listed


@pressable("start")
async def start(context: Context, system: str | None = None, campaign: str | None = None) -> Outcome:
    if context.has_fight:
        raise Refusal("A fight is running in this channel. /status shows it, and a GM closes it with /end.")
    chosen = await manage.for_new_fight(context, campaign, system)
    running = len(await context.store.running_fights(chosen.id))
    check_room(running + 1, MOST_RUNNING_FIGHTS, "running fights in a campaign", "/end one in another channel.")
    context.open_fight(_with_party(Encounter(chosen.system, context.random.getrandbits(128), chosen.house), chosen))
    before = context.server.campaigns.get(chosen.id)
    warning = await old_scale.warning(context, before)
    return Outcome(posts_board=True, follow_ups=[warning] if warning else [])


def _with_party(encounter: Encounter, campaign: Campaign) -> Change:
    """Open the fight with everyone who is present and can be dealt turns, and name those who are left out."""
    present = [character for character in campaign.party if not character.away]
    able = [character for character in present if SYSTEMS[campaign.system].can_take(character.stats)]
    opening = clock.open_fight(encounter)
    for character in able[:MOST_COMBATANTS]:
        opening = opening.then(entering.enter(opening.encounter, character))
    left_out = {
        "until they /join with their attacks per melee": [one for one in present if one not in able],
        "since the fight is full": able[MOST_COMBATANTS:],
    }
    news = (f"Left out {why}: {listed(one.name for one in who)}" for why, who in left_out.items() if who)
    return replace(opening, encounter=replace(opening.encounter, news=tuple(news)))


@pressable("next")
async def step(context: Context, missing: Missing | None = None) -> Outcome:
    context.gm_only("move the clock")
    change = stepping.step(context.encounter, missing, context.random)
    context.record(change, step=True)
    # A private message gives way to what its button does, so the hidden turns have one without buttons.
    prompts = change.values(Prompt)
    others = Change(change.encounter, tuple(event for event in change.events if event.value not in prompts))
    follow_ups = [plain("Hidden from the players:", *unseen)] if (unseen := others.told_only_to(GM)) else []
    if prompts:
        follow_ups.append(reports.what_is_due(view(change.encounter, GM), context.stamps, prompts))
    return Outcome(posts_board=True, follow_ups=follow_ups, notices=what_powers_did(change))


async def status(context: Context) -> Outcome:
    if not context.has_fight:
        return await between_fights.status(context)
    context.check_running()
    return Outcome(posts_board=True)


@pressable("end")
async def end(context: Context, sure: bool = True) -> Outcome:
    """Close the fight, and post its recap. The button asks first, since a thumb can slip. The command does not."""
    context.gm_only("end the fight")
    if not sure:
        raise Question("End the fight? The party keeps its wounds.", "sure", {"End the fight": True})
    encounter = context.fight.encounter if context.fight and context.fight.damaged else context.encounter
    _close(context, encounter, "the end of the fight")
    has_tables = await context.store.has_tables(context.campaign.id)
    recap = reports.recap(context.public_view, context.stamps, has_tables)
    rewards = game_of(encounter.system).rewards(encounter)
    if not rewards:
        return Outcome(recap)
    assert context.fight
    receipt = receipts.issue(context, SharesReceipt(tuple(rewards), context.fight.id, context.fight.revision))
    post = Button("Post the shares", press("post-shares", context.stamps.campaign, receipt=receipt))
    return Outcome(recap, follow_ups=[replace(plain(*rewards), rows=[[post]])])


@pressable("post-shares")
async def post_shares(context: Context, receipt: int) -> Outcome:
    context.gm_only("post the shares")
    spent, fight = await receipts.spend(context, receipt, SharesReceipt), context.fight
    if fight and fight.id == spent.fight and (context.has_fight or fight.revision != spent.revision):
        raise Refusal("That fight has been reopened since. Its next end brings the shares as they are then.")
    return Outcome(replace(plain(*spent.shares), public=True))


async def channel_deleted(context: Context) -> Outcome:
    """Let go of a channel that is gone. Its fight is closed, so that its log and the party's wounds are kept."""
    if context.fight and context.has_fight:
        _close(context, context.fight.encounter, "the channel was deleted")
    if context.caller.channel in context.server.channels:
        context.write(BindChannel(context.caller.channel, None))
    return Outcome()


def _close(context: Context, encounter: Encounter, summary: str) -> None:
    ending = Change(clock.end(encounter).encounter, tuple(map(Event, reports.ending(view(encounter)))))
    context.record(ending, summary=summary, party=wounds(encounter, context.campaign.party))


async def remind(context: Context) -> Outcome:
    """Send the fight's reminder, if it is due.

    It is struck off before it is sent: a crash may lose a reminder, but never doubles one.
    """
    fight = await context.store.fight(context.caller.channel)
    due = await context.store.reminder(fight.id) if fight else None
    if fight is None or due is None or due > context.caller.time:
        return Outcome()
    context.write(SetReminder(fight.id, None))
    return Outcome(notices=notices.reminder(context.public_view, context.stamps) if context.has_fight else ())
