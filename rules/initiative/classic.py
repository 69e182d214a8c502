"""Classic initiative, as ACKS has it: a die and a bonus each round, counting down."""

from types import MappingProxyType

from rules.initiative.counts import Counts
from rules.model.combatant import Combatant
from rules.model.declarations import (
    BATTLE_MAGIC,
    COMBAT_REFLEXES,
    DISENGAGE,
    SPELL,
    Declaration,
    Dice,
    DiceTable,
    Option,
)
from rules.model.encounter import Encounter
from rules.model.settings import ON_OFF, HouseRules, Setting
from rules.model.stats import Stats
from rules.model.turn import Plan

DIE = Setting("die", ("d6", "d10", "d20"), "The initiative die")
EACH_ROUND = Setting("each_round", ON_OFF, "Roll each round, or keep the first roll for the whole fight")

_TABLE = DiceTable(
    (Option("move", DISENGAGE, "disengage", 0, alone=True), Option("action", SPELL, "spell", 0, alone=True))
)


class Classic(Counts):
    key = "classic"
    title = "Classic initiative"
    game = "acks"
    guide = (
        "Everyone rolls a die plus their bonus, and the highest goes first. Equal counts act together.",
        "Only a spell or a disengage is declared, before the roll. Nobody is waited for.",
        "Delay holds your turn, and Act now takes it on a later count.",
    )
    settings = (DIE, EACH_ROUND)
    takes = frozenset({"declare", "delay", "interrupt", "odds"})
    traits = (BATTLE_MAGIC, COMBAT_REFLEXES)
    has_mortal_wounds = True
    direction = -1
    waits = False
    usual = Declaration()
    quick_calls = MappingProxyType(
        {"Spell": Declaration(action=SPELL), "Disengage": Declaration(DISENGAGE), "Neither": usual}
    )

    def table(self, house: HouseRules) -> DiceTable:
        return _TABLE

    def dice(self, house: HouseRules, stats: Stats, declaration: Declaration) -> Dice:
        """The die and its bonus, with +1 for Battle Magic when casting, or else for Combat Reflexes."""
        sides = int(house[DIE].removeprefix("d"))
        proficiency = BATTLE_MAGIC if declaration.action == SPELL else COMBAT_REFLEXES
        if proficiency in stats.traits:
            return Dice(action=sides, plus=stats.bonus + 1, reasons=(proficiency,))
        return Dice(action=sides, plus=stats.bonus)

    def settled_count(self, encounter: Encounter, one: Combatant) -> int | None:
        keeps_the_first = one.given is None and not encounter.in_force.on(EACH_ROUND)
        return one.initiative if keeps_the_first else one.given

    def roll(self, encounter: Encounter, one: Combatant, declaration: Declaration, roller: int) -> tuple[Plan, int]:
        if one.initiative is not None and not encounter.in_force.on(EACH_ROUND):
            return Plan(declaration), one.initiative
        return super().roll(encounter, one, declaration, roller)
