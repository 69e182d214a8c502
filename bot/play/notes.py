"""Add as foes: a message in any channel, such as a GM's notes, goes into their fight, or else into their bestiary."""

from dataclasses import dataclass, replace

from bot.files.bestiary import Reading, without_fences
from bot.play.campaign import attached_files, bestiary
from bot.play.fight import adding
from bot.records import Campaign, Fight
from bot.requests.context import Context
from bot.requests.request import Outcome, Request, Upload, pressable
from bot.views.message import dotted, escape
from rules.reading.stat_blocks.fields.scales import Scale
from rules.refusal import Question, Refusal
from rules.viewing.view import view
from rules.words import listed


@dataclass(frozen=True, slots=True)
class _Destination:
    """A running fight, or with none the campaign's bestiary."""

    campaign: Campaign
    fight: Fight | None = None

    @property
    def id(self) -> int:
        """The fight's channel, or the campaign's id. A campaign's first fight may have the same id as it has."""
        return self.fight.channel if self.fight else self.campaign.id

    @property
    def label(self) -> str:
        if self.fight is None:
            return self.campaign.name
        seen = view(self.fight.encounter)
        cast = dict.fromkeys(card.name for card in sorted(seen.cards, key=lambda card: not card.foe))
        return dotted(self.campaign.name, seen.heading, listed(cast, most=2))


@pressable("add-message")
async def add_as_foes(
    context: Context,
    foes: str = "",
    upload: Upload | None = None,
    to: int | None = None,
    scale: Scale | None = None,
) -> Outcome:
    """Add a message's file, or else its text. `to` is the destination that the GM has chosen."""
    destination = await _go_to(context, to)

    def with_the_file(read: str | Reading) -> Request:
        if isinstance(read, str):
            return Request(add_as_foes, {"foes": read, "to": destination.id, "scale": scale})
        return Request(_add_reading, {"reading": read, "to": destination.id})

    if upload:
        return attached_files.read_then(context, upload, scale, with_the_file)
    if not (text := without_fences(foes).strip()):
        raise Refusal("That message has no text, and no file that I can read. Pick one with foes or a stat block.")
    deed = adding.add if destination.fight else bestiary.save
    return _saying_where(destination, await deed(context, text, scale))


async def _add_reading(context: Context, reading: Reading, to: int) -> Outcome:
    destination = await _go_to(context, to)
    deed = adding.add_reading if destination.fight else bestiary.save_reading
    return _saying_where(destination, await deed(context, reading))


async def _go_to(context: Context, chosen: int | None) -> _Destination:
    """Turn the context to the GM's only fight, or only campaign if no fight is running. With several, ask which."""
    campaigns = [campaign for campaign in context.server.campaigns.values() if context.runs(campaign)]
    if not campaigns:
        raise Refusal("You are not a GM of any campaign on this server. /start makes one.")
    fights = [
        _Destination(campaign, fight) for campaign in campaigns for fight in await context.store.running(campaign.id)
    ]
    offered = [one for one in fights or map(_Destination, campaigns) if chosen in (None, one.id)]
    if not offered:
        raise Refusal("A fight has ended or begun since I asked, so nothing changed. Use Add as foes again.")
    if len(offered) > 1:
        choices = {f"{number}. {one.label}": str(one.id) for number, one in enumerate(offered, 1)}
        raise Question("Into which fight?" if fights else "Into which campaign's bestiary?", "to", choices)
    [destination] = offered
    context.work_on(destination.campaign, destination.fight)
    return destination


def _saying_where(destination: _Destination, outcome: Outcome) -> Outcome:
    assert outcome.reply
    if destination.fight:
        where = f"In <#{destination.fight.channel}>:"
    else:
        where = f"No fight is running, so this went to the bestiary of {escape(destination.campaign.name)}."
    return replace(outcome, reply=replace(outcome.reply, text=f"{where}\n{outcome.reply.text}"))
