"""The interface behind which each game stands. An initiative system names the game that is played with it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal

from rules.games.figure import Figure
from rules.games.way_to_attack import PLAIN, Way
from rules.initiative.base import Missing
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.d20 import D20
from rules.model.encounter import Encounter
from rules.model.power import Casting, Power
from rules.model.secrecy import Secret
from rules.model.settings import Setting
from rules.model.stats import Stats
from rules.model.turn import Moment
from rules.model.weapon import Weapon


@dataclass(frozen=True, slots=True)
class Attack:
    """One throw, rolled and not yet judged. Its weapon has the damage of this throw alone, if it is of a routine."""

    attacker: int
    target: int
    weapon: Weapon
    roll: D20
    moment: Moment
    casting: Casting | None = None  # the power that must hit, or the rest of it if the weapon has its damage
    rolls: int = 1  # how often the weapon's damage is rolled, as for a power's per level
    way: Way = PLAIN


@dataclass(frozen=True, slots=True)
class SaveNeeds:
    number: int
    secret: Secret = Secret.FIGURES  # what someone must know of the saver, in order to be told the number


@dataclass(frozen=True, slots=True)
class Prompt:
    """Something that the GM should do for some combatants, with the request that does it."""

    text: str
    request: str
    ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Meeting:
    """How the party and some wandering foes come upon each other."""

    lines: tuple[str, ...] = ()
    party_surprised: bool = False
    foes_surprised: bool = False


class Game(ABC):
    key: ClassVar[str]
    title: ClassVar[str]
    figures: ClassVar[tuple[Figure, ...]]  # besides those that every game has
    settings: ClassVar[tuple[Setting, ...]] = ()
    takes: ClassVar[frozenset[str]] = frozenset()  # the requests that it takes, of those that not every game does
    traits: ClassVar[tuple[str, ...]] = ()  # besides those of its initiative systems
    scale: ClassVar[Literal["acks", "ascending"]] = "acks"  # how it counts AC, and so what imports are converted to
    ways: ClassVar[tuple[Way, ...]]  # to attack, besides the plain one
    example_sheet: ClassVar[str]
    example_powers: ClassVar[str]
    ready_made_powers: ClassVar[tuple[str, ...]] = ()  # their names
    example_foes: ClassVar[str]  # a line for /add
    saves: ClassVar[tuple[str, ...]]  # what can be saved against
    saves_need_a_number: ClassVar[bool] = False  # no sheet has one, so whatever calls for a save gives it
    usual_effects: ClassVar[Mapping[str, str]]  # by name: what each does

    def sheet_hints(self, stats: Stats) -> list[str]:
        """What the game makes of a sheet that its author may not expect."""
        return []

    # An attack. `rules.turns.attacking` calls these in this order.

    @abstractmethod
    def objection(self, encounter: Encounter, one: Combatant) -> str | None:
        """Why the rules forbid it to attack now, as the rest of a sentence that starts with its name."""

    @abstractmethod
    def begin_attack(
        self, fight: Draft, one: Combatant, target: Combatant, weapon: Weapon, way: Way, may_overrule: bool
    ) -> None:
        """Use up the turn that an attack takes, or refuse it."""

    def attack_bonus(self, one: Combatant) -> int:
        """What its sheet adds to every throw."""
        return 0

    @abstractmethod
    def resolve(self, fight: Draft, attack: Attack, random: Random) -> None:
        """Judge a throw, and apply it."""

    def end_attacks(self, fight: Draft, random: Random) -> None:
        """Finish off, once all the throws of a command are resolved."""

    def follow_up_weapon(self, encounter: Encounter, one: Combatant) -> Weapon | None:
        """The weapon of a further attack that it has earned in this step, if it has."""
        return None

    # Powers

    def written_out(self, power: Power, stats: Stats) -> Power:
        """The ready-made power that a bare name stands for on this sheet, or else the name as it is."""
        return power

    @abstractmethod
    def begin_power(self, fight: Draft, one: Combatant, power: Power, may_overrule: bool) -> None:
        """Use up the turn that a power takes, or refuse it."""

    def lose_attack(self, fight: Draft, one: Combatant) -> None:
        """Take its next attack away, where attacks are counted."""

    # Saves
    @abstractmethod
    def save_needs(self, encounter: Encounter, one: Combatant, against: str) -> SaveNeeds:
        """What it needs against one of `saves`."""

    def save_bonus(self, one: Combatant, against: str) -> int:
        """What its sheet adds to the roll."""
        return 0

    def fail_save(self, fight: Draft, one: Combatant, against: str) -> None:
        """Apply what a failed save costs by itself."""

    # Around the clock

    def after_change(self, fight: Draft, random: Random) -> None:
        """Settle whatever a change within a step has left no reason to wait for."""

    def before_step(self, fight: Draft, missing: Missing | None, random: Random) -> None:
        """Settle whatever must be before the clock moves, or ask what to do about it."""

    def after_step(self, fight: Draft) -> None:
        """Add to a step that the clock has just taken."""

    def prompts(self, encounter: Encounter) -> list[Prompt]:
        """What is due from the GM."""
        return []

    def rewards(self, encounter: Encounter) -> list[str]:
        """What the GM is told at the end of a fight."""
        return []

    def meeting(self, random: Random) -> Meeting:
        """Roll whatever the game rolls when wandering foes turn up."""
        return Meeting()
