"""What a power does, whether it is cast or brought by a hit."""

import pytest

from rules.fight import counters, health, resting
from rules.model.character import Character
from rules.model.secrecy import EVERYONE, GM
from rules.refusal import Question, Refusal
from rules.roster import entering
from rules.roster.wounds import wounds
from rules.turns import repeating, stepping
from rules.viewing.brief_results import told_briefly
from tests.rules.table import Loaded, Table


def mage(powers, foes="Ogre hp 50 hd 5, Wolf hp 40 hd 2", **figures):
    table = Table("worldship").join("Cy", **{"hp": 20, "level": 3, "slots": "2/1", "powers": powers} | figures)
    table.join("Bo", hp="10/30", weapons="Sword 5").add(foes)
    table.declare("Cy", action="spell").declare("Bo", action="melee").init("foes", 6)
    table.roll(Cy=2, Bo=4)
    return table


def rifts(foes="Borg attacks 2 hp 90 defend take", **figures):
    table = Table("seconds").join("Lee", **{"attacks": 3, "hp": 20} | figures).add(foes)
    table.init("Lee", 15).init("foes", 5).next()
    return table


def test_per_level_rolls_the_whole_part_for_each_level_and_once_for_all():
    table = mage("Burst: 1d6+1 per level, save blast, many, uses slot2").cast("Cy", "Burst", "foes", 1, 2, 3, 20, 1)
    assert (table.lost("Ogre"), table.lost("Wolf"), table.counter("Cy", "slot2"), table.up) == (4, 9, 0, [])
    assert table.said()[0] == "Cy casts Burst (3 × (1d6+1) = 9, slot2 0/1)"


def test_a_save_stops_the_rest_and_a_failure_with_nothing_else_leaves_a_reminder():
    table = mage("Charm: save spells, many").cast("Cy", "Charm", "foes", 20, 1)
    assert (table.effects("Ogre"), table.effects("Wolf")) == ([], ["Charm"])


def test_a_duration_per_level():
    table = mage("Shield: self, ac +2, 2 rounds per level").cast("Cy", "Shield")
    assert table.combatant("Cy").effects[0].round == 7


def test_hit_dice_stop_at_the_first_that_does_not_fit_and_the_hidden_are_not_swept_in():
    table = mage("Doze: foes, 4 hd, Asleep", "Wolf hd 3+1, Rat hd 1-1, Cur, Imp hidden").cast("Cy", "Doze")
    assert [table.effects(name) for name in ("Rat", "Cur", "Wolf", "Imp")] == [["Asleep"], ["Asleep"], [], []]


def test_a_kill_by_a_power_earns_no_cleave():
    table = mage("Ray: 99, to hit", cleaves=3).cast("Cy", "Ray", "Wolf", 15)
    assert (table.card("Wolf").down, table.combatant("Cy").cleaves) == (True, None)


def test_a_missing_level_of_slots_is_empty_and_any_other_missing_counter_is_not_counted():
    table = mage("Big: 1, uses slot3; Odd: 2, uses 5 mana")
    with pytest.raises(Question, match="nothing left of slot3"):
        table.cast("Cy", "Big", "Ogre")
    assert "anyway" in table.cast("Cy", "Big", "Ogre", anyway=True).said()[0]
    assert table.cast("Cy", "Odd", "Ogre").lost("Ogre") == 3


def test_a_power_for_one_refuses_several():
    with pytest.raises(Refusal, match="has one target"):
        mage("Dart: 1").cast("Cy", "Dart", "foes")


def test_a_foes_dice_and_counters_are_for_the_gm():
    table = mage("Light", 'Drake powers "Breath: 2d1, other, 3 a day"').cast("Drake", "Breath", "Bo")
    assert table.said()[0] == "Drake uses Breath on Bo"
    assert table.said(GM)[0] == "Drake uses Breath on Bo (2d1 = 2, Breath 2/3)"


