"""Strike and defence in the 15-second melee."""

import re
from collections import Counter
from copy import copy
from itertools import chain, permutations
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Question, Refusal
from rules.games.palladium.defence import DEFENCES
from rules.model.blow import Answer, Blow, Price
from rules.model.secrecy import GM, Viewer
from tests.rules.table import Table, seeded, unless_refused

ARMS = "Rifle 7 ranged, Blade 5, Club 9 blunt, Laser 1 M.D. ranged, Haymaker 6 cost 2"


def duel(*traits, second=5, settings=None, **jim):
    """The Dude is up on second 5. Jim has seconds 6 and 11 left."""
    table = Table("seconds", **settings or {})
    sheet = {"attacks": 3, "hp": 50, "parry": 2, "dodge": 3, "roll": 1, "weapons": "Knife 4"} | jim
    table.join("Jim", *traits, owner=1, **sheet).add(f'Dude attacks 7 hp 90 strike +2 weapons "{ARMS}"')
    return table.roll(Dude=15, Jim=10).go_to(1, second)


def struck(table, weapon, face=12):
    table.attack("Dude", "Jim", face, weapon=weapon)
    return table


def answers(table):
    waiting = (seen.open_answers for seen in table.view().blows if seen.open_answers)
    return [{how: str(price) for how, price in prices.items()} for prices in waiting]


def test_shot_at_on_second_5_jim_dodges_and_loses_second_6():
    table = struck(duel(), "Rifle")
    assert answers(table) == [{"dodge": "second 6", "counter": "second 6", "take": ""}]
    table.defend("Jim", "dodge", 11)
    assert (table.lost("Jim"), table.left("Jim")) == (0, [11])
    assert table.view().blows[0].blow.answers == (Answer("dodge", Price((6,)), 14, succeeded=True),)


@pytest.mark.parametrize(
    ("weapon", "face", "lost"), [("Blade", 2, 0), ("Blade", 3, 5), ("Rifle", 5, 0), ("Rifle", 6, 7), ("Rifle", 20, 14)]
)
def test_what_a_strike_needs(weapon, face, lost):
    assert struck(duel(defend="take"), weapon, face).lost("Jim") == lost


def test_a_natural_one_misses_and_a_setting_lowers_what_a_shot_needs():
    table = duel(defend="take", settings={"ranged_hit": "5"})
    table.attack("Dude", "Jim", 1, weapon="Blade", bonus="30")
    assert (table.lost("Jim"), struck(table, "Rifle", 3).lost("Jim")) == (0, 7)


@pytest.mark.parametrize(("strike", "parry", "lost"), [(12, 12, 0), (12, 11, 5), (20, 19, 10), (20, 20, 0)])
def test_a_defence_equals_or_beats_the_strike_and_only_a_twenty_stops_a_twenty(strike, parry, lost):
    table = struck(duel(parry=2 if strike < 20 else 9), "Blade", strike).defend("Jim", "parry", parry)
    assert (table.lost("Jim"), table.left("Jim")) == (lost, [6, 11])


@pytest.mark.parametrize(("trait", "how", "left"), [("untrained", "parry", [11]), ("auto-dodge", "dodge", [6, 11])])
def test_traits_change_the_price(trait, how, left):
    assert struck(duel(trait), "Blade").defend("Jim", how, 20).left("Jim") == left


@pytest.mark.parametrize(("face", "lost"), [(13, 4), (12, 9)])
def test_after_a_failed_parry_a_blunt_blow_waits_to_be_rolled_with(face, lost):
    table = struck(duel(), "Club").defend("Jim", "parry", 2)
    assert answers(table) == [{"roll": "second 6", "take": ""}]
    assert (table.defend("Jim", "roll", face).lost("Jim"), table.left("Jim")) == (lost, [11])


def test_striking_back_lands_both_blows_even_for_someone_who_falls():
    table = struck(duel(hp=3), "Blade").defend("Jim", "counter", 10)
    assert (table.card("Jim").down, table.lost("Dude")) == (True, 4)


@pytest.mark.parametrize(("weapon", "how", "cause"), [("Rifle", "parry", "ranged"), ("Blade", "roll", "blunt")])
def test_an_answer_that_is_not_open_is_refused_with_those_that_are(weapon, how, cause):
    with pytest.raises(Refusal, match=f"{cause}.*Choose from .*take"):
        struck(duel(), weapon).defend("Jim", how)


