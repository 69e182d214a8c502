"""What the systems with counts share: declare, roll one count each, and call the counts in order."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import ClassVar

from rules.initiative import interrupted_spells
from rules.initiative.base import Call, Missing, System
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.declarations import MELEE, MOVE, RANGED, SPELL, Declaration, Dice
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.turn import Moment, Plan, Turn
from rules.refusal import Refusal
from rules.words import arithmetic


class Counts(System):
    round_word = "round"
    tick_word = "count"
    simultaneous = True

    waits: ClassVar[bool] = True  # whether a character must declare in order to act
    usual: ClassVar[Declaration] = Declaration(MOVE, MELEE)  # what everyone else does unless told otherwise
    quick_calls: ClassVar[Mapping[str, Declaration]] = MappingProxyType(
        {
            "Melee": Declaration(action=MELEE),
            "Move+Melee": usual,
            "Ranged": Declaration(action=RANGED),
            "Spell": Declaration(action=SPELL),
        }
    )

    def declared(self, encounter: Encounter, one: Combatant) -> Declaration | None:
        """What it would roll for. A declaration that the house rules have since banned is no declaration."""
        if one.declaration and not self.table(encounter.in_force).fault(one.declaration, one.stats.traits):
            return one.declaration
        if self.waits and not one.foe:
            # Whoever has rolled physical dice has declared aloud.
            return None if one.given is None else Declaration()
        return self.usual

    def can_act(self, one: Combatant) -> bool:
        """Whether it takes its turn. Someone who is away still acts on a declaration that was made for them."""
        is_absent = one.away and one.declaration is None
        return not (one.down or self.sits_out(one.surprised) or one.stunned or is_absent)

    def awaited(self, encounter: Encounter) -> list[Combatant]:
        if not encounter.declaring:
            return []
        present = (one for one in encounter.combatants.values() if self.can_act(one) and not one.away)
        return [one for one in present if self.declared(encounter, one) is None]

    def schedule(self, fight: Draft, missing: Missing | None) -> None:
        first_to_declare: dict[object, int] = {}
        awaited = [one.id for one in self.awaited(replace(fight.now, locked=None))]
        for one in fight:
            declaration = self.declared(fight.now, one)
            if declaration is None and missing == "repeat" and self.can_act(one):
                one = replace(one, declaration=one.last_declaration)
                declaration = self.declared(fight.now, one)
            if declaration is None or self.sits_out(one.surprised):
                continue
            if one.given is not None:
                plan, count = Plan(declaration), one.given
            else:
                dice = self.dice_of(fight.now, one, declaration)
                alike = (one.batch, one.hidden, declaration.move, declaration.action, dice)
                roller = first_to_declare.setdefault(alike, one.id)
                plan, count = self.roll(fight.now, one, declaration, roller)
            fight.put(replace(one, plan=plan, turns=(Turn(count * self.direction),), initiative=count, given=None))
        fight.say((one for one in fight.each(awaited) if one.plan is None), "no declaration, so no turn")

    def roll(self, encounter: Encounter, one: Combatant, declaration: Declaration, roller: int) -> tuple[Plan, int]:
        """Roll a count. Members of a group who declared alike have the same `roller`, and so one roll."""
        dice = self.dice_of(encounter, one, declaration)
        terms = rolled_terms(encounter, dice, roller)
        return Plan(declaration, dice, arithmetic(terms)), sum(terms)

    def dice_of(self, encounter: Encounter, one: Combatant, declaration: Declaration) -> Dice:
        """What it would roll for a declaration in this round."""
        return self.dice_to_roll(encounter.in_force, one.stats, declaration, one.surprised)

    def settled_count(self, encounter: Encounter, one: Combatant) -> int | None:
        """The count that it will have without a roll, if any."""
        return one.given

    def close_round(self, fight: Draft) -> None:
        fight.put(*(self._between_rounds(one) for one in fight))

    def _between_rounds(self, one: Combatant) -> Combatant:
        """The combatant without this round's turn. Only a foe keeps its declaration."""
        return replace(
            one,
            declaration=one.declaration if one.foe else None,
            last_declaration=replace(one.declaration, note="") if one.declaration else one.last_declaration,
            note_ahead="",
            given=None,
            plan=None,
            turns=(),
        )

    def set_initiative(self, fight: Draft, who: list[Combatant], value: int) -> None:
        now = fight.now
        for one in who:
            if self.sits_out(one.surprised):
                raise Refusal(f"{now.label(one)} is surprised and sits out this round. /edit can change that.")
            fight.put(replace(one, given=value) if now.declaring else self._moved(now, one, value))
        secret = Secret.DECLARATION if now.declaring else Secret.TIMING
        fight.say(who, f"count {value}", only_if=secret, news=not now.declaring)

    def _moved(self, encounter: Encounter, one: Combatant, count: int) -> Combatant:
        """The combatant with its turn on another count of a round that is rolled, or a refusal."""
        turn, label = Turn(count * self.direction), encounter.label(one)
        if any(old.state == "done" or (old.taken and encounter.has_passed(old)) for old in one.turns):
            raise Refusal(f"{label} has acted in this round. Give the next count when it opens.")
        if encounter.has_passed(turn):
            raise Refusal(f"Count {count} has passed. Give one still to come, or /undo back to it.")
        plan = one.plan or Plan(self.declared(encounter, one) or Declaration())
        if plan.action_lost and not any(old.taken for old in one.turns):
            raise Refusal(f"{label} has lost its action, and has nothing left to do this round.")
        return replace(one, plan=replace(plan, arithmetic=""), turns=(turn,), initiative=count)

    def wounded(self, fight: Draft, one: Combatant, moment: Moment | None = None) -> None:
        if interrupted_spells.is_spoilt(self, fight.now, one, moment):
            self.lose_action(fight, one, "hit while casting")
        else:
            interrupted_spells.point_out_by_post(fight, one)

    def lose_action(self, fight: Draft, one: Combatant, reason: str) -> None:
        """Take its action away. A declared move still happens; with none, the clock has no cause to stop for it."""
        assert one.plan
        declaration = one.plan.declaration
        nothing_left = declaration.action and not (declaration.move or declaration.bonus_action)
        turns = (replace(one.turns[0], state="spent"),) if nothing_left else one.turns
        fight.put(replace(one, plan=replace(one.plan, action_lost=True), turns=turns))
        fight.say([one], f"action lost ({reason})" if reason else "action lost", only_if=Secret.DECLARATION)
        if declaration.action == SPELL and "action" not in one.plan.used:
            interrupted_spells.spend(fight, fight[one.id], declaration.power)

    def redeclare(self, fight: Draft, one: Combatant, declaration: Declaration) -> None:
        """Take a declaration after the roll, from someone whom the system awaits."""

    def acting_on(self, encounter: Encounter, one: Combatant) -> Declaration | None:
        if encounter.declaring:
            return None if self.sits_out(one.surprised) else self.declared(encounter, one)
        return one.plan.declaration if one.plan else None

    def call(self, encounter: Encounter, one: Combatant) -> Call:
        declaration, table = self.acting_on(encounter, one), self.table(encounter.in_force)
        if declaration is None:
            return Call()
        if plan := one.plan:
            declaration = plan.remaining
            words = table.words(declaration)
            if plan.action_lost:
                words = f"{words}, action lost" if words else "action lost"
            return Call(words, plan.dice, plan.arithmetic, declaration)
        declared_aloud = self.waits and declaration == Declaration()
        return Call(
            table.words(declaration),
            dice=None if declared_aloud else self.dice_of(encounter, one, declaration),
            arithmetic="" if one.given is None else f"count {one.given}",
            declaration=declaration,
            count=self.settled_count(encounter, one),
        )


def rolled_terms(encounter: Encounter, dice: Dice, roller: int, purpose: str = "") -> list[int]:
    """The faces rolled, and then any bonus."""
    sizes = {"move": dice.move, "action": dice.action, "bonus action": dice.bonus_action}
    faces = [encounter.face(sides, roller, purpose + slot) for slot, sides in sizes.items() if sides]
    return [*faces, dice.plus] if dice.plus else faces
