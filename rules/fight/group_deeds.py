"""Doing something for each member of a group, when not all of them may be able to."""

from collections.abc import Callable, Iterable, Mapping

from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.secrecy import Secret
from rules.refusal import CannotPay


def each_who_can(fight: Draft, deeds: Mapping[int, Callable[[], None]], at: Iterable[Combatant] = ()) -> None:
    """Do each combatant's deed, aimed `at` some. Those who cannot pay are named, and it is refused if none can."""
    refusals = {}
    for combatant_id, deed in deeds.items():
        try:
            deed()
        except CannotPay as refusal:
            refusals[combatant_id] = refusal
    if refusals and len(refusals) == len(deeds):
        raise next(iter(refusals.values()))
    fight.say(fight.each(refusals), "has not the attacks for it", only_if=Secret.TIMING, news=False, also=at)
