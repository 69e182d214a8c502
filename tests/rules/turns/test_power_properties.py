"""What holds for any list of powers or counters, and for every ready-made spell."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Stats
from rules.fight import effect_words
from rules.games.acks.spells import SPELLS
from rules.games.power_parts import PARTS
from rules.games.power_reading import read_powers
from rules.games.sheets import revised
from rules.turns import casting
from tests.rules.table import Loaded, Table, seeded, sheet, unless_refused

NAMES = st.sampled_from(["Dart", "Frost Dart", "Zoë's 10' Ward", "İß", "竜", "slot1", "ppe", "x2", "none", "A 1"])
SCRAPS = st.one_of(st.text(max_size=2), st.sampled_from([*',;:/+-−×()" \n0', "000", "d6", " per level", " M.D."]))
SPELLED_OTHERWISE = [
    *["1D6 / lvl", "2d6x10 md", "1,000", "(1d4+1)x2", "1d6 fire", "heal 5 a level", "absorb 2d6 M.D.C. per level"],
    *["TO HIT", "to hit -0", "save vs. Dex DC 15", "save poison −2", "use slot 2", "uses 7 P.P.E.", "3/day", "× 9"],
    *["1 melee per level", "4d4 Turns", "stunned", "STUNNED", "cost 1", "d% hd", "attack +0", "hurts 1d4"],
]
PART = st.sampled_from([*(part.example for part in PARTS), *effect_words.EXAMPLES, *SPELLED_OTHERWISE])
POWER = st.builds("{}: {}".format, NAMES, st.lists(PART, max_size=4).map(", ".join))
SIZE = st.integers(0, 120).map(str)
COUNTER = st.builds("{} {}".format, NAMES, st.lists(SIZE, min_size=1, max_size=2).map("/".join))


@st.composite
def mistyped(draw, item, between):
    """A list of such items, with up to two scraps of any text put in anywhere."""
    text = between.join(draw(st.lists(item, min_size=1, max_size=2)))
    for scrap in draw(st.lists(SCRAPS, max_size=2)):
        place = draw(st.integers(0, len(text)))
        text = text[:place] + scrap + text[place:]
    return text


@seeded(150)
@given(mistyped(POWER, "; ") | st.text(max_size=30))
def test_any_text_is_refused_or_gives_powers_that_read_back_equal(text):
    powers = unless_refused(read_powers, text)
    assume(powers)
    assert read_powers("; ".join(map(str, powers))) == powers
    assume(not all(power.is_bare for power in powers))


def with_counters(text):
    return revised(Stats(), sheet(counters=text), Random(0))


@seeded(100)
@given(mistyped(COUNTER, ", ") | st.text(max_size=30))
def test_any_text_is_refused_or_gives_counters_that_read_back_equal(text):
    stats = unless_refused(with_counters, text)
    assume(stats and stats.counters)
    again = with_counters(", ".join(stats.counters_in_words(name for name, _ in stats.counters)))
    assert (again.counters, again.spent) == (stats.counters, stats.spent)


@pytest.mark.parametrize("name", SPELLS)
def test_a_ready_made_spell_is_written_out_and_can_be_cast(name):
    table = Table("worldship").join("Ash", hp="1/9").add(f'Mage hp 9 level 3 slots 1/1/1 spell powers "{name}"')
    table.declare("Ash", action="melee").roll(Mage=1, Ash=5)
    mage = table.combatant("Mage")
    [power] = mage.stats.powers
    assert (power.name, read_powers(str(power))) == (name, (power,))
    targets = casting.targets_of(table.fight, mage, power, table.ids("Ash") if power.needs_a_target else [])
    before = table.fight.combatants[targets[0]]
    dice = Loaded(20) if power.to_hit is not None else Loaded()  # it hits, and a save fails
    table.do(casting.cast, mage.id, power, targets, casting.Orders(), dice)
    after = table.fight.combatants[targets[0]]
    assert (after.stats.pools, after.effects, after.fate) != (before.stats.pools, before.effects, before.fate)
    assert table.combatant("Mage").stats.spent == ((power.uses.counter, 1),)
    assert table.left("Mage") == []
