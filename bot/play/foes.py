"""The GM's hand on the cast: adding, editing, revealing and removing."""

from dataclasses import replace

from bot.play.clock import carried_hp
from bot.play.request import Outcome
from bot.play.scene import Scene, ids_of
from bot.play.turns import typed
from bot.records import Campaign, PartyChange
from bot.views import reports
from bot.views.message import Message
from rules import cast
from rules.change import Change
from rules.encounter import Encounter
from rules.foes import Foe, read_foes, read_traits
from rules.lookup import find
from rules.refusal import Refusal
from rules.stats import Sheet
from rules.views import view
from rules.words import tidy


async def read(scene: Scene, line: str) -> list[Foe]:
    """A line of foes, with the figures of those that are in the bestiary."""
    saved = await scene.store.bestiary(scene.campaign.id, named_in=tidy(line))
    return read_foes(line, scene.campaign.house, {name.casefold(): sheet for name, sheet in saved.items()})


async def add(scene: Scene, foes: str) -> Outcome:
    scene.gm_only("add foes")
    before = scene.encounter
    change = cast.add_foes(before, await read(scene, foes), scene.random)
    scene.record(change)
    return _shown(scene, "Added", [one for one in change.encounter.combatants if one not in before.combatants])


async def edit(
    scene: Scene, who: str, sheet: Sheet, traits: str | None, name: str | None, owner: int | None
) -> Outcome:
    campaign = scene.gm_only("edit a combatant")
    ids, orders = scene.named(who), typed(sheet.move, sheet.action)
    sheet = replace(sheet, move=orders.move, action=orders.action)
    if traits is not None:
        sheet = replace(sheet, traits=read_traits(traits, campaign.house))
    if not (sheet.given() or name or owner):
        raise Refusal("Nothing to change. Add an option, such as hp, attacks, traits or hidden.")
    change = cast.edit(scene.encounter, ids, sheet, scene.random) if sheet.given() else Change(scene.encounter)
    for one in ids:
        if owner:
            change = change.then(cast.hand_over(change.encounter, one, owner, None, False))
        if name:
            change = change.then(cast.rename(change.encounter, one, name))
    scene.record(change, party=_kept_in_the_party(campaign, change.encounter, ids, bool(name), bool(owner)))
    return _shown(scene, "Edited, for this fight" if sheet.given() else "Edited", ids)


def _kept_in_the_party(
    campaign: Campaign, encounter: Encounter, ids: list[int], name: bool, owner: bool
) -> list[PartyChange]:
    """A character's new name or owner lasts. Its edited figures are for this fight only."""
    changes: list[PartyChange] = []
    for character in campaign.party:
        if (copy := cast.copy_of(encounter, character)) and copy.id in ids:
            if name and campaign.character(copy.name) not in (None, character):
                raise Refusal(f"The party has a {copy.name} already. Choose another name.")
            kept = replace(character, name=copy.name) if name else character
            changes.append((character, replace(kept, owner=copy.owner, borrower=None, away=False) if owner else kept))
    return changes


async def reveal(scene: Scene, who: str) -> Outcome:
    scene.gm_only("reveal a foe")
    hidden = [card for card in scene.view.cards if card.hidden]
    if not hidden:
        raise Refusal("Nobody is hidden. /add hides a foe with the word hidden, and so does /edit.")
    ids = ids_of(find(hidden, who))
    scene.record(cast.reveal(scene.encounter, ids))
    return _shown(scene, "Revealed", ids)


async def remove(scene: Scene, who: str) -> Outcome:
    """A character who leaves early keeps its wounds."""
    campaign = scene.gm_only("remove a combatant")
    ids = scene.named(who)
    leaving = replace(scene.encounter, combatants={one: scene.encounter.combatants[one] for one in ids})
    return scene.apply(cast.remove(scene.encounter, ids), party=carried_hp(campaign, leaving))


def _shown(scene: Scene, title: str, ids: list[int]) -> Outcome:
    seen = view(scene.encounter, scene.viewer)
    return Outcome(
        Message("\n".join([f"{title}:", *reports.in_full(seen, [one for one in seen.cards if one.id in ids])]))
    )
