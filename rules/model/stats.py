"""A combatant's figures as numbers, with what it has lost and spent."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rules.model.counter import SLOT_NAMES, Use, slot
from rules.model.pools import MEGA, MEGA_POOLS, POOLS, Pool, after_damage, after_healing
from rules.model.power import Power
from rules.model.weapon import Weapon
from rules.words import fold

PARTY = "party"
UNHURT, BADLY_HURT = "unhurt", "badly hurt"
AUTO_DODGE = "auto-dodge"
FIREARM = "firearm"
UNTRAINED = "untrained"


@dataclass(frozen=True, slots=True)
class Stats:
    """Figures once they are rolled. Each has its row in a game's `figures.py`."""

    attacks: int | None = None
    bonus: int = 0
    hp: Pool | None = None
    sdc: Pool | None = None
    mdc: Pool | None = None
    ac: int | None = None
    armor: int | None = None
    throw: int = 10
    traits: tuple[str, ...] = ()
    hd: str | None = None
    saves: str | None = None
    cleaves: int | None = None
    morale: int | None = None
    xp: int | None = None
    strike: int = 0
    parry: int = 0
    dodge: int = 0
    roll: int = 0
    defend: str | None = None
    ar: int | None = None
    armor_sdc: Pool | None = None
    force_field: Pool | None = None
    hf: int | None = None
    save_bonuses: str | None = None
    weapons: tuple[Weapon, ...] = ()
    side: str | None = None
    character_class: str | None = None
    level: int | None = None
    slots: tuple[int, ...] = ()  # for spells of each level, from 1
    ppe: int | None = None
    isp: int | None = None
    counters: tuple[tuple[str, int], ...] = ()  # each one's name, and its most
    powers: tuple[Power, ...] = ()
    # These are no figures, but what has become of it.
    spent: tuple[tuple[str, int], ...] = ()  # what is gone from each counter, by its casefolded name
    dead: bool = False  # between fights; in one, its fate says so, and this is how it arrived
    below_zero: int = 0  # likewise, while it is at 0

    @property
    def hit_dice(self) -> int:
        """Its whole Hit Dice: `3+1` is 3. Anything less than one, or none, counts as 1."""
        whole = re.match(r"\d+", self.hd or "")
        return int(whole[0]) if whole else 1

    @property
    def caster_level(self) -> int:
        return self.level or self.hit_dice

    def power_called(self, name: str) -> Power | None:
        return next((power for power in self.powers if fold(power.name) == fold(name)), None)

    def power_at(self, place: int | None) -> Power | None:
        """The power that a button means by its place on the sheet, if there still is one."""
        return next((power for index, power in enumerate(self.powers) if index == place), None)

    @property
    def usable_powers(self) -> list[Power]:
        """Its powers, less those that only come with a hit."""
        riders = {fold(rider) for weapon in self.weapons for rider in weapon.riders}
        return [power for power in self.powers if fold(power.name) not in riders]

    @property
    def counter_sizes(self) -> list[tuple[str, int]]:
        """The name and the most of every counter that the sheet gives."""
        sizes = [(slot(level), most) for level, most in enumerate(self.slots, 1)]
        sizes += [("ppe", self.ppe or 0), ("isp", self.isp or 0), *self.counters]
        sizes += [(power.name, power.times_a_day or power.charges) for power in self.powers]
        return [(name, most) for name, most in sizes if most]

    def counter(self, name: str) -> Pool | None:
        """What is left of a counter, if it has one of that name."""
        key = name.casefold()
        most = next((most for known, most in self.counter_sizes if known.casefold() == key), None)
        if most is None:
            return None
        spent = dict(self.spent).get(key, 0)
        return Pool(max(0, most - spent), most)

    def counters_in_words(self, names: Iterable[str]) -> list[str]:
        """Each of these that it has, as `ppe 133/140`."""
        return [f"{name} {left.now}/{left.most}" for name in names if (left := self.counter(name))]

    def can_pay(self, use: Use) -> bool:
        """Whether enough is left. What it lacks is not counted, except a slot if it has slots or a class."""
        if left := self.counter(use.counter):
            return left.now >= use.amount
        counts_its_slots = bool(self.slots or self.character_class)
        return not (counts_its_slots and use.counter.casefold() in SLOT_NAMES)

    def after_using(self, uses: Iterable[Use]) -> "Stats":
        """The stats with so much off each counter, or back on it if the amount is below 0."""
        stats = self
        for use in uses:
            if left := stats.counter(use.counter):
                gone = min(max(left.missing + use.amount, 0), left.most)
                spent = dict(stats.spent) | {use.counter.casefold(): gone}
                stats = replace(stats, spent=tuple(sorted(pair for pair in spent.items() if pair[1])))
        return stats

    def used_since(self, spent: Iterable[tuple[str, int]]) -> list[Use]:
        """What has come off each counter since so much was spent."""
        before, now = dict(spent), dict(self.spent)
        return [Use(name, now.get(name, 0) - before.get(name, 0)) for name in before | now]

    @property
    def pools(self) -> dict[str, Pool]:
        return {name: pool for name in POOLS if (pool := getattr(self, name))}

    def with_pools(self, pools: dict[str, Pool]) -> "Stats":
        changes: dict[str, Any] = {name: pools.get(name) for name in POOLS}
        return replace(self, **changes)

    @property
    def emptied(self) -> bool:
        """Whether the last of its own pools is at 0. Armor and a force field are not its own."""
        last = self.hp or self.sdc or self.mdc
        return last is not None and last.now == 0

    def revived(self) -> "Stats":
        """The stats with 1 point in that last pool, if it is at 0."""
        if not self.emptied:
            return self
        last = "hp" if self.hp else "sdc" if self.sdc else "mdc"
        return self.after_losing({last: -1})

    @property
    def health(self) -> str:
        """`12/30 S.D.C., 20/20 HP`."""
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
        if now == most:
            return UNHURT
        return "hurt" if 2 * now > most else BADLY_HURT

    @property
    def has_mdc_left(self) -> bool:
        """Whether M.D.C. or a force field is there to stop all ordinary damage."""
        return any(pool.now for name, pool in self.pools.items() if name in MEGA_POOLS)

    def damaged(self, amount: int, *, mega: bool, past_armor: bool, last_point: bool) -> tuple["Stats", int]:
        """The stats after damage, and how many ordinary points of it were left over."""
        pools, left_over = after_damage(self.pools, amount, mega=mega, past_armor=past_armor, last_point=last_point)
        return self.with_pools(pools), left_over

    def healed(self, amount: int, mega: bool) -> "Stats":
        return self.with_pools(after_healing(self.pools, amount, mega))

    def after_losing(self, lost: Mapping[str, int]) -> "Stats":
        """The stats with so many points off each pool, or back in it if the number is below 0."""
        pools = {}
        for name, pool in self.pools.items():
            left = pool.now - lost.get(name, 0)
            pools[name] = Pool(min(max(left, 0), pool.most), pool.most)
        return self.with_pools(pools)

    def rested(self) -> "Stats":
        """The stats with every pool full."""
        return self.with_pools({name: Pool(pool.most, pool.most) for name, pool in self.pools.items()})
