"""What may be declared and which dice it costs, as data, and the one function that prices a declaration."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, TypeAlias

from rules.refusal import Refusal
from rules.words import listed, pick

Slot: TypeAlias = Literal["move", "action"]
Edge: TypeAlias = Literal["bonus", "penalty"]
SLOTS: tuple[Slot, Slot] = ("move", "action")
EDGES: tuple[Edge, Edge] = ("bonus", "penalty")
DIE_SIZES = (4, 6, 8, 10, 12, 20)

# The rows and proficiencies that other rules refer to.
MOVE, DISENGAGE, STANCE, CALLED_ATTACK = "move", "disengage", "defensive_stance", "called_attack"
MELEE, RANGED, SPELL, CHANGE_WEAPONS = "melee", "ranged", "spell", "change_weapons"
TWO_HANDED, MULTIATTACK, MANEUVER = "two_handed", "multiattack", "maneuver"
BATTLE_MAGIC, COMBAT_REFLEXES, FIGHTING_STYLE = "Battle Magic", "Combat Reflexes", "Fighting Style"
SKIRMISHING, UNFLAPPABLE = "Skirmishing", "Unflappable Casting"


def stepped(die: int, steps: int) -> int:
    """A die so many sizes larger, or smaller if that is below 0. None is smaller than a d4."""
    return DIE_SIZES[max(0, DIE_SIZES.index(die) + steps)]


@dataclass(frozen=True, slots=True)
class Option:
    """One move or action. `alone` bans the other slot."""

    slot: Slot
    key: str
    name: str
    die: int
    attack: bool = False
    alone: bool = False
    maneuvers: tuple[str, ...] = ()
    off: bool = False

    @property
    def address(self) -> str:
        return f"{self.slot}:{self.key}"

    @property
    def is_thrown(self) -> bool:
        """Whether it takes an attack throw. A maneuver does even as the move, where it is no attack."""
        return self.attack or bool(self.maneuvers)

    @property
    def ban(self) -> str:
        """`no move with it`, or nothing if it goes with anything."""
        return f"no {'action' if self.slot == 'move' else 'move'} with it" if self.alone else ""


@dataclass(frozen=True, slots=True)
class Proficiency:
    """What makes dice one size smaller. `steps` holds options' addresses, or `moves` or `attacks` for all of a kind."""

    name: str
    steps: tuple[str, ...] = ()
    largest_only: bool = False

    def covers(self, option: Option) -> bool:
        if option.address in self.steps:
            return True
        if option.slot == "move":
            return "moves" in self.steps
        return option.attack and "attacks" in self.steps


@dataclass(frozen=True, slots=True)
class Declaration:
    move: str | None = None
    action: str | None = None
    free_swap: bool | None = None
    maneuver: str | None = None
    note: str = ""
    bonus_action: str | None = None
    edge: Edge | None = None
    power: str = ""  # the name of the spell, which is as secret as the note

    @property
    def remarks(self) -> str:
        """The named spell, and the note."""
        return ", ".join(filter(None, [self.power, self.note]))


@dataclass(frozen=True, slots=True)
class Dice:
    """What is rolled for a count, with the proficiencies that made it so."""

    move: int = 0
    action: int = 0
    plus: int = 0
    reasons: tuple[str, ...] = ()
    bonus_action: int = 0

    @property
    def sides(self) -> list[int]:
        return [die for die in (self.move, self.action, self.bonus_action) if die]

    @property
    def explained(self) -> str:
        """`d8 (Battle Magic)`."""
        return f"{self} ({listed(self.reasons)})" if self.reasons else str(self)

    def __str__(self) -> str:
        """`2d6`, `d6+d8`, `d6+2`."""
        counts = ((sides, len(list(same))) for sides, same in groupby(self.sides))
        dice = "+".join(f"{count}d{sides}" if count > 1 else f"d{sides}" for sides, count in counts)
        plus = f"{self.plus:+}" if self.plus else ""
        return (dice or "no dice") + plus


