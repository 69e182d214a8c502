"""Saving a character to the party, and entering it in this channel's fight."""

from dataclasses import replace
from random import Random

from bot.play.campaign.party import as_it_stands, check_owns, may_play
from bot.play.sheets import hints_on, typed_sheet
from bot.requests.context import Context
from bot.requests.limits import MOST_CHARACTERS, check_room
from bot.requests.request import Outcome, pressable
from bot.views.campaigns import character_sheet
from bot.views.controls import press
from bot.views.forms import sheet_form
from bot.views.message import Message, fitted, with_what_was_typed
from rules.games.sheets import revised, used_in
from rules.initiative import SYSTEMS
from rules.model.character import Character
from rules.model.pools import POOLS
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.character_sheet import Reading, changes_in_the_form, on_top_of, read_character
from rules.refusal import Question, Refusal
from rules.roster import entering, party, wounds
from rules.words import LONGEST_NAME, listed, tidy, valid_name

_NEW = "#0"  # stands for a character that has yet to be named; none can have this name
_ROOM_FOR_THE_REST = 900  # characters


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
    weapons: str | None = None,
    figures: str | None = None,
    new: bool = False,
    powers: str | None = None,
) -> Outcome:
    """Save a character and enter it. `new` comes from the Join form, whose name must be that of no character yet."""
    campaign = context.campaign
    options = Sheet(
        attacks=attacks, bonus=bonus, hp=hp, sdc=sdc, mdc=mdc, ac=ac, armor=armor, throw=throw, weapons=weapons
    )
    name = name or (_display_name(context) if new else _default_name(context))
    if name == _NEW and not new:
        name, new = _display_name(context), True
        if context.caller.pressed and not (options.given() or traits or figures):
            custom_id = press("join", context.stamps.campaign, new=True)
            return Outcome(form=sheet_form("Join", custom_id, campaign.system, name))
    before = campaign.character(tidy(name))
    if before and new:
        raise Refusal(_name_is_taken(context, before))
    name = before.name if before else valid_name(name)
    if before and before.owner:
        if not may_play(context, before):
            raise Refusal(_name_is_taken(context, before))
        check_owns(context, before, "change it")
    if before is None:
        check_room(len(campaign.party) + 1, MOST_CHARACTERS, "characters in a party", "Retire one first.")
    character = before or Character(name, id=context.caller.interaction)
    reading = read_character(figures or "", powers or "", campaign.vocabulary)
    sheet = on_top_of(character.stats, reading.sheet) if reading.left_out else reading.sheet
    sheet = replace(sheet, **typed_sheet(campaign, options, traits, None).given())
    character = replace(character, owner=character.owner or context.caller.member)
    if not sheet.attacks and not SYSTEMS[campaign.system].can_take(character.stats):
        choices = {str(number): str(number) for number in range(1, 10)}
        raise Question(f"How many attacks per melee has {name}? For more, use /join attacks.", "attacks", choices)
    earlier = (await as_it_stands(context, before)).stats if before else Stats()
    character = await as_it_stands(context, _save(context, before, character, sheet, enter=True))
    news = "In the fight:" if context.has_fight else "In the party, for the next fight:"
    others = "" if before else _other_characters(context, character)
    return Outcome(_receipt(context, news, character, reading, [*_healing(earlier, character.stats, sheet), others]))


def _name_is_taken(context: Context, holder: Character) -> str:
    """Why a new character cannot have this one's name, and what to do."""
    if holder.owner is None:
        return (
            f"The party has a {holder.name} already, whom nobody plays. "
            f"Give your new character another name, or take that one with /join name:{holder.name}."
        )
    if holder.owner == context.caller.member:
        return f"You play {holder.name} already. Give a new character another name, or change that one with /join."
    return f"{holder.name} is another player's character. Give yours another name with /join name."


@pressable("traits")
async def set_traits(context: Context, character: int, traits: str) -> Outcome:
    """Save the traits that were picked in the menu under a character's sheet."""
    before = _own_character(context, character)
    after = _save(context, before, before, Sheet(traits=context.campaign.vocabulary.read_traits(traits)), enter=False)
    return Outcome(character_sheet(context.campaign, context.stamps.campaign, await as_it_stands(context, after)))