@pytest.mark.parametrize(("initiative", "left"), [(20, [1, 11]), (10, [6, 11])])
def test_a_dodge_leaves_an_attack_that_comes_before_the_strikers_to_be_rolled(initiative, left):
    table = struck(duel(second=1).init("Jim", initiative), "Rifle").defend("Jim", "dodge", 20)
    assert table.left("Jim") == left


@pytest.mark.parametrize("stance", ["ask", "dodge"])
@pytest.mark.parametrize(
    ("how", "weapon", "traits"),
    [
        ("dodge", "Knife 1", ()),
        ("roll", "Knife 1", ()),
        ("counter", "Maul 1 cost 2", ()),
        ("parry", "1", ("untrained",)),
    ],
)
@pytest.mark.parametrize(("jims_initiative", "attacks"), [(20, 5), (10, 5), (20, 18)])
def test_in_any_order_of_taps_a_defence_costs_what_its_card_quoted(
    jims_initiative, attacks, how, weapon, traits, stance
):
    opening = duel(*traits, second=1, attacks=attacks, weapons=weapon, defend=stance).init("Jim", jims_initiative)
    opening.add("Thug attacks 1 hp 90 dmg 1 blunt").edit("Dude", defend="take")
    answered = jims_attacks = 0
    for taps in set(permutations(["Dude", "Thug", "Jim", "answer", "answer"])):
        table = copy(opening)
        for tap in taps:
            before, quotes = Counter(table.left("Jim")), answers(table)
            if tap == "Jim":
                fight = table.fight
                unless_refused(lambda table: table.attack("Jim", "Dude", 12, may_overrule=False), table)
                jims_attacks += table.fight is not fight
            elif tap != "answer":
                table.attack(tap, "Jim", 12, 20, weapon="Club" if tap == "Dude" else None)
                lost = before - Counter(table.left("Jim"))
                assert lost.total() == (stance == "dodge")
                assert not (lost[1] and jims_initiative == 20 and attacks == 5), "an earlier attack was taken"
            elif quotes and how in quotes[0]:
                quoted = Counter(map(int, re.findall(r"\d+", quotes[0][how])))
                assert before - Counter(table.defend("Jim", how, 20).left("Jim")) == quoted != Counter()
                answered += 1
    assert bool(answered) == (stance == "ask")
    assert jims_attacks


@pytest.mark.parametrize(("initiative", "still_strikes"), [(20, True), (10, False)])
def test_someone_felled_by_a_later_strike_still_makes_the_attack_that_came_first(initiative, still_strikes):
    table = struck(duel(second=1, hp=3, defend="take").init("Jim", initiative), "Blade")
    assert (table.card("Jim").down, "Jim" in table.up) == (True, still_strikes)
    unless_refused(lambda: table.attack("Jim", "Dude", 15, may_overrule=False))
    assert table.lost("Dude") == (4 if still_strikes else 0)
    assert "Jim" not in chain(*table.next().play_round().values())


@pytest.mark.parametrize(
    "deed", [lambda table: table.damage("Dude", 90), lambda table: table.effect("Dude", "Asleep", does="helpless")]
)
@pytest.mark.parametrize(("jims_initiative", "still_up"), [(10, True), (20, False)])
def test_damage_or_sleep_comes_too_late_for_an_attack_before_every_opponents(deed, jims_initiative, still_up):
    table = deed(duel(second=1).init("Jim", jims_initiative))
    assert ("Dude" in table.up, table.left("Dude")[1:]) == (still_up, [])


@pytest.mark.parametrize(("initiative", "must_wait"), [(10, True), (20, False)])
def test_a_blow_that_came_first_is_answered_before_its_target_attacks(initiative, must_wait):
    table = struck(duel(second=1).init("Jim", initiative).edit("Dude", defend="take"), "Blade")
    unless_refused(lambda: table.attack("Jim", "Dude", 15, may_overrule=False))
    assert table.lost("Dude") == (0 if must_wait else 4)


@pytest.mark.parametrize("pace", ["live", "post"])
def test_the_stunned_keep_their_later_attacks_and_pay_with_no_other(pace):
    table = duel(second=1, settings={"pace": pace}).effect("Jim", "Dazed", "7 seconds", "stunned")
    assert table.left("Jim") == [11]
    assert answers(struck(table, "Rifle")) == [{"dodge": "second 11", "take": ""}]


