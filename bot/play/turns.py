"""What combatants do with their turns: declaring, dodging, ticking off, attacking."""

from dataclasses import replace

from bot.play import choosing
from bot.play.choosing import ids_of, standing
from bot.play.request import Outcome, pressable
from bot.play.scene import Scene
from bot.views import panel as panels
from bot.views.controls import press
from bot.views.message import Button, Message, escape, plain, undotted
from rules import dice
from rules.fight import clock, declaring
from rules.games.acks import attacks
from rules.games.palladium import defence
from rules.model.change import Change
from rules.model.declarations import Declaration, DiceTable
from rules.model.secrecy import EVERYONE
from rules.model.settings import OWN_DICE
from rules.refusal import Refusal
from rules.viewing.lookup import handle
from rules.viewing.view import Card, View
from rules.words import fold


def typed(move: str | None, action: str | None, maneuver: str | None = None) -> Declaration:
    move, action = (undotted(text) if text and fold(text) != "none" else None for text in (move, action))
    return Declaration(move, action, maneuver=maneuver)


@pressable("declare")
async def declare(
    scene: Scene,
    who: str | None = None,
    move: str | None = None,
    action: str | None = None,
    swap: bool | None = None,
    maneuver: str | None = None,
    note: str | None = None,
) -> Outcome:
    if not move and not action:
        return await panel(scene, who, swap=swap)
    cards = _declarers(scene, who)
    declaration = replace(typed(move, action, maneuver), free_swap=swap, note=note or "")
    return scene.apply(declaring.declare(scene.encounter, ids_of(cards), declaration))


@pressable("tap")
async def tap(scene: Scene, who: str | None = None, move: str | None = None, action: str | None = None) -> Outcome:
    """A one-tap declaration. A player with henchmen taps once for each, in the order of the board."""
    cards = _declarers(scene, who, _waiting(scene, scene.view)[:1])
    return _tapped(scene, cards, declaring.declare(scene.encounter, ids_of(cards), Declaration(move, action)))


@pressable("same")
async def same(scene: Scene, who: str | None = None) -> Outcome:
    """The same as last round, for all of the caller's characters that have yet to declare."""
    cards = _declarers(scene, who, _waiting(scene, scene.view))
    return _tapped(scene, cards, declaring.repeat(scene.encounter, ids_of(cards)))


def _waiting(scene: Scene, seen: View) -> list[Card]:
    return [card for card in seen.awaited if card.player == scene.caller.member]


def _tapped(scene: Scene, cards: list[Card], change: Change) -> Outcome:
    """The board is receipt enough, unless it hides declarations or the tap could have been for another."""
    outcome = scene.apply(
        change, quiet=len(choosing.mine(scene)) == 1 and change.told_to(scene.viewer) == change.told_to(EVERYONE)
    )
    assert outcome.reply
    waiting = _waiting(scene, scene.public_view)
    text = outcome.reply.text + (f"\nYour next tap is for **{escape(waiting[0].label)}**." if waiting else "")
    change_it = [
        Button(f"Change {card.label}", press("panel", scene.stamps.round, who=handle([card]))) for card in cards
    ]
    return replace(outcome, reply=Message(text, [change_it] if len(change_it) <= 5 else []))


@pressable("panel")
async def panel(
    scene: Scene,
    who: str | None = None,
    move: str | None = None,
    action: str | None = None,
    swap: bool | None = None,
    maneuver: str | None = None,
    pick: str | None = None,
) -> Outcome:
    """`pick` is the menu choice that was just made, such as `action:spell`."""
    cards = _declarers(scene, who)
    declaring.check_declarers(scene.encounter, ids_of(cards))
    draft = Declaration(move, action, swap, maneuver)
    if draft == Declaration() and not pick and scene.view.declaring:
        draft = replace(cards[0].call.declaration or draft, note="")
    draft = _picked(scene.view.table, draft, pick) if pick else draft
    return Outcome(panels.panel(scene.view, scene.stamps.round, cards, draft))


