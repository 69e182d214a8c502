"""Who is in the fight: editing, revealing and removing."""

from dataclasses import replace

from bot.play.fight import targets
from bot.play.fight.declaring import typed
from bot.play.fight.reports import with_the_screen_back
from bot.play.fight.targets import ids_of
from bot.play.sheets import typed_sheet, with_powers
from bot.records import Campaign, PartyChange
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.views import reports
from bot.views.controls import LONGEST_ID, ONCE, press, usable
from bot.views.forms import sheet_form
from bot.views.lines import grouped
from bot.views.message import Button, Message, escape, plain
from rules.fight.hidden_turns import tick_off_told
from rules.games.power_hints import power_hints
from rules.games.sheets import changes_from
from rules.model.change import Change
from rules.model.encounter import Encounter
from rules.model.sheet import Sheet
from rules.reading.sheet_words import read_sheet
from rules.refusal import Refusal
from rules.roster import editing
from rules.roster.wounds import copy_of, wounds
from rules.viewing.name_lookup import find, handle
from rules.viewing.view import view
from rules.words import tidy


async def edit(
    context: Context,
    who: str,
    sheet: Sheet,
    traits: str | None,
    figures: str | None,
    name: str | None,
    owner: int | None,
) -> Outcome:
    campaign = context.gm_only("edit a combatant")
    ids, orders = ids_of(targets.affected(context, who)), typed(sheet.move, sheet.action)
    sheet = typed_sheet(campaign, replace(sheet, move=orders.move, action=orders.action), traits, figures)
    if not (sheet.given() or name or owner):
        raise Refusal("Nothing to change. Add an option, such as hp, weapons, figures or hidden.")
    return _edited(context, ids, sheet, name, owner)


@pressable("sheet")
async def open_sheet(context: Context, who: str | None = None) -> Outcome:
    """Open the form for a combatant or a group, filled in."""
    campaign = context.gm_only("edit a combatant")
    cards = targets.own(context, who, "Whose sheet?", lambda card: True, groups=True)
    custom_id = press("save-sheet", context.stamps.fight, who=handle(cards))
    if len(custom_id) > LONGEST_ID:
        raise Refusal("That group is too scattered for a form. Change it with /edit figures.")
    return Outcome(
        form=sheet_form(f"{cards[0].name}, in this fight", custom_id, campaign.system, cards[0].name, cards[0].stats)
    )


@pressable("save-sheet")
async def save_sheet(context: Context, who: str, name: str, figures: str = "", powers: str = "") -> Outcome:
    """Save a group's form.

    The form showed the first member's sheet. What was changed in it is changed for all of them.
    """
    campaign, cards = context.gm_only("edit a combatant"), targets.named(context, who)
    whole = with_powers(read_sheet(figures, campaign.vocabulary), powers)
    sheet = changes_from(context.encounter.combatants[cards[0].id].stats, whole)
    new_name = None if tidy(name) == cards[0].name else name
    if not (sheet.given() or new_name):
        return await with_the_screen_back(context, Outcome(plain("Nothing in the sheet was changed.")))
    return await with_the_screen_back(context, _edited(context, ids_of(cards), sheet, new_name, owner=None))


def _edited(context: Context, ids: list[int], sheet: Sheet, name: str | None, owner: int | None) -> Outcome:
    campaign = context.campaign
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
    return shown_in_full(context, [*change.told_to(context.viewer), title], ids)


def _kept_in_the_party(
    campaign: Campaign, encounter: Encounter, ids: list[int], name: bool, owner: bool
) -> list[PartyChange]:
    """What an edit changes in the party.

    A character's new name or owner lasts. Its edited figures are for this fight only.
    """
    changes: list[PartyChange] = []
    for character in campaign.party:
        if (copy := copy_of(encounter, character)) and copy.id in ids:
            if name and campaign.character(copy.name) not in (None, character):
                raise Refusal(f"The party has a {copy.name} already. Choose another name.")
            kept = replace(character, name=copy.name) if name else character
            changes.append((character, replace(kept, owner=copy.owner, borrower=None, away=False) if owner else kept))
    return changes


@pressable("reveal")
async def reveal(context: Context, who: str | None = None) -> Outcome:
    context.gm_only("reveal a foe")
    hidden = [card for card in context.view.cards if card.hidden]
    if not hidden:
        raise Refusal("Nobody is hidden. /add hides a foe with the word hidden, and so does /edit.")
    if who is None:
        groups = grouped(hidden, lambda card: "")
        buttons = (Button(some[0].name, press("reveal", context.stamps.fight, who=handle(some))) for some, _ in groups)
        return Outcome(Message("Who comes into view?", usable(buttons)))
    ids = ids_of(find(hidden, who, handles=bool(context.caller.pressed)))
    context.record(editing.reveal(context.encounter, ids))
    outcome = shown_in_full(context, ["Revealed:"], ids)
    # The GM was told of these turns, and may have played them out while they were hidden.
    due = [card for card, turn in context.public_view.later if card.id in ids and turn.told]
    if not due or not outcome.reply:
        return await with_the_screen_back(context, outcome)
    text = f"{outcome.reply.text}\nThe clock will stop for the turn that you were told of, unless it is `/done`."
    acted = Button("It has acted already", press("acted", context.stamps.step + ONCE, who=handle(due)))
    return await with_the_screen_back(context, Outcome(Message(text, usable([acted]))))


@pressable("acted")
async def acted(context: Context, who: str) -> Outcome:
    context.gm_only("reveal a foe")
    return context.apply(tick_off_told(context.encounter, ids_of(targets.named(context, who))))


async def remove(context: Context, who: str) -> Outcome:
    """Take combatants out of the fight. A character who leaves early keeps its wounds."""
    campaign = context.gm_only("remove a combatant")
    ids = ids_of(targets.affected(context, who))
    leaving = replace(context.encounter, combatants={one: context.encounter.combatants[one] for one in ids})
    return context.apply(editing.remove(context.encounter, ids), party=wounds(leaving, campaign.party))


def shown_in_full(context: Context, opening: list[str], ids: list[int]) -> Outcome:
    """Some lines of plain text, and then these combatants in full."""
    seen = view(context.encounter, context.viewer)
    cards = [card for card in seen.cards if card.id in ids]
    hints = dict.fromkeys(hint for card in cards if card.stats for hint in power_hints(seen.system.key, card.stats))
    return Outcome(Message("\n".join([*map(escape, opening), *reports.in_full(seen, cards), *map(escape, hints)])))
