"""The exact chance of acting before, with or after a foe."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.initiative import system_taking
from rules.initiative.counts import Counts
from rules.model.declarations import Declaration, Dice
from rules.model.stats import Stats
from rules.viewing.card import Card
from rules.viewing.view import View


@dataclass(frozen=True, slots=True)
class Odds:
    """How many of the equally likely rolls fall each way."""

    before: int
    tied: int
    after: int

    @property
    def shares(self) -> list[Fraction]:
        ways = (self.before, self.tied, self.after)
        return [Fraction(count, sum(ways)) for count in ways]


@dataclass(frozen=True, slots=True)
class Rival:
    """Foes of one name who roll alike. `assumed` dice are the usual ones, as theirs are secret.

    A count that is settled already, by physical dice say, is no dice plus that count.
    """

    cards: list[Card]
    dice: Dice
    assumed: bool
    odds: Odds


def odds(mine: Dice, theirs: Dice, direction: int = 1) -> Odds:
    """With `direction` 1 the lowest count goes first, and with -1 the highest."""
    ways: Counter[int] = Counter()
    for my_count, my_ways in _counts(mine).items():
        for their_count, their_ways in _counts(theirs).items():
            ways[direction * ((my_count > their_count) - (my_count < their_count))] += my_ways * their_ways
    return Odds(ways[-1], ways[0], ways[1])


def rivals(view: View, asker: Card, dice: Dice) -> list[Rival]:
    """The odds against everyone standing on the other side, from nothing but what the view shows."""
    system = system_taking(view.system.key, "odds")
    assert isinstance(system, Counts)
    groups: dict[tuple[str, Dice, bool], list[Card]] = {}
    for card in view.cards:
        if card.with_party != asker.with_party and not (card.down or card.sits_out or card.away):
            declaration = card.call.declaration or system.usual
            theirs = card.call.dice or system.dice_to_roll(
                view.in_force, card.stats or Stats(), declaration, card.surprised
            )
            assumed = card.call.dice is None
            if card.call.count is not None:
                theirs, assumed = Dice(plus=card.call.count), False
            groups.setdefault((card.name, theirs, assumed), []).append(card)
    return [
        Rival(cards, theirs, assumed, odds(dice, theirs, system.direction))
        for (_, theirs, assumed), cards in groups.items()
    ]


def dice_for(view: View, card: Card, declaration: Declaration) -> Dice:
    """What the card would roll for a declaration, which must be allowed."""
    stats = card.stats or Stats()
    if declaration != Declaration():
        view.table.check(declaration, stats.traits)
    return view.system.dice_to_roll(view.in_force, stats, declaration, card.surprised)


def _counts(dice: Dice) -> Counter[int]:
    counts = Counter({dice.plus: 1})
    for sides in dice.sides:
        counts = Counter(count + face for count in counts.elements() for face in range(1, sides + 1))
    return counts
