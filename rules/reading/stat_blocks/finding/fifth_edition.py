"""What the fifth edition prints as sentences: a monster's kind, its attacks, and what is not read."""

import re

from rules.reading.stat_blocks.block import LONGEST_CELL, Block
from rules.words import LONGEST_NAME, listed, quoted

_KIND = re.compile(
    r"(Tiny|Small|Medium|Large|Huge|Gargantuan) [\w (),]{3,60}, ?(un|any|lawful|neutral|chaotic|typically)",
    re.IGNORECASE,
)
_NAME = r"(?:\+\d )?(?P<name>[^\W\d_][\w' +,/-]{0,48}+)(?:\([^()]{0,80}\))?[.:] +"  # +1 Axe (in one form).
_REACH = r"(?P<reach>Melee|Ranged)[\w /]{0,24} Attack(?: Roll)?(?:[:.] ?| (?=[-+]))"
_TO_HIT_FOLLOWS = r"(?=[-+]\d\d? to hit.{0,200}Hit:)"
_BONUS = r"(?P<bonus>[-+] ?\d\d?\b)"
_ATTACK = re.compile(f"{_NAME}(?:{_REACH}|{_TO_HIT_FOLLOWS}){_BONUS}?", re.IGNORECASE)
_DICE = r"\d\d?d\d{1,3}(?: ?[-+] ?\d\d?(?![\dd]))?"
_ROLLED = rf"(?:\d{{1,3}} ?\( ?)?(?P<dice>{_DICE})"  # 5 (1d6 + 2), or 1d6 + 2
_FLAT = r"(?P<flat>\d{1,3})(?=(?: [a-z-]+){0,3} damage)"  # the 1 of `1 piercing damage`
_PLUS = r"(?P<plus>\bplus |(?<=damage) (?:and|\+) )"
_AMOUNT = re.compile(rf"{_PLUS}?\b(?:{_ROLLED}|{_FLAT})", re.IGNORECASE)
_BEFORE_THE_DAMAGE = re.compile(r"(?:Hit[:.]|ft\.|feet\.|target\.|creature\.),? *(?:The target takes )?$")
_CONDITION = re.compile(r"(?:(?! or )[^,.]){0,60}?,? (?:if|when|while|unless|against|on a|at the|to an?)\b")
_OF_AN_ABILITY = re.compile(r"\)? (?:Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)\b")
_MULTIATTACK = re.compile(r"Multiattack(?: \([^()]*\))?[.:] ")
_OPENS_AN_ACTION = re.compile(rf"{_NAME}(?:Melee|Ranged)\b|{_MULTIATTACK.pattern}")
_MORE_OF_AN_ACTION = re.compile(r"Hit:|I[ft] |The [a-z]|[a-z]+ [a-z]|\d+ \(")
_NAMELESS_ATTACK = re.compile(_REACH + r"[-+]")

_ABILITY = r"(?:STR|DEX|CON|INT|WIS|CHA)"
_HEADING = re.compile(rf"(?:(?:bonus |legendary |lair )?actions|reactions|traits|(?:{_ABILITY}\s*)+):?", re.IGNORECASE)
_SCORES = re.compile(rf"(?:{_ABILITY}|\s|\d\d? ?\([-+]?\d\d?\))+")  # STR 8 (-1) DEX 14 (+2)
_STATISTIC = re.compile(
    r"(Speed|Skills|Senses|Languages|Challenge|Proficiency Bonus|Saving Throws"
    r"|(?:Damage|Condition) (?:Immunities|Resistances|Vulnerabilities))\b"
)
_FEATURE = re.compile(r"([A-Z][\w'-]+(?: (?:[A-Z][\w'-]+|of|and|the)){0,3})(?: \([^()]*\))?\. [A-Z]")  # Keen Smell. It


def is_a_kind(line: str) -> bool:
    """Whether it is like `Medium beast, unaligned`, which stands between a name and its figures."""
    return bool(_KIND.match(line))


def is_a_statistic(line: str) -> bool:
    """Whether it is like `Proficiency Bonus +2`, which would also read as a foe with a bonus."""
    return bool(_STATISTIC.match(line))


