"""Reading a power's line, and the figures that make counters."""

from random import Random

import pytest

from rules.games import GAMES
from rules.games.power_hints import power_hints
from rules.games.power_parts import READY_MADE
from rules.games.power_reading import read_powers
from rules.games.sheets import check_stats, revised
from rules.model.counter import Use
from rules.model.pools import Pool
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.foe_line import read_foes
from rules.refusal import Refusal


def stats(system="worldship", held=None, **figures):
    return revised(held or Stats(), Sheet(**figures), Random(0), system)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "Burst: 1D6 per level, Save vs. Blast, many, uses Slot 3",
            "Burst: many, 1d6 per level, save blast, uses slot3",
        ),
        ("Song: party, +1 to hit, damage +1, 6 turns", "Song: party, attack +1, damage +1, 6 turns"),
        ("Ward: self, absorbs 30 M.D., uses 10 P.P.E.", "Ward: self, absorbs 30 M.D., uses 10 ppe"),
        ("Bolt: 1d4x10 M.D./level, to hit, cost 2", "Bolt: to hit, 1d4x10 M.D. per level, cost 2"),
        ("Breath: 6d6 fire, other, 3/day", "Breath: 6d6 fire, other, 3 a day"),
        ("Doze: asleep, 2d8 HD, max 4 hd", "Doze: 2d8 hd, max 4 hd, Asleep"),
        ("Ray: save dex DC 15, negates, 1,000", "Ray: 1000, save dex 15, negates"),
        ("Bolt: 4D6 M.D., +4 to strike, 7 P.P.E.", "Bolt: to hit +4, 4d6 M.D., uses 7 ppe"),
        ("Bolt: strike +0, 4d6", "Bolt: to hit, 4d6"),
        ("Goad: 1d6, attack +1", "Goad: 1d6, attack +1"),
        ("Frost: 1d6, -2 to strike for 2 melees", "Frost: 1d6, attack -2, 2 melees"),
        ("Rage: self, 1d4, attack +2", "Rage: self, 1d4, attack +2"),
        ("Flash: save vs magic or blinded 1d4 melees", "Flash: save magic, Blind, 1d4 melees"),
        ("Doze: save spells, or fall asleep for 1 turn/level", "Doze: save spells, Asleep, 1 turn per level"),
        ("Venom: save vs poison or die", "Venom: save poison, dies"),
        ("Venom: save vs poison or take 2d6", "Venom: 2d6, save poison, negates"),
        ("Burst: 3d6, uses 3 rounds", "Burst: 3d6, uses 3 rounds"),
    ],
)
def test_a_line_is_shown_as_it_was_understood(typed, shown):
    assert [str(power) for power in read_powers(typed)] == [shown]


@pytest.mark.parametrize(
    ("system", "line", "cause"),
    [
        ("worldship", "Mend: heels 1d6+1", "Mend: “heels 1d6\\+1” is not a part of a power. The nearest is heals"),
        ("worldship", "Hex: attack -1, 3 rouds", "“3 rouds”.*The nearest is 3 rounds"),
        ("worldship", "Hex: 1d6 save blast", "Put a comma between parts"),
        ("worldship", "Hex: save spels", "Hex: There is no save against “spels”. Did you mean spells"),
        ("worldship", "Hex: self, many", "second part of its kind"),
        ("worldship", "Hex: 1d6, negates", "negates needs a save"),
        ("worldship", "Hex: loses an attack", "for the 15-second melee"),
        ("worldship", "Dart 1d6", "is not a power's name"),
        ("worldship", "Hex: 999d6", "at most 100 dice"),
        ("seconds", "Bolt: 4d6 +4 strike", "Put a comma between parts"),
        ("seconds", "Bolt: 4d6, to hit +2, +4 to strike", "second bonus to hit"),
        ("seconds", "Bolt: 4d6, save vs magic or stunned", "would also halve the damage"),
        ("seconds", "Fear: save vs magic or flee for 2 melees", "not a part of a power"),
        ("seconds", "Glue: -3 to dodge, 2 melees", "The nearest is defend -3"),
        ("seconds", "Hex: stunned, 3 rounds", "seconds or melees"),
        ("greyhawk", "Hex: save wisdom", "Write it as save wisdom 13"),
    ],
)
def test_a_fault_is_named_when_the_sheet_is_saved(system, line, cause):
    with pytest.raises(Refusal, match=cause):
        stats(system, powers=line)


def test_only_acks_writes_a_bare_name_out():
    assert stats(powers="magic missile, Wish").powers == read_powers("Magic Missile: 1d6+1, uses slot1; Wish")
    assert stats("greyhawk", powers="Magic Missile").powers[0].is_bare


