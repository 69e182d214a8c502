"""A combatant's figures: as they are typed (`Sheet`), and as numbers (`Stats`)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

MEGA = 100  # ordinary points in one point of mega-damage
UNHURT = "unhurt"
AUTO_DODGE = "auto-dodge"
FIREARM = "firearm"

POOLS = {"mdc": "M.D.C.", "sdc": "S.D.C.", "hp": "HP"}  # in the order in which they are lost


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
    traits: tuple[str, ...] | None = None
    move: str | None = None
    action: str | None = None
    note: str | None = None
    hidden: bool | None = None
    surprised: bool | None = None

    def given(self) -> dict[str, Any]:
        return {one.name: value for one in fields(self) if (value := getattr(self, one.name)) is not None}

    @property
    def length(self) -> int:
        return sum(len(value) for value in self.given().values() if isinstance(value, str))

    def over(self, saved: "Sheet") -> "Sheet":
        """The saved sheet, except where this one says otherwise. A move and an action go together,
        and a signed pool adds to the saved one."""
        if self.move or self.action:
            saved = replace(saved, move=None, action=None)
        given = self.given()
        for pool in POOLS:
            if is_signed(given.get(pool, "")) and getattr(saved, pool):
                given[pool] = getattr(saved, pool) + given[pool]
        return replace(saved, **given)


@dataclass(frozen=True, slots=True)
class Pool:
    now: int
    most: int

    @property
    def missing(self) -> int:
        return self.most - self.now


@dataclass(frozen=True, slots=True)
class Stats:
    attacks: int | None = None
    bonus: int = 0
    hp: Pool | None = None
    sdc: Pool | None = None
    mdc: Pool | None = None
    ac: int | None = None
    armor: int | None = None
    throw: int = 10
    traits: tuple[str, ...] = ()

    @property
    def pools(self) -> dict[str, Pool]:
        return {name: pool for name in POOLS if (pool := getattr(self, name))}

    def with_pools(self, pools: dict[str, Pool]) -> "Stats":
        return replace(self, hp=pools.get("hp"), sdc=pools.get("sdc"), mdc=pools.get("mdc"))

    @property
    def emptied(self) -> bool:
        """Whether the last pool to be lost is at 0."""
        last = self.hp or self.sdc or self.mdc
        return last is not None and last.now == 0

    @property
    def health(self) -> str:
        return ", ".join(f"{pool.now}/{pool.most} {POOLS[name]}" for name, pool in self.pools.items())

    @property
    def band(self) -> str:
        """How it looks from across the room. Badly hurt is half or less."""
        now = most = 0
        for pool, worth in ((self.hp, 1), (self.sdc, 1), (self.mdc, MEGA)):
            if pool:
                now, most = now + pool.now * worth, most + pool.most * worth
        if not most:
            return ""
        return UNHURT if now == most else "hurt" if 2 * now > most else "badly hurt"

    def damaged(self, amount: int, mega: bool) -> "Stats":
        """M.D.C. stops all ordinary damage while it lasts. Then S.D.C. is lost, and then HP."""
        pools = self.pools
        if self.mdc and self.mdc.now and not mega:
            return self
        left = amount * MEGA if mega else amount
        for name, pool in pools.items():
            worth = MEGA if name == "mdc" else 1
            lost = min(pool.now, left // worth)
            pools[name], left = Pool(pool.now - lost, pool.most), left - lost * worth
        return self.with_pools(pools)

    def healed(self, amount: int, mega: bool) -> "Stats":
        """HP return before S.D.C. M.D.C. takes an amount labelled M.D., or any if it is all there is."""
        pools = self.pools
        to_mdc = self.mdc is not None and (mega or len(pools) == 1)
        left = amount * MEGA if mega and not to_mdc else amount
        for name in ["mdc"] if to_mdc else ["hp", "sdc"]:
            if pool := pools.get(name):
                gained = min(pool.most - pool.now, left)
                pools[name], left = Pool(pool.now + gained, pool.most), left - gained
        return self.with_pools(pools)

    def after_losing(self, lost: Mapping[str, int]) -> "Stats":
        """With so many points off each pool, or back in it if the number is below 0."""
        pools = {}
        for name, pool in self.pools.items():
            left = pool.now - lost.get(name, 0)
            pools[name] = Pool(min(max(left, 0), pool.most), pool.most)
        return self.with_pools(pools)

    def rested(self) -> "Stats":
        return self.with_pools({name: Pool(pool.most, pool.most) for name, pool in self.pools.items()})


@dataclass(frozen=True, slots=True)
class Foe:
    """A kind of foe, and how many of it."""

    name: str
    sheet: Sheet = field(default_factory=Sheet)
    count: int = 1


def is_signed(text: str) -> bool:
    return text.lstrip().startswith(("+", "-", "−", "–"))
