"""Effects, and when they end."""

import pytest

from rules import Refusal
from rules.fight import effects
from rules.fight.effect_words import read_does
from tests.rules.table import Table


def blessed_on_seven(duration, system="worldship"):
    return Table(system).add("Orc, Ogre").roll(Orc=7, Ogre=7).effect("Orc", "Bless", duration)


def endings(table, last_round, **counts):
    """Where the clock stood each time that Bless was said to end."""
    found = []
    while table.fight.round <= last_round:
        table.roll(**counts if table.fight.declaring else {})
        found += [table.at for text in table.said() if "Bless ends" in text]
    return found


@pytest.mark.parametrize("duration", ["2", "2 rounds", "2 Round", "2d1"])
@pytest.mark.parametrize(("later", "ends"), [(7, (3, 7)), (9, (3, 9)), (6, (4, None))])
def test_it_ends_once_at_the_first_step_at_or_past_its_count_or_with_the_round(duration, later, ends):
    table = blessed_on_seven(duration)
    assert endings(table, 5, Orc=2, Ogre=later) == [ends]
    assert table.card("Orc").effects == {}


def test_counting_down_a_lower_count_is_past_it():
    assert endings(blessed_on_seven("1", "classic"), 3, Orc=9, Ogre=3) == [(2, 3)]


def test_one_added_while_declaring_counts_this_round():
    table = Table("worldship").add("Orc").effect("Orc", "Bless", "2")
    assert endings(table, 4) == [(3, None)]


@pytest.mark.parametrize(
    ("duration", "ends"),
    [
        ("1", (2, 6)),
        ("2 melees", (3, 6)),
        ("15 seconds", (2, 6)),
        ("5 seconds", (1, 11)),
        ("1 second", (1, 11)),
        ("6s", (2, 1)),
        ("10 seconds", (2, 1)),
        ("11 seconds", (2, 6)),
    ],
)
def test_from_second_six_a_bare_number_is_melees_and_seconds_run_on_into_the_next(duration, ends):
    table = Table("seconds").join("Ash", attacks=3).go_to(1, 6).effect("Ash", "Bless", duration)
    assert endings(table, 4) == [ends]


@pytest.mark.parametrize(("duration", "ends"), [("1", (2, 1)), ("5 seconds", (1, 6))])
def test_one_added_before_the_fight_runs_from_its_first_second(duration, ends):
    assert endings(Table("seconds").join("Ash", attacks=3).effect("Ash", "Bless", duration), 3) == [ends]


def test_rounds_are_ambiguous_in_the_fifteen_second_melee():
    with pytest.raises(Refusal, match="seconds or melees"):
        Table("seconds").join("Ash", attacks=3).effect("Ash", "Bless", "3 rounds")


@pytest.mark.parametrize("duration", ["0", "-1", "soon", " ", "2 melees", "10 seconds", "1.5", "2 long rounds"])
def test_a_duration_that_is_not_understood_is_refused(duration):
    with pytest.raises(Refusal):
        blessed_on_seven(duration)


def test_without_a_duration_it_lasts_until_it_is_removed():
    table = blessed_on_seven(None)
    assert endings(table, 4) == []
    assert table.to("Orc", effects.remove_effect, "bl").said() == ["Orc: Bless ends"]
    with pytest.raises(Refusal, match="no effects"):
        table.to("Orc", effects.remove_effect, "Bless")


def test_it_outlives_whoever_was_up_and_runs_out_on_the_fallen_too():
    table = blessed_on_seven("1").remove("Ogre").down("Orc").add("Wolf")
    assert endings(table, 3, Wolf=8) == [(2, 8)]


def test_casting_it_again_replaces_it():
    table = blessed_on_seven("1").effect("Orc", "Bless", "3")
    assert endings(table, 5, Orc=7, Ogre=7) == [(4, 7)]


def test_one_line_ends_it_for_a_whole_group():
    table = Table("worldship").add("3 Goblin").effect("Goblin", "Sleep", "1")
    assert table.go_to(2).said() == ["Goblin 1, 2, 3: Sleep ends"]


def test_past_the_limit_another_effect_is_refused():
    table = Table("worldship").add("Orc")
    for number in range(effects.MOST_EFFECTS):
        table.effect("Orc", f"Curse {number}")
    with pytest.raises(Refusal, match="most allowed"):
        table.effect("Orc", "Bless")


def test_a_minute_is_four_melees():
    table = Table("seconds").join("Jim", attacks=3).next().effect("Jim", "Haste", "1 minute")
    assert table.card("Jim").effects == {"Haste": "Haste (until melee 5, second 1)"}


@pytest.mark.parametrize("does", ["dodge -3", "-3 to parry"])
def test_a_penalty_to_one_defence_is_refused_with_the_way_to_give_it_to_all(does):
    with pytest.raises(Refusal, match="defend -3, which counts for parry, dodge and roll"):
        read_does(does)
