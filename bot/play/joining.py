"""Saving a character to the party, and entering it in this channel's fight."""

from dataclasses import replace
from random import Random

from bot.play.limits import MOST_CHARACTERS, check_room
from bot.play.party import check_owns, may_play
from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.views.campaigns import character_sheet
from rules.initiative import SYSTEMS
from rules.model.character import Character
from rules.model.stats import Sheet
from rules.reading.keywords import read_traits
from rules.refusal import Question, Refusal
from rules.roster import editing, entering, party
from rules.words import LONGEST_NAME, listed, tidy, valid_name


@pressable("join")
async def join(
    scene: Scene,
    name: str | None = None,
    attacks: str | None = None,
    bonus: str | None = None,
    traits: str | None = None,
    hp: str | None = None,
    sdc: str | None = None,
    mdc: str | None = None,
    ac: str | None = None,
    armor: str | None = None,
    throw: str | None = None,
) -> Outcome:
    campaign = scene.campaign
    name = valid_name(name) if name else _default_name(scene)
    before = campaign.character(name)
    if before and before.owner:
        if not may_play(scene, before):
            raise Refusal(f"{before.name} is another player's character. Give yours another name with /join name.")
        check_owns(scene, before, "change it")
    check_room(len(campaign.party) + (before is None), MOST_CHARACTERS, "characters in a party", "Retire one first.")
    sheet = Sheet(
        attacks, bonus, hp, sdc, mdc, ac, armor, throw, None if traits is None else read_traits(traits, campaign.house)
    )
    character = before or Character(name, id=scene.caller.interaction)
    character = replace(character, owner=character.owner or scene.caller.member)
    if not attacks and not SYSTEMS[campaign.system].can_take(character.stats):
        choices = {str(number): str(number) for number in range(1, 10)}
        raise Question(f"How many attacks per melee has {name}? For more, use /join attacks.", "attacks", choices)
    character = _save(scene, before, character, sheet, enter=True)
    news = "In the fight:" if scene.has_fight else "In the party, for the next fight:"
    hint = "" if before else _hint(scene, character)
    return Outcome(character_sheet(campaign, scene.stamps.campaign, character, news, hint))


@pressable("traits")
async def set_traits(scene: Scene, character: int, traits: str) -> Outcome:
    """The menu under a character's sheet."""
    before = next((one for one in scene.campaign.party if one.id == character), None)
    if before is None:
        raise Refusal("That character has left the party. /character list shows who is in it.")
    check_owns(scene, before, "change it")
    after = _save(scene, before, before, Sheet(traits=read_traits(traits, scene.campaign.house)), enter=False)
    return Outcome(character_sheet(scene.campaign, scene.stamps.campaign, after))


def _save(scene: Scene, before: Character | None, character: Character, sheet: Sheet, enter: bool) -> Character:
    """Apply a sheet to a character, and to its copy in this channel's fight."""
    # Giving the same full HP again is no reason to heal.
    same = (pool for pool, held in character.stats.pools.items() if getattr(sheet, pool) == str(held.most))
    sheet = replace(sheet, **dict.fromkeys(same))
    seed = scene.random.random()  # so that any dice fall alike for the two
    after = replace(character, stats=character.stats.revised(sheet, Random(seed)))
    copy = party.copy_of(scene.encounter, after) if scene.has_fight else None
    if copy and (sheet.given() or after != before):
        change = editing.edit(scene.encounter, [copy.id], sheet, Random(seed))
        scene.record(change.then(party.follow(change.encounter, [after])), party=[(before, after)])
    elif scene.has_fight and enter and not copy:
        after = replace(after, away=after.away and after.owner != scene.caller.member)
        scene.record(entering.enter(scene.encounter, after), party=[(before, after)])
    else:
        scene.save_party([(before, after)])
    return after


def _default_name(scene: Scene) -> str:
    own = [one.name for one in scene.campaign.party if one.owner == scene.caller.member]
    if len(own) > 1:
        raise Question("Which character?", "name", {name: name for name in own})
    return own[0] if own else valid_name(tidy(scene.caller.name)[:LONGEST_NAME])


def _hint(scene: Scene, new: Character) -> str:
    """Tapping Join and then typing a name makes two characters, which a newcomer may not mean."""
    if others := [one.name for one in scene.campaign.party if one.owner == new.owner and one.id != new.id]:
        return f"You also play {listed(others)}. /character retire removes one that you did not mean to keep."
    return "/character rename gives it another name, and /join adds HP and more." if scene.caller.pressed else ""