def is_an_action(line: str) -> bool:
    """Whether it is an attack or a Multiattack."""
    return is_a_multiattack(line) or bool(_ATTACK.match(line))


def is_a_multiattack(line: str) -> bool:
    return bool(_MULTIATTACK.match(line))


def carries_on_an_action(first: str, second: str) -> bool:
    """Whether the second line is more of the attack or Multiattack that the first begins."""
    if first.endswith(".") and _NAMELESS_ATTACK.match(second):
        return True
    if not _OPENS_AN_ACTION.match(first) or _OPENS_AN_ACTION.match(second):
        return False
    if first.endswith("."):
        return bool(_MORE_OF_AN_ACTION.match(second))
    return not second.replace(" ", "").isalpha() or not second.istitle()  # or else it is a name or a heading


def add_action(block: Block, line: str) -> None:
    """Put an attack or a Multiattack into a block's cells, with a warning for whatever gave no weapon."""
    if is_a_multiattack(line):
        _add_to_a_cell(block, "multiattack", line)
    elif attack := _attack_in(line):
        weapon, left_out = attack
        _add_to_a_cell(block, "weapons", weapon)
        if left_out:
            block.warnings.append(f"Damage left out: {left_out}.")
    else:
        block.warnings.append(f"Attack left out: {quoted(line)} has no plain bonus and damage.")


def _add_to_a_cell(block: Block, field: str, value: str) -> None:
    held = block.cells.get(field)
    block.cells[field] = f"{held[:LONGEST_CELL]}, {value}" if held else value


def _attack_in(line: str) -> tuple[str, str | None] | None:
    """An attack's weapon, as `Axe +4 1d6+2+2d6`, and the damage that it does only at times, as `Axe's 1d8+2`."""
    attack = _ATTACK.match(line)
    if not attack or not attack["bonus"]:
        return None
    amounts = list(_AMOUNT.finditer(line, max(attack.end(), line.find("Hit:"))))
    if not amounts or not _BEFORE_THE_DAMAGE.search(line[: amounts[0].start()][-30:]):
        return None
    first, *later = amounts
    added, left_out = _sorted_by_certainty(line, first, later)
    name = " ".join(attack["name"].replace(",", " ").split())[:LONGEST_NAME]
    bonus = attack["bonus"].replace(" ", "")
    damage = "+".join([_notation(first), *added])
    weapon = f"{name} {bonus} {damage}"
    if _is_ranged(attack["reach"], line):
        weapon += " ranged"
    return weapon, f"{name}'s {listed(dict.fromkeys(left_out))}" if left_out else None


def _sorted_by_certainty(line: str, first: re.Match[str], later: list[re.Match[str]]) -> tuple[list[str], list[str]]:
    """The later amounts that every hit adds to the first, and those that it does not."""
    added: list[str] = []
    left_out: list[str] = []
    for amount in later:
        between = line[first.end() : amount.start()]
        repeats = added and " or " in between  # as for one hand and for two
        always = amount["plus"] and ". " not in between and not _CONDITION.match(line, amount.end())
        drains = _OF_AN_ABILITY.match(line, amount.end())
        if always and not repeats and not drains:
            added.append(_notation(amount))
        else:
            left_out.append(_notation(amount))
    return added, left_out


def _is_ranged(reach: str | None, line: str) -> bool:
    if reach:
        return reach.lower() == "ranged"
    return "range" in line and "reach" not in line


def _notation(amount: re.Match[str]) -> str:
    return amount["flat"] or amount["dice"].replace(" ", "")


def gist(line: str) -> str | None:
    """What to call a line that was not used: `Speed`, `Keen Smell`, or else its first words. A heading has no gist."""
    line = line.strip()
    if _HEADING.fullmatch(line):
        return None
    if is_a_kind(line):
        return "type"
    if _SCORES.fullmatch(line):
        return "ability scores"
    named = _STATISTIC.match(line) or _FEATURE.match(line)
    return named[1] if named else quoted(line)