@pressable("character-sheet")
async def open_sheet(context: Context, character: int) -> Outcome:
    one = _own_character(context, character)
    custom_id = press("save-character", context.stamps.campaign, character=character)
    return Outcome(form=sheet_form(one.name, custom_id, context.campaign.system, one.name, one.stats))


@pressable("save-character")
async def save_sheet(context: Context, character: int, name: str, figures: str = "", powers: str = "") -> Outcome:
    """Save a character's form, which holds its whole sheet."""
    campaign, before = context.campaign, _own_character(context, character)
    reading = read_character(figures, powers, campaign.vocabulary)
    sheet = changes_in_the_form(used_in(campaign.system, before.stats), reading)
    renamed = before if tidy(name) == before.name else replace(before, name=valid_name(name))
    if campaign.character(renamed.name) not in (None, before):
        raise Refusal(f"The party has a {renamed.name} already. Choose another name.")
    earlier = (await as_it_stands(context, before)).stats
    after = await as_it_stands(context, _save(context, before, renamed, sheet, enter=False))
    return Outcome(_receipt(context, "Saved:", after, reading, _healing(earlier, after.stats, sheet)))


def _own_character(context: Context, character: int) -> Character:
    found = next((one for one in context.campaign.party if one.id == character), None)
    if found is None:
        raise Refusal("That character has left the party. /character list shows who is in it.")
    check_owns(context, found, "change it")
    return found


def _receipt(context: Context, news: str, character: Character, reading: Reading, remarks: list[str]) -> Message:
    """The sheet as it was saved. The lines of powers that were left out are given back whole, ready to copy."""
    campaign = context.campaign
    hint = "\n".join([*_not_understood(reading), *hints_on(campaign.system, character.stats), *remarks])
    receipt = character_sheet(campaign, context.stamps.campaign, character, news, hint)
    return with_what_was_typed(receipt, ["\n".join(reading.unread_powers)]) if reading.unread_powers else receipt


def _healing(before: Stats, after: Stats, sheet: Sheet) -> list[str]:
    """A line for each pool whose wounds a new most has healed, with the way to have them back."""
    lines = []
    for name, pool in after.pools.items():
        old, typed = before.pools.get(name), getattr(sheet, name) or ""
        is_a_new_most = typed and "/" not in typed
        if not (old and is_a_new_most) or pool.missing:
            continue
        unhealed = max(old.now, pool.most - old.missing)
        if unhealed < pool.now:
            way_back = f"To keep the wounds, give {name} {unhealed}/{pool.most}."
            lines.append(f"That also healed {pool.now - unhealed:,} {POOLS[name]}. {way_back}")
    return lines


def _not_understood(reading: Reading) -> list[str]:
    if not reading.left_out:
        return []
    lines = fitted([f"• {text}" for text in reading.left_out], _ROOM_FOR_THE_REST)
    return ["I did not understand these, and left them out. Tap Sheet to put any right.", *lines]


def _save(context: Context, before: Character | None, character: Character, sheet: Sheet, enter: bool) -> Character:
    """Apply a sheet to a character, and to its copy in this channel's fight."""
    # Giving the same full HP again is no reason to heal.
    same = (pool for pool, held in character.stats.pools.items() if getattr(sheet, pool) == str(held.most))
    sheet = replace(sheet, **dict.fromkeys(same))
    seed = context.random.random()  # so that any dice fall alike for the two
    after = replace(character, stats=revised(character.stats, sheet, Random(seed), context.campaign.system))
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
    if unclaimed := {one.name: one.name for one in characters if one.owner is None}:
        raise Question("Which character is yours?", "name", unclaimed | {"A new one": _NEW})
    return _NEW


def _display_name(context: Context) -> str:
    return tidy(context.caller.name)[:LONGEST_NAME]


def _other_characters(context: Context, new: Character) -> str:
    """A reminder of the caller's other characters, if there are any.

    Tapping Join and then typing a name makes two characters, which a newcomer may not mean.
    """
    if others := [one.name for one in context.campaign.party if one.owner == new.owner and one.id != new.id]:
        return f"You also play {listed(others)}. /character retire removes one that you did not mean to keep."
    return ""
