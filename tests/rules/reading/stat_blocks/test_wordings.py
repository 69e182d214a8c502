"""Invented monsters, in the wordings of older games."""

import pytest

from bot.files.bestiary import read_bestiary
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.pasted import read_pasted
from tests.bot.files.samples import pasted

YAK = "Fen Yak\nArmor Class: 3\nHit Dice: 4\n"


def foes(text):
    entries, _ = read_pasted(text, Vocabulary(system="worldship"))
    return [(entry.name, entry.count) for entry in entries]


@pytest.mark.parametrize(
    ("lines", "weapons"),
    [
        ("Attacks: 2x Hoof (1d4) Horn (1d8)", "Hoof and horn 1d4/1d4/1d8"),
        ("Attacks: 1 horn (1d8) or dart x3 (1d3)", "Horn 1d8, Dart 1d3/1d3/1d3 ranged"),
        ("Attacks: 1 horn (+2 to hit)\nDamage: 1d8", "Horn +2 1d8"),
        ("Attacks: 1 horn or 1 kick\nDamage: 1d8 horn 2d4 kick", "Horn 1d8, Kick 2d4"),
        ("Attacks: 1 horn (1d8) + chill", "Horn 1d8 + chill"),
        ("Attacks: 2\nDamage: 1d4+1 (×2)", "1d4+1/1d4+1"),
        (
            "Attacks: 1 horn, 1 tail or 1 kick, 1 tail\nDamage: 1d8 horn, 1d3 tail, 2d4 kick",
            "Horn and tail 1d8/1d3, Kick and tail 2d4/1d3",
        ),
        ("Attacks: 1 × weapon (1d6 or by weapon)", "Weapon 1d6"),
        ("Attacks: 1 horn or 1 weapon\nDamage: 1d4 horn or 1d8 sword", "Horn 1d4, Sword 1d8"),
        ("MELEE ATTACKS 1 horn (1d8)\nMISSILE ATTACKS 1 rock (2d6)", "Horn 1d8, Rock 2d6 ranged"),
    ],
)
def test_every_attack_arrives(lines, weapons):
    sheet, remarks = pasted(YAK + lines)
    assert (sheet.weapons, remarks) == (weapons, [])


def test_dice_that_reach_no_weapon_are_warned_of_unless_they_are_a_duration():
    _, remarks = pasted(YAK + "Damage: 1d8 (2d6 on a charge) + sleep for 1d4 turns")
    assert remarks == ["Fen Yak, Damage: no weapon has its 2d6."]


@pytest.mark.parametrize(
    ("lines", "rider"),
    [
        ("Damage: 1d6 (1d4) poison", "poison"),
        ("Attacks: 1 bite (1d6) energy drain or 1 kick (1d4)", "energy drain"),
        ("Attacks: 1 bite\nDamage: 1d6 poison", "poison"),
        ("S.D.C.: 9\nDamage: Bite 1D6 (1D6) paralysis", "paralysis"),
    ],
)
def test_a_rider_with_no_plus_is_pointed_out(lines, rider):
    _, remarks = pasted(YAK + lines)
    assert f"Fen Yak, Damage: no weapon has its {rider}. If a hit brings it, write + {rider} after the dice." in remarks


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("Attacks: 1 bite or 1 weapon\nDamage: 1d4 or by weapon", "by weapon"),
        ("Attacks: 1 × bite (1d4), 1 × Weapon", "weapon"),
        ("Attacks: 1 bite (1d4) or 1 sword (by weapon + 1)", "by weapon + 1"),
    ],
)
def test_a_weapon_with_no_dice_beside_another_attack_is_pointed_out(lines, words):
    sheet, [remark] = pasted(YAK + lines)
    assert sheet.weapons == "Bite 1d4"
    assert remark.startswith(f"Fen Yak, Damage: “{words}” has no dice, and was left out.")


def test_a_name_that_is_a_label_is_warned_of():
    _, remarks = pasted("Treasure\nArmor Class: 3\nHit Dice: 4")
    assert remarks[0].startswith("Treasure, Name: it looks like a label.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("SPEED DEMON\nFREQUENCY Rare\nMOVE 90ft\nARMOUR CLASS 4\nHIT DICE 2", [("Speed Demon", "1")]),
        ("Yak\n\tTame\tWild\nArmor Class:\t2\t3\nHit Dice:\t2\t4", [("Tame Yak", "1"), ("Wild Yak", "1")]),
        ("Orla: Thief 3; AC 2, HD 3", [("Orla", "1")]),
        ("Orla the baker (AC 0, HD 1)", [("Orla the baker", "1")]),
        ("Yak\nHD 2 | AC 4 | HP 8", [("Yak", "1")]),
        (
            "By the well sit two bog imps (AC 2, HD 1, D 1d3 (bite)), and behind it is a yak (AC 3, HD 4).",
            [("Bog imp", "2"), ("Yak", "1")],
        ),
    ],
)
def test_a_foe_is_named_by_its_name_alone(text, expected):
    assert foes(text) == expected


def test_a_level_is_not_taken_for_xp_and_half_a_die_needs_no_space():
    sheet, _ = pasted("Yak: HD½; AC 2; CL/XP 3/60")
    assert (sheet.hd, sheet.xp) == ("1/2", "60")


def test_hp_in_a_column_of_hit_dice_is_no_label():
    entries, _ = read_pasted("Yak\tCalf\tBull\nAC:\t1\t3\nHit Dice:\t1d4 hp\t4", Vocabulary(system="worldship"))
    assert [entry.sheet.hp for entry in entries] == ["1d4", "4d8"]


def test_a_way_of_firing_belongs_to_the_gun_before_it():
    text = "Drone\nM.D.C.: 40\nAttacks per Melee: Starts with three\nWeapons: K-2 pistol 1D6 M.D. or 3D6 M.D. burst"
    sheet, _ = pasted(text, "seconds")
    assert (sheet.attacks, sheet.weapons) == ("3", "K-2 pistol 1d6 M.D. ranged, K-2 pistol burst 3d6 M.D. ranged")


def test_a_bonus_before_the_attacks_goes_on_each_weapon():
    text = "Fen Yak\nAC: 13\nHD: 4\nAttack: +3, 2 × Hoof (1d4) or 1 × Horn (1d8)"
    reading = read_bestiary("yak.md", text.encode(), Vocabulary(system="greyhawk"), "ascending")
    assert (reading.foes[0].sheet.weapons, reading.warnings) == ("Hoof +3 1d4/1d4, Horn +3 1d8", [])


def test_an_attack_with_a_weapon_and_no_dice_gets_the_usual_ones_and_a_warning():
    sheet, remarks = pasted(YAK + "Attacks: 1 × weapon")
    assert (sheet.weapons, remarks) == ("Weapon 1d6", ["Fen Yak, Damage: “weapon” was read as 1d6."])
