"""Buttons that work once: what one would do is stored, and its tap spends that in the same transaction."""

from typing import NoReturn, TypeVar

from bot.records import Receipt
from bot.requests.context import Context
from bot.store.writes import SaveReceipt, SpendReceipt
from rules.refusal import Refusal

R = TypeVar("R", bound=Receipt)


def issue(context: Context, receipt: Receipt) -> int:
    """Store a receipt, and return the id for its button."""
    caller = context.caller
    context.write(SaveReceipt(caller.interaction, context.campaign.id, caller.channel, receipt))
    return caller.interaction


async def look_up(context: Context, receipt: int, kind: type[R]) -> R:
    """The receipt, which stays unspent. Refuses if it is gone."""
    found = await context.store.receipt(context.campaign.id, receipt, kind)
    if found is None:
        refuse()
    return found


def refuse() -> NoReturn:
    raise Refusal("That button has been used, or has lapsed, so nothing changed. /status shows how things stand.")


async def spend(context: Context, receipt: int, kind: type[R]) -> R:
    found = await look_up(context, receipt, kind)
    context.write(SpendReceipt(receipt))
    return found
