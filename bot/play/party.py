"""The party's characters: who plays them, what they are called, and when they leave."""

from dataclasses import replace

from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.views import campaigns as shown
from bot.views.message import Message, plain
from rules.model.character import Character
from rules.refusal import Question, Refusal
from rules.roster import editing, entering, party
from rules.words import fold, pick, tidy, valid_name

_ALL = "#0"  # no character can have this name


@pressable("away")
async def away(scene: Scene, who: str | None = None, to: int | None = None) -> Outcome:
    """Toggle away, or lend. A borrower's coming and going leaves the loan as it is."""
    characters, member = _own(scene, who), scene.caller.member
    leaving = not any(one.away or one.borrower not in (None, member) for one in characters)
    changes = []
    for one in characters:
        if to:
            check_owns(scene, one, "lend it on")
            changes.append((one, replace(one, borrower=None if to == one.owner else to, away=False)))
        else:
            changes.append((one, replace(one, borrower=member if one.borrower == member else None, away=leaving)))
    _save(scene, changes)
    lent = to and any(after.borrower for _, after in changes)
    state = "lent out" if lent else "away" if leaving and not to else "back"
    return Outcome(
        plain(
            *(f"{one.name} is {state}." for one in characters),
            "" if state == "back" else "Use /away again to come back.",
        )
    )


async def rename(scene: Scene, who: str, name: str) -> Outcome:
    character, name = _own(scene, who)[0], valid_name(name)
    check_owns(scene, character, "rename it")
    if scene.campaign.character(name) not in (None, character):
        raise Refusal(f"The party has a {name} already. Choose another name.")
    if scene.has_fight and (copy := party.copy_of(scene.encounter, character)):
        scene.record(editing.rename(scene.encounter, copy.id, name), party=[(character, replace(character, name=name))])
    else:
        scene.save_party([(character, replace(character, name=name))])
    return Outcome(plain(f"{character.name} is now called {name}."))


@pressable("retire")
async def retire(scene: Scene, who: str, sure: bool = False) -> Outcome:
    character = _own(scene, who)[0]
    check_owns(scene, character, "retire it")
    if not sure:
        raise Question(f"Retire {character.name}, and delete its figures?", "sure", {"Retire": True})
    if scene.has_fight and (copy := party.copy_of(scene.encounter, character)):
        scene.record(editing.remove(scene.encounter, [copy.id]), party=[(character, None)])
    else:
        scene.save_party([(character, None)])
    return Outcome(plain(f"{character.name} has retired."))


async def list_characters(scene: Scene) -> Outcome:
    lines = [shown.character_line(one) for one in scene.campaign.party]
    return Outcome(Message("\n".join(lines or ["The party is empty. `/join` saves a character to it."])))


@pressable("character")
async def show(scene: Scene, who: str | None = None) -> Outcome:
    character = _named(scene, who) if who else _own(scene, None, several=False)[0]
    if character.owner and (scene.is_gm or character.owner == scene.caller.member):
        return Outcome(shown.character_sheet(scene.campaign, scene.stamps.campaign, character))
    return Outcome(Message(shown.character_line(character)))


def _named(scene: Scene, who: str) -> Character:
    return pick(who, {one.name: one for one in scene.campaign.party}, "character")


def may_play(scene: Scene, character: Character) -> bool:
    return scene.is_gm or scene.caller.member in (character.owner, character.borrower)


def check_owns(scene: Scene, character: Character, deed: str) -> None:
    if not scene.is_gm and character.owner != scene.caller.member:
        raise Refusal(f"{character.name} is only lent to you. Its player or a GM can {deed}.")


def _own(scene: Scene, who: str | None, several: bool = True) -> list[Character]:
    mine = [one for one in scene.campaign.party if scene.caller.member in (one.owner, one.borrower)]
    if who and fold(who) != _ALL:
        whole = scene.campaign.character(tidy(who))
        named = [whole] if whole else [_named(scene, part) for part in who.split(",") if part.strip()]
        for character in named or [_named(scene, who)]:
            if not may_play(scene, character):
                raise Refusal(f"{character.name} is not yours. Ask its player or a GM.")
        return list(dict.fromkeys(named))
    if not mine:
        raise Refusal("You have no character in this campaign. Name one, or make one with /join.")
    if len(mine) > 1 and not who:
        raise Question(
            "Which character?", "who", ({"All of mine": _ALL} if several else {}) | {one.name: one.name for one in mine}
        )
    return mine


def _save(scene: Scene, changes: list[tuple[Character, Character]]) -> None:
    """This channel's fight follows at once, and takes in anyone who has come back."""
    if scene.has_fight:
        change = party.follow(scene.encounter, (after for _, after in changes))
        for _, after in changes:
            if not after.away and party.copy_of(change.encounter, after) is None:
                change = change.then(entering.enter(change.encounter, after))
        if change.events:
            scene.record(change, party=changes)
            return
    scene.save_party(changes)
