"""A power's line, typed under a foe."""

import pytest

from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.pasted import read_pasted
from rules.refusal import Refusal


@pytest.mark.parametrize("line", ["Mind Bolt: 3d6 MD", "Mind Bolt 3d6 MD", "Lightning Strike: 3d6"])
def test_a_power_is_refused_where_a_foe_needs_attacks(line):
    with pytest.raises(Refusal, match=r'looks like a power.*powers ".*Sheet'):
        read_pasted(f"Psychic attacks 4\n{line}", Vocabulary(system="seconds"))


@pytest.mark.parametrize("line", ["Ward: self, 3 rounds", "Spells: Sleep, Web", "Mend: heals 1d6"])
def test_elsewhere_it_is_warned_of_since_a_prepared_line_may_hold_such_a_name(line):
    _, warnings = read_pasted(f"Witch\n{line}", Vocabulary(system="worldship"))
    assert "looks like a power" in warnings[0]


@pytest.mark.parametrize(
    "line",
    [
        *("Ogre hp: 4d8", "Ogre hp 4d8 + 1d6", "Ogre Dmg 1d10", "Ogre dmg Club: 1d10", "Imp x 2d4", "Guard: Bob"),
        *("Cell: 3", '"Bolt: 3d6"', 'Mage powers "Bolt: 3d6; Mend: heals 1d6"', "Trap: 2d6", "Ogre action:other"),
    ],
)
def test_a_foe_with_a_colon_or_dice_is_still_a_foe(line):
    entries, warnings = read_pasted(f"Rat\n{line}", Vocabulary(system="worldship"), saved={"trap: 2d6"})
    assert len(entries) == 2
    assert not any("looks like a power" in warning for warning in warnings)