@dataclass(frozen=True, slots=True)
class DiceTable:
    """A system's moves and actions, and the proficiencies that step their dice."""

    options: tuple[Option, ...] = ()
    proficiencies: tuple[Proficiency, ...] = ()

    def offered(self, slot: Slot) -> list[Option]:
        return [option for option in self.options if option.slot == slot and not option.off]

    def chosen(self, declaration: Declaration) -> Iterator[Option]:
        """The rows of the declaration's move and action, of those that this table has."""
        keys = {"move": declaration.move, "action": declaration.action}
        return (option for slot in SLOTS for option in self.options if (option.slot, option.key) == (slot, keys[slot]))

    def lacks_a_row_for(self, declaration: Declaration) -> bool:
        slots_filled = bool(declaration.move) + bool(declaration.action)
        return len(list(self.chosen(declaration))) < slots_filled

    def bonus_action(self, declaration: Declaration) -> list[Option]:
        """The row of the declaration's bonus action, if it has one."""
        return list(self.chosen(Declaration(action=declaration.bonus_action))) if declaration.bonus_action else []

    def attacks(self, declaration: Declaration) -> list[Option]:
        """The parts of a declaration that take an attack throw, in the order in which they are made."""
        return [option for option in (*self.chosen(declaration), *self.bonus_action(declaration)) if option.is_thrown]

    def find(self, slot: Slot, text: str) -> Option:
        """The move or action that a key, a name, or a unique beginning of one means."""
        options = [option for option in self.options if option.slot == slot]
        return pick(text, {one.key: one for one in options} | {one.name: one for one in options}, slot)

    def read(self, typed: Declaration) -> Declaration:
        """The declaration with its words, however they were typed, turned into this table's keys."""
        maneuvers = {name: name for option in self.options for name in option.maneuvers}
        return replace(
            typed,
            move=self.find("move", typed.move).key if typed.move else None,
            action=self.find("action", typed.action).key if typed.action else None,
            bonus_action=self.find("action", typed.bonus_action).key if typed.bonus_action else None,
            maneuver=pick(typed.maneuver, maneuvers, "maneuver") if typed.maneuver else None,
        )

    def fault(self, declaration: Declaration, traits: Collection[str]) -> str | None:
        """Why the declaration is not allowed, if it is not."""
        chosen = list(self.chosen(declaration))
        if not chosen or self.lacks_a_row_for(declaration):
            return "Choose a move, an action, or one of each from the list that /declare offers."
        for option in chosen:
            if option.off:
                return f"This campaign has switched off {option.name}. Choose another {option.slot}."
            if option.alone and len(chosen) > 1:
                return f"{option.name.capitalize()} allows {option.ban}. Declare it alone, or choose another."
        if declaration.free_swap and FIGHTING_STYLE not in traits:
            return f"A free weapon change needs {FIGHTING_STYLE}. Declare change weapons as a move or action."
        allowed = [name for option in chosen for name in option.maneuvers]
        if declaration.maneuver and not allowed:
            return f"{declaration.maneuver} is a special maneuver. Choose maneuver as the move or the action."
        if declaration.maneuver and declaration.maneuver not in allowed:
            return f"{declaration.maneuver} must be the action. The move can only be {listed(allowed, 'or')}."
        return None

    def check(self, declaration: Declaration, traits: Collection[str]) -> None:
        if fault := self.fault(declaration, traits):
            raise Refusal(fault)

    def dice(self, declaration: Declaration, traits: Collection[str]) -> Dice:
        """The dice for a move and an action, after the steps of the proficiencies among these traits."""
        sizes = {option: option.die for option in self.chosen(declaration)}
        reasons = []
        wants_a_free_swap = declaration.action == CHANGE_WEAPONS and declaration.free_swap is not False
        if wants_a_free_swap and FIGHTING_STYLE in traits:
            sizes = {option: die for option, die in sizes.items() if option.slot == "move"}
            reasons.append(FIGHTING_STYLE)
        known = (proficiency for proficiency in self.proficiencies if proficiency.name in traits)
        for proficiency in sorted(known, key=lambda one: one.largest_only):  # the largest is found after other steps
            helped = [option for option, die in sizes.items() if proficiency.covers(option) and die > DIE_SIZES[0]]
            if not helped:
                continue
            if proficiency.largest_only:
                helped = [max(helped, key=sizes.__getitem__)]
            sizes |= {option: stepped(sizes[option], -1) for option in helped}
            reasons.append(proficiency.name)
        by_slot = {option.slot: die for option, die in sizes.items()}
        return Dice(move=by_slot.get("move", 0), action=by_slot.get("action", 0), reasons=tuple(reasons))

    def words(self, declaration: Declaration) -> str:
        """`move, melee`. A named maneuver stands in the last slot that is a maneuver."""
        chosen = list(self.chosen(declaration))
        named = [option for option in chosen if declaration.maneuver in option.maneuvers][-1:]
        words = [str(declaration.maneuver).lower() if option in named else option.name for option in chosen]
        if declaration.free_swap and declaration.action != CHANGE_WEAPONS:
            words.insert(0, "free swap")
        words += [f"bonus {option.name}" for option in self.bonus_action(declaration)]
        return ", ".join(words)

    def changed_by(self, changes: "DiceTable") -> "DiceTable":
        """This table with the other's rows in place of its own, and the other's new rows after them."""
        options = {option.address: option for option in self.options + changes.options}
        proficiencies = {one.name: one for one in self.proficiencies + changes.proficiencies}
        return DiceTable(tuple(options.values()), tuple(proficiencies.values()))