def test_striking_back_costs_what_its_weapon_does_and_is_not_offered_without_that():
    table = struck(duel(weapons="Maul 4 cost 2"), "Blade")
    assert answers(table)[0]["counter"] == "second 6 and 11"
    assert (table.defend("Jim", "counter", 10).left("Jim"), table.lost("Dude")) == ([], 4)
    assert "counter" not in answers(struck(duel(second=7, weapons="Maul 4 cost 2"), "Blade"))[0]


@pytest.mark.parametrize(
    ("dude", "second", "weapon"), [({"mdc": 9}, 5, "Pistol"), ({"hp": 9}, 5, "Staff"), ({"hp": 9}, 7, "Pistol")]
)
def test_striking_back_takes_the_usual_weapon_unless_it_cannot_harm_or_be_paid_for(dude, second, weapon):
    table = struck(duel(second=second, weapons="Staff 4 cost 2, Pistol 1 M.D. ranged").edit("Dude", **dude), "Blade")
    assert table.view().blows[0].counter_weapon == weapon
    assert f"Jim strikes Dude with {weapon}" in "".join(table.defend("Jim", "counter", 10).said())


def test_a_routine_that_strikes_back_stops_when_the_striker_falls():
    table = struck(duel(weapons="Claws 4/4/4").edit("Dude", hp=8), "Blade").defend("Jim", "counter", 10, 10, 10)
    assert len(table.change.values(Blow)) == 2


@pytest.mark.parametrize(("hidden", "waits"), [(False, True), (True, False)])
def test_a_foe_that_asks_is_waited_for_unless_it_is_hidden(hidden, waits):
    table = duel(second=6).edit("Dude", defend="ask", hidden=hidden or None)
    table.attack("Jim", "Dude", 12)
    assert (bool(answers(table)), table.lost("Dude")) == (waits, 0 if waits else 4)


def test_a_blow_on_a_foe_that_is_then_hidden_lapses():
    table = duel(second=6).edit("Dude", defend="ask")
    table.attack("Jim", "Dude", 12)
    assert table.edit("Dude", hidden=True).view().blows[0].blow.lapsed


def test_horror_with_no_attacks_left_costs_the_first_of_the_next_melee():
    table = duel(second=13).edit("Dude", hf=12)
    assert (table.save("Jim", "horror", 1), table.go_to(2, 1).left("Jim")) == ([False], [6, 11])


def test_a_strike_uses_this_seconds_attack_and_its_cost_the_next_ones():
    table = duel(defend="take")
    assert struck(table, "Haymaker").left("Dude") == [9, 11, 13]
    assert struck(table, "Blade").left("Dude") == [11, 13]  # with none open, it costs a GM the next
    with pytest.raises(Refusal, match="no attack open"):
        table.attack("Jim", "Dude", may_overrule=False)
    with pytest.raises(Refusal, match="only 1 left in this melee, of the 2 attacks"):
        struck(table.go_to(1, 13), "Haymaker")


@pytest.mark.parametrize(
    ("stance", "weapon", "attacks", "tried"),
    [
        ("parry", "Blade", 3, "parry"),
        ("parry", "Rifle", 3, None),
        ("dodge", "Club", 3, "dodge"),
        ("dodge", "Blade", 1, "parry"),
        ("ask", "Rifle", 1, None),
    ],
)
def test_a_standing_defence_or_a_lack_of_choice_answers_at_once(stance, weapon, attacks, tried):
    table = struck(duel(defend=stance, attacks=attacks), weapon)
    assert (table.fight.blows, table.lost("Jim") > 0) == ((), True)
    assert [line.split()[1][:4] for line in table.said() if line.endswith("fails")] == ([tried[:4]] if tried else [])


def test_the_away_parry_and_the_helpless_and_the_surprised_in_second_1_take_it():
    assert "Jim parries" in struck(duel().away("Jim"), "Blade").said()[1]
    assert struck(duel().effect("Jim", "Asleep", does="helpless"), "Blade", 1).lost("Jim") == 5
    assert struck(duel(second=1).edit("Jim", surprised=True), "Blade").lost("Jim") == 5
    assert answers(struck(duel().edit("Jim", surprised=True), "Blade"))


def test_effects_change_a_defence():
    assert struck(duel().effect("Jim", "Blind", does="defend -4"), "Blade").defend("Jim", "parry", 15).lost("Jim") == 5


def test_a_blow_that_fells_its_target_settles_the_others_on_it():
    table = struck(struck(duel(hp=5), "Blade"), "Club").defend("Jim", "take")
    assert (answers(table), table.card("Jim").below_zero) == ([], 0)


