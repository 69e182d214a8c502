"""Worldship initiative: each declared move and action is a die, and the lowest sum goes first.

Its own rules are here: the defensive stance, the called attack and Unflappable Casting.
"""

from dataclasses import replace

from rules.initiative.base import Call
from rules.initiative.counts import Counts, rolled_terms
from rules.initiative.worldship_table import SETTINGS, table_under
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import CALLED_ATTACK, RANGED, SPELL, STANCE, UNFLAPPABLE, Declaration, DiceTable
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.settings import HouseRules
from rules.model.stats import FIREARM
from rules.model.turn import Plan, Turn
from rules.model.weapon import Weapon
from rules.refusal import Refusal
from rules.words import arithmetic

_STANCE_AC = 2


class Worldship(Counts):
    key = "worldship"
    title = "Worldship initiative"
    game = "acks"
    guide = (
        "Each round, declare a move, an action, or one of each. Each is a die, and the lowest sum goes first.",
        "Tap a button on the board to declare, or More… for the full list. You can change it until the roll.",
        "Equal counts act at the same moment. /odds shows your chance of going before each foe.",
    )
    settings = SETTINGS
    takes = frozenset({"declare", "disengage", "interrupt", "odds", "campaign table"})
    traits = (FIREARM,)
    has_mortal_wounds = True

    def table(self, house: HouseRules) -> DiceTable:
        return table_under(house)

    def call(self, encounter: Encounter, one: Combatant) -> Call:
        call = super().call(encounter, one)
        if self._is_aiming(encounter, one):
            call.marks += ("called attack ready",)
        if call.declaration and call.declaration.move == STANCE:
            call.marks += (f"{_STANCE_AC:+} AC",)
        return call

    # The defensive stance and the called attack

    def ac_changes(
        self, encounter: Encounter, attacker: Combatant, target: Combatant, weapon: Weapon
    ) -> dict[str, int]:
        changes = {}
        if (declaration := self.acting_on(encounter, target)) and declaration.move == STANCE:
            changes["stance"] = _STANCE_AC
        if self._is_aiming(encounter, attacker):
            changes["called attack"] = -self._armor_pierced(encounter, attacker, target, weapon)
        return changes

    def note_throw(self, fight: Draft, attacker: Combatant) -> None:
        """Spend its called attack: one left from an earlier round, and this round's too, since they do not stack."""
        plan, without_old_aim = attacker.plan, replace(attacker, aim=False)
        if plan and self._is_aiming(fight.now, without_old_aim):
            fight.put(replace(without_old_aim, plan=replace(plan, aim_used=True)))
        elif attacker.aim:
            fight.put(without_old_aim)

    def close_round(self, fight: Draft) -> None:
        """Keep each called attack that was not used for a later round."""
        for one in fight:
            aim = self._is_aiming(fight.now, one, round_over=True)
            if aim != one.aim:
                fight.put(replace(one, aim=aim))
        super().close_round(fight)

    def _is_aiming(self, encounter: Encounter, one: Combatant, round_over: bool = False) -> bool:
        """Whether its next attack is a called one: from the count of that move until it attacks."""
        plan = one.plan
        turn = next((turn for turn in one.turns if turn.taken), None)
        if plan is None or turn is None:
            return one.aim
        # The GM may hear of a hidden turn only once the clock is past it, and enters the attack then.
        turn_is_over = round_over or (encounter.has_passed(turn) and not one.hidden)
        if turn_is_over and self.table(encounter.in_force).attacks(plan.remaining):
            return False
        has_moved = round_over or encounter.has_reached(turn) or (turn.told and one.hidden)
        has_a_new_aim = has_moved and plan.declaration.move == CALLED_ATTACK and not plan.aim_used
        return one.aim or has_a_new_aim

    def _armor_pierced(self, encounter: Encounter, attacker: Combatant, target: Combatant, weapon: Weapon) -> int:
        """What a called attack takes off the AC: never more than the part of it which is armor."""
        declaration = self.acting_on(encounter, attacker)
        is_ranged = weapon.ranged or (declaration is not None and declaration.action == RANGED)
        ac = target.stats.ac or 0
        armor = ac if target.stats.armor is None else target.stats.armor
        most = 4 if is_ranged and FIREARM in attacker.stats.traits else 2
        return max(0, min(most, armor))

    # Unflappable Casting

    def awaited(self, encounter: Encounter) -> list[Combatant]:
        """Those whose declaration is missing, which after the roll are the casters who may declare again."""
        if encounter.declaring:
            return super().awaited(encounter)
        owing = (one for one in encounter.combatants.values() if one.plan and one.plan.redeclare == "owed")
        return [one for one in owing if self.can_act(one) and not one.away]

    def lose_action(self, fight: Draft, one: Combatant, reason: str) -> None:
        """Take its action away. An Unflappable caster who loses a spell declares again, and a foe does so at once."""
        super().lose_action(fight, one, reason)
        one = fight[one.id]
        assert one.plan
        if one.plan.declaration.action != SPELL or UNFLAPPABLE not in one.stats.traits:
            return
        if not one.foe:
            fight.put(replace(one, plan=replace(one.plan, redeclare="owed")))
        elif not one.down:
            self.redeclare(fight, one, self.usual)

    def redeclare(self, fight: Draft, one: Combatant, declaration: Declaration) -> None:
        """Give it a new turn, on its old count plus fresh dice. If that sum has passed, the next step is its own."""
        if declaration.action == SPELL:
            raise Refusal("The spell is lost for this round. Declare a move or any other action.")
        now = fight.now
        dice = self.dice_of(now, one, declaration)
        terms = [one.turns[0].tick, *rolled_terms(now, dice, one.id, purpose="again ")]
        turn, shown = Turn(sum(terms)), arithmetic(terms)
        if now.tick is not None and now.has_passed(turn):
            turn, shown = Turn(now.tick + 1), f"{shown}, overdue"
        fight.put(replace(one, plan=Plan(declaration, dice, arithmetic=shown, redeclare="done"), turns=(turn,)))
        words = self.table(now.in_force).words(declaration)
        fight.say([one], f"unflappable, {words} on count {turn.tick}", only_if=Secret.TIMING)
