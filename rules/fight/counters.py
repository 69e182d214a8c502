"""Counters: using them, filling them and setting them."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from rules import dice
from rules.model.change import Draft, change
from rules.model.combatant import Combatant
from rules.model.counter import Use
from rules.model.pools import Pool
from rules.model.secrecy import Secret
from rules.model.sheet import is_signed
from rules.refusal import Refusal
from rules.words import fold, pick


def use(fight: Draft, combatant_id: int, uses: Iterable[Use]) -> None:
    """Take so much off each counter, as far as there is any left."""
    one = fight[combatant_id]
    if (stats := one.stats.after_using(uses)) != one.stats:
        fight.put(replace(one, stats=stats))


def fill(fight: Draft, combatant_id: int, names: Iterable[str]) -> None:
    spent = dict(fight[combatant_id].stats.spent)
    use(fight, combatant_id, [Use(name, -spent.get(name.casefold(), 0)) for name in names])


def shortage(one: Combatant, needed: Use) -> str:
    """Why it cannot pay, as the rest of a sentence that starts with its name."""
    left = one.stats.counter(needed.counter)
    if left and left.now:
        return f"has only {left.now} left of {needed.counter}, and this takes {needed.amount}"
    return f"has nothing left of {needed.counter}"


@change
def count(fight: Draft, ids: list[int], counter: str, amount: str, random: Random) -> None:
    """Set a counter for each of them who has it. `amount` is what is left, a change such as `-1`, or `full`."""
    names = {name: name.casefold() for one in fight.each(ids) for name, _ in one.stats.counter_sizes}
    if not names:
        cause = fight.now.sentence(fight.each(ids), "has no counters")
        raise Refusal(f'{cause}. Put slots 2/1, ppe 40 or counters "arrows 20" on the sheet.')
    name = pick(counter, names, "counter")
    for one in fight.each(ids):
        if before := one.stats.counter(name):
            use(fight, one.id, [Use(name, before.now - _left_after(before, amount, random))])
            report(fight, one.id, [name])


def _left_after(before: Pool, amount: str, random: Random) -> int:
    if fold(amount) == "full":
        return before.most
    expression = dice.single(amount)
    number = expression.roll(random).total
    if is_signed(amount):
        return before.now + number
    if number > before.most and not expression.dice:
        raise Refusal(f"That counter holds {before.most:,} at most. To raise that, change it on the sheet.")
    return number


def report(fight: Draft, combatant_id: int, names: list[str]) -> None:
    one = fight[combatant_id]
    fight.say([one], ", ".join(one.stats.counters_in_words(names)), only_if=Secret.FIGURES)
