"""Damage as Palladium prints it, and the gear that a foe carries: a list, each item of which is a weapon."""

import re
from collections.abc import Sequence

from rules import dice
from rules.games.weapon_reading import MOST_IN_A_ROUTINE
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.damage.armoury import Armoury
from rules.reading.stat_blocks.damage.hits import COMMA, DICE
from rules.reading.stat_blocks.damage.names import name_in
from rules.reading.stat_blocks.damage.riders import rider_after_a_plus, rider_in, without_plus
from rules.reading.stat_blocks.fields.attacks import split_outside_brackets
from rules.reading.stat_blocks.fields.numbers import plain
from rules.words import quoted

_FULL_STOP = r"\. (?=[a-z]{3})(?!per|each|with|from|dam|bit|cla|burst|single|plus \D)"  # not that of 2d6 M.D. per bite
_BETWEEN_WEAPONS = rf"\bor\b|(?<=[\d.]) and\b|{_FULL_STOP}"
_SLASH_BESIDE_A_WORD = r"(?<=[a-z.]) ?/|/ ?(?=[a-z]{2})"  # 2d6 m.d./2d6 m.d., or punch 1d6/kick 2d6
_MEGA = re.compile(r"\bm\.?d\b\.?(c\b\.?)?|mega.?damage")
_TWO_ATTACKS = re.compile(r"(two|2) (melee )?(attacks|actions)")
_WAY_OF_FIRING = re.compile(r"(?:single |short |long |double )?(?:shot|burst|blast|pulse|volley)", re.IGNORECASE)
_BLUNT = re.compile(r"\b(punch|kick|fist|club|ram|slam|butt|stomp|mace|hammer)")


def read_list(armoury: Armoury, cell: str) -> None:
    """Read a list such as `Bite 2D6 M.D., claws 1D6 M.D.`."""
    for text in _items(plain(cell)):
        parts = split_outside_brackets(text, _SLASH_BESIDE_A_WORD)
        others = parts[1:]
        are_of_one_kind = len({bool(_MEGA.search(part)) for part in parts}) == 1
        later_rolls = [match[0] for part in others if (match := DICE.match(part))]
        if not others or not all(map(DICE.search, parts)):
            _read_item(armoury, text)
        elif are_of_one_kind and len(later_rolls) == len(others) < MOST_IN_A_ROUTINE:
            _read_item(armoury, text, later_rolls)
        else:
            armoury.warn(f"{quoted(text)} has rolls of different kinds, so each is a weapon of its own.")
            for part in parts:
                _read_item(armoury, part)
    armoury.fall_back_on_a_touch(cell, [])
    armoury.fall_back_on_a_weapon(cell)


def _read_item(armoury: Armoury, text: str, later_rolls: Sequence[str] = ()) -> None:
    """Read one weapon of a list. With `later_rolls` it is a routine, as `2D6 M.D./2D6 M.D.` is."""
    if not (match := DICE.search(text)):
        armoury.notes.append(text)
        return
    before, after = text[: match.start()], text[match.end() :]
    if later_rolls:
        after = DICE.split(after)[-1]
    name = name_in(_MEGA.sub("", before)) or name_in(_MEGA.sub("", after.partition("plus")[0]))
    if armoury.weapons and _WAY_OF_FIRING.fullmatch(name):  # of the weapon before it
        name = name_in(f"{armoury.weapons[-1].name} {name}".lower()) or armoury.weapons[-1].name
    rolls = "/".join(dice.single(roll).text for roll in (match[0], *later_rolls))
    damage = rolls + (" M.D." if _MEGA.search(text) else "")
    is_blunt = bool(_BLUNT.search(name.lower()))
    if "+" in after or "plus" in after:
        armoury.notes.append(_MEGA.sub("", after).lstrip(" ."))
    rider = rider_after_a_plus(after)
    riders = ("",) * len(later_rolls) + (rider,) if rider else ()
    cost = 2 if _TWO_ATTACKS.search(text) else 1
    armoury.add(Weapon(name, damage, blunt=is_blunt, cost=cost, riders=riders))


def _items(cell: str) -> list[str]:
    """The text of each weapon in a list. A rider after a comma stays with its weapon."""
    texts: list[str] = []
    for clause in split_outside_brackets(cell, COMMA):
        for place, text in enumerate(split_outside_brackets(clause, _BETWEEN_WEAPONS)):
            follows_a_weapon = place == 0 and texts and DICE.search(texts[-1])
            if follows_a_weapon and rider_in(text) and not DICE.search(text):
                texts[-1] += f" + {without_plus(text)}"
            else:
                texts.append(text)
    return texts
