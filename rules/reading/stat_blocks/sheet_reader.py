"""Reading a block's cells into a sheet. A cell that cannot be read costs that figure and a warning, never the foe."""

import re
from dataclasses import replace
from typing import Any

from rules.games import game_of
from rules.games.figure import Number, Points
from rules.games.palladium.game import Palladium
from rules.games.sheets import FIGURES
from rules.games.weapon_reading import read_weapons
from rules.model.declarations import MULTIATTACK, RANGED, Declaration, Slot
from rules.model.sheet import Sheet
from rules.model.weapon import Weapon
from rules.reading.bonuses import DAMAGE, read_bonuses
from rules.reading.keywords import FLAGS, Vocabulary
from rules.reading.labels import WORN
from rules.reading.stat_blocks.damage.weapons import weapons_of
from rules.reading.stat_blocks.fields import attacks, hit_points, scales
from rules.reading.stat_blocks.fields.numbers import Warn, first_number, plain, read_figure
from rules.reading.stat_blocks.fields.saves import read_saves
from rules.reading.stat_blocks.fields.scales import Scale
from rules.reading.stat_blocks.fields.worn_armor import read_worn
from rules.reading.stat_blocks.remarks import Remarks
from rules.refusal import Refusal
from rules.words import LONGEST_NOTE, tidy

_MOST_TRAITS = 12
_MULTIPLIED = re.compile(r"\d*[dD]\d+ ?[xX×*] ?\d+")  # these are HP, and no number of Hit Dice
_PALLADIUM_FIELDS = {"mdc", "sdc", "hf", "ar", "bonuses", "strike", "parry", "dodge", WORN}
_READ_ELSEWHERE = {"ac", "aac", "thac0", "attack_bonus", "damage", "weapons", "carried", "multiattack", "note", WORN}


