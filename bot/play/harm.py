"""HP, going down, and effects."""

from dataclasses import replace

from bot.play import choosing
from bot.play.choosing import ids_of
from bot.play.request import Outcome
from bot.play.scene import Scene
from bot.views.message import plain
from rules.fight import effects, health
from rules.model.encounter import Encounter
from rules.model.stats import Stats
from rules.roster import entering
from rules.roster.party import wounds
from rules.viewing.lookup import find
from rules.viewing.view import view


async def damage(scene: Scene, who: str, amount: str) -> Outcome:
    cards = choosing.named(scene, who)
    choosing.check_plays(scene, [card for card in cards if not card.foe])
    return scene.apply(health.damage(scene.encounter, ids_of(cards), amount, scene.random))


async def heal(scene: Scene, who: str, amount: str) -> Outcome:
    if not scene.has_fight:
        return _rest(scene, who, amount)
    return scene.apply(health.heal(scene.encounter, ids_of(choosing.played(scene, who)), amount, scene.random))


def _rest(scene: Scene, who: str, amount: str) -> Outcome:
    """Between fights the party heals by the same rules, in an encounter that is then thrown away."""
    camp = Encounter(scene.campaign.system, seed=0)
    for character in scene.campaign.party:
        stats = Stats(attacks=1).with_pools(character.stats.pools)
        camp = entering.enter(camp, replace(character, stats=stats)).encounter
    choosing.check_plays(scene, cards := find(view(camp).cards, who))
    change = health.heal(camp, ids_of(cards), amount, scene.random)
    scene.save_party(wounds(change.encounter, scene.campaign.party))
    return Outcome(plain(*change.told_to(scene.viewer)))


async def put_down(scene: Scene, who: str) -> Outcome:
    scene.gm_only("put someone down")
    return scene.apply(health.put_down(scene.encounter, ids_of(choosing.named(scene, who))))


async def bring_up(scene: Scene, who: str) -> Outcome:
    scene.gm_only("bring someone back up")
    return scene.apply(health.bring_up(scene.encounter, ids_of(choosing.named(scene, who))))


async def add_effect(scene: Scene, who: str, name: str, duration: str | None) -> Outcome:
    return scene.apply(
        effects.add_effect(scene.encounter, ids_of(choosing.played(scene, who)), name, duration, scene.random)
    )


async def remove_effect(scene: Scene, who: str, name: str) -> Outcome:
    return scene.apply(effects.remove_effect(scene.encounter, ids_of(choosing.played(scene, who)), name))
