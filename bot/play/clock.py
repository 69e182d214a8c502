"""Opening a fight, moving it on, taking it back and closing it."""

from dataclasses import replace

from bot.play import campaigns
from bot.play.limits import MOST_RUNNING_FIGHTS, check_room
from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.records import Campaign, Fight, Revision
from bot.views import notices, reports
from bot.views.message import plain
from rules.fight import clock
from rules.initiative import SYSTEMS
from rules.initiative.base import Missing
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.refusal import Question, Refusal
from rules.roster import entering
from rules.roster.party import wounds
from rules.words import listed


@pressable("start")
async def start(scene: Scene, system: str | None = None, campaign: str | None = None) -> Outcome:
    if scene.has_fight:
        raise Refusal("A fight is running in this channel. /status shows it, and a GM closes it with /end.")
    chosen = await campaigns.for_new_fight(scene, campaign, system)
    running = len(await scene.store.running_fights(chosen.id))
    check_room(running + 1, MOST_RUNNING_FIGHTS, "running fights in a campaign", "/end one in another channel.")
    encounter = _with_party(Encounter(chosen.system, scene.random.getrandbits(128), chosen.house), chosen)
    scene.fight = Fight(scene.caller.interaction, chosen.id, scene.caller.channel, Encounter(chosen.system, seed=0))
    scene.writes.open_fight(scene.fight)
    scene.record(Change(encounter), step=True)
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
async def step(scene: Scene, missing: Missing | None = None) -> Outcome:
    scene.gm_only("move the clock")
    change = clock.advance(scene.encounter, missing)
    scene.record(change, step=True)
    unseen = change.only_for_gms()
    return Outcome(posts_board=True, follow_up=plain("Hidden from the players:", *unseen) if unseen else None)


async def status(scene: Scene) -> Outcome:
    return Outcome(posts_board=bool(scene.running))


@pressable("undo")
async def undo(scene: Scene, step: bool = False, sure: int = 0) -> Outcome:
    """Take back the last change, or with `step` the last step too. `sure` is the revision that was asked about."""
    scene.gm_only("undo")
    revisions = await scene.store.revisions(scene.fight.id) if scene.fight else []
    depth = next((index + 1 for index, one in enumerate(revisions) if one.is_step or not step), 0)
    if scene.fight is None or not depth:
        raise Refusal(f"There is no {'step' if step else 'change'} left to undo in this channel's fight.")
    undone = revisions[:depth]
    others = [one.summary for one in undone[:-1] if one.author != scene.caller.member]
    if others and sure != scene.fight.revision:
        text = "\n".join(["Going back a step also takes back what others did since.", *others[:8]])
        raise Question(text, "sure", {"Undo it all": str(scene.fight.revision)})
    target = undone[-1].number - 1
    earlier = await scene.store.snapshot(scene.fight.id, target)
    if earlier is None:
        raise Refusal("The record before this one cannot be read, so undo stops here. /end closes the fight.")
    if earlier.system != scene.campaign.system:
        raise Refusal("The campaign has changed its system since this fight, so it stays closed. /start opens another.")
    _restore_party(scene, undone)
    scene.rewind(earlier, target, moved=scene.fight.encounter.ended or any(one.is_step for one in undone))
    return Outcome(plain(*(f"Undone: {one.summary}" for one in undone)))


def _restore_party(scene: Scene, undone: list[Revision]) -> None:
    """A character that has changed again since, in another fight, stays as it is."""
    for before, after in (change for revision in undone for change in reversed(revision.party)):
        name_is_free = before is None or scene.campaign.character(before.name) in (None, after)
        if name_is_free and (after is None or after in scene.campaign.party):
            scene.save_party([(after, before)])


async def end(scene: Scene) -> Outcome:
    scene.gm_only("end the fight")
    encounter = scene.fight.encounter if scene.fight and scene.fight.damaged else scene.encounter
    _close(scene, encounter, "the end of the fight")
    return Outcome(reports.recap(scene.public_view))


async def channel_deleted(scene: Scene) -> Outcome:
    """Its fight is closed, so that its log and the party's wounds are kept."""
    if scene.fight and scene.has_fight:
        _close(scene, scene.fight.encounter, "the channel was deleted")
    if scene.caller.channel in scene.server.channels:
        scene.writes.bind(scene.caller.channel, None)
    return Outcome()


def _close(scene: Scene, encounter: Encounter, summary: str) -> None:
    scene.record(clock.end(encounter), summary=summary, party=wounds(encounter, scene.campaign.party))


async def remind(scene: Scene) -> Outcome:
    """It is struck off before it is sent: a crash may lose a reminder, but never doubles one."""
    fight = await scene.store.fight(scene.caller.channel)
    due = await scene.store.reminder(fight.id) if fight else None
    if fight is None or due is None or due > scene.caller.time:
        return Outcome()
    scene.writes.remind(fight.id, None)
    return Outcome(notice=notices.reminder(scene.public_view) if scene.has_fight else None)