class SheetReader:
    """Reads one block's filled cells into a sheet, and collects the warnings."""

    def __init__(self, filled: dict[str, str], vocabulary: Vocabulary, scale: Scale) -> None:
        self._cells = filled
        self._vocabulary = vocabulary
        self._scale = scale
        self._own = scales.own_scale(vocabulary)
        self._given: dict[str, Any] = {}
        self._remarks = Remarks()
        self._damage_bonus: str | None = None
        self.warnings = self._remarks.warnings
        self.hp_of_each: tuple[str, ...] = ()

    def sheet(self) -> Sheet:
        # Hit Dice come first, so that HP which are given take the place of theirs.
        for field in sorted(self._cells.keys() - _READ_ELSEWHERE, key=lambda field: (field != "hd", field)):
            with self._remarks.about(field) as warn:
                self._read(field, self._cells[field], warn)
        if WORN in self._cells:
            with self._remarks.about(WORN) as warn:
                self._given |= read_worn(self._cells[WORN], self._given.keys(), warn)
        if self._cells.keys() & {"ac", "aac"}:
            with self._remarks.about("ac") as warn:
                self._set("ac", scales.armor_class(self._cells, self._scale, self._own, warn))
        with self._remarks.about("throw") as warn:
            throw = None if "throw" in self._given else scales.throw(self._cells, self._scale, self._own, warn)
            if throw is not None:
                self._set("throw", throw)
        self._read_weapons()
        if self._own != "acks":
            with self._remarks.about("attack_bonus") as warn:
                self._put_the_throw_on_the_weapons(warn)
        with self._remarks.about("action"):
            self._check_orders()
        return Sheet(**self._given, note=self._note())

    def _set(self, field: str, value: object) -> None:
        FIGURES[field].check(str(value))
        self._given[field] = str(value)

    def _read(self, field: str, cell: str, warn: Warn) -> None:
        if field == "hd" and _MULTIPLIED.fullmatch(cell):
            self._given["hp"] = read_figure("hp", cell)
        elif field == "hd":
            self._given["hd"], self._given["hp"] = hit_points.hit_dice(cell, warn)
        elif field == "attacks":
            self._set(field, attacks.number_of_attacks(cell, warn))
        elif field == "bonuses":
            bonuses = read_bonuses(plain(cell), warn)
            self._damage_bonus = bonuses.pop(DAMAGE, None)
            self._given = bonuses | self._given
        elif field == "traits":
            self._given[field] = self._traits(cell)
        elif field in ("move", "action"):
            slot: Slot = "move" if field == "move" else "action"
            self._given[slot] = self._vocabulary.table.find(slot, cell).key
        elif field in FLAGS:
            self._given[field] = True
        else:
            self._read_figure(field, cell, warn)

    def _read_figure(self, field: str, cell: str, warn: Warn) -> None:
        figure = FIGURES[field]
        if field == "saves":
            self._given[field] = read_saves(cell, warn)
        elif field == "morale":
            self._set(field, scales.morale(cell, self._scale, warn))
        elif field == "hp" and (each := hit_points.points_for_each(cell)):
            self.hp_of_each = each
            self._given.setdefault("hp", each[0])
        elif isinstance(figure, Points):
            # A table says with 0 that a robot has no HP.
            means_none = field == "hp" and tidy(cell) == "0" and self._cells.keys() & {"hd", "sdc", "mdc"}
            if not means_none:
                self._given[field] = hit_points.points(field, cell, warn)
        elif isinstance(figure, Number):
            try:
                self._given[field] = read_figure(field, cell)
            except Refusal:
                self._set(field, first_number(cell, warn))
        else:
            self._set(field, tidy(cell))

    def _traits(self, cell: str) -> tuple[str, ...]:
        text = cell.replace("\n", ",")
        if text.count(",") + text.count(";") >= _MOST_TRAITS:
            raise Refusal(f"That is more than {_MOST_TRAITS} traits. Keep those that bear on initiative.")
        return self._vocabulary.read_traits(text)

    def _read_weapons(self) -> None:
        weapons = weapons_of(self._cells, self._remarks, self._is_of_palladium, self._damage_bonus)
        if weapons:
            with self._remarks.about("damage"):
                self._set("weapons", ", ".join(map(str, weapons)))
                self._declare_for(weapons)

    def _declare_for(self, weapons: list[Weapon]) -> None:
        """Declare what the weapons call for, unless the block gives orders of its own or the campaign forbids it."""
        if weapons[0].is_routine:
            action = MULTIATTACK
        elif all(weapon.ranged for weapon in weapons):
            action = RANGED
        else:
            return
        if not self._given.keys() & {"move", "action"} and not self._fault(Declaration(action=action)):
            self._given["action"] = action

    def _put_the_throw_on_the_weapons(self, warn: Warn) -> None:
        """Turn the throw into each weapon's bonus. A game whose AC ascends has no throw, nor Hit Dice to imply one."""
        self._given.pop("hd", None)
        throw = self._given.pop("throw", None)
        if throw and "weapons" in self._given:
            weapons = read_weapons(self._given["weapons"])
            aimed = (replace(weapon, bonus=weapon.bonus + 10 - int(throw)) for weapon in weapons)
            self._set("weapons", ", ".join(map(str, aimed)))
        elif "weapons" in self._given and "weapons" not in self._cells:
            weapons = read_weapons(self._given["weapons"])
            if not all(weapon.bonus for weapon in weapons):
                warn("none was found, so it attacks at +0. Add one to its weapons.")

    @property
    def _is_of_palladium(self) -> bool:
        """Whether the block is Palladium's, where the number of attacks is for a whole melee and makes no routine."""
        system = self._vocabulary.system
        in_a_melee = system is not None and game_of(system).key == Palladium.key and "hd" not in self._cells
        return in_a_melee or bool(self._cells.keys() & _PALLADIUM_FIELDS)

    def _check_orders(self) -> None:
        """Drop and refuse a move and an action that the campaign does not allow."""
        declaration = Declaration(self._given.get("move"), self._given.get("action"))
        if declaration != Declaration() and (fault := self._fault(declaration)):
            self._given = {field: value for field, value in self._given.items() if field not in ("move", "action")}
            raise Refusal(fault)

    def _fault(self, declaration: Declaration) -> str | None:
        return self._vocabulary.table.fault(declaration, self._given.get("traits", ()))

    def _note(self) -> str | None:
        pieces = filter(None, [self._cells.get("note"), *self._remarks.notes])
        note = tidy("; ".join(dict.fromkeys(pieces)))
        if len(note) <= LONGEST_NOTE:
            return note or None
        self.warnings.append(f"Note: it was shortened to {LONGEST_NOTE} characters.")
        return note[: LONGEST_NOTE - 1].rstrip() + "…"
