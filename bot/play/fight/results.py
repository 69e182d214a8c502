"""Telling the table what came of attacks and saves, and taking the faces of physical dice."""

from collections.abc import Sequence
from dataclasses import replace

from bot.requests.context import Context
from bot.requests.request import Outcome
from bot.views.message import Message, Row, plain
from rules import dice
from rules.model.change import Change
from rules.model.secrecy import EVERYONE
from rules.model.settings import OWN_DICE
from rules.refusal import Refusal


def entered_face(context: Context, roll: str | None) -> int | None:
    if roll is None:
        return None
    if not context.campaign.house.on(OWN_DICE):
        context.gm_only("enter dice while the setting own_dice is off")
    expression = dice.single(roll)
    if expression.dice:
        raise Refusal("roll is the face that a physical die shows, such as 14. Leave it out, and I roll.")
    return expression.flat


def posted(context: Context, change: Change, rows: Sequence[Row] = (), private: Message | None = None) -> Outcome:
    """Record a change, and post what everyone may know of it. `rows` go under that, and `private` is for the caller.

    Blows that wait are posted as their card instead.
    """
    on_a_card = change.encounter.last_card != context.encounter.last_card
    change = context.record(change)
    if on_a_card:
        context.wait_anew()
    seen = change.told_to(EVERYONE)
    public = [replace(plain(*seen), rows=rows, public=True)] if seen and not on_a_card else []
    caller = context.caller
    on_the_board = caller.pressed and not caller.pressed_in_private
    # Discord shows everyone the options of a command that is answered publicly, and a GM's may hold a secret.
    if public and (on_the_board or not (caller.pressed or context.is_gm)):
        return Outcome(public[0], follow_up=private)
    if on_the_board and on_a_card:
        return Outcome(follow_up=private)
    receipt = plain(*change.told_to(context.viewer)) if context.is_gm or not public else Message("-# Posted below.")
    if private:
        receipt = Message(f"{receipt.text}\n{private.text}", private.rows)
    return Outcome(receipt, notices=public)
