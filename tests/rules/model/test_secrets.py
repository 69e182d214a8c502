"""Players see exactly what they would see if the hidden were not there."""

from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Refusal
from rules.model.secrecy import EVERYONE, GM, Viewer
from rules.roster import editing
from rules.viewing.name_lookup import find
from tests.rules.random_play import arrival, make, opening, request_about
from tests.rules.table import Table, seeded, unless_refused

ASH = Viewer(member=1)
TYPED = ["Goblin", "Goblin 3", "goblin h1", "Goblin hidden", "Ogre", "s", "Shamen", "Ash", "foes", "#-1"]


def answer(request):
    """What comes back, be it a result or a refusal."""
    try:
        return request()
    except Refusal as refusal:
        return type(refusal), str(refusal)


def heard(table, request):
    return answer(lambda: make(table, request) or (table.said(), table.said(ASH)))


def seen(table, typed):
    ashs = table.view(ASH)
    return table.view(), ashs, answer(lambda: find(ashs.cards, typed))


def behind_the_screen(table, dice):
    """The GM does something with the hidden alone. Returns what the players heard of it."""
    hidden = [f"#{one.id}" for one in table.fight.combatants.values() if one.hidden]
    if len(hidden) < 2 or dice.random() < 0.1:
        request = arrival(dice, hidden=True)
    else:
        request = request_about(dice.choice(hidden), dice.choice(hidden), table.fight.system, dice)
    before = table.fight
    unless_refused(make, table, request)
    return [] if table.fight is before else table.said() + table.said(ASH)


@pytest.mark.parametrize("system", ["seconds", "worldship", "classic", "greyhawk"])
@pytest.mark.parametrize("settings", [{}, {"screen": "on"}, {"blind": "on"}, {"pace": "post"}], ids=str)
@seeded(2)
@given(seed=st.integers(0, 2**32))
def test_the_same_fight_with_and_without_the_hidden_is_the_same_to_players(system, settings, seed):
    dice = Random(seed)
    plain, haunted = (opening(system, Random(seed), **settings) for _ in range(2))
    secret_changes, granted = 0, set()
    for _ in range(50):
        before = haunted.fight
        assert behind_the_screen(haunted, dice) == []
        secret_changes += haunted.fight is not before
        who, target = (f"#{dice.choice([*plain.fight.combatants] or [1])}" for _ in range(2))
        # Only the GM is asked about a hidden foe's held turn, so that question is answered in advance.
        is_asked = any(one.hidden and one.holding for one in haunted.fight.combatants.values())
        step = ("next", dice.choice(["skip" if is_asked else None, "repeat", "skip"]))
        [request] = dice.choices([step, request_about(who, target, system, dice), arrival(dice)], [4, 5, 0.5])
        before = plain.fight
        assert heard(haunted, request) == heard(plain, request)
        if plain.fight is not before:
            granted.add(request[0])
        typed = dice.choice(TYPED)
        assert seen(haunted, typed) == seen(plain, typed)
    assume(secret_changes > 10 and "next" in granted and len(granted) > 3)


def ambush():
    table = Table("worldship").join("Ash", hp=9).add("Orc, Imp hidden, Shaman spell hidden, Spy hidden, Ghoul hidden")
    return table.declare("Ash", action="melee").roll(Imp=1, Ash=3, Spy=3, Shaman=5, Orc=8, Ghoul=9)


def test_the_clock_stops_only_for_the_visible_and_the_gm_hears_of_the_rest_in_time():
    table = ambush()
    assert (table.at, table.said()) == ((1, 3), [])
    assert table.said(GM) == [
        "Imp: move, melee on count 1, before this step",
        "Spy: move, melee on count 3, in this step",
        "Shaman: spell on count 5, before the next step",
    ]
    assert (table.next().at, table.said(GM)) == ((1, 8), ["Ghoul: move, melee on count 9, before the next step"])
    assert (table.next().at, table.said(GM)) == ((2, None), [])


def test_what_the_hidden_do_to_the_visible_has_no_source():
    table = ambush()
    table.attack("Spy", "Ash", 15, damage="2")
    assert table.said() == ["Ash: 2 damage (7/9 HP)"]
    assert "Spy attacks Ash: 15, hit" in table.said(GM)[0]
    table.attack("Spy", "Ash", 2, damage="2")
    assert table.said() == []


def test_a_hidden_blow_from_before_the_first_step_comes_before_those_who_are_up():
    table = Table("worldship").join("Cy", hp=9).join("Bo", hp=2).join("Ash").add("Spy hidden")
    table.declare("Cy", action="spell").roll(Spy=2, Cy=4, Bo=4, Ash=4)
    table.attack("Spy", "Cy", 20, damage="2")
    table.attack("Spy", "Bo", 20, damage="2")
    assert (table.at, table.up) == ((1, 4), ["Ash"])


def test_by_post_the_screen_keeps_a_foes_count_until_it_is_ticked_off():
    table = Table("worldship", screen="on", pace="post").join("Bo").add("Orc").roll(Bo=2, Orc=9)
    [_, (orc, turn)] = table.view().up
    assert (orc.label, orc.call.words, turn.tick == 9) == ("Orc", "", False)
    assert [(turn.tick, card.call.words) for card, turn in table.done("Orc").view().up][1] == (9, "move, melee")


