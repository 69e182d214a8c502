"""Campaigns: making them, bringing them to a channel, and who runs them."""

from dataclasses import replace
from itertools import count

from bot.play.limits import MOST_CAMPAIGNS, MOST_GMS, check_room
from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.records import Campaign
from bot.views.campaigns import overview
from bot.views.message import Message, escape, plain
from rules.initiative import SYSTEMS
from rules.refusal import Question, Refusal
from rules.words import LONGEST_NAME, counted, fold, listed, pick, tidy, valid_name


async def for_new_fight(scene: Scene, name: str | None, system: str | None) -> Campaign:
    """The campaign that /start means: the one named, or this channel's, or a new one."""
    known = name and any(fold(one.name).startswith(fold(name)) for one in scene.server.campaigns.values())
    if name and (known or scene.campaign_id):
        _bring_here(scene, _named(scene, name))
    elif not scene.campaign_id:
        if system is None:
            choices = {one.title: one.key for one in SYSTEMS.values()}
            raise Question("Which turn order does this campaign use?", "system", choices)
        establish(scene, new(scene, name or free_name(scene, scene.caller.channel_name), system))
    campaign = scene.gm_only("start a fight")
    if scene.server.channels.get(scene.caller.channel) != campaign.id:
        scene.writes.bind(scene.caller.channel, campaign.id)  # a thread that has been played in is the campaign's own
    if system and system != campaign.system:
        if await scene.store.running_fights(campaign.id):
            raise Refusal(
                f"{campaign.name} has a fight running in another channel. /end it before changing the system."
            )
        scene.save(replace(campaign, system=system))
    return scene.campaign


def new(scene: Scene, name: str, system: str) -> Campaign:
    held = len(scene.server.campaigns)
    check_room(held + 1, MOST_CAMPAIGNS, "campaigns on a server", "Its GM can /campaign delete an old one.")
    return Campaign(scene.caller.interaction, _unused(scene, name), system, gms=(scene.caller.member,))


def establish(scene: Scene, campaign: Campaign) -> str:
    """Save a new campaign, in this channel if that is free. Returns what to do next."""
    if scene.campaign_id:
        scene.writes.save_campaign(campaign)
        return "This channel has a campaign already, so use /campaign use where the new one should be played."
    scene.save(campaign)
    scene.writes.bind(scene.caller.channel, campaign.id)
    return "It is played in this channel. /start opens a fight."


def free_name(scene: Scene, wanted: str) -> str:
    stem, taken = tidy(wanted.replace("▶", "").lstrip("#")) or "Campaign", scene.server.campaigns.values()
    names = (stem[:LONGEST_NAME] if n == 1 else f"{stem[: LONGEST_NAME - 4].strip()} {n}" for n in count(1))
    return next(name for name in names if all(fold(one.name) != fold(name) for one in taken))


async def create(scene: Scene, name: str, system: str) -> Outcome:
    campaign = new(scene, name, system)
    return Outcome(plain(f"{campaign.name} is made, and you are its GM.", establish(scene, campaign)))


async def list_campaigns(scene: Scene) -> Outcome:
    lines = [
        f"**{escape(one.name)}** · {SYSTEMS[one.system].title}{' · here' if one is scene.here else ''}"
        for one in scene.server.campaigns.values()
    ]
    return Outcome(Message("\n".join(lines or ["This server has no campaigns. `/start` makes one."])))


async def show(scene: Scene, name: str | None) -> Outcome:
    return _overview(scene, _named(scene, name))


def _overview(scene: Scene, campaign: Campaign) -> Outcome:
    channels = (channel for channel, held in scene.server.channels.items() if held == campaign.id)
    return Outcome(Message(overview(campaign, channels)))


async def rename(scene: Scene, name: str) -> Outcome:
    campaign = scene.gm_only("rename it")
    name = valid_name(name) if fold(name) == fold(campaign.name) else _unused(scene, name)
    scene.save(replace(campaign, name=name))
    return Outcome(plain(f"{campaign.name} is now called {name}."))


async def use(scene: Scene, name: str) -> Outcome:
    _bring_here(scene, _named(scene, name))
    return Outcome(plain(f"This channel now plays {scene.campaign.name}. /start opens a fight."))


async def free(scene: Scene) -> Outcome:
    if not scene.caller.manages_server:
        scene.gm_only("free this channel, besides those with Manage Server")
    if scene.caller.channel not in scene.server.channels:
        raise Refusal("No campaign is tied to this very channel. A thread follows its parent, so free that.")
    _check_no_fight(scene)
    scene.writes.bind(scene.caller.channel, None)
    return Outcome(plain("This channel is free. Its campaign is kept, and /campaign use brings it to any channel."))


async def set_gm(scene: Scene, member: int | None, role: int | None, name: str | None, runs: bool) -> Outcome:
    campaign = _named(scene, name)
    if not scene.runs(campaign) and not scene.caller.manages_server:
        raise Refusal(f"Only a GM of {campaign.name}, or someone with Manage Server, can change its GMs.")
    if not member and not role:
        raise Refusal("Name a member or a role.")
    gms, roles = _toggled(campaign.gms, member, runs), _toggled(campaign.gm_roles, role, runs)
    if not gms and not roles:
        raise Refusal(f"That would leave {campaign.name} without a GM. Add another first.")
    check_room(len(gms) + len(roles), MOST_GMS, "GMs in a campaign", "Remove one, or give them a role.")
    campaign = replace(campaign, gms=gms, gm_roles=roles)
    scene.writes.save_campaign(campaign)
    return _overview(scene, campaign)


def _toggled(ids: tuple[int, ...], one: int | None, present: bool) -> tuple[int, ...]:
    others = tuple(other for other in ids if other != one)
    return (*others, one) if one and present else others


@pressable("delete")
async def delete(scene: Scene, name: str | None = None, sure: int | None = None) -> Outcome:
    """`sure` is the id of the campaign that was asked about, so a rename in between cannot misdirect it."""
    campaign = scene.gm_only("delete it", _named(scene, name))
    if sure != campaign.id:
        running = len(await scene.store.running_fights(campaign.id))
        held = listed(["party", "bestiary", "logs", *([counted(running, "running fight")] if running else [])])
        text = f"Delete {campaign.name} with its {held}, for good? /campaign export keeps a copy."
        raise Question(text, "sure", {"Delete for good": str(campaign.id)})
    scene.writes.delete_campaign(campaign.id)
    return Outcome(plain(f"{campaign.name} is deleted."))


def _named(scene: Scene, name: str | None) -> Campaign:
    return (
        pick(name, {one.name: one for one in scene.server.campaigns.values()}, "campaign") if name else scene.campaign
    )


def _unused(scene: Scene, name: str) -> str:
    name = valid_name(name)
    if any(fold(one.name) == fold(name) for one in scene.server.campaigns.values()):
        raise Refusal(f"This server has a campaign called {name}. Choose another name.")
    return name


def _check_no_fight(scene: Scene) -> None:
    if scene.has_fight:
        raise Refusal("A fight is running here. A GM must /end it first; Manage Server allows /campaign gm add.")


def _bring_here(scene: Scene, campaign: Campaign) -> None:
    scene.gm_only("bring it to a channel", campaign)
    if campaign is scene.here:
        return
    if scene.here and scene.caller.channel in scene.server.channels and not scene.is_gm:
        raise Refusal(f"This channel belongs to {scene.here.name}. Its GM or Manage Server can /campaign free it.")
    _check_no_fight(scene)
    scene.writes.bind(scene.caller.channel, campaign.id)
    scene.here, scene.campaign_id, scene.before, scene.fight = campaign, campaign.id, None, None
