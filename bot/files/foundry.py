"""The actors of Foundry VTT's systems for ACKS, Old-School Essentials and Basic Fantasy, as blocks."""

import re
from dataclasses import replace
from typing import Any

from bot.files.reading import Found, Tally
from rules.games.weapon_reading import MOST_IN_A_ROUTINE, MOST_WEAPONS, read_weapons
from rules.model.weapon import Weapon
from rules.reading.keywords import Vocabulary
from rules.reading.stat_blocks.block import LONGEST_CELL, Block
from rules.reading.stat_blocks.damage.armoury import routine_of
from rules.reading.stat_blocks.fields.scales import Scale
from rules.refusal import Refusal
from rules.words import LONGEST_NAME, keyword

_MOST_ITEMS = 200
_FOUNDRYS_OWN_DAMAGE = "1d6"  # of a weapon whose file gives none
# In the order of a sheet, each with the keys that the systems have for it.
_SAVES = (("paralysis",), ("death",), ("breath", "blast"), ("wand", "wands", "implements"), ("spell", "spells"))
_NATURAL_WEAPON = re.compile(
    r"\b(claw|talon|bite|fang|beak|horn|gore|tusk|tail|sting|stinger|tentacle|pincer|mandible|hoof|hoove|paw|wing)s?\b",
    re.IGNORECASE,
)


def is_actor(record: Any) -> bool:
    return any(isinstance(_at(_system(record), key), dict) for key in ("aac", "thac0", "armorClass", "scores"))


def actor_of(record: Any, place: str, vocabulary: Vocabulary, tally: Tally) -> Found:
    system, items, scale = _system(record), _items(record)[:_MOST_ITEMS], _scale(record)
    is_character = _kind(record) == "character"
    cells = _of_basic_fantasy(system) if scale == "bfrpg" else _of_ose_or_acks(system, scale, is_character)
    if is_character and scale == "acks":
        cells["ac"] = _worn_ac(system, items)
        tally.note("Foundry does not store a character's AC, so it was worked out from armor and Dexterity. Check it.")
    known = {keyword(name): name for name in vocabulary.traits}
    abilities = (keyword(_text(item, "name")) for item in items if _kind(item) == "ability")
    cells["traits"] = ", ".join(dict.fromkeys(known[one] for one in abilities if one in known))
    weapons = _weapons([item for item in items if _kind(item) == "weapon"], is_character)
    cells["weapons"] = ", ".join(map(str, weapons))
    if cells["bonus"] == "0":
        del cells["bonus"]
    return Found(Block(_text(record, "name"), place, cells), scale, is_character)


def _scale(record: Any) -> Scale:
    """The scale of an actor's system. ACKS kept the fields of Old-School Essentials, and added the throw."""
    system = _system(record)
    game = (_text(record, "_stats.systemId") or _text(record, "flags.exportSource.system")).lower()
    if _at(system, "armorClass"):
        return "bfrpg"
    if game:
        return "acks" if game.startswith("acks") else "descending"
    return "descending" if _at(system, "ac") and not _text(system, "thac0.throw") else "acks"


def _of_ose_or_acks(system: Any, scale: Scale, is_character: bool) -> dict[str, str]:
    # Foundry rolls hp.hd as it stands and keeps the last roll in hp.max, so an hd of 1 is one point and not one die.
    is_rolled = not is_character and re.search(r"d\d", _text(system, "hp.hd"), re.IGNORECASE)
    cells = {
        "bonus": _first(system, "initiative.mod", "initiative.value"),  # Foundry works out the value from the mod
        "saves": _saves(system),
    }
    if is_rolled:
        cells["hd"] = _text(system, "hp.hd")
    else:
        cells["hp"] = _first(system, "hp.max", "hp.hd", "hp.value")
    if not is_character:
        cells |= {"morale": _text(system, "details.morale"), "xp": _text(system, "details.xp")}
    if scale == "acks":
        return cells | {"ac": _text(system, "aac.value"), "throw": _text(system, "thac0.throw")}
    # A THAC0 of 19 is also what Foundry has when none was entered, and the Hit Dice know better.
    thac0 = _text(system, "thac0.value")
    return cells | {"ac": _text(system, "ac.value"), "thac0": "" if thac0 == "19" else thac0}


