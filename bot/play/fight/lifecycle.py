"""Opening a fight, moving it on, taking it back and closing it."""

from dataclasses import replace

from bot.play.campaign import manage
from bot.records import Campaign, Revision
from bot.requests.context import Context
from bot.requests.limits import MOST_RUNNING_FIGHTS, check_room
from bot.requests.request import Outcome, pressable
from bot.store.writes import BindChannel, SetReminder
from bot.views import notices, reports
from bot.views.message import plain
from rules.fight import clock
from rules.initiative import SYSTEMS
from rules.initiative.base import Missing
from rules.model.encounter import Encounter
from rules.refusal import Question, Refusal
from rules.roster import entering
from rules.roster.party import wounds
from rules.words import listed


@pressable("start")
async def start(context: Context, system: str | None = None, campaign: str | None = None) -> Outcome:
    if context.has_fight:
        raise Refusal("A fight is running in this channel. /status shows it, and a GM closes it with /end.")
    chosen = await manage.for_new_fight(context, campaign, system)
    running = len(await context.store.running_fights(chosen.id))
    check_room(running + 1, MOST_RUNNING_FIGHTS, "running fights in a campaign", "/end one in another channel.")
    encounter = _with_party(Encounter(chosen.system, context.random.getrandbits(128), chosen.house), chosen)
    context.open_fight(encounter)
    return Outcome(posts_board=True)


def _with_party(encounter: Encounter, campaign: Campaign) -> Encounter:
    encounter, left_out = clock.open_fight(encounter).encounter, []
    for character in campaign.party:
        if not character.away and not SYSTEMS[campaign.system].can_take(character.stats):
            left_out.append(character.name)
        elif not character.away:
            encounter = entering.enter(encounter, character).encounter
    news = f"Left out until they /join with their attacks per melee: {listed(left_out)}"
    return replace(encounter, news=(news,)) if left_out else encounter


@pressable("next")
async def step(context: Context, missing: Missing | None = None) -> Outcome:
    context.gm_only("move the clock")
    change = clock.advance(context.encounter, missing)
    context.record(change, step=True)
    unseen = change.only_for_gms()
    return Outcome(posts_board=True, follow_up=plain("Hidden from the players:", *unseen) if unseen else None)


async def status(context: Context) -> Outcome:
    return Outcome(posts_board=bool(context.running))


@pressable("undo")
async def undo(context: Context, step: bool = False, sure: int = 0) -> Outcome:
    """Take back the last change, or with `step` the last step too. `sure` is the revision that was asked about."""
    context.gm_only("undo")
    revisions = await context.store.revisions(context.fight.id) if context.fight else []
    depth = next((index + 1 for index, one in enumerate(revisions) if one.is_step or not step), 0)
    if context.fight is None or not depth:
        raise Refusal(f"There is no {'step' if step else 'change'} left to undo in this channel's fight.")
    undone = revisions[:depth]
    others = [one.summary for one in undone[:-1] if one.author != context.caller.member]
    if others and sure != context.fight.revision:
        text = "\n".join(["Going back a step also takes back what others did since.", *others[:8]])
        raise Question(text, "sure", {"Undo it all": str(context.fight.revision)})
    target = undone[-1].number - 1
    earlier = await context.store.snapshot(context.fight.id, target)
    if earlier is None:
        raise Refusal("The record before this one cannot be read, so undo stops here. /end closes the fight.")
    if earlier.system != context.campaign.system:
        raise Refusal("The campaign has changed its system since this fight, so it stays closed. /start opens another.")
    _restore_party(context, undone)
    context.rewind(earlier, target, moved=context.fight.encounter.ended or any(one.is_step for one in undone))
    return Outcome(plain(*(f"Undone: {one.summary}" for one in undone)))


def _restore_party(context: Context, undone: list[Revision]) -> None:
    """A character that has changed again since, in another fight, stays as it is."""
    for before, after in (change for revision in undone for change in reversed(revision.party)):
        name_is_free = before is None or context.campaign.character(before.name) in (None, after)
        if name_is_free and (after is None or after in context.campaign.party):
            context.save_party([(after, before)])


async def end(context: Context) -> Outcome:
    context.gm_only("end the fight")
    encounter = context.fight.encounter if context.fight and context.fight.damaged else context.encounter
    _close(context, encounter, "the end of the fight")
    return Outcome(reports.recap(context.public_view))


async def channel_deleted(context: Context) -> Outcome:
    """Its fight is closed, so that its log and the party's wounds are kept."""
    if context.fight and context.has_fight:
        _close(context, context.fight.encounter, "the channel was deleted")
    if context.caller.channel in context.server.channels:
        context.write(BindChannel(context.caller.channel, None))
    return Outcome()


def _close(context: Context, encounter: Encounter, summary: str) -> None:
    context.record(clock.end(encounter), summary=summary, party=wounds(encounter, context.campaign.party))


async def remind(context: Context) -> Outcome:
    """It is struck off before it is sent: a crash may lose a reminder, but never doubles one."""
    fight = await context.store.fight(context.caller.channel)
    due = await context.store.reminder(fight.id) if fight else None
    if fight is None or due is None or due > context.caller.time:
        return Outcome()
    context.write(SetReminder(fight.id, None))
    return Outcome(notice=notices.reminder(context.public_view) if context.has_fight else None)
