"""The pools of points that damage comes off, such as HP and M.D.C., and the order in which it does."""

from collections.abc import Mapping
from dataclasses import dataclass

MEGA = 100  # ordinary points in one point of mega-damage
# In the order in which they are lost.
POOLS = {"force_field": "field", "mdc": "M.D.C.", "armor_sdc": "armor", "sdc": "S.D.C.", "hp": "HP"}
MEGA_POOLS = ("force_field", "mdc")


@dataclass(frozen=True, slots=True)
class Pool:
    now: int
    most: int

    @property
    def missing(self) -> int:
        return self.most - self.now


def after_damage(
    pools: Mapping[str, Pool], amount: int, *, mega: bool, past_armor: bool, last_point: bool
) -> tuple[dict[str, Pool], int]:
    """The pools after damage that can harm them, and how many ordinary points of it were left over.

    With `last_point`, M.D.C. that the damage destroys takes all the rest of it too.
    """
    after = dict(pools)
    left = amount * MEGA if mega else amount
    for name, pool in pools.items():
        if name == "armor_sdc" and past_armor:
            continue
        worth = MEGA if name in MEGA_POOLS else 1
        lost = min(pool.now, left // worth)
        after[name] = Pool(pool.now - lost, pool.most)
        absorbs_the_rest = last_point and lost and name in MEGA_POOLS
        left = 0 if absorbs_the_rest else left - lost * worth
    return after, left


def after_healing(pools: Mapping[str, Pool], amount: int, mega: bool) -> dict[str, Pool]:
    """The pools with points given back, to HP first. M.D.C. takes them if they are M.D., or it is all there is."""
    after = dict(pools)
    has_ordinary_points = "hp" in pools or "sdc" in pools
    to_mdc = "mdc" in pools and (mega or not has_ordinary_points)
    left = amount * MEGA if mega and not to_mdc else amount
    for name in ["mdc"] if to_mdc else ["hp", "sdc"]:
        if pool := pools.get(name):
            gained = min(pool.missing, left)
            after[name] = Pool(pool.now + gained, pool.most)
            left -= gained
    return after
