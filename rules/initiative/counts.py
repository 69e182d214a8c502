"""What the systems with counts share: declare, roll one count each, and call the counts in order."""

from dataclasses import replace
from typing import ClassVar

from rules.initiative.base import Call, Missing, System
from rules.model.change import Draft
from rules.model.declarations import CALLED_ATTACK, SPELL, STANCE, Declaration, Dice
from rules.model.encounter import Combatant, Encounter, Plan, Turn
from rules.model.secrecy import Secret
from rules.refusal import Refusal


class Counts(System):
    round_word = "round"
    tick_word = "count"
    simultaneous = True

    waits: ClassVar[bool]  # whether a character must declare in order to act
    usual: ClassVar[Declaration]  # what everyone else does unless told otherwise

    def declared(self, encounter: Encounter, one: Combatant) -> Declaration | None:
        """What it would roll for. A declaration that the house rules have since banned is no declaration."""
        if one.declaration and not self.table(encounter.in_force).fault(one.declaration, one.stats.traits):
            return one.declaration
        if self.waits and not one.foe:
            # Whoever has rolled physical dice has declared aloud.
            return None if one.given is None else Declaration()
        return self.usual

    def can_act(self, one: Combatant) -> bool:
        """Someone who is away still acts on a declaration that was made for them."""
        return not (one.down or self.sits_out(one.surprised) or one.stunned or (one.away and one.declaration is None))

    def awaited(self, encounter: Encounter) -> list[Combatant]:
        present = (one for one in encounter.combatants.values() if self.can_act(one) and not one.away)
        if encounter.declaring:
            return [one for one in present if self.declared(encounter, one) is None]
        return [one for one in present if one.plan and one.plan.redeclare == "owed"]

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
                plan, count = self.roll(fight.now, one, declaration, first_to_declare.setdefault(alike, one.id))
            fight.put(replace(one, plan=plan, turns=(Turn(count * self.direction),), initiative=count, given=None))
        fight.say((one for one in fight.each(awaited) if one.plan is None), "no declaration, so no turn")

    def roll(self, encounter: Encounter, one: Combatant, declaration: Declaration, roller: int) -> tuple[Plan, int]:
        """Roll a count. Members of a group who declared alike have the same `roller`, and so one roll."""
        dice = self.dice_of(encounter, one, declaration)
        terms = terms_of(encounter, dice, roller)
        return Plan(declaration, dice, arithmetic(terms)), sum(terms)

    def dice_of(self, encounter: Encounter, one: Combatant, declaration: Declaration) -> Dice:
        return self.dice_to_roll(encounter.in_force, one.stats, declaration, one.surprised)

    def settled_count(self, encounter: Encounter, one: Combatant) -> int | None:
        """The count that it will have without a roll, if any."""
        return one.given

    def close_round(self, fight: Draft) -> None:
        fight.put(
            *(
                replace(
                    one,
                    aim=self.aiming(fight.now, one, round_over=True),
                    declaration=one.declaration if one.foe else None,
                    last_declaration=replace(one.declaration, note="") if one.declaration else one.last_declaration,
                    note_ahead="",
                    given=None,
                    plan=None,
                    turns=(),
                )
                for one in fight
            )
        )

    def set_initiative(self, fight: Draft, who: list[Combatant], value: int) -> None:
        now, turn = fight.now, Turn(value * self.direction)
        for one in who:
            if self.sits_out(one.surprised):
                raise Refusal(f"{now.label(one)} is surprised and sits out this round. /edit can change that.")
            if now.declaring:
                fight.put(replace(one, given=value))
                continue
            if any(old.state == "done" or (old.taken and now.has_passed(old)) for old in one.turns):
                raise Refusal(f"{now.label(one)} has acted in this round. Give the next count when it opens.")
            if now.has_passed(turn):
                raise Refusal(f"Count {value} has passed. Give one still to come, or /undo back to it.")
            plan = one.plan or Plan(self.declared(now, one) or Declaration())
            if plan.action_lost and not any(old.taken for old in one.turns):
                raise Refusal(f"{now.label(one)} has lost its action, and has nothing left to do this round.")
            fight.put(replace(one, plan=replace(plan, arithmetic=""), turns=(turn,), initiative=value))
        fight.say(
            who,
            f"count {value}",
            only_if=Secret.DECLARATION if now.declaring else Secret.TIMING,
            news=not now.declaring,
        )

    def wounded(self, fight: Draft, one: Combatant) -> None:
        casting = one.plan and one.plan.declaration.action == SPELL and not one.plan.action_lost
        if casting and self.has_yet_to_act(fight.now, one):
            self.lose_action(fight, one, "hit while casting")

    def has_yet_to_act(self, encounter: Encounter, one: Combatant) -> bool:
        """Whether what happens now comes before its turn."""
        return one.holding or any(turn.state == "open" and not encounter.has_reached(turn) for turn in one.turns)

    def lose_action(self, fight: Draft, one: Combatant, reason: str) -> None:
        """A declared move still happens. With no move, the clock has no cause to stop for it."""
        assert one.plan
        declaration = one.plan.declaration
        nothing_left = declaration.action and not (declaration.move or declaration.bonus_action)
        turns = (replace(one.turns[0], state="spent"),) if nothing_left else one.turns
        fight.put(replace(one, plan=replace(one.plan, action_lost=True), turns=turns))
        fight.say([one], f"action lost ({reason})" if reason else "action lost", only_if=Secret.DECLARATION)

    def redeclare(self, fight: Draft, one: Combatant, declaration: Declaration) -> None:
        """Fresh dice are added to the old count. If that sum has passed, the next step is theirs."""
        now = fight.now
        dice = self.dice_of(now, one, declaration)
        terms = [one.turns[0].tick, *terms_of(now, dice, one.id, "again ")]
        turn, shown = Turn(sum(terms)), arithmetic(terms)
        if now.tick is not None and now.has_passed(turn):
            turn, shown = Turn(now.tick + 1), f"{shown}, overdue"
        fight.put(replace(one, plan=Plan(declaration, dice, shown, redeclare="done"), turns=(turn,)))
        words = self.table(now.in_force).words(declaration)
        fight.say([one], f"unflappable, {words} on count {turn.tick}", only_if=Secret.TIMING)

    def acting_on(self, encounter: Encounter, one: Combatant) -> Declaration | None:
        if encounter.declaring:
            return None if self.sits_out(one.surprised) else self.declared(encounter, one)
        return one.plan.declaration if one.plan else None

    def aiming(self, encounter: Encounter, one: Combatant, round_over: bool = False) -> bool:
        """Whether its next attack is a called one: from the count of that move until it attacks."""
        plan, turn = one.plan, next((turn for turn in one.turns if turn.taken), None)
        if plan is None or turn is None:
            return one.aim
        # The GM may hear of a hidden turn only once the clock is past it, and enters the attack then.
        over = round_over or (encounter.has_passed(turn) and not one.hidden)
        if over and not plan.action_lost:
            chosen = self.table(encounter.in_force).chosen(plan.declaration)
            if any(option.attack for option in chosen):
                return False
        moved = round_over or encounter.has_reached(turn) or (turn.told and one.hidden)
        return one.aim or (moved and plan.declaration.move == CALLED_ATTACK and not plan.aim_used)

    def call(self, encounter: Encounter, one: Combatant) -> Call:
        marks: tuple[str, ...] = ("called attack ready",) if self.aiming(encounter, one) else ()
        declaration, table = self.acting_on(encounter, one), self.table(encounter.in_force)
        if declaration is None:
            return Call(marks=marks)
        if declaration.move == STANCE:
            marks += ("+2 AC",)
        if one.plan is None:
            dice = self.dice_of(encounter, one, declaration)
            count = self.settled_count(encounter, one)
            given = "" if one.given is None else f"count {one.given}"
            aloud = self.waits and declaration == Declaration()
            return Call(table.words(declaration), None if aloud else dice, given, declaration, marks, count)
        if one.plan.action_lost:
            declaration = replace(declaration, action=None)
            words = ", ".join(filter(None, [table.words(declaration), "action lost"]))
            return Call(words, one.plan.dice, one.plan.arithmetic, declaration, marks)
        return Call(table.words(declaration), one.plan.dice, one.plan.arithmetic, declaration, marks)


def terms_of(encounter: Encounter, dice: Dice, roller: int, purpose: str = "") -> list[int]:
    """The faces rolled, and then any bonus."""
    sizes = {"move": dice.move, "action": dice.action, "bonus action": dice.bonus_action}
    faces = [encounter.face(sides, roller, purpose + slot) for slot, sides in sizes.items() if sides]
    return [*faces, dice.plus] if dice.plus else faces


def arithmetic(terms: list[int]) -> str:
    return "+".join(map(str, terms)).replace("+-", "-")