def test_a_revealed_turn_that_is_still_ahead_stops_the_clock_unless_it_was_ticked_off():
    assert ambush().reveal("Imp, Shaman").play_round() == {3: ["Ash"], 5: ["Shaman"], 8: ["Orc"]}
    assert ambush().done("Shaman").reveal("Shaman").play_round() == {3: ["Ash"], 8: ["Orc"]}


def test_a_hidden_attacker_does_not_act_again_on_being_revealed():
    table = ambush()
    table.attack("Spy", "Ash", 15)
    assert table.reveal("Spy").up == ["Ash"]


def test_a_hidden_member_takes_its_public_number_when_revealed():
    table = Table("worldship").add("2 Goblin, 2 Goblin hidden, Goblin")
    assert table.labels == ["Goblin 1", "Goblin 2", "Goblin 3"]
    assert table.reveal("Goblin h2").said() == ["Goblin 4: appears"]


def test_a_foes_figures_and_notes_are_the_gms():
    table = Table("worldship").add("Ogre hp 17 ac 4").edit("Ogre", note="coward").declare("Ogre", "move", note="flees")
    card = table.card("Ogre", ASH)
    assert (card.health, card.stats, card.note, card.call.declaration.note) == ("unhurt", None, "", "")
    assert (table.card("Ogre").health, table.card("Ogre").note) == ("17/17 HP", "coward")


def test_behind_a_screen_a_foes_dice_and_count_are_secret_until_it_acts():
    def table_with(orders, count):
        table = Table("worldship", screen="on").join("Ash").add(f"Orc {orders}").declare("Ash", action="melee")
        return table.view(), table.roll(Ash=2, Orc=count)

    (declaring, table), (declaring_too, other) = table_with("defensive stance", 4), table_with("spell", 9)
    assert (declaring, table.view()) == (declaring_too, other.view())
    assert table.next().card("Orc", EVERYONE).call.words == "defensive stance"


def test_behind_a_screen_a_foes_seconds_are_secret_until_it_acts():
    tables = [Table("seconds", screen="on").join("Ash", attacks=3).add(f"Orc attacks {count}") for count in (2, 7)]
    assert tables[0].view() == tables[1].view()
    first, second = (table.next().dodge("Orc", attacked=True) for table in tables)
    assert (first.view(), first.said()) == (second.view(), ["Orc: dodges"])


def test_blind_declarations_are_known_only_to_their_owner_until_the_roll():
    table, other = (
        Table("worldship", blind="on").join("Ash", owner=1).declare("Ash", move, action, note=action)
        for move, action in [("defensive_stance", "ranged"), (None, "spell")]
    )
    assert (table.view(), table.said()) == (other.view(), other.said())
    assert table.card("Ash", ASH).call.words == "defensive stance, ranged"
    assert table.next().card("Ash", EVERYONE).call.words == "defensive stance, ranged"


@pytest.mark.parametrize("settings", [{"screen": "on"}, {"blind": "on"}], ids=str)
def test_a_visible_foes_ranged_call_is_public_whatever_the_settings(settings):
    call = Table("worldship", **settings).add("Archer move ranged").card("Archer", EVERYONE).call
    assert (call.words, call.dice) == ("ranged", None)


def test_the_screen_goes_up_at_once():
    table = Table("worldship").add("Orc, Ogre").roll(Orc=2, Ogre=9)
    table.set(screen="on")
    assert table.view().later == ()


def test_a_borrower_sees_their_own_blind_declaration():
    table = Table("worldship", blind="on").join("Bo", owner=1)
    table.do(editing.hand_over, table.card("Bo").id, 1, 2, False).declare("Bo", action="spell")
    assert table.said(Viewer(2)) == ["Bo: declares spell · d10"]


def test_a_group_rolls_as_if_its_hidden_member_were_not_there():
    for seed in range(10):
        hid = Table("worldship", seed).add("3 Goblin").edit("Goblin 1", hidden=True).next()
        gone = Table("worldship", seed).add("3 Goblin").remove("Goblin 1").next()
        assert hid.at == gone.at


def test_behind_the_screen_a_foes_lost_spell_and_new_count_are_secret():
    table = Table("worldship", screen="on").join("Bo").add("Mage hp 9 spell unflappable casting").roll(Bo=1, Mage=5)
    assert "6" not in "".join(table.init("Mage", 6).said())
    assert table.damage("Mage", 1).said() == ["Mage: 1 damage, hurt"]


def test_a_foe_hidden_after_its_turn_is_not_announced_again():
    table = Table("worldship").join("Bo").add("Ogre").roll(Ogre=1, Bo=5)
    assert table.edit("Ogre", hidden=True).next().said(GM) == []


def test_behind_the_screen_a_foes_debt_is_secret():
    table = Table("seconds", screen="on", borrow="on").add("Ogre attacks 1").next().dodge("Ogre", attacked=True)
    assert (table.card("Ogre").call.marks, table.card("Ogre", Viewer(1)).call.marks) == (("owes 1 attack",), ())
