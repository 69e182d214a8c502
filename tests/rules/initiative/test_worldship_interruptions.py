"""What can change a Worldship declaration after the roll."""

import pytest

from rules import Question, Refusal
from tests.rules.table import Table

UNFLAPPABLE = "Unflappable Casting"


def cy_on_five(*traits, move=None, action="spell", orc=2, ogre=30, **settings):
    table = Table("worldship", **settings).join("Cy", *traits, hp=20).add("Orc, Ogre").declare("Cy", move, action)
    return table.roll(Orc=orc, Cy=5, Ogre=ogre)


def test_an_archer_who_is_engaged_loses_the_turn():
    table = cy_on_five(action="ranged").interrupt("Cy", "engaged")
    assert table.said() == ["Cy: action lost (engaged)"]
    assert table.play_round() == {2: ["Orc"], 30: ["Ogre"]}


def test_a_declared_move_still_happens():
    table = cy_on_five(move="move", action="ranged").interrupt("Cy").next()
    assert (table.up, table.card("Cy").call.words) == (["Cy"], "move, action lost")


def test_a_fighter_with_nobody_in_reach_loses_the_action_on_its_own_count():
    assert cy_on_five(action="melee").next().interrupt("Cy").up == []


def test_there_must_be_an_action_to_lose():
    for table, reason in [
        (Table("worldship").join("Cy"), "Nothing is rolled"),
        (cy_on_five(move="move", action=None), "only a move"),
        (cy_on_five().interrupt("Cy"), "already"),
        (cy_on_five().go_to(1, 30), "has had its turn"),
    ]:
        with pytest.raises(Refusal, match=reason):
            table.interrupt("Cy")


def test_damage_before_a_casters_count_interrupts():
    assert cy_on_five().damage("Cy", 1).left("Cy") == []


def test_a_hit_from_an_attack_throw_interrupts_too():
    table = cy_on_five()
    table.attack("Orc", "Cy", 20, damage="3")
    assert table.left("Cy") == []


def test_a_caster_without_hit_points_is_interrupted_all_the_same():
    table = Table("worldship").add("Orc, Shaman spell").roll(Orc=1, Shaman=5)
    assert table.damage("Shaman", 3).left("Shaman") == []


def test_damage_on_the_same_count_does_not_interrupt():
    assert cy_on_five(orc=5).damage("Cy", 1).card("Cy").call.words == "spell"


def test_no_damage_and_damage_to_an_archer_interrupt_nothing():
    assert cy_on_five().damage("Cy", 0).left("Cy") == [5]
    assert cy_on_five(action="ranged").damage("Cy", 3).left("Cy") == [5]


def test_an_unflappable_caster_declares_again_and_adds_fresh_dice_to_the_old_count():
    counts = set()
    for seed in range(40):
        table = cy_on_five(UNFLAPPABLE, seed=seed).damage("Cy", 1)
        assert table.awaited == ["Cy"]
        counts.update(table.declare("Cy", action="melee").left("Cy"))
    assert counts == {6, 7, 8, 9, 10, 11}


def test_the_second_declaration_is_no_spell_and_is_final():
    table = cy_on_five(UNFLAPPABLE).interrupt("Cy")
    with pytest.raises(Refusal, match="spell is lost"):
        table.declare("Cy", action="spell")
    with pytest.raises(Refusal, match="locked"):
        table.declare("Cy", action="melee").declare("Cy", action="item")


def test_unflappable_casting_works_once_a_round_and_only_for_a_spell():
    table = cy_on_five(UNFLAPPABLE).interrupt("Cy").declare("Cy", action="ranged").interrupt("Cy")
    assert (table.awaited, table.left("Cy")) == ([], [])
    assert cy_on_five(UNFLAPPABLE, action="ranged").interrupt("Cy").awaited == []


def test_the_round_goes_on_meanwhile_and_a_sum_that_has_passed_acts_next():
    table = cy_on_five(UNFLAPPABLE).interrupt("Cy").next().declare("Cy", action="melee")
    assert table.play_round() == {30: ["Ogre"], 31: ["Cy"]}


def test_the_round_does_not_end_on_an_unflappable_caster_unasked():
    table = cy_on_five(UNFLAPPABLE).interrupt("Cy").next()
    with pytest.raises(Question, match="Cy may still declare"):
        table.next()
    assert table.next("skip").at == (2, None)


def test_nobody_waits_for_an_unflappable_caster_whom_the_blow_felled():
    assert cy_on_five(UNFLAPPABLE).damage("Cy", 20).play_round() == {2: ["Orc"], 30: ["Ogre"]}


def test_an_unflappable_foe_charges_at_once_and_casts_again_next_round():
    table = Table("worldship").add("Orc, Shaman spell unflappable casting").roll(Orc=1, Shaman=5).interrupt("Shaman")
    [count] = table.left("Shaman")
    assert 7 <= count <= 17
    assert (table.awaited, table.card("Shaman").call.words) == ([], "move, melee")
    assert table.go_to(2).card("Shaman").call.words == "spell"


def skirmisher(**settings):
    return cy_on_five("Skirmishing", move="move", action="melee", **settings)


@pytest.mark.parametrize("count", [2, 5])
def test_a_skirmisher_may_disengage_instead_keeping_the_count_and_giving_up_the_action(count):
    table = skirmisher().go_to(1, count).disengage("Cy")
    assert (table.left("Cy"), table.card("Cy").call.words) == ([5], "disengage")


def test_a_campaign_may_let_the_skirmisher_keep_the_action():
    assert skirmisher(skirmish_keeps_action="on").disengage("Cy").card("Cy").call.words == "disengage, melee"


def test_disengaging_does_not_bring_a_lost_action_back():
    table = skirmisher(skirmish_keeps_action="on").interrupt("Cy").disengage("Cy")
    assert table.card("Cy").call.words == "disengage, action lost"


def test_a_skirmisher_who_has_drunk_a_potion_cannot_then_disengage():
    table = Table("worldship").join("Cy", "Skirmishing", hp="5/9", powers="Tonic: self, heals 2, item").add("Orc")
    table.declare("Cy", "move", "item").roll(Cy=5, Orc=9).cast("Cy", "Tonic")
    assert not table.card("Cy").may_disengage
    with pytest.raises(Refusal, match="has taken its action"):
        table.disengage("Cy")


def test_the_swap_is_not_what_a_skirmisher_repeats():
    assert skirmisher().disengage("Cy").go_to(2).next("repeat").card("Cy").call.words == "move, melee"


def test_the_swap_needs_skirmishing_a_plain_move_and_a_count_that_is_not_over():
    for table, reason in [
        (cy_on_five(move="move", action="melee"), "needs Skirmishing"),
        (cy_on_five("Skirmishing", move="defensive_stance", action="melee"), "plain move"),
        (skirmisher().go_to(1, 30), "has had its turn"),
        (Table("worldship").join("Cy", "Skirmishing").declare("Cy", "move"), "not been rolled"),
    ]:
        assert not table.card("Cy").may_disengage
        with pytest.raises(Refusal, match=reason):
            table.disengage("Cy")
