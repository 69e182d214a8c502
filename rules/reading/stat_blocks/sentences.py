"""What the fifth edition prints as sentences: a monster's kind, and its attacks."""

import re

from rules.words import LONGEST_NAME

_KIND = re.compile(
    r"(Tiny|Small|Medium|Large|Huge|Gargantuan) [\w (),]{3,60}, ?(un|any|lawful|neutral|chaotic|typically)",
    re.IGNORECASE,
)
_ATTACK = re.compile(
    r"([^\W\d_]+(?: [^\W\d_]+)*)(?: \([^()]*\))?\. (Melee|Ranged)[\w ]{0,24} Attack(?: Roll)?: ([-+]\d\d?)\b"
    r".{0,120}?Hit: (?:\d{1,3} \((\d\d?d\d\d?(?: ?[-+] ?\d\d?)?)\)|(\d{1,3}))"
)


def is_a_kind(line: str) -> bool:
    """`Medium beast, unaligned` stands between a name and its figures."""
    return bool(_KIND.match(line))


def weapon_in(line: str) -> str | None:
    """`Axe. Melee Weapon Attack: +4 to hit, … Hit: 5 (1d6 + 2)` is `Axe +4 1d6+2`."""
    match = _ATTACK.match(line) if "Hit:" in line else None
    if not match:
        return None
    name, reach, bonus, rolled, flat = match.groups("")
    return f"{name[:LONGEST_NAME]} {bonus} {rolled.replace(' ', '') or flat}{' ranged' if reach == 'Ranged' else ''}"
