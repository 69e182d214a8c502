"""Saving a character to the party, and entering it in this channel's fight."""

from dataclasses import replace
from random import Random

from bot.play.campaign.party import as_it_stands, check_owns, may_play
from bot.requests.context import Context
from bot.requests.limits import MOST_CHARACTERS, check_room
from bot.requests.request import Outcome, pressable
from bot.views.campaigns import character_sheet
from rules.games.sheets import revised
from rules.initiative import SYSTEMS
from rules.model.character import Character
from rules.model.stats import Sheet
from rules.refusal import Question, Refusal
from rules.roster import entering, party, wounds
from rules.words import LONGEST_NAME, listed, tidy, valid_name


@pressable("join")
async def join(
    context: Context,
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
    campaign = context.campaign
    name = name or _default_name(context)
    before = campaign.character(tidy(name))
    name = before.name if before else valid_name(name)
    if before and before.owner:
        if not may_play(context, before):
            raise Refusal(f"{before.name} is another player's character. Give yours another name with /join name.")
        check_owns(context, before, "change it")
    if before is None:
        check_room(len(campaign.party) + 1, MOST_CHARACTERS, "characters in a party", "Retire one first.")
    sheet = Sheet(attacks=attacks, bonus=bonus, hp=hp, sdc=sdc, mdc=mdc, ac=ac, armor=armor, throw=throw)
    if traits is not None:
        sheet = replace(sheet, traits=campaign.vocabulary.read_traits(traits))
    character = before or Character(name, id=context.caller.interaction)
    character = replace(character, owner=character.owner or context.caller.member)
    if not attacks and not SYSTEMS[campaign.system].can_take(character.stats):
        choices = {str(number): str(number) for number in range(1, 10)}
        raise Question(f"How many attacks per melee has {name}? For more, use /join attacks.", "attacks", choices)
    character = _save(context, before, character, sheet, enter=True)
    news = "In the fight:" if context.has_fight else "In the party, for the next fight:"
    hint = "" if before else _hint(context, character)
    character = await as_it_stands(context, character)
    return Outcome(character_sheet(campaign, context.stamps.campaign, character, news, hint))


@pressable("traits")
async def set_traits(context: Context, character: int, traits: str) -> Outcome:
    """The menu under a character's sheet."""
    before = next((one for one in context.campaign.party if one.id == character), None)
    if before is None:
        raise Refusal("That character has left the party. /character list shows who is in it.")
    check_owns(context, before, "change it")
    after = _save(context, before, before, Sheet(traits=context.campaign.vocabulary.read_traits(traits)), enter=False)
    return Outcome(character_sheet(context.campaign, context.stamps.campaign, await as_it_stands(context, after)))


def _save(context: Context, before: Character | None, character: Character, sheet: Sheet, enter: bool) -> Character:
    """Apply a sheet to a character, and to its copy in this channel's fight."""
    # Giving the same full HP again is no reason to heal.
    same = (pool for pool, held in character.stats.pools.items() if getattr(sheet, pool) == str(held.most))
    sheet = replace(sheet, **dict.fromkeys(same))
    seed = context.random.random()  # so that any dice fall alike for the two
    after = replace(character, stats=revised(character.stats, sheet, Random(seed)))
    copy = wounds.copy_of(context.encounter, after) if context.has_fight else None
    if copy and (sheet.given() or after != before):
        change = party.revise_copy(context.encounter, copy.id, sheet, Random(seed))
        context.record(change.then(party.follow(change.encounter, [after])), party=[(before, after)])
    elif context.has_fight and enter and not copy:
        after = replace(after, away=after.away and after.owner != context.caller.member)
        context.record(entering.enter(context.encounter, after), party=[(before, after)])
    else:
        context.save_party([(before, after)])
    return after


def _default_name(context: Context) -> str:
    """The caller's only character. Someone with none is first offered those that nobody plays."""
    characters = context.campaign.party
    own = [one.name for one in characters if one.owner == context.caller.member]
    if len(own) == 1:
        return own[0]
    if own:
        raise Question("Which character?", "name", {name: name for name in own})
    display_name = tidy(context.caller.name)[:LONGEST_NAME]
    if unclaimed := {one.name: one.name for one in characters if one.owner is None}:
        raise Question("Which character is yours?", "name", unclaimed | {"A new one": display_name})
    return display_name


def _hint(context: Context, new: Character) -> str:
    """Tapping Join and then typing a name makes two characters, which a newcomer may not mean."""
    if others := [one.name for one in context.campaign.party if one.owner == new.owner and one.id != new.id]:
        return f"You also play {listed(others)}. /character retire removes one that you did not mean to keep."
    return "/character rename gives it another name, and /join adds HP and more." if context.caller.pressed else ""
