"""The actions of a monster in JSON or YAML, written as a book prints them and read as any stat block is."""

import re
from typing import Any

from rules.reading.stat_blocks.block import Block
from rules.reading.stat_blocks.finding.fifth_edition import add_action, is_an_action
from rules.reading.stat_blocks.finding.lines import LONGEST_LINE, without_markup
from rules.words import keyword, quoted

ACTION_KEYS = ("actions", "action", "attacks")
_MOST_PARTS = 10  # of one action's text or damage
_LONGEST_KEY = 40
_AN_ATTACK = re.compile(r"^multiattack|\d to hit\b|\battack(?: roll)?\W{0,3}:|\bhit\W{0,3}:", re.IGNORECASE)
_TAG = r"\{@\w+ ?([^{}|]*+)[^{}]*+\}"  # of 5etools: {@damage 1d6}
_WIKI_LINK = r"\[\[([^][]*+)\]\]"  # [[prone]]
_LINK = r"\[([^][]*+)\]\([^()]*+\)"  # [prone](rules.md)
_WRAPPED_WORDS = re.compile(f"{_TAG}|{_WIKI_LINK}|{_LINK}")
_WORDS_OF_TAGS = {
    re.compile(r"\{@atkr? m[\w,]*\}"): "Melee Attack:",
    re.compile(r"\{@atkr? r[\w,]*\}"): "Ranged Attack:",
    re.compile(r"\{@hit (?=\d)"): "{@hit +",
    re.compile(r"\{@h\}"): "Hit: ",
}


def actions_in(record: Any) -> list[Any]:
    lists = (value for key, value in _by_keyword(record).items() if key in ACTION_KEYS and isinstance(value, list))
    return [action for actions in lists for action in actions]


def add_actions(block: Block, actions: list[Any]) -> None:
    """Give the block the weapons of its actions, and a warning for each attack that is not wholly in them."""
    listed_weapons = block.cells.pop("weapons", "")
    for name, line in map(_written, actions):
        sentence = without_markup(line)
        if is_an_action(sentence):
            add_action(block, sentence)
        elif _AN_ATTACK.search(sentence):
            block.warnings.append(f"Attack left out: {quoted(name)}.")
        else:
            block.unused.append(name)
    if "weapons" in block.cells:
        replaced = filter(None, [listed_weapons, block.cells.get("damage")])
        block.warnings += [f"Attack left out: {quoted(cell)}." for cell in replaced]
    elif listed_weapons:
        block.cells["weapons"] = listed_weapons


def _written(action: Any) -> tuple[str, str]:
    """An action's name, and its whole line. Its figures count only if its text gives no attack."""
    if isinstance(action, list):
        action = dict(zip(("name", "desc"), action, strict=False))
    if isinstance(action, str):
        action = dict(zip(("name", "desc"), action.split(". ", 1), strict=False))
    parts = _by_keyword(action)
    name = _text(parts, "name", "title").rstrip(".:") or "Attack"
    text = _text(parts, "desc", "description", "content", "text", "entries")
    if not _AN_ATTACK.search(text):
        text = _from_figures(parts) or text
    return name, f"{name}. {text}"


def _from_figures(parts: dict[str, Any]) -> str:
    """The sentence of an attack that is given as a bonus and dice."""
    bonus = _text(parts, "attackbonus", "tohit")
    listed = parts.get("damage")
    blows = map(_by_keyword, listed[:_MOST_PARTS]) if isinstance(listed, list) else [parts]
    dice = [_text(blow, "damagedice", "damage") + _signed(_text(blow, "damagebonus")) for blow in blows]
    has_only_dice = any(dice) and not _text(parts, "desc")
    if bonus in ("", "0") and not has_only_dice:
        return ""  # APIs give a breath weapon a bonus of 0
    kind = _text(parts, "attacktype", "type").lower()
    is_ranged = kind.startswith("ranged") if kind else "range" in parts and "reach" not in parts
    damage = " plus ".join(f"{one} damage" if one.isdigit() else f"1 ({one}) weapon damage" for one in dice)
    reach = "Ranged" if is_ranged else "Melee"
    to_hit = "+0" if bonus == "0" else _signed(bonus)
    return f"{reach} Attack: {to_hit} to hit. Hit: {damage}."


def _signed(number: str) -> str:
    if number in ("", "0"):
        return ""
    return number if number.startswith(("+", "-")) else f"+{number}"


def _text(parts: dict[str, Any], *keys: str) -> str:
    """The value of the first of the keys that is filled, on one line and without tags."""
    value = next(filter(None, map(parts.get, keys)), "")
    pieces = value[:_MOST_PARTS] if isinstance(value, list) else [value]
    text = " ".join(piece for piece in pieces if isinstance(piece, str))[:LONGEST_LINE]
    if "{@" in text:
        for tag, words in _WORDS_OF_TAGS.items():
            text = tag.sub(words, text)
    return " ".join(_WRAPPED_WORDS.sub(r"\1\2\3", text).replace("|", " ").split())


def _by_keyword(value: Any) -> dict[str, Any]:
    return {keyword(key[:_LONGEST_KEY]): one for key, one in value.items()} if isinstance(value, dict) else {}
