"""Telling the table what came of attacks and saves, and taking the faces of physical dice."""

from collections.abc import Sequence

from bot.play.campaign import between_fights
from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.views.message import Message, Row, joined, plain, sums_unbroken
from rules import dice
from rules.model.change import Change
from rules.model.secrecy import EVERYONE
from rules.model.settings import OWN_DICE
from rules.refusal import Refusal
from rules.viewing.brief_results import told_briefly


def check_may_enter_dice(context: Context) -> None:
    if not context.campaign.house.on(OWN_DICE):
        context.gm_only("enter dice while the setting own_dice is off")


def entered_face(context: Context, roll: str | None) -> int | None:
    if roll is None:
        return None
    check_may_enter_dice(context)
    expression = dice.single(roll)
    if expression.dice:
        raise Refusal("roll is the face that a physical die shows, such as 14. Leave it out, and I roll.")
    return expression.flat


async def applied(context: Context, change: Change) -> Outcome:
    """Keep a change and tell of it, whether it is to a fight or to the party between fights."""
    return context.apply(change) if context.has_fight else await between_fights.result(context, change)


def posted(
    context: Context, change: Change, rows: Sequence[Row] = (), private: Message | None = None, briefly: bool = False
) -> Outcome:
    """Record a change, and post what everyone may know of it. `rows` go under that, and `private` is for the caller.

    Blows that wait are posted as their card instead. `briefly` has targets with the same outcome share a line.
    """
    told = told_briefly if briefly else Change.told_to
    on_a_card = change.encounter.last_card != context.encounter.last_card
    change = context.record(change)
    if on_a_card:
        context.wait_anew()
    public = what_powers_did(change) if on_a_card else _for_everyone(told(change, EVERYONE), rows)
    caller = context.caller
    if caller.pressed_in_private:
        # The panel that was tapped moves on, or goes. It repeats nothing of what is posted below it.
        unseen = change.told_only_to(context.viewer)
        reply = joined(plain(*unseen) if unseen else None, private)
        return Outcome(reply, notices=public, closes_the_panel=reply is None)
    # Discord shows everyone the options of a command that is answered publicly, and a GM's may hold a secret.
    if public and not on_a_card and (caller.pressed or not context.is_gm):
        return Outcome(public[0], follow_ups=[private] if private else [])
    if caller.pressed and on_a_card:
        return Outcome(follow_ups=[private] if private else [], notices=public)
    return Outcome(joined(plain(*told(change, context.viewer)), private), notices=public)


def what_powers_did(change: Change) -> list[Message]:
    """The part of a change that no card or board tells of, such as the save against a bite that has now landed."""
    of_powers = tuple(event for event in change.events if event.of_a_power)
    return _for_everyone(Change(change.encounter, of_powers).told_to(EVERYONE))


def _for_everyone(lines: list[str], rows: Sequence[Row] = ()) -> list[Message]:
    return [Message(sums_unbroken(plain(*lines).text), rows, public=True)] if lines else []