def test_what_a_hidden_foe_casts_has_no_source_or_name():
    table = mage("Light", 'Hag powers "Hex: 2, attack -1" hidden').cast("Hag", "Hex", "Bo")
    assert table.said() == ["Bo: 2 damage (8/30 HP)", "Bo: Afflicted · attack -1"]


def test_targets_with_the_same_outcome_share_a_line():
    table = mage("Burst: 6, save blast, foes", "40 Rat hp 4").cast("Cy", "Burst", "", *[20] * 10)
    assert told_briefly(table.change, EVERYONE)[1:] == [
        "Rat 1–10: each saves against blast",
        "Rat 11–40: each fails against blast",
        "Rat 11–40: 6 damage, down",
        "Rat 1–10: 3 damage, badly hurt",
    ]


def test_shared_saves_list_their_totals_in_the_order_of_the_names():
    table = mage("Light", "3 Rat")
    table.save("Rat 3, Bo, Rat 1", "blast", 3, 5, 1)
    assert told_briefly(table.change, EVERYONE) == ["Rat 1, 3, Bo: each fails against blast (1, 3, 5)"]


def test_a_spell_that_was_cast_is_not_spent_again_by_an_interruption():
    table = Table("worldship").join("Cy", slots="2", powers="Dart: 1, uses slot1").add("Ogre")
    table.declare("Cy", action="spell", power="da").roll(Cy=2, Ogre=6)
    assert table.cast("Cy", "Dart", "Ogre").interrupt("Cy").counter("Cy", "slot1") == 1


def test_a_caster_who_named_no_spell_is_told_to_count_it():
    table = Table("worldship").join("Cy", hp=9, slots="2").add("Ogre")
    table.declare("Cy", action="spell").roll(Cy=9, Ogre=2)
    assert "/count" in table.damage("Cy", 1).said()[-1]


def test_a_bonus_action_keeps_the_turn_open_for_the_other_part():
    table = Table("greyhawk").join("Cy", hp="1/9", weapons="Mace 3", powers="Word: heals 2").add("Orc hp 9")
    table.declare("Cy", action="melee", bonus_action="spell").roll(Cy=2, Orc=6)
    table.attack("Cy", "Orc", 15)
    assert (table.up, table.card("Cy").may_cast) == (["Cy"], True)
    assert table.cast("Cy", "Word", "Cy").up == []


def test_a_rest_fills_what_is_daily_and_leaves_charges_and_ammunition():
    table = mage("Gaze: 1, 2 a day, uses slot1; Tonic: heals 1, x2", counters="arrows 3/20")
    table.cast("Cy", "Gaze", "Ogre").cast("Cy", "Tonic", "Cy").to("party", resting.rest, "1d3", Loaded(1, 3))
    assert [table.counter("Cy", name) for name in ("slot1", "Gaze", "Tonic", "arrows")] == [2, 2, 1, 3]
    assert table.lost("Bo") == 17


@pytest.mark.parametrize(("amount", "left"), [("5", 5), ("+5", 8), ("-9", 0), ("+99", 20), ("full", 20)])
def test_counting(amount, left):
    table = mage("Light", counters="arrows 3/20").to("Cy", counters.count, "arr", amount, Loaded())
    assert table.counter("Cy", "arrows") == left


@pytest.mark.parametrize(
    ("does", "pools", "amount", "lost", "effects"),
    [
        ("absorbs 5", {}, "3", 0, ["Ward"]),
        ("absorbs 5", {}, "8", 3, []),
        ("absorbs 5 M.D.", {}, "900", 0, ["Ward"]),
        ("absorbs 5 M.D.", {"mdc": 9}, "7 M.D.", 2, []),
        ("absorbs 50", {"mdc": 9}, "2 M.D.", 1, []),
        ("absorbs 5", {"mdc": 9}, "8", 0, []),
    ],
)
def test_a_ward_takes_damage_before_any_pool(does, pools, amount, lost, effects):
    table = rifts(**pools).effect("Lee", "Ward", does=does).damage("Lee", amount)
    assert (table.lost("Lee"), table.effects("Lee")) == (lost, effects)


