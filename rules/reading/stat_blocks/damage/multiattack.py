"""Reading the fifth edition's Multiattack into a routine."""

import re
from dataclasses import replace

from rules.games.weapon_reading import MOST_IN_A_ROUTINE, MOST_WEAPONS
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.damage.armoury import routine_of
from rules.reading.stat_blocks.fields.attacks import with_digits
from rules.reading.stat_blocks.fields.numbers import Warn
from rules.refusal import Refusal
from rules.words import counted, quoted

_MAKES = re.compile(r"(?P<subject>[^.]*?) (?:makes?|attacks) (?:either )?(?P<attacks>\d[^.]*)")
_CONDITION = re.compile(r"\b(if|while|when|unless|only|form|as many|each|per)\b")
_ANOTHER_CHOICE = r"or (?=\d|it |makes)"  # or 1 with its bow
_ANOTHER_DEED = r"(?:and|or) (?=(?:it |can |then )*(?:uses?|casts?)\b)"  # and it can use its gaze
_OTHERWISE = re.compile(f",? (?:{_ANOTHER_CHOICE}|{_ANOTHER_DEED})")
_TOTAL = re.compile(r"(\d\d?) (?:melee |ranged |weapon )*attacks ?[:,-] ?(?:either )?(?=\d)")
_BETWEEN_PARTS = re.compile(r"(?:,? and |, )(?=\d)")
_PART = re.compile(r"([1-9]\d?) (\D+)")  # 2 with its claws, 2 claw attacks, 2 attacks, using club or sling
_ANY_WEAPON = re.compile(r"(?:(melee|ranged) )?(?:weapon )?(?:attacks?|times)")
_ADVICE = "Add a routine with Sheet, as in Claws +4 1d6/1d6."


def with_multiattack(cell: str, weapons: list[Weapon], warn: Warn) -> list[Weapon]:
    """The weapons, led by the routine that the cell describes. It takes the place of a weapon that it only repeats."""
    strikes, is_the_only_choice = _strikes(cell, weapons)
    if len({(weapon.bonus, weapon.ranged) for weapon in strikes}) > 1:
        raise Refusal("its attacks differ in bonus or range, and a routine has one of each. Make them one by one.")
    routine = routine_of([weapon.name for weapon in strikes], strikes)
    name = strikes[0].name if len(set(strikes)) == 1 else routine.name
    others = [weapon for weapon in weapons if weapon.name != name]
    if len(others) >= MOST_WEAPONS:
        raise Refusal(f"a sheet holds only {MOST_WEAPONS} weapons.")
    if not is_the_only_choice:
        made = quoted(routine.name or routine.damage)
        warn(f"it allows more, and was read as its first choice: {counted(len(strikes), 'attack')} with {made}.")
    return [replace(strikes[0], name=name, damage=routine.damage, riders=routine.riders), *others]


def _strikes(cell: str, weapons: list[Weapon]) -> tuple[list[Weapon], bool]:
    """The weapon of each attack in the first choice, and whether the cell allows nothing else."""
    not_plain = Refusal(f"it is not a plain list of its attacks. {_ADVICE}")
    text = with_digits(cell).replace("twice", "2 times").replace("once", "1 times")
    heading, *sentences = re.split(r"\. |(?<=multiattack): ", text.rstrip("."))
    making = next(filter(None, map(_MAKES.match, sentences)), None)
    if not making:
        raise not_plain
    choice, *otherwise = _OTHERWISE.split(making["attacks"])
    if _CONDITION.search(f"{making['subject']} {choice}"):
        raise not_plain
    total = _TOTAL.match(choice)
    is_the_only_choice = (
        len(sentences) == 1 and not otherwise and "(" not in heading and " use" not in making["subject"]
    )
    strikes = []
    for words in _BETWEEN_PARTS.split(choice[total.end() if total else 0 :]):
        part = _PART.fullmatch(words)
        meant = _weapons_meant(part[2], weapons) if part else []
        if not part or not meant:
            raise not_plain
        strikes += meant[:1] * int(part[1])
        is_the_only_choice = is_the_only_choice and len(meant) == 1 and not re.search(r"\b(or|and)\b", words)
    if len(strikes) > MOST_IN_A_ROUTINE or (total and len(strikes) != int(total[1])):
        raise not_plain
    return strikes, is_the_only_choice


def _weapons_meant(words: str, weapons: list[Weapon]) -> list[Weapon]:
    """The weapons that the words may mean, in order: `claws` is the Claw, and `melee` is any that is not ranged."""
    if any_weapon := _ANY_WEAPON.fullmatch(words):
        return [weapon for weapon in weapons if any_weapon[1] in (None, "ranged" if weapon.ranged else "melee")]
    places = {weapon: f" {words}".find(f" {weapon.name.lower().removesuffix('s')}") for weapon in weapons}
    named = [weapon for weapon, place in places.items() if weapon.name and place >= 0]
    return sorted(named, key=lambda weapon: (places[weapon], -len(weapon.name)))
