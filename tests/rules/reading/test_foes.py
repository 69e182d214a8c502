"""Reading a line of foes."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Refusal
from rules.model.sheet import Foe, Sheet
from rules.reading.foe_line import read_foes
from rules.reading.foe_line_writing import write_foe
from rules.reading.keywords import Vocabulary
from tests.rules.table import Loaded, Table, seeded, sheet, unless_refused


def foe(name, count=1, **given):
    return Foe(name, sheet(**given), count)


def test_a_worldship_line():
    assert read_foes("6 Goblin, 3 Archer ranged, Ogre hp 4d8+1 ac 4, Shaman spell hidden") == [
        foe("Goblin", 6),
        foe("Archer", 3, action="ranged"),
        foe("Ogre", hp="4d8+1", ac=4),
        foe("Shaman", action="spell", hidden=True),
    ]


@pytest.mark.parametrize("separator", [", ", ",", "; ", "\n"])
def test_a_palladium_line(separator):
    assert read_foes(f"6 Soldier attacks 4 bonus +2{separator}Dragon attacks 6") == [
        foe("Soldier", 6, attacks=4, bonus="+2"),
        foe("Dragon", attacks=6),
    ]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("6x Goblin", foe("Goblin", 6)),
        ("6 x Goblin", foe("Goblin", 6)),
        ("Goblin x6", foe("Goblin", 6)),
        ("Goblin x 6", foe("Goblin", 6)),
        ("Goblin throw 8+", foe("Goblin", throw="8+")),
        ("Goblin ×6 hp 4", foe("Goblin", 6, hp=4)),
        ("Ogre hp:12", foe("Ogre", hp=12)),
        ("Ogre HP: 12 AC=3", foe("Ogre", hp=12, ac=3)),
        ("Ogre hp 4d8 + 1", foe("Ogre", hp="4d8 + 1")),
        ("Dragon mdc 1D4x1,000", foe("Dragon", mdc="1D4x1,000")),
        ("Knight sdc 20 armor 5 throw 8 surprised", foe("Knight", sdc=20, armor=5, throw=8, surprised=True)),
        ("Juicer Auto-Dodge", foe("Juicer", traits=("auto-dodge",))),
        ("Elf combat reflexes firearm", foe("Elf", traits=("Combat Reflexes", "firearm"))),
        ("Elf traits combat reflexes firearm", foe("Elf", traits=("Combat Reflexes", "firearm"))),
        ("Elf traits:skirmishing", foe("Elf", traits=("Skirmishing",))),
        ("Ogre move two-handed", foe("Ogre", move="move", action="two_handed")),
        ("Ogre move maneuver", foe("Ogre", move="move", action="maneuver")),
        ("Ogre maneuver melee", foe("Ogre", move="maneuver", action="melee")),
        ("Ogre action ranged", foe("Ogre", action="ranged")),
        ("2 Giant Cave Rat", foe("Giant Cave Rat", 2)),
        ("Spell Weaver spell", foe("Spell Weaver", action="spell")),
        ("Hidden", foe("Hidden")),
        ("2 Ranged ranged", foe("Ranged", 2, action="ranged")),
        ("Living Armor", foe("Living Armor")),
        ('"Living Spell" hidden', foe("Living Spell", hidden=True)),
        ("“Smith, John” hp 3", foe("Smith, John", hp=3)),
        ('"7 Sins"', foe("7 Sins")),
    ],
)
def test_keywords_are_read_from_the_end_and_the_rest_is_the_name(line, read):
    assert read_foes(line) == [read]


@pytest.mark.parametrize(
    "line",
    [
        *["", " ; ", "6", "0 Goblin", "101 Goblin", "x" * 33, '""', "Goblin, " * 600],
        *["Ogre hp", "Ogre hp lots", "Ogre hp 0", "Ogre hp 1d", "Ogre hp 4 hp 5", "Ogre attacks 31"],
        *["Ogre melee ranged", "Ogre hp 12 fast", "Shaman hidden spel", "Shaman hiden", "Elf traits fast"],
        "Goblin, Ogre hp 9999d6",
    ],
    ids=lambda line: line[:40],
)
def test_a_line_with_a_slip_in_it_is_refused_whole(line):
    with pytest.raises(Refusal):
        read_foes(line)


def test_a_bestiary_name_brings_its_figures_and_the_line_wins_over_them():
    saved = {"living spell": sheet(hp="2d8", ac=3, move="move", action="melee")}
    assert read_foes("2 living spell ac 5 ranged", saved=saved) == [
        foe("living spell", 2, hp="2d8", ac=5, action="ranged")
    ]


def test_traits_are_understood_in_any_case_with_a_did_you_mean():
    assert Vocabulary().read_traits("battle MAGIC, autododge,skirm") == ("Battle Magic", "auto-dodge", "Skirmishing")
    with pytest.raises(Refusal, match="Did you mean Combat Reflexes"):
        Vocabulary().read_traits("combat reflexs")


WORDS = ["Orc", "x", "x2", "3", "hp", "hp:", "2d6", "+", "attacks", "move", "spell", "hidden", "traits", *'",;:▶']


@seeded(150)
@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join) | st.text())
def test_any_text_is_refused_or_adds_as_many_foes_as_were_read(line):
    table = unless_refused(Table("worldship").add, line)
    assume(table is not None)
    assert len(table.fight.combatants) == sum(foe.count for foe in read_foes(line))


def maybe(*values):
    return st.sampled_from([None, *values])


TRAITS = ["Battle Magic", "Combat Reflexes", "Fighting Style", "Unflappable Casting", "auto-dodge", "firearm"]
FOES = st.builds(
    Foe,
    st.sampled_from(["Orc", "x", "x2", "7", "Hp", "Hidden", "Use", "Living Spell", "Orc hp 4", "Smith, J; Jr", "龍"]),
    st.builds(
        Sheet,
        attacks=maybe("4"),
        bonus=maybe("+2", "-1"),
        hp=maybe("12", "4d8+1", "d%"),
        mdc=maybe("1D4x1,000"),
        armor=maybe("0"),
        traits=st.none() | st.lists(st.sampled_from(TRAITS), min_size=1, unique=True).map(tuple),
        move=maybe("move", "maneuver", "change_weapons", "called_attack", "disengage"),
        action=maybe("melee", "maneuver", "change_weapons", "two_handed", "item"),
        hidden=maybe(True),
        surprised=maybe(True),
    ),
    st.sampled_from([1, 2, 100]),
)


@seeded(60)
@given(st.lists(FOES, min_size=1, max_size=3))
def test_foes_that_are_written_read_back_the_same(foes):
    assert read_foes(", ".join(map(write_foe, foes))) == foes


def test_the_number_appearing_may_be_dice():
    assert read_foes("2d4+1 Wolf, Bat x1d6", random=Loaded(3, 4, 5)) == [foe("Wolf", 8), foe("Bat", 5)]


def test_a_line_may_be_written_as_it_is_said():
    saved = {"orc": sheet(ac=3)}
    assert read_foes("3 Orcs and 2 Troll", saved=saved) == [foe("Orc", 3, ac=3), foe("Troll", 2)]


@pytest.mark.parametrize("line", ["Bat ranged, hidden", "Bat, hp 5", "Bat, ac:3", "Bat firearm, Combat Reflexes"])
def test_a_keyword_after_a_comma_is_not_taken_for_a_foe(line):
    with pytest.raises(Refusal, match="Leave the comma out"):
        read_foes(line)


@pytest.mark.parametrize(
    ("figures", "action"),
    [
        ("dmg 1d6 ranged uses arrows", "ranged"),
        ("dmg 1d6 ranged + poison hp 4", "ranged"),
        ("melee dmg 1d6 ranged blunt", "melee"),
        ('dmg "1d6 ranged"', None),
    ],
)
def test_a_ranged_weapon_without_quotes_declares_ranged_unless_another_action_is_given(figures, action):
    [foe] = read_foes(f"Archer {figures}", system="worldship")
    assert foe.sheet.action == action
