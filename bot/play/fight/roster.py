"""The GM's hand on the cast: adding, editing, revealing and removing."""

from dataclasses import replace

from bot.play.campaign.saved_foes import read_line
from bot.play.fight import targets
from bot.play.fight.declaring import typed
from bot.play.fight.targets import ids_of
from bot.records import Campaign, PartyChange
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views import reports
from bot.views.controls import LONGEST_ID, ONCE, press
from bot.views.message import Button, Message, escape
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.model.stats import Sheet
from rules.refusal import Refusal
from rules.roster import editing, entering
from rules.roster.wounds import copy_of, wounds
from rules.viewing.lookup import find, handle
from rules.viewing.view import view


@pressable("add")
async def add(context: Context, foes: str) -> Outcome:
    context.gm_only("add foes")
    before = context.encounter
    line = await read_line(context, foes)
    change = entering.add_foes(before, line.foes(context.random), context.random)
    context.record(change)
    arrivals = [one for one in change.encounter.combatants if one not in before.combatants]
    return _shown(context, [*(f"⚠️ {warning}" for warning in line.warnings), "Added:"], arrivals)


async def edit(
    context: Context, who: str, sheet: Sheet, traits: str | None, name: str | None, owner: int | None
) -> Outcome:
    campaign = context.gm_only("edit a combatant")
    ids, orders = ids_of(targets.affected(context, who)), typed(sheet.move, sheet.action)
    sheet = replace(sheet, move=orders.move, action=orders.action)
    if traits is not None:
        sheet = replace(sheet, traits=campaign.vocabulary.read_traits(traits))
    if not (sheet.given() or name or owner):
        raise Refusal("Nothing to change. Add an option, such as hp, attacks, traits or hidden.")
    # A name changes out of sight: after hiding, and before revealing.
    first = replace(sheet, hidden=sheet.hidden or None)
    change = editing.edit(context.encounter, ids, first, context.random) if first.given() else Change(context.encounter)
    for one in ids:
        if owner:
            change = change.then(editing.hand_over(change.encounter, one, owner, None, False))
        if name:
            change = change.then(editing.rename(change.encounter, one, name))
    if sheet.hidden is False:
        change = change.then(editing.edit(change.encounter, ids, Sheet(hidden=False), context.random))
    context.record(change, party=_kept_in_the_party(campaign, change.encounter, ids, bool(name), bool(owner)))
    title = "For this fight, it now has:" if sheet.given() else "It now has:"
    return _shown(context, [*change.told_to(context.viewer), title], ids)


def _kept_in_the_party(
    campaign: Campaign, encounter: Encounter, ids: list[int], name: bool, owner: bool
) -> list[PartyChange]:
    """A character's new name or owner lasts. Its edited figures are for this fight only."""
    changes: list[PartyChange] = []
    for character in campaign.party:
        if (copy := copy_of(encounter, character)) and copy.id in ids:
            if name and campaign.character(copy.name) not in (None, character):
                raise Refusal(f"The party has a {copy.name} already. Choose another name.")
            kept = replace(character, name=copy.name) if name else character
            changes.append((character, replace(kept, owner=copy.owner, borrower=None, away=False) if owner else kept))
    return changes


async def reveal(context: Context, who: str) -> Outcome:
    context.gm_only("reveal a foe")
    hidden = [card for card in context.view.cards if card.hidden]
    if not hidden:
        raise Refusal("Nobody is hidden. /add hides a foe with the word hidden, and so does /edit.")
    ids = ids_of(find(hidden, who))
    context.record(editing.reveal(context.encounter, ids))
    outcome = _shown(context, ["Revealed:"], ids)
    # The GM was told of these turns, and may have played them out while they were hidden.
    due = [card for card, turn in context.public_view.later if card.id in ids and turn.told]
    if not due or not outcome.reply:
        return outcome
    text = f"{outcome.reply.text}\nThe clock will stop for the turn that you were told of, unless it is `/done`."
    acted = Button("It has acted already", press("done", context.stamps.step + ONCE, who=handle(due)))
    return Outcome(Message(text, [[acted]] if len(acted.custom_id) <= LONGEST_ID else []))


async def remove(context: Context, who: str) -> Outcome:
    """A character who leaves early keeps its wounds."""
    campaign = context.gm_only("remove a combatant")
    ids = ids_of(targets.affected(context, who))
    leaving = replace(context.encounter, combatants={one: context.encounter.combatants[one] for one in ids})
    return context.apply(editing.remove(context.encounter, ids), party=wounds(leaving, campaign.party))


def _shown(context: Context, opening: list[str], ids: list[int]) -> Outcome:
    """Some lines of plain text, and then these combatants in full."""
    seen = view(context.encounter, context.viewer)
    cards = [card for card in seen.cards if card.id in ids]
    return Outcome(Message("\n".join([*map(escape, opening), *reports.in_full(seen, cards)])))