def test_the_rest_of_a_power_waits_with_its_blow():
    table = rifts('Hag attacks 2 powers "Jolt: 3, to hit, loses an attack, Blind"').cast("Hag", "Jolt", "Lee", 15)
    assert (table.lost("Lee"), table.effects("Lee")) == (0, [])
    table.defend("Lee", "take")
    assert (table.lost("Lee"), table.effects("Lee"), table.left("Lee")) == (3, ["Blind"], [6, 11])


@pytest.mark.parametrize(("answer", "effects"), [("repeat", []), ("skip", ["Poisoned"])])
def test_a_rider_comes_only_with_a_blow_that_lands(answer, effects):
    table = rifts('Asp attacks 2 weapons "Fang 1 + poison"')
    table.attack("Asp", "Lee", 15)
    table.do(stepping.step, answer, Loaded(20 if answer == "repeat" else 1))
    assert table.effects("Lee") == effects


def test_no_rider_passes_mdc_that_stops_its_hit():
    table = rifts('Asp attacks 2 weapons "Fang 1 + poison"', mdc=5, defend="take")
    table.attack("Asp", "Lee", 15)
    assert table.effects("Lee") == []


def test_a_rider_is_saved_against_until_it_takes_hold():
    table = mage("Light", "Gaunt dmg 1/1/1+paralysis")
    table.attack("Gaunt", "Bo", 19, 20, 19, 1, 19)
    assert (table.effects("Bo"), sum("against paralysis" in line for line in table.said())) == (["Paralyzed"], 2)


@pytest.mark.parametrize(("flag", "shown"), [("", True), ("hidden", False)])
def test_any_other_rider_is_shown_with_the_hit_unless_its_foe_is_hidden(flag, shown):
    table = mage("Light", f'Wight weapons "Touch 0 + chill" {flag}')
    table.attack("Wight", "Bo", 19)
    assert ("Bo: the hit brings chill" in table.said(), table.lost("Bo")) == (shown, 20)


def test_an_empty_clip_asks_and_a_foe_with_no_way_to_reload_is_left_out_of_again():
    table = rifts(weapons="Rifle 2 ranged uses 3 clip", counters="clip 2/9")
    with pytest.raises(Question, match="only 2 left of clip") as asked:
        table.attack("Lee", "Borg", 15)
    assert list(asked.value.choices) == ["Reload", "Anyway"]
    archers = mage("Light", 'Archer weapons "Bow 1 ranged uses arrows" counters "arrows 0/5"')
    archers.go_to(1, 6)
    assert list(repeating.foes_left_out(archers.fight)) == ["is out of arrows"]


def test_the_dead_stay_dead_in_a_later_fight_until_the_gm_says_otherwise():
    bo = Character("Bo", Table("classic").join("Bo", hp=9).combatant("Bo").stats, id=1)
    first = Table("classic").do(entering.enter, bo).to("Bo", health.put_down, "dead")
    [(_, bo)] = wounds(first.fight, [bo])
    second = Table("classic").do(entering.enter, bo).heal("Bo", "full").edit("Bo", hp="+5")
    assert (second.card("Bo").down, second.card("Bo").fate) == (True, "dead")
    [(_, bo)] = wounds(second.revive("Bo").fight, [bo])
    assert not bo.stats.dead


def test_nothing_is_spent_on_the_dead():
    table = mage("Mend: heals 5, uses slot1").to("Bo", health.put_down, "dead")
    with pytest.raises(Refusal, match="Bo is dead, so nothing was spent"):
        table.cast("Cy", "Mend", "Bo")


def test_a_card_says_when_a_ward_took_all_of_a_blow():
    table = rifts("Asp attacks 2 dmg 3").effect("Lee", "Ward", does="absorbs 9")
    table.attack("Asp", "Lee", 15)
    assert table.defend("Lee", "take").fight.blows[0].landing.stopped_by == "ward"
