from contextlib import suppress
from random import Random

import pytest

from bot.files.kinds import LARGEST_FILE
from rules.games.sheets import check_sheet
from rules.refusal import Refusal
from rules.words import valid_name
from tests.bot.files.samples import actor, figures, lines, read, refusal, weapon


def table(rows):
    return "Name,HP\n" + "".join(f"Imp {number},7\n" for number in range(rows))


def test_two_thousand_foes_are_read():
    assert len(figures(table(2000))) == 2000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param(b" " * (LARGEST_FILE + 1), "over 5 MB", id="bytes"),
        pytest.param(table(2001), "more than 2,000", id="foes"),
        pytest.param("{}\n" * 2001, "more than 2,000", id="actors"),
        pytest.param("\n" * 10_000 + table(1), "10,000 lines", id="lines"),
        pytest.param(table(1) + "x," * 201, "200 columns", id="columns"),
        pytest.param(table(1) + "x" * 50_001, "50,000 characters", id="line"),
        pytest.param("[" * 100_000, "nested", id="depth"),
        pytest.param(lines(actor()) + '{"a":' * 100_000, "nested", id="depth on a line"),
        pytest.param('{"a": 1' + ', "a": 1' * 50_000 + "}", "50,000 keys", id="keys"),
        pytest.param("[" + "{}," * 250_000 + "{}]", "500,000 values", id="values"),
        pytest.param(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", "not text", id="picture"),
        pytest.param(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as xlsx", id="xls"),
    ],
)
def test_a_file_past_a_limit_is_refused(content, cause):
    assert cause in refusal(content)


def test_brackets_inside_text_are_not_nesting():
    assert figures(actor(details={"biography": '\\"' + "[" * 100}))


def sound_foes(content):
    """How many foes are read, each of them checked. A file that is refused has none."""
    foes = []
    with suppress(Refusal):
        foes = read(content).foes
    for foe in foes:
        assert (valid_name(foe.name), foe.count) == (foe.name, 1)
        check_sheet(foe.sheet)
    return len(foes)


SAMPLES = [
    b'Name,Attacks,HD,AC,Traits,Action,Notes\n"Toad, Glass",3,3+1,-2,firearm,ranged,Shy\nOx,1,1/2,4,,,\n',
    lines(actor(items=[weapon("Claws", times=2)]), actor("Ox")).encode(),
]


@pytest.mark.parametrize("sample", SAMPLES, ids=["table", "actors"])
def test_a_damaged_file_gives_sound_foes_or_a_refusal(sample):
    random, accepted = Random(0), 0
    for _ in range(200):
        start, damage = random.randrange(len(sample)), bytes(random.choices(b'",\n\\d0(*/[{\x00\xff', k=2))
        accepted += sound_foes(sample[:start] + damage + sample[start + 1 :])
    assert accepted


def test_an_actor_of_any_shape_gives_a_sound_foe_or_a_refusal():
    accepted = 0
    for value in (None, True, float("inf"), 10**400, "\ud800", [], [None, 1], {"value": {"hd": []}, "max": [1]}):
        for key in actor():
            accepted += sound_foes(actor() | {key: value})
        for key in actor()["system"]:
            accepted += sound_foes(actor(**{key: value}))
    assert accepted
