"""The exact chance of acting before, with or after a foe."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction

from rules.initiative import system_taking, with_counts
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
    """The odds of my dice against theirs. With `direction` 1 the lowest count goes first, and with -1 the highest."""
    leads: Counter[int] = Counter()  # by how many counts I go first
    their_counts = _counts(theirs)
    for my_count, my_ways in _counts(mine).items():
        for their_count, their_ways in their_counts.items():
            leads[direction * (their_count - my_count)] += my_ways * their_ways
    return Odds(
        before=sum(ways for lead, ways in leads.items() if lead > 0),
        tied=leads[0],
        after=sum(ways for lead, ways in leads.items() if lead < 0),
    )


def rivals(view: View, asker: Card, dice: Dice) -> list[Rival]:
    """The odds against everyone standing on the other side, from nothing but what the view shows."""
    system = with_counts(system_taking(view.system.key, "odds"))
    groups: dict[tuple[str, Dice, bool], list[Card]] = {}
    for card in view.cards:
        if card.with_party != asker.with_party and not (card.down or card.sits_out or card.away):
            known = _known_dice(card)
            theirs = known or _assumed_dice(view, system, card)
            groups.setdefault((card.name, theirs, known is None), []).append(card)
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


def _known_dice(card: Card) -> Dice | None:
    return card.call.dice if card.call.count is None else Dice(plus=card.call.count)


def _assumed_dice(view: View, system: Counts, card: Card) -> Dice:
    declaration = card.call.declaration or system.usual
    return system.dice_to_roll(view.in_force, card.stats or Stats(), declaration, card.surprised)


def _counts(dice: Dice) -> Counter[int]:
    """In how many ways the dice give each count."""
    counts = Counter({dice.plus: 1})
    for sides in dice.sides:
        counts = Counter(count + face for count in counts.elements() for face in range(1, sides + 1))
    return counts