@pytest.mark.parametrize(
    ("figures", "words"),
    [
        ({"weapons": "Bow 1d6 uses arrows"}, "arrows: not on the sheet"),
        ({"powers": "Potion of Healing", "slots": "1"}, "as in Potion of Healing: heals 1d6, item."),
        ({"powers": "Healing potion: 1d6+1, item"}, "To heal, write heals 1d6+1."),
        ({"powers": "Healing potion: heals 1d6"}, "write Healing potion: heals 1d6, item."),
        ({"powers": "Bolt: 4d6, +2 damage"}, "its victim gets damage +2."),
        ({"powers": "Grip: save spells, helpless, +4 to strike"}, "its victim gets attack +4."),
        ({"powers": "Bolt: 4d6, -2 to hit"}, "write to hit -2."),
        ({"powers": "Song: party, to hit +1, 6 turns"}, "write attack +1."),
        ({"powers": "Web: save spells", "character_class": "mage", "level": "3"}, "uses slot1 or uses slot2."),
        ({"powers": "Bolt: 4d6", "isp": "40"}, "uses 5 isp."),
        ({"powers": "Bless", "character_class": "cleric", "level": "3"}, "Bless uses slot2: more than the sheet has"),
        ({"powers": "Bolt: 4d6, 50 ppe", "ppe": "40"}, "Bolt uses 50 ppe: more than the sheet has"),
    ],
)
def test_a_line_that_may_not_do_what_is_meant_is_pointed_out(figures, words):
    [hint] = power_hints("worldship", stats(**figures))
    assert words in hint


def test_lines_that_mean_what_they_say_get_no_hint_even_with_the_energy_spent():
    powers = "Bolt: 4d6, 7 ppe; Curse: 1d6, 1 a day; Rage: attack +2, ac -2, other; Potion: heals 1d8, item"
    assert power_hints("worldship", stats(ppe="0/40", powers=powers)) == []


def test_a_bare_spell_is_told_how_to_be_paid_for():
    assert "uses slot2" in " ".join(power_hints("worldship", stats(slots="2/1", powers="Web")))


def test_what_is_spent_outlasts_a_new_most_but_not_the_counter():
    mage = stats(slots="2", counters="arrows 5/20").after_using([Use("slot1")])
    assert mage.counter("Arrows") == Pool(5, 20)
    assert stats(held=mage, slots="3/1").counter("slot1") == Pool(2, 3)
    assert stats(held=stats(held=mage, counters="none"), counters="arrows 20").counter("arrows") == Pool(20, 20)


def test_two_counters_of_one_name_and_impossible_spending_are_refused():
    with pytest.raises(Refusal, match="Two counters are called tonic"):
        stats(counters="tonic 3", powers="Tonic: heals 1, x2")
    with pytest.raises(Refusal, match="spent must be above 0"):
        check_stats(Stats(slots=(2,), spent=(("slot1", -5),)))


@pytest.mark.parametrize("name", ["Guard Level 3", "Coin Slots 2", "Guard Level:3", "Dark Powers", "Bean Counters 4"])
def test_the_new_keywords_leave_a_name_whole(name):
    [foe] = read_foes(f"{name} hp 4", system="worldship")
    assert (foe.name.removesuffix("s"), foe.sheet) == (name.removesuffix("s"), Sheet(hp="4"))


def test_a_slip_in_a_ready_made_name_is_pointed_out():
    assert "For Slep, did you mean Sleep?" in power_hints("worldship", stats(powers="Slep"))


def test_energy_needs_no_word_before_it():
    assert str(read_powers("Bolt: 4d6 MD, 7 P.P.E.")[0]) == "Bolt: 4d6 MD, uses 7 ppe"


def test_a_counter_that_nothing_uses_is_pointed_out():
    [hint] = power_hints("seconds", stats("seconds", counters="clip 9, darts 2", weapons="Dart 1 uses darts"))
    assert hint.startswith("clip: only /count")


def test_the_ready_made_parts_are_the_usual_effects_of_the_games():
    assert set(READY_MADE) == {name for game in GAMES.values() for name in game.usual_effects}


def test_a_condition_is_read_or_else_the_way_to_give_it_is_named():
    assert read_powers("Flash: blinded; Touch: Paralysed") == read_powers("Flash: Blind; Touch: Paralyzed")
    with pytest.raises(Refusal, match="For a condition, give what it does"):
        read_powers("Web: save paralysis, Entangled")
    [hint] = power_hints("greyhawk", stats("greyhawk", powers="Flash: Blind"))
    assert "Blind is only a reminder" in hint


def test_a_missing_colon_is_pointed_out_and_makes_no_power_of_a_part():
    [hint] = power_hints("worldship", stats(powers="Potion of healing x2"))
    assert "as in Potion of healing: heals 1d6, item, x2" in hint
    with pytest.raises(Refusal, match="Put a colon"):
        read_powers("Tonic, item, x2")
