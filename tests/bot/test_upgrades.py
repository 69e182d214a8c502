"""Stored JSON and exports of an earlier format pass through each upgrade, and those of a later one are refused."""

import json

import pytest

from bot.files import export
from bot.store import codec
from rules import Refusal
from rules.model.pools import Pool


def renaming(old, new):
    return lambda value: {new if key == old else key: held for key, held in value.items()}


def stored(number, **value):
    return json.dumps({"format": number, "value": value})


def test_a_record_takes_every_step_from_its_own_format_on(monkeypatch):
    monkeypatch.setattr(codec, "FORMAT", 4)
    pools = codec.Codec(Pool, {1: renaming("left", "current"), 3: renaming("current", "now")})
    records = [stored(1, left=2, most=9), stored(3, current=2, most=9), stored(4, now=2, most=9)]
    assert [pools.load(text) for text in records] == [Pool(2, 9)] * 3


@pytest.mark.parametrize(
    "text", [stored(codec.FORMAT + 1), stored(0), stored("1"), stored(1, unknown=1), "[]", "{}", "7", b"\x00\xff"]
)
def test_a_record_that_no_release_so_far_wrote_is_not_read(text):
    with pytest.raises(ValueError):  # noqa: PT011 (the store needs no more than the kind)
        codec.SHEET.load(text)


def exported(version, **fields):
    return json.dumps({"format": "turncaller-campaign", "version": version, "system": "classic", **fields}).encode()


def test_an_export_is_upgraded_before_it_is_validated(monkeypatch):
    monkeypatch.setattr(export, "UPGRADES", {export.VERSION: renaming("title", "name")})
    monkeypatch.setattr(export, "VERSION", export.VERSION + 1)
    assert export.read_export(exported(1, title="Keep")).name == "Keep"


def test_an_export_from_a_later_release_says_so():
    with pytest.raises(Refusal, match="host to upgrade"):
        export.read_export(exported(export.VERSION + 1, name="Keep"))