@pytest.mark.parametrize(("missing", "parried"), [("repeat", True), ("skip", False)])
def test_next_asks_about_a_waiting_blow(missing, parried):
    table = struck(duel(parry=50), "Blade")
    with pytest.raises(Question, match="No defence yet from Jim"):
        table.next()
    assert (table.next(missing).at, table.lost("Jim")) == ((1, 6), 0 if parried else 5)
    assert table.next().fight.blows == ()


def test_a_blow_lapses_if_its_target_is_removed_but_not_its_striker():
    assert struck(duel(), "Blade").remove("Jim").next().view().blows == ()
    table = struck(duel(), "Blade").remove("Dude")
    assert (list(answers(table)[0]), table.defend("Jim", "take").lost("Jim")) == (["parry", "dodge", "take"], 5)


def test_a_hidden_strikers_blow_has_no_source_and_its_miss_no_trace():
    table = duel().add('Sniper attacks 15 hidden weapons "Longshot 6 ranged"')
    before = table.view()
    table.attack("Sniper", "Jim", 2)
    assert (table.said(), table.view()) == ([], before)
    table.attack("Sniper", "Jim", 15)
    assert "counter" not in answers(table)[0]
    seen = f"{table.said()} {table.view(Viewer(1))} {table.defend('Jim', 'take').said()}"
    assert ("Sniper" in seen, "Longshot" in seen, table.lost("Jim")) == (False, False, 6)


@pytest.mark.parametrize(
    ("jim", "weapon", "face", "health"),
    [
        ({"ar": 14, "armor_sdc": 60}, "Blade", 12, "55/60 armor, 50/50 HP"),
        ({"ar": 14, "armor_sdc": 60}, "Blade", 13, "60/60 armor, 45/50 HP"),
        ({"ar": 14, "armor_sdc": 3}, "Blade", 12, "0/3 armor, 48/50 HP"),
        ({"ar": 14, "armor_sdc": "0/60"}, "Blade", 12, "0/60 armor, 45/50 HP"),
        ({"ar": 14}, "Blade", 12, "50/50 HP"),
        ({"ar": 14, "sdc": 120}, "Laser", 12, "20/120 S.D.C., 50/50 HP"),
        ({"force_field": 5, "mdc": 9}, "Laser", 20, "3/5 field, 9/9 M.D.C., 50/50 HP"),
        ({"force_field": 5}, "Blade", 20, "5/5 field, 50/50 HP"),
    ],
)
def test_where_damage_goes(jim, weapon, face, health):
    assert struck(duel(defend="take", **jim), weapon, face).card("Jim").health == health


def test_damage_with_no_strike_goes_through_armor_first():
    assert duel(ar=5, armor_sdc=6).damage("Jim", 9).card("Jim").health == "0/6 armor, 47/50 HP"


@pytest.mark.parametrize(("last_point", "hp"), [("off", 0), ("on", 50)])
def test_the_last_point_of_mdc(last_point, hp):
    assert duel(mdc=2, settings={"last_point": last_point}).damage("Jim", "9 M.D.").card("Jim").stats.hp.now == hp


@pytest.mark.parametrize(("against", "needs"), [("magic", 10), ("poison", 14), ("psionics", 15)])
def test_saves_need_their_number_with_the_sheets_bonus(against, needs):
    assert duel(save_bonuses="magic +2").save("Jim", against, needs) == [True]
    assert duel(save_bonuses="magic +2").save("Jim", against, needs - 1) == [False]


def test_horror_goes_by_the_worst_in_view_and_costs_the_next_attack_and_the_initiative():
    table = duel().edit("Dude", hf=12).add("Thing attacks 1 hf 19 hidden").init("Jim", 30)
    assert (table.save("Jim", "horror", 12), table.save("Jim", "horror", 11)) == ([True], [False])
    assert "needs" not in "".join(table.said())
    assert (table.left("Jim"), table.go_to(1, 11).up, table.go_to(2, 1).up) == ([11], ["Dude", "Jim"], ["Jim", "Dude"])


def test_by_post_a_dodge_takes_the_earliest_attack_that_is_not_ticked_off():
    table = duel(second=1, settings={"pace": "post"})
    table.attack("Jim", "Dude", 1)
    assert struck(table.done("Jim"), "Rifle").defend("Jim", "dodge", 20).left("Jim") == [11]


