"""Finding combatants by what was typed."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rules import Refusal
from rules.model.secrecy import EVERYONE, GM
from rules.viewing.name_lookup import find, handle
from tests.rules.table import Table, seeded, unless_refused

TABLE = Table("worldship").join("Bo").join("Boris").join("Ash").join("R2D2")
TABLE.add('12 Goblin, Goblin Chief, 2 Wraith, "Smith, John", 2 Goblin hidden, Shaman hidden')
GOBLINS = [f"Goblin {number}" for number in range(1, 13)]


def found(text, viewer=GM):
    return [card.label for card in find(TABLE.view(viewer).cards, text)]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("  aSH ", ["Ash"]),
        ("a", ["Ash"]),
        ("Bo", ["Bo"]),
        ("bor", ["Boris"]),
        ("börís", ["Boris"]),
        ("Goblin ×12", GOBLINS),
        ("r2", ["R2D2"]),
        ("goblin", GOBLINS),
        ("goblin c", ["Goblin Chief"]),
        ("Goblin 1", ["Goblin 1"]),
        ("Goblin 2,5", ["Goblin 2", "Goblin 5"]),
        ("Goblin 2, 5, 2", ["Goblin 2", "Goblin 5"]),
        ("Goblin 9-11", ["Goblin 9", "Goblin 10", "Goblin 11"]),
        ("wr 2", ["Wraith 2"]),
        ("Wraith2", ["Wraith 2"]),
        ("Ash, Goblin 2,5, Bo", ["Ash", "Goblin 2", "Goblin 5", "Bo"]),
        ("smith, john", ["Smith, John"]),
        ("party", ["Bo", "Boris", "Ash", "R2D2"]),
        ("Shaman", ["Shaman"]),
        ("Goblin h2", ["Goblin h2"]),
        ("Goblin hidden", ["Goblin h1", "Goblin h2"]),
    ],
)
def test_a_name_a_beginning_a_group_a_member_or_several(text, labels):
    assert found(text) == labels


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("b", "could be Bo or Boris"),
        ("gob", "could be Goblin or Goblin Chief"),
        ("Borys", "Did you mean Boris"),
        ("Goblin 13", "no such Goblin"),
        ("Goblin 2,13", "no such Goblin"),
        ("Ash, Zed", "Nobody called"),
        (" , ", "Give a name"),
    ],
)
def test_doubt_gets_the_candidates_and_never_a_guess(text, answer):
    with pytest.raises(Refusal, match=answer):
        found(text)


def test_a_hidden_name_makes_nothing_ambiguous_for_players():
    assert found("s", EVERYONE) == ["Smith, John"]


def test_every_label_finds_its_own_card_and_a_handle_finds_the_same_ones_again():
    cards = TABLE.view(GM).cards
    assert [find(cards, card.label) for card in cards] == [[card] for card in cards]
    for some in (cards, cards[::2], cards[-1:]):
        assert find(cards, handle(some), handles=True) == list(some)


@seeded(10)  # about one text in sixty finds anyone
@given(st.lists(st.sampled_from(["goblin", "w", "sha", "hidden", "foes", *"h19-,; #.", ".."])).map("".join) | st.text())
def test_any_text_finds_someone_in_view_or_is_refused(text):
    cards = TABLE.view().cards
    some = unless_refused(find, cards, text)
    assume(some is not None)
    assert some
    assert all(card in cards for card in some)


def test_foes_that_were_numbered_by_hand_answer_like_members():
    cards = Table("worldship").add("Guard 1, Guard 2, Guard 3").view().cards
    assert [card.label for card in find(cards, "guard 1,3")] == ["Guard 1", "Guard 3"]
