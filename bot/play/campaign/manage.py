"""Campaigns: making them, bringing them to a channel, and who runs them."""

from dataclasses import replace
from itertools import count

from bot.records import Campaign
from bot.requests.context import Context
from bot.requests.limits import MOST_CAMPAIGNS, MOST_GMS, check_room
from bot.requests.request import Outcome, pressable
from bot.store.writes import BindChannel, DeleteCampaign, DropRunner
from bot.views.campaigns import overview
from bot.views.message import Message, escape, plain
from rules.initiative import SYSTEMS
from rules.refusal import Question, Refusal
from rules.words import LONGEST_NAME, counted, fold, listed, pick, tidy, valid_name


async def for_new_fight(context: Context, name: str | None, system: str | None) -> Campaign:
    """The campaign that /start means: the one named, or this channel's, or a new one."""
    is_known = name and any(fold(one.name).startswith(fold(name)) for one in context.server.campaigns.values())
    if name and (is_known or context.here):
        _bring_here(context, _named(context, name))
    elif not context.here:
        if system is None:
            choices = {one.title: one.key for one in SYSTEMS.values()}
            raise Question("Which turn order does this campaign use?", "system", choices)
        establish(context, new(context, name or free_name(context, context.caller.channel_name), system))
    campaign = context.gm_only("start a fight")
    context.bind(campaign)  # a thread that has been played in is the campaign's own
    if system and system != campaign.system:
        if await context.store.running_fights(campaign.id):
            raise Refusal(
                f"{campaign.name} has a fight running in another channel. /end it before changing the system."
            )
        context.save(replace(campaign, system=system))
    return context.campaign


def new(context: Context, name: str, system: str) -> Campaign:
    held = len(context.server.campaigns)
    check_room(held + 1, MOST_CAMPAIGNS, "campaigns on a server", "Its GM can /campaign delete an old one.")
    return Campaign(context.caller.interaction, _unused(context, name), system, gms=(context.caller.member,))


def establish(context: Context, campaign: Campaign) -> str:
    """Save a new campaign, in this channel if that is free. Returns what to do next."""
    context.save(campaign)
    if context.here:
        return "This channel has a campaign already, so use /campaign use where the new one should be played."
    context.bind(campaign)
    return "It is played in this channel. /start opens a fight."


def free_name(context: Context, wanted: str) -> str:
    """A name like the wanted one that no campaign here has: `Keep`, or else `Keep 2`."""
    stem = tidy(wanted.replace("▶", "").lstrip("#")) or "Campaign"
    names = (stem[:LONGEST_NAME] if n == 1 else f"{stem[: LONGEST_NAME - 4].strip()} {n}" for n in count(1))
    return next(name for name in names if not _is_taken(context, name))


def _is_taken(context: Context, name: str) -> bool:
    return any(fold(one.name) == fold(name) for one in context.server.campaigns.values())


async def create(context: Context, name: str, system: str) -> Outcome:
    campaign = new(context, name, system)
    return Outcome(plain(f"{campaign.name} is made, and you are its GM.", establish(context, campaign)))


async def list_campaigns(context: Context) -> Outcome:
    lines = [
        f"**{escape(one.name)}** · {SYSTEMS[one.system].title}{' · here' if one is context.here else ''}"
        for one in context.server.campaigns.values()
    ]
    return Outcome(Message("\n".join(lines or ["This server has no campaigns. `/start` makes one."])))


async def show(context: Context, name: str | None) -> Outcome:
    return _overview(context, _named(context, name))


def _overview(context: Context, campaign: Campaign) -> Outcome:
    channels = (channel for channel, held in context.server.channels.items() if held == campaign.id)
    return Outcome(Message(overview(campaign, channels)))


async def rename(context: Context, name: str) -> Outcome:
    campaign = context.gm_only("rename it")
    name = valid_name(name) if fold(name) == fold(campaign.name) else _unused(context, name)
    context.save(replace(campaign, name=name))
    return Outcome(plain(f"{campaign.name} is now called {name}."))


