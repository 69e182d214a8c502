"""Sheets as players write them. All of these are made up."""

import pytest

from rules.games import game_of
from rules.games.weapon_reading import ranged_hint, read_weapons
from rules.reading.character_sheet import read_character
from rules.reading.foe_line_writing import sheet_words
from rules.reading.keywords import Vocabulary


def read(text, system="worldship", powers=""):
    reading = read_character(text, powers, Vocabulary(system=system))
    return " ".join(sheet_words(reading.sheet)), reading.left_out


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("Fighter 3, HP 19, AC 6, sword +2 1d6+3", 'hp 19 ac 6 weapons "sword +2 1d6+3" class fighter level 3'),
        (
            "Mage 2; hp 6; AC 0; dagger 1d4; spells: Sleep, Magic Missile",
            'hp 6 ac 0 weapons "dagger 1d4" class mage level 2 powers "Sleep; Magic Missile"',
        ),
        (
            "**Class:** Cleric\n**Level:** 4\n**HP:** 14/18\n**Weapons:** Mace 1d6+1, Sling 1d4",
            'hp 14/18 weapons "Mace 1d6+1, Sling 1d4" class Cleric level 4',
        ),
        ("HP 9, counters oil 3/5", 'hp 9 counters "oil 3/5"'),
        ("Level 2 Thief | Init +1 | 20 arrows", 'bonus +1 class thief level 2 counters "arrows 20"'),
        ("3rd level fighter. Hit Points: 22. Attack: 9+.", "hp 22 throw 9+ class fighter level 3"),
        ("[b]Ftr 2[/b] spear 1d6 club 1d4", 'weapons "spear 1d6, club 1d4" class fighter level 2'),
        ("- HP 9 of 11\n- Flail, 1d6\n- Axe (+1 to hit, 1d8 damage)", 'hp 9/11 weapons "Flail 1d6, Axe +1 1d8"'),
        ("8 hp, spells per day: 2/1, Spells known: Sleep, AC 1", 'hp 8 ac 1 slots 2/1 powers "Sleep"'),
    ],
)
def test_an_acks_sheet(typed, understood):
    assert read(typed) == (understood, ())


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        (
            "5 attacks, +2 init, +3 strike, +4 parry/dodge, HP 31, SDC 44, MDC 80, PPE 120, "
            "laser rifle 3D6 M.D. ranged",
            'attacks 5 bonus +2 hp 31 sdc 44 mdc 80 strike +3 parry +4 dodge +4 weapons "laser rifle 3D6 M.D. ranged" '
            "ppe 120",
        ),
        (
            "Attacks per Melee: 4. I.S.P.: 64. Bonuses: +2 to save vs horror factor, save vs magic +1.",
            'attacks 4 saves "horror +2, magic +1" isp 64',
        ),
        ("APM: 6 | ISP: 0 | Armor MDC: 80/80 | PPE 9/14", "attacks 6 mdc 80/80 ppe 9/14"),
        ("strike +2 parry +3, Knife 1d6", 'strike +2 parry +3 weapons "Knife 1d6"'),
    ],
)
def test_a_palladium_sheet(typed, understood):
    assert read(typed, "seconds") == (understood, ())


def test_all_that_is_not_understood_is_listed_at_once():
    understood, left_out = read("hp 19, acc 6, STR 16, throw 600, hidden, hp 4, Bard 2", powers="Zap: 1d6\nHex: sav")
    assert understood == 'hp 19 level 2 powers "Zap: 1d6"'
    firsts = ["“acc 6” Did you mean ac?", "“STR 16”", "“throw 600”", "“hidden”", "“hp 4”", "“class bard”", "“Hex: sav”"]
    assert [text[: len(first)] for text, first in zip(left_out, firsts, strict=True)] == firsts


