"""A campaign's characters. A change to one also reaches its copy in this channel's fight."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from bot.play.limits import MOST_CHARACTERS, check_room
from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.records import PartyChange
from bot.views import campaigns as shown
from bot.views.message import Message, plain
from rules import cast
from rules.cast import Character
from rules.change import Change
from rules.encounter import Combatant
from rules.foes import read_traits
from rules.refusal import Question, Refusal
from rules.stats import Sheet
from rules.systems import SYSTEMS
from rules.words import LONGEST_NAME, fold, pick, tidy, valid_name

_ALL = "#0"  # no character can have this name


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
    campaign, member = scene.campaign, scene.caller.member
    name = valid_name(name) if name else _default_name(scene)
    before = campaign.character(name)
    if before and before.owner and not _may_play(scene, before):
        raise Refusal(f"{before.name} is another player's character. Give yours another name with /join name.")
    check_room(len(campaign.party) + (before is None), MOST_CHARACTERS, "characters in a party", "Retire one first.")
    known = None if traits is None else read_traits(traits, campaign.house)
    sheet = Sheet(attacks, bonus, hp, sdc, mdc, ac, armor, throw, known)
    seed = scene.random.random()  # so that any dice fall alike for the character and for its copy in the fight
    after = before or Character(name, id=scene.caller.interaction)
    after = replace(after, stats=after.stats.revised(sheet, Random(seed)), owner=after.owner or member)
    if after.owner == member and not after.borrower:
        after = replace(after, away=False)
    if after.stats.attacks is None and SYSTEMS[campaign.system].needs_attacks:
        choices = {str(number): str(number) for number in range(1, 9)}
        raise Question(f"How many attacks per melee has {name}? For more, use /join attacks.", "attacks", choices)
    if not scene.has_fight:
        scene.save_party([(before, after)])
    elif (copy := cast.copy_of(scene.encounter, after)) is None:
        scene.record(cast.enter(scene.encounter, after), party=[(before, after)])
    elif sheet.given() or after != before:
        change = cast.edit(scene.encounter, [copy.id], sheet, Random(seed))
        scene.record(change.then(_hand_over(change, copy, after)), party=[(before, after)])
    news = "In the fight:" if scene.has_fight else "In the party, for the next fight:"
    return Outcome(shown.character_sheet(campaign, scene.stamps.campaign, after, news))


def _default_name(scene: Scene) -> str:
    own = [one.name for one in scene.campaign.party if one.owner == scene.caller.member]
    if len(own) > 1:
        raise Question("Which character?", "name", {name: name for name in own})
    return own[0] if own else valid_name(tidy(scene.caller.name)[:LONGEST_NAME])


@pressable("away")
async def away(scene: Scene, who: str | None = None, to: int | None = None) -> Outcome:
    """Toggle away, or lend. Someone who comes back in the middle of a fight enters it."""
    characters = _own(scene, who)
    leaving = not any(one.away or one.borrower for one in characters)
    changes, lines = [], []
    for one in characters:
        if to:
            _check_owns(scene, one, "lend it on")
        borrower = None if to == one.owner else to
        changes.append((one, replace(one, borrower=borrower, away=leaving and not to)))
        lines.append(f"{one.name} is {'lent out' if borrower else 'away' if leaving and not to else 'back'}.")

    def in_fight(change: Change, copy: Combatant | None, after: Character) -> Change:
        if copy:
            return _hand_over(change, copy, after)
        return Change(change.encounter) if after.away else cast.enter(change.encounter, after)

    _save(scene, changes, in_fight)
    return Outcome(plain(*lines, "Use /away again to come back." if leaving or to else ""))


async def rename(scene: Scene, who: str, name: str) -> Outcome:
    character, name = _own(scene, who)[0], valid_name(name)
    _check_owns(scene, character, "rename it")
    if scene.campaign.character(name) not in (None, character):
        raise Refusal(f"The party has a {name} already. Choose another name.")

    def in_fight(change: Change, copy: Combatant | None, after: Character) -> Change:
        return cast.rename(change.encounter, copy.id, name) if copy else Change(change.encounter)

    _save(scene, [(character, replace(character, name=name))], in_fight)
    return Outcome(plain(f"{character.name} is now called {name}."))


@pressable("retire")
async def retire(scene: Scene, who: str, sure: bool = False) -> Outcome:
    character = _own(scene, who)[0]
    _check_owns(scene, character, "retire it")
    if not sure:
        raise Question(f"Retire {character.name}, and delete its figures?", "sure", {"Retire": True})
    if scene.has_fight and (copy := cast.copy_of(scene.encounter, character)):
        scene.record(cast.remove(scene.encounter, [copy.id]), party=[(character, None)])
    else:
        scene.save_party([(character, None)])
    return Outcome(plain(f"{character.name} has retired."))


async def list_characters(scene: Scene) -> Outcome:
    lines = [shown.character_line(one) for one in scene.campaign.party]
    return Outcome(Message("\n".join(lines or ["The party is empty. `/join` saves a character to it."])))


@pressable("character")
async def show(scene: Scene, who: str | None = None) -> Outcome:
    character = _named(scene, who) if who else _own(scene, None, several=False)[0]
    if _may_play(scene, character) and character.owner:
        return Outcome(shown.character_sheet(scene.campaign, scene.stamps.campaign, character, ""))
    return Outcome(Message(shown.character_line(character)))


def _named(scene: Scene, who: str) -> Character:
    return pick(who, {one.name: one for one in scene.campaign.party}, "character")


def _may_play(scene: Scene, character: Character) -> bool:
    return scene.is_gm or scene.caller.member in (character.owner, character.borrower)


def _check_owns(scene: Scene, character: Character, deed: str) -> None:
    if not scene.is_gm and character.owner != scene.caller.member:
        raise Refusal(f"{character.name} is only lent to you. Its player or a GM can {deed}.")


def _own(scene: Scene, who: str | None, several: bool = True) -> list[Character]:
    mine = [one for one in scene.campaign.party if scene.caller.member in (one.owner, one.borrower)]
    if who and fold(who) != _ALL:
        whole = scene.campaign.character(tidy(who))
        named = [whole] if whole else [_named(scene, part) for part in who.split(",") if part.strip()]
        for character in named or [_named(scene, who)]:
            if not _may_play(scene, character):
                raise Refusal(f"{character.name} is not yours. Ask its player or a GM.")
        return list(dict.fromkeys(named))
    if not mine:
        raise Refusal("You have no character in this campaign. Name one, or make one with /join.")
    if len(mine) > 1 and not who:
        raise Question(
            "Which character?", "who", ({"All of mine": _ALL} if several else {}) | {one.name: one.name for one in mine}
        )
    return mine


def _hand_over(change: Change, copy: Combatant, after: Character) -> Change:
    if (copy.owner, copy.borrower, copy.away) == (after.owner, after.borrower, after.away):
        return Change(change.encounter)
    return cast.hand_over(change.encounter, copy.id, after.owner, after.borrower, after.away)


def _save(
    scene: Scene,
    changes: list[tuple[Character, Character]],
    in_fight: Callable[[Change, Combatant | None, Character], Change],
) -> None:
    party: list[PartyChange] = list(changes)
    change = Change(scene.encounter) if scene.has_fight else None
    for before, after in changes:
        change = change and change.then(in_fight(change, cast.copy_of(scene.encounter, before), after))
    if change and change.events:
        scene.record(change, party=party)
    else:
        scene.save_party(party)
