"""Saving throws and morale rolls."""

from bot.play.fight import targets
from bot.play.fight.health import ready_made
from bot.play.fight.results import entered_face, posted
from bot.play.fight.targets import ids_of
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from rules.games import saving
from rules.games.acks.morale import roll_morale
from rules.games.saving import Peril


async def save(
    context: Context,
    who: str,
    against: str,
    needs: str | None,
    bonus: str | None,
    damage: str | None,
    effect: str | None,
    duration: str | None,
    roll: str | None,
    does: str | None,
) -> Outcome:
    """A player may call for foes' saves, and roll their own."""
    cards = targets.affected(context, who)
    targets.check_plays(context, [card for card in cards if roll or not card.foe])
    name, deeds = ready_made(effect or "", does)
    peril = Peril(against, needs, bonus, damage, name, deeds, duration, face=entered_face(context, roll))
    return posted(context, saving.save(context.encounter, ids_of(cards), peril, context.random))


@pressable("morale", once_a_second=True)
async def morale(context: Context, who: str, bonus: str | None = None, roll: str | None = None) -> Outcome:
    context.gm_only("roll morale")
    context.system_must_take("morale")
    ids = ids_of(targets.named(context, who))
    return context.apply(roll_morale(context.encounter, ids, context.random, bonus, entered_face(context, roll)))