@pytest.mark.parametrize(
    ("typed", "understood", "listed"),
    [
        ("Sword 8+ 1d6+2", 'weapons "Sword 1d6+2"', 1),
        ("Maul, 10+ attack throw, 1d10+1 dmg", 'weapons "Maul 1d10+1"', 1),
        ("Str bonus +1, Quick (+1 to initiative), Init: +3, XP: 110", "bonus +3", 4),
        ("potion of healing 1d6+1, HP: 26 (40 max), AC 5 (6 with shield)", "hp 26/40 ac 5", 2),
        ("spear (1d6 or 1d8), mace 1d6/1d8, 2 daggers 1d4", 'weapons "spear 1d6, mace 1d6, daggers 1d4"', 2),
    ],
)
def test_what_is_doubtful_is_listed_and_never_saved_as_something_else(typed, understood, listed):
    saved, left_out = read(typed)
    assert (saved, len(left_out)) == (understood, listed)


@pytest.mark.parametrize("typed", ["attacks 4, +2 strike +4 parry +4 dodge", "4 attacks, Strike: +2, Parry/Dodge: +4"])
def test_a_bonus_goes_with_its_own_word(typed):
    assert read(typed, "seconds") == ("attacks 4 strike +2 parry +4 dodge +4", ())


def test_spells_per_day_among_the_powers_are_the_slots():
    assert read("", powers="Spells per day: 2/1\nSleep") == ('slots 2/1 powers "Sleep"', ())


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("slots 2/2/1 attacks 3", "attacks 3"),
        ("ppe 40 attacks per melee: 3", "attacks 3 ppe 40"),
        ("4 attacks 20 hp", "attacks 4 hp 20"),
        ("attacks 4 +2 strike +3 parry", "attacks 4 strike +2 parry +3"),
        ("strike +2 parry/dodge +3 roll +1", "strike +2 parry +3 dodge +3 roll +1"),
        ("strike: +1 parry +2 dodge +3", "strike +1 parry +2 dodge +3"),
        ("dodge +2 save vs psionics +3", 'dodge +2 saves "psionics +3"'),
        ("+2 save vs magic dodge +3", 'dodge +3 saves "magic +2"'),
        ("+1 vs magic +2 vs poison +3 vs horror", 'saves "magic +1, poison +2, horror +3"'),
        ("save vs horror factor 12", ""),
        ("gun 1d6 ranged uses clip knife 1d4", 'weapons "gun 1d6 ranged uses clip, knife 1d4"'),
    ],
)
def test_no_figure_takes_its_neighbours_number(typed, understood):
    assert read(f"Juicer, {typed}", "seconds")[0] == understood


@pytest.mark.parametrize("typed", ["C-12 rifle 4d6 MD ranged 3 shots", "C-12 rifle 4d6 MD 3 shots ranged"])
def test_shots_after_a_weapon_are_a_counter(typed):
    understood = 'weapons "C-12 rifle 4d6 MD ranged" counters "shots 3, clips 2"'
    assert read(f"{typed}, clips 2", "seconds") == (understood, ())


def test_a_quoted_weapon_with_words_after_ranged_is_told_to_drop_them():
    assert "write C-12 4d6 MD ranged. “3 shots” cannot" in ranged_hint(read_weapons("C-12 4d6 MD ranged 3 shots"))


@pytest.mark.parametrize(
    ("system", "typed", "understood", "way_out"),
    [
        ("seconds", "dodge +2 save vs psionics 10", "dodge +2", 'write saves "psionics +5"'),
        ("seconds", 'saves "psionics 12"', "", 'write saves "psionics +3"'),
        ("seconds", "+5 vs psionics, +1 vs psionics", 'saves "psionics +5"', "their sum"),
        ("seconds", "slots 2 attacks 3", "attacks 3", "This game has no slots"),
        ("seconds", "club 1d6 blunt 3 grenades", 'weapons "club 1d6 blunt"', 'write counters "grenades 3"'),
        ("worldship", "dagger 1d4 backstab x2", 'weapons "dagger 1d4"', "by your level: choose it under Attack"),
    ],
)
def test_what_is_left_out_comes_with_the_way_out(system, typed, understood, way_out):
    sheet, [left_out] = read(typed, system)
    assert sheet == understood
    assert way_out in left_out


def test_the_acks_example_gives_a_class_and_a_level():
    understood, left_out = read(game_of("worldship").example_sheet)
    assert understood.endswith("class fighter level 3")
    assert not left_out
