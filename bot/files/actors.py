"""Reading foes from the actors of Foundry VTT's ACKS system."""

import re
from typing import Any

from bot.files.documents import split_records
from bot.files.figures import is_blank, read_figure, read_hit_dice
from bot.files.reading import Tally
from rules.model.declarations import RANGED, Declaration
from rules.model.stats import Foe, Sheet
from rules.reading.keywords import Vocabulary
from rules.refusal import Refusal
from rules.words import keyword, quoted, valid_name

_MULTIATTACK = "multiattack"
_LONGEST_TEXT = 500  # the rest is dropped, since nothing that is kept comes near it
_NATURAL_WEAPON = re.compile(
    r"\b(claw|talon|bite|fang|beak|horn|gore|tusk|tail|sting|stinger|tentacle|pincer|mandible|hoof|hoove|paw|wing)s?\b",
    re.IGNORECASE,
)


def read_actors(text: str, vocabulary: Vocabulary, tally: Tally) -> None:
    records = split_records(text)
    if records and not any(_is_actor(record) for _, record in records):
        raise Refusal("That JSON holds no actors of Foundry's ACKS system. In Foundry, use Export Data on a monster.")
    traits = {keyword(name): name for name in vocabulary.traits}
    # Foundry's .db files are journals: a later line with the same id replaces or deletes an earlier one.
    latest = {_text(record, "_id"): place for place, record in records if place.startswith("Line")}
    for place, record in records:
        if _at(record, "$$deleted") or _at(record, "$$indexCreated"):
            continue
        with tally.entry(place):
            name = _check_monster(record)
            if _text(record, "_id") and (newer := latest.get(_text(record, "_id"), place)) != place:
                raise Refusal(f"{name} is replaced or deleted by {newer.lower()}, which has the same id.")
            items = _items(record)
            action = _action([item for item in items if _kind(item) == "weapon"])
            abilities = (keyword(_text(item, "name")) for item in items if _kind(item) == "ability")
            sheet = Sheet(
                traits=tuple(dict.fromkeys(traits[one] for one in abilities if one in traits)) or None,
                action=None if vocabulary.table.fault(Declaration(action=action), ()) else action,
                **_figures(name, _system(record)),
            )
            tally.keep(place, Foe(name, sheet))


def _check_monster(record: Any) -> str:
    """Its name, if the record is an ACKS monster."""
    if isinstance(record, Refusal):
        raise record
    name = _text(record, "name")
    game = _text(record, "_stats.systemId") or _text(record, "flags.exportSource.system") or "acks"
    # Old-School Essentials has the same fields, but its AC counts up from 10.
    if not _is_actor(record) or not game.lower().startswith("acks"):
        raise Refusal(f"{quoted(name) if name else 'It'} is not an actor of the ACKS system. Export only monsters.")
    if _kind(record) == "character":
        raise Refusal(f"{quoted(name)} is a character, whose AC Foundry does not keep up to date. Add it by hand.")
    return valid_name(name)


def _is_actor(record: Any) -> bool:
    return any(isinstance(_at(_system(record), key), dict) for key in ("aac", "thac0"))


def _figures(name: str, system: Any) -> dict[str, Any]:
    # Foundry rolls hp.hd as it stands and keeps the last roll in hp.max, so an hd of 1 is one point and not one die.
    rolled = re.search(r"d\d", _text(system, "hp.hd"), re.IGNORECASE)
    paths = {
        "hp": ("hp.hd",) if rolled else ("hp.max", "hp.hd", "hp.value"),
        "ac": ("aac.value",),
        "throw": ("thac0.throw",),
        "bonus": ("initiative.mod", "initiative.value"),  # Foundry works out the value from the mod
    }
    figures: dict[str, str] = {}
    for field, choices in paths.items():
        if path := next((path for path in choices if not is_blank(_text(system, path))), None):
            text = _text(system, path)
            try:
                figures[field] = read_hit_dice(text) if field == "hp" and rolled else read_figure(field, text)
            except Refusal as refusal:
                raise Refusal(f"{name}, {path}: {refusal}") from None
    if figures.get("bonus") == "0":
        del figures["bonus"]
    return figures


def _action(weapons: list[Any]) -> str | None:
    """Claws and a bite are a routine, but a sword and a bow are alternatives.

    An item's `pattern` is meant to group a routine, but real monsters give one colour to all their alternatives too.
    """
    melee = [one for one in weapons if _flag(one, "melee") or not _flag(one, "missile")]
    if weapons and not melee:
        return RANGED
    close = [one for one in melee if not _flag(one, "missile")]
    repeated = any(re.match(r"[2-9]|[1-9]\d", _text(_system(one), "counter.max")) for one in close)
    natural = sum(bool(_NATURAL_WEAPON.search(_text(one, "name"))) for one in close)
    return _MULTIATTACK if repeated or natural > 1 else None


def _items(record: Any) -> list[Any]:
    items = _at(record, "items") or []
    return items if isinstance(items, list) else [items]


def _kind(document: Any) -> str:
    return keyword(_text(document, "type"))


def _flag(item: Any, key: str) -> bool:
    return _text(_system(item), key).lower() in ("true", "1")


def _system(document: Any) -> Any:
    """`data` was renamed in version 10 of Foundry."""
    return _at(document, "system") or _at(document, "data")


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Any, path: str) -> str:
    """A list or an object becomes text that no figure accepts, so that it is reported."""
    found = _at(value, path)
    if isinstance(found, dict | list):
        return "{…}" if found else ""
    return "" if found is None else str(found).strip()[:_LONGEST_TEXT]