def _of_basic_fantasy(system: Any) -> dict[str, str]:
    count, size, plus = (_text(system, f"hitDice.{key}") for key in ("number", "size", "mod"))
    if plus == "0":
        plus = ""
    elif plus and not plus.startswith("-"):
        plus = f"+{plus}"
    keys = {"ac": "armorClass", "morale": "morale", "xp": "xp", "bonus": "initBonus"}
    cells = {field: _text(system, f"{key}.value") for field, key in keys.items()}
    hit_dice = {"hd": f"{count}{size}{plus}"} if _whole(count) else {"hp": _text(system, "hitPoints.max")}
    return cells | hit_dice | {"saves": _saves(system)}


def _saves(system: Any) -> str:
    saves = [_first(system, *(f"saves.{key}.value" for key in keys)) for keys in _SAVES]
    return "/".join(saves) if all(saves) and "0" not in saves else ""


def _worn_ac(system: Any, items: list[Any]) -> str:
    worn = [_text(_system(item), "aac.value") for item in items if _kind(item) == "armor" and _flag(item, "equipped")]
    dexterity = _whole(_text(system, "scores.dex.value")) or 10
    from_dexterity = sum(dexterity >= score for score in (4, 6, 9, 13, 16, 18)) - 3  # from -3 to +3
    return str(sum(map(_whole, worn)) + from_dexterity + _whole(_text(system, "aac.mod")))


def _weapons(items: list[Any], is_character: bool) -> list[Weapon]:
    """An actor's weapons. Claws and a bite are a routine, but a sword and a bow are alternatives.

    An item's `pattern` is meant to group a routine, but real monsters give one colour to all their alternatives too.
    """
    armed = [(weapon, item) for item in items if (weapon := _weapon(item, is_character))]
    natural = [one for one, item in armed if _NATURAL_WEAPON.search(one.name) and not _flag(item, "missile")]
    weapons = [weapon for weapon, _ in armed]
    if len(natural) > 1 and not is_character:
        routine = routine_of([one.name for one in natural], natural)
        weapons = [routine, *(one for one in weapons if one not in natural)]
    return list({weapon.label.casefold(): weapon for weapon in weapons}.values())[:MOST_WEAPONS]


def _weapon(item: Any, is_character: bool) -> Weapon | None:
    """An item as a weapon. One with no dice, such as a gaze, is none."""
    system = _system(item)
    has_damage = _at(system, "damage") is not None
    damage = (_text(system, "damage.value") or _text(system, "damage")) if has_damage else _FOUNDRYS_OWN_DAMAGE
    name = " ".join(re.findall(r"\b[^\W\d_]+\b", _text(item, "name").partition("(")[0]))[:LONGEST_NAME]
    is_ranged = _flag(item, "missile") and not _flag(item, "melee")
    times = 1 if is_character or _flag(item, "missile") else _whole(_text(system, "counter.max"))
    try:
        weapon = read_weapons(f"{name} {damage}")[0]
    except Refusal:
        return None
    does_nothing = weapon.damage == "0" and not weapon.riders
    if does_nothing or weapon.name != name.strip():  # the damage was words, and ran into the name
        return None
    strike = replace(weapon, damage=weapon.damage.split()[0])
    routine = routine_of([], [strike] * min(max(times, 1), MOST_IN_A_ROUTINE))
    bonus = max(-99, min(99, _whole(_text(system, "bonus"))))
    return replace(weapon, damage=routine.damage, riders=routine.riders, bonus=bonus, ranged=is_ranged)


def _whole(text: str) -> int:
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,4}", text) else 0


def _first(system: Any, *paths: str) -> str:
    return next(filter(None, (_text(system, path) for path in paths)), "")


def _items(record: Any) -> list[Any]:
    items = _at(record, "items") or []
    return items if isinstance(items, list) else [items]


def _kind(document: Any) -> str:
    return keyword(_text(document, "type"))


def _flag(item: Any, key: str) -> bool:
    return _text(_system(item), key).lower() in ("true", "1")


def _system(document: Any) -> Any:
    """The part that holds the figures, which was called `data` before version 10 of Foundry."""
    return _at(document, "system") or _at(document, "data")


def _at(value: Any, path: str) -> Any:
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: Any, path: str) -> str:
    """The value at a path. A list or an object becomes text that no figure accepts, so that it is reported."""
    found = _at(value, path)
    if isinstance(found, dict | list):
        return "{…}" if found else ""
    return "" if found is None else str(found).strip()[:LONGEST_CELL]
