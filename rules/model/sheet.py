"""A combatant's figures as they are typed, before any dice are rolled."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from rules.model.pools import POOLS
from rules.words import plain_minus


@dataclass(frozen=True, slots=True)
class Sheet:
    """Figures as someone gave them: numbers or dice, not yet rolled. `None` means not given."""

    attacks: str | None = None
    bonus: str | None = None
    hp: str | None = None
    sdc: str | None = None
    mdc: str | None = None
    ac: str | None = None
    armor: str | None = None
    throw: str | None = None
    hd: str | None = None
    saves: str | None = None
    cleaves: str | None = None
    morale: str | None = None
    xp: str | None = None
    strike: str | None = None
    parry: str | None = None
    dodge: str | None = None
    roll: str | None = None
    defend: str | None = None
    ar: str | None = None
    armor_sdc: str | None = None
    force_field: str | None = None
    hf: str | None = None
    save_bonuses: str | None = None
    weapons: str | None = None
    side: str | None = None
    traits: tuple[str, ...] | None = None
    move: str | None = None
    action: str | None = None
    note: str | None = None
    hidden: bool | None = None
    surprised: bool | None = None
    character_class: str | None = None
    level: str | None = None
    slots: str | None = None
    ppe: str | None = None
    isp: str | None = None
    counters: str | None = None
    powers: str | None = None

    def given(self) -> dict[str, Any]:
        """The fields that were given, by name."""
        return {one.name: value for one in fields(self) if (value := getattr(self, one.name)) is not None}

    @property
    def length(self) -> int:
        """How many characters its texts have."""
        return sum(len(value) for value in self.given().values() if isinstance(value, str))

    def over(self, saved: "Sheet") -> "Sheet":
        """The saved sheet, except where this one says otherwise.

        A move and an action go together, and a signed pool adds to the saved one.
        """
        if self.move or self.action:
            saved = replace(saved, move=None, action=None)
        given = self.given()
        for pool in POOLS:
            if is_signed(given.get(pool, "")) and getattr(saved, pool):
                given[pool] = getattr(saved, pool) + given[pool]
        return replace(saved, **given)


@dataclass(frozen=True, slots=True)
class Foe:
    """A kind of foe, and how many of it."""

    name: str
    sheet: Sheet = field(default_factory=Sheet)
    count: int = 1
    hp_of_each: tuple[str, ...] = ()  # for the first members, in place of the sheet's


def is_signed(text: str) -> bool:
    """Whether a figure is typed as a change, such as `+5`."""
    return plain_minus(text).lstrip().startswith(("+", "-"))
