"""Collecting a block's weapons, within what a sheet can hold."""

from dataclasses import dataclass, field, replace

from rules.games.weapon_reading import MOST_IN_A_ROUTINE, MOST_WEAPONS, sounds_ranged
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.damage.hits import BY_WEAPON, Hit
from rules.reading.stat_blocks.damage.names import name_in
from rules.reading.stat_blocks.damage.riders import rider_in, without_plus
from rules.reading.stat_blocks.fields.attacks import Part
from rules.reading.stat_blocks.fields.numbers import Warn, plain
from rules.refusal import Refusal
from rules.words import LONGEST_NAME, quoted

_USUAL_DAMAGE = "1d6"  # of `by weapon`


@dataclass
class Armoury:
    """Collects a block's weapons, and the words about them that are no numbers."""

    warn: Warn
    weapons: list[Weapon] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_routine(self, hits: list[Hit]) -> None:
        """Keep the hits of one turn as one weapon."""
        blows = [hit for hit in hits for _ in range(min(hit.times, MOST_IN_A_ROUTINE + 1))]
        if len(blows) > MOST_IN_A_ROUTINE:
            self.warn(f"Only its first {MOST_IN_A_ROUTINE} attacks were kept.")
        if blows:
            names = [name_in(hit.name) for hit in hits]
            weapon = routine_of(names, [Weapon(damage=blow.dice, riders=(blow.rider,)) for blow in blows])
            bonuses = {hit.bonus for hit in hits}
            if len(bonuses) > 1:
                self.warn(f"the attacks of {weapon.label} differ in bonus, so the lowest was taken.")
            self.add(replace(weapon, bonus=min(bonuses)))

    def add(self, weapon: Weapon) -> None:
        """Keep a weapon, if it is new and there is room. One whose name is taken goes without."""
        weapon = replace(weapon, ranged=sounds_ranged(weapon.name))
        if len(self.weapons) >= MOST_WEAPONS or weapon in self.weapons:
            return
        taken = {held.label.casefold() for held in self.weapons}
        if weapon.label.casefold() in taken:
            weapon = replace(weapon, name="")
        if weapon.label.casefold() not in taken:
            self.weapons.append(weapon)
            riders = set(filter(None, weapon.riders))
            self.notes[:] = [note for note in self.notes if without_plus(note) not in riders]

    def fall_back_on_a_touch(self, cell: str, routine: list[Part]) -> None:
        """If nothing else gave a weapon, read a cell such as `Paralysis` as a hit that does no damage."""
        rider = rider_in(plain(cell))
        if self.weapons or not rider:
            return
        part = routine[0] if len(routine) == 1 else Part(1, "")
        self.add_routine([Hit("0", name_in(part.name) or "Touch", part.times, rider=rider)])
        if self.weapons:
            self.warn(f"{quoted(cell)} has no dice, and was read as {self.weapons[0]}.")

    def fall_back_on_a_weapon(self, cell: str) -> None:
        """If the cell gave no weapon, take `by weapon` as the usual one, and refuse anything else."""
        if self.weapons:
            return
        match = BY_WEAPON.search(plain(cell))
        if not match:
            raise Refusal(f"{quoted(cell)} has no dice, so it gives no weapon.")
        damage = _USUAL_DAMAGE + (match[1] or "").replace(" ", "")
        self.add(Weapon("Weapon", damage))
        self.warn(f"{quoted(cell)} was read as {damage}.")


def routine_of(names: list[str], strikes: list[Weapon]) -> Weapon:
    """One weapon that makes all the strikes, as `Claws and bite 1d3/1d3/1d6` does. Too long a name is left out."""
    name = " and ".join(dict.fromkeys(name.lower() for name in names if name)).capitalize()
    rolls: list[str] = []
    riders: list[str] = []
    for strike in strikes:
        its_rolls = strike.damage.split("/")
        rolls += its_rolls
        riders += strike.riders or [""] * len(its_rolls)
    rolls, riders = rolls[:MOST_IN_A_ROUTINE], riders[:MOST_IN_A_ROUTINE]
    if len(name) > LONGEST_NAME:
        name = ""
    return Weapon(name, "/".join(rolls), riders=tuple(riders) if any(riders) else ())