def brawl(dice, **settings):
    table = Table("seconds", dice.randrange(99), **settings)
    for owner, name in enumerate(("Ash", "Bo", "Cy"), 1):
        traits = dice.sample(["untrained", "auto-dodge", "firearm"], 1)
        stance = dice.choice(["ask", "ask", "ask", "dodge", "parry"])
        table.join(
            name, *traits, owner=owner, attacks=dice.randint(1, 17), hp=10**6, defend=stance, weapons="Fist 1000"
        )
    return table.add(
        '3 Thug attacks 4 hp 1000000 defend take weapons "Pipe 2 blunt, Gun 2 ranged, Swing 2 cost 2"'
    ).next()


def a_deed(dice):
    hero, thug = dice.choice(["Ash", "Bo", "Cy"]), dice.choice(["Thug 1", "Thug 2", "Thug"])
    faces = [dice.randint(1, 20) for _ in range(9)]
    weapon, how, missing = (
        dice.choice(["Pipe", "Gun", "Swing"]),
        dice.choice(DEFENCES),
        dice.choice([None, "repeat", "skip"]),
    )
    return dice.choice(
        [
            lambda table: table.attack(thug, hero, *faces, weapon=weapon),
            lambda table: table.attack(hero, "Thug 1", *faces, may_overrule=False),
            *[lambda table: table.defend(hero, how, *faces)] * 3,
            lambda table: table.next(missing),
        ]
    )


@seeded(15)
@given(st.integers(0, 2**32), st.sampled_from([{}, {"borrow": "on"}, {"pace": "post"}]))
def test_in_a_random_melee_attacks_add_up_and_no_blow_is_lost_or_dealt_twice(seed, settings):
    dice = Random(seed)
    table, hits, fates = brawl(dice, **settings), 0, Counter()
    for _ in range(60):
        before = table.fight
        unless_refused(a_deed(dice), table)
        if table.fight is before:
            continue
        lines = table.said(GM)
        hits += sum(
            event.value.hits
            for event in table.change.events
            if isinstance(event.value, Blow) and event.text.startswith("Thug")
        )
        fates["stopped"] += sum(line.endswith("success") and "rolls with" not in line for line in lines)
        for line in lines:
            if not line.startswith("Thug") and " damage" in line:
                fates["landed"] += 1
                fates["points"] += int(line.split()[1])
        assert hits == fates["stopped"] + fates["landed"] + len(answers(table))
        assert fates["points"] == sum(map(table.lost, ("Ash", "Bo", "Cy")))
        if table.fight.round == before.round:
            check_the_books(table, before, lines)
    assume(fates["stopped"] and fates["landed"])


def check_the_books(table, before, lines):
    """Every attack of the schedule is made, paid or left, and those that were paid are the ones that were announced."""
    for one in table.fight.combatants.values():
        old = before.combatants[one.id]
        assert [turn.tick for turn in one.turns] == [turn.tick for turn in old.turns]
        assert all(new.state == was.state or was.state == "open" for new, was in zip(one.turns, old.turns, strict=True))
        paid = sum(new.state == "spent" != was.state for new, was in zip(one.turns, old.turns, strict=True))
        prices = [
            line
            for line in lines
            if line.startswith(f"{table.fight.label(one)}: ") and ("loses" in line or "costs" in line)
        ]
        seconds = sum(len(re.findall(r"\d+", re.sub(r"\d+ of the next", "", line.split(": ")[1]))) for line in prices)
        borrowed = sum(int(number) for line in prices for number in re.findall(r"(\d+) of the next", line))
        assert (paid, one.owed - old.owed) == (seconds, borrowed)


@seeded(9)
@given(st.integers(0, 2**32), st.sampled_from([{}, {"screen": "on"}, {"pace": "post"}]))
def test_players_see_the_same_melee_with_a_hidden_foe_who_never_strikes(seed, settings):
    dice = Random(seed)
    plain, haunted = (brawl(Random(seed), **settings) for _ in range(2))
    haunted.add("2 Thug attacks 9 hf 19 dmg 1d6 hidden")
    blows_waited = False
    for _ in range(60):
        deed, heard = a_deed(dice), []
        for table in (plain, haunted):
            try:
                deed(table)
                heard.append((table.said(), table.said(Viewer(1)), table.view(), table.view(Viewer(1))))
            except Refusal as refusal:
                heard.append(str(refusal))
        assert heard[0] == heard[1]
        blows_waited |= bool(answers(plain))
    assume(blows_waited)
