"""Greyhawk initiative: each declared move and action is a die, the lowest sum goes first, and nobody acts together."""

from dataclasses import replace

from rules.initiative.base import Missing
from rules.initiative.counts import Counts
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import MELEE, MOVE, RANGED, SPELL, Declaration, Dice, DiceTable, Edge, Option, stepped
from rules.model.settings import OFF_ON, HouseRules, Setting
from rules.model.stats import Stats
from rules.model.turn import Moment

DISRUPTION = Setting("disruption", OFF_ON, "Damage before a caster's turn spoils the spell")

_TABLE = DiceTable(
    (
        Option("move", MOVE, "move", 6),
        Option("action", RANGED, "ranged", 4, attack=True),
        Option("action", "swap_gear", "swap gear", 6),
        Option("action", "other", "other", 6),
        Option("action", MELEE, "melee", 8, attack=True),
        Option("action", SPELL, "spell", 10),
    )
)


class Greyhawk(Counts):
    key = "greyhawk"
    title = "Greyhawk initiative"
    game = "fifth"
    guide = (
        "Each round, declare a move, an action, or both. Each is a die, and the lowest sum goes first.",
        "Tap a button on the board to declare, or More… for a bonus action or an edge.",
        "On equal counts the higher bonus goes first. Delay holds your turn, and Act now takes it on a later count.",
    )
    settings = (DISRUPTION,)
    takes = frozenset({"declare", "declare bonus_action", "declare edge", "delay", "interrupt", "odds"})
    traits = ()
    simultaneous = False
    rounds_in_minute = 10
    turn_may_mean_round = True
    effects_end_with_a_round = True
    surprise_adds = 10

    def table(self, house: HouseRules) -> DiceTable:
        return _TABLE

    def dice(self, house: HouseRules, stats: Stats, declaration: Declaration) -> Dice:
        bonus_die = sum(option.die for option in _TABLE.bonus_action(declaration))
        dice = replace(_TABLE.dice(declaration, traits=()), bonus_action=bonus_die)
        return _with_edge(dice, declaration.edge) if declaration.edge and dice.sides else dice

    def schedule(self, fight: Draft, missing: Missing | None) -> None:
        fight.put(*(self.admit(fight, one) for one in fight))
        super().schedule(fight, missing)

    def admit(self, fight: Draft, one: Combatant) -> Combatant:
        """The combatant with its roll-off, which is made in advance in case of a tie."""
        return replace(one, roll_off=fight.now.roll_off(one))

    def order(self, one: Combatant, index: int) -> tuple[int, ...]:
        """Put the higher bonus first, and break a tie by the roll-off."""
        return -one.stats.bonus, one.roll_off

    def wounded(self, fight: Draft, one: Combatant, moment: Moment | None = None) -> None:
        """Spoil a spell, with `disruption`. Damage with no moment is put down to the count's first opponent."""
        if fight.now.in_force.on(DISRUPTION):
            super().wounded(fight, one, moment or self.first_opponents_moment(fight.now, one))


def _with_edge(dice: Dice, edge: Edge) -> Dice:
    """The dice with the largest one size smaller or larger. None is smaller than a d4."""
    largest = max(dice.sides)
    size = stepped(largest, -1 if edge == "bonus" else 1)
    dice = replace(dice, reasons=(f"edge: {edge}",))
    if dice.action == largest:
        return replace(dice, action=size)
    if dice.move == largest:
        return replace(dice, move=size)
    return replace(dice, bonus_action=size)