def _picked(table: DiceTable, draft: Declaration, pick: str) -> Declaration:
    """The newest choice wins: whatever cannot go with it is dropped."""
    menu, _, key = pick.partition(":")
    if menu == "maneuver":
        return replace(draft, maneuver=key)
    alone = Declaration(move=key or None) if menu == "move" else Declaration(action=key or None)
    both = replace(alone, action=draft.action) if menu == "move" else replace(alone, move=draft.move)
    return replace(alone if table.fault(both, ()) else both, free_swap=draft.free_swap or None)


def _declarers(scene: Scene, who: str | None, unless_named: list[Card] | None = None) -> list[Card]:
    scene.system_must_take("declare")
    fight, awaited = scene.running, ids_of(scene.view.awaited)
    if not scene.is_gm and fight.encounter.declaring and fight.encounter.round <= fight.rolled:
        raise Refusal("This round's roll has been seen and undone, so only a GM can change declarations. Ask one.")
    if unless_named and not who:
        return unless_named
    return choosing.own(
        scene, who, "Who declares?", standing if scene.view.declaring else lambda card: card.id in awaited, groups=True
    )


@pressable("disengage")
async def disengage(scene: Scene, who: str | None = None) -> Outcome:
    scene.system_must_take("disengage")
    cards = choosing.own(scene, who, "Who disengages?", lambda card: card.may_disengage)
    return scene.apply(declaring.disengage(scene.encounter, ids_of(cards)), quiet=True)


async def interrupt(scene: Scene, who: str, reason: str | None) -> Outcome:
    scene.gm_only("interrupt")
    scene.system_must_take("interrupt")
    return scene.apply(declaring.interrupt(scene.encounter, ids_of(choosing.named(scene, who)), reason or ""))


@pressable("dodge")
async def dodge(scene: Scene, who: str | None = None, attacked: bool | None = None) -> Outcome:
    scene.system_must_take("dodge")
    cards = choosing.own(scene, who, "Who dodges?", standing)
    return scene.apply(defence.dodge(scene.encounter, ids_of(cards), attacked))


@pressable("spend")
async def spend(
    scene: Scene, attacks: str, who: str | None = None, reason: str | None = None, attacked: bool | None = None
) -> Outcome:
    scene.system_must_take("spend")
    number = dice.single(attacks).roll(scene.random).total
    if number < 0:
        scene.gm_only("give attacks back")
    cards = choosing.own(scene, who, "Who spends them?", standing)
    return scene.apply(defence.spend(scene.encounter, ids_of(cards), number, reason or "", attacked))


@pressable("done")
async def done(scene: Scene, who: str | None = None) -> Outcome:
    up = {card.id for card, turn in scene.view.up if turn.state == "open"}
    cards = choosing.own(scene, who, "Who is done?", lambda card: card.id in up, groups=True)
    return scene.apply(clock.tick_off(scene.encounter, ids_of(cards)), quiet=True)


async def set_initiative(scene: Scene, who: str, value: str) -> Outcome:
    if not scene.campaign.house.on(OWN_DICE):
        scene.gm_only("enter dice while the setting own_dice is off")
    cards = choosing.played(scene, who)
    number = dice.single(value).roll(scene.random).total
    return scene.apply(clock.set_initiative(scene.encounter, ids_of(cards), number))


@pressable("attack")
async def attack(
    scene: Scene, target: str, who: str | None = None, bonus: str | None = None, damage: str | None = None
) -> Outcome:
    scene.system_must_take("attack")
    targets = choosing.named(scene, target)
    if len(targets) > 1:
        raise Refusal(f"An attack has one target. Name a single member, such as {targets[0].label}.")
    if damage and not targets[0].foe:
        choosing.check_plays(scene, targets)
    cards = choosing.own(scene, who, "Who attacks?", lambda card: not card.down and card is not targets[0])
    change = attacks.attack(scene.encounter, ids_of(cards), targets[0].id, scene.random, bonus or "0", damage)
    outcome, seen = scene.apply(change), change.told_to(EVERYONE)
    public = replace(plain(*seen), public=True) if seen else None
    # Discord shows everyone the options of a command that is answered publicly, and a GM's may hold a secret.
    return replace(outcome, notice=public) if scene.is_gm else Outcome(public)