async def use(context: Context, name: str) -> Outcome:
    _bring_here(context, _named(context, name))
    return Outcome(plain(f"This channel now plays {context.campaign.name}. /start opens a fight."))


async def free(context: Context) -> Outcome:
    if not context.caller.manages_server:
        context.gm_only("free this channel, besides those with Manage Server")
    if context.caller.channel not in context.server.channels:
        raise Refusal("No campaign is tied to this very channel. A thread follows its parent, so free that.")
    _check_no_fight(context)
    context.write(BindChannel(context.caller.channel, None))
    return Outcome(plain("This channel is free. Its campaign is kept, and /campaign use brings it to any channel."))


async def set_gm(context: Context, member: int | None, role: int | None, name: str | None, runs: bool) -> Outcome:
    """Make a member or a role a GM of the campaign, or with `runs` false take that away."""
    campaign = _named(context, name)
    if campaign.has_gm and not context.runs(campaign) and not context.caller.manages_server:
        raise Refusal(f"Only a GM of {campaign.name}, or someone with Manage Server, can change its GMs.")
    if not member and not role:
        raise Refusal("Name a member or a role.")
    gms = _with_or_without(campaign.gms, member, present=runs)
    roles = _with_or_without(campaign.gm_roles, role, present=runs)
    if not gms and not roles:
        raise Refusal(f"That would leave {campaign.name} without a GM. Add another first.")
    check_room(len(gms) + len(roles), MOST_GMS, "GMs in a campaign", "Remove one, or give them a role.")
    campaign = replace(campaign, gms=gms, gm_roles=roles)
    context.save(campaign)
    if not runs:
        await _drop_former_runners(context, campaign, member, role)
    return _overview(context, campaign)


async def _drop_former_runners(context: Context, campaign: Campaign, member: int | None, role: int | None) -> None:
    """Keep fights' secrets from a GM who was removed. Who has a role is not known, so its removal may mean anyone."""
    for fight in await context.store.running(campaign.id):
        may_be_removed = bool(role) or fight.runner == member
        if fight.runner and fight.runner not in campaign.gms and may_be_removed:
            context.write(DropRunner(fight))


def _with_or_without(ids: tuple[int, ...], one: int | None, present: bool) -> tuple[int, ...]:
    others = tuple(other for other in ids if other != one)
    return (*others, one) if one and present else others


@pressable("delete")
async def delete(context: Context, name: str | None = None, sure: int | None = None) -> Outcome:
    """Delete a campaign, after asking.

    `sure` is the id of the campaign that was asked about, so a rename in between cannot misdirect it.
    """
    campaign = context.gm_only("delete it", _named(context, name))
    if sure != campaign.id:
        running = len(await context.store.running_fights(campaign.id))
        held = ["party", "bestiary", "tables", "logs"]
        if running:
            held.append(counted(running, "running fight"))
        text = f"Delete {campaign.name} with its {listed(held)}, for good? /campaign export keeps a copy."
        raise Question(text, "sure", {"Delete for good": str(campaign.id)})
    context.write(DeleteCampaign(campaign.id))
    return Outcome(plain(f"{campaign.name} is deleted."))


def _named(context: Context, name: str | None) -> Campaign:
    if not name:
        return context.campaign
    return pick(name, {one.name: one for one in context.server.campaigns.values()}, "campaign")


def _unused(context: Context, name: str) -> str:
    name = valid_name(name)
    if _is_taken(context, name):
        raise Refusal(f"This server has a campaign called {name}. Choose another name.")
    return name


def _check_no_fight(context: Context) -> None:
    if context.has_fight:
        raise Refusal("A fight is running here. A GM must /end it first; Manage Server allows /campaign gm add.")


def _bring_here(context: Context, campaign: Campaign) -> None:
    context.gm_only("bring it to a channel", campaign)
    if campaign is context.here:
        return
    if context.here and context.caller.channel in context.server.channels and not context.is_gm:
        raise Refusal(f"This channel belongs to {context.here.name}. Its GM or Manage Server can /campaign free it.")
    _check_no_fight(context)
    context.bind(campaign)
