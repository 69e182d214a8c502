"""A power's line, typed under a foe."""

import pytest

from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.pasted import read_pasted
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("seconds", "Mind Bolt: 3d6 MD"),
        ("seconds", "Mind Bolt: 3d6 MD attacks 4"),
        ("seconds", "Mind Bolt 3d6 MD"),
        ("seconds", "Lightning Strike: 3d6"),
        ("worldship", "Ward: self, ac +2, 3 rounds"),
        ("worldship", "Spells: Sleep, Web"),
        ("greyhawk", "Mend: heals 1d6"),
    ],
)
def test_a_power_is_never_a_foe(system, line):
    with pytest.raises(Refusal, match=r'looks like a power.*powers ".*Sheet'):
        read_pasted(f"Psychic attacks 4\n{line}", Vocabulary(system=system))


@pytest.mark.parametrize(
    "line",
    [
        *("Ogre hp: 4d8", "Ogre hp 4d8 + 1d6", "Ogre Dmg 1d10", "Ogre dmg Club: 1d10", "Imp x 2d4", "Guard: Bob"),
        *("Cell: 3", '"Bolt: 3d6"', 'Mage powers "Bolt: 3d6; Mend: heals 1d6"', "Trap: 2d6", "Ogre action:other"),
    ],
)
def test_a_foe_with_a_colon_or_dice_is_still_a_foe(line):
    entries, _ = read_pasted(f"Rat\n{line}", Vocabulary(system="worldship"), saved={"trap: 2d6"})
    assert len(entries) == 2
