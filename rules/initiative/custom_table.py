"""A GM's changes to the Worldship dice table. Each gives new house rules that can be played, or is refused."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.initiative.known_words import known_table, known_traits
from rules.initiative.worldship import Worldship
from rules.initiative.worldship_table import OFFER_CALLED_ATTACK, OFFER_STANCE
from rules.model.declarations import DIE_SIZES, MELEE, MOVE, SLOTS, DiceTable, Option, Proficiency, Slot
from rules.model.settings import HouseRules
from rules.refusal import Refusal
from rules.words import fold, keyword, listed, pick, quoted, valid_name

MOST_OPTIONS = 24  # in a slot: a menu holds 25, and one of them is "none"
MOST_OWN_PROFICIENCIES = 15
LONGEST_KEY = 16

_SYSTEM = Worldship()
_SWITCHED_BY = {"move:defensive_stance": OFFER_STANCE, "move:called_attack": OFFER_CALLED_ATTACK}
_KINDS = ("moves", "attacks")
# This never grows: a GM's own words win over later keywords, so that every export can still be imported.
_RESERVED = (*_KINDS, "bonus", "hp", "sdc", "mdc", "ac", "armor", "throw", "hidden", "surprised", "traits", "none")


def option_names(house: HouseRules) -> dict[str, Option]:
    """Each row by its name. One that both slots have is told apart as `maneuver (move)`."""
    options = _SYSTEM.table(house).options
    twice = {one.name for one in options if sum(other.name == one.name for other in options) > 1}
    return {f"{one.name} ({one.slot})" if one.name in twice else one.name: one for one in options}


def change_option(house: HouseRules, name: str, die: str | None = None, on: bool | None = None) -> HouseRules:
    """Give a move or action another die, or switch it off or on."""
    option = _find(house, name)
    if die is None and on is None:
        raise Refusal(f"Say what changes for {option.name}: give it a die, or switch it on or off.")
    if on is not None and option.address in _SWITCHED_BY:
        house = house.set(_SWITCHED_BY[option.address], "on" if on else "off")
    if die:
        option = replace(option, die=_read_die(die))
    if on is not None:
        option = replace(option, off=not on)
    return _with_changes(house, DiceTable((option,)))


def add_option(house: HouseRules, name: str, slot: Slot, die: str, attack: bool, alone: bool) -> HouseRules:
    """Add a move or action of the GM's own. One that the GM added before is replaced."""
    name = _own_name(name.lower())
    key = re.sub(r"\W+", "_", name).strip("_")[:LONGEST_KEY]
    if {keyword(name), keyword(key)} & _words_taken(house, name, slot):
        raise Refusal(f"The table has {name} already, or one too like it. Change that one, or choose another name.")
    option = Option(slot, key, name, _read_die(die), attack=attack, alone=alone)
    return _with_changes(house, DiceTable((option,)))


def _words_taken(house: HouseRules, name: str, slot: Slot) -> set[str]:
    """The keywords of all traits and rows, except those of the GM's own row that has this name and slot."""
    in_the_book = {one.address for one in known_table(HouseRules()).options}
    words = known_traits(house)
    for option in known_table(house).options:
        is_replaced = (option.slot, option.name) == (slot, name) and option.address not in in_the_book
        if not is_replaced:
            words += [option.key, option.name]
    return set(map(keyword, words))


def add_proficiency(house: HouseRules, name: str, steps: str) -> HouseRules:
    """Add a proficiency that makes the dice of the listed moves and actions one step smaller."""
    parts = [part for part in re.split("[,;]", steps) if part.strip()]
    if not parts:
        raise Refusal("List what it steps, such as two-handed, melee; or moves, or attacks.")
    addresses = [fold(part) if fold(part) in _KINDS else _find(house, part).address for part in parts]
    return with_proficiency(house, name, addresses)


def with_proficiency(house: HouseRules, name: str, steps: Sequence[str]) -> HouseRules:
    """Add a proficiency by the addresses of the rows that it steps. There are none if all have been dropped."""
    name = _own_name(name)
    name = next((one.name for one in house.table.proficiencies if keyword(one.name) == keyword(name)), name)
    taken = [*known_traits(HouseRules()), *(option.name for option in known_table(house).options)]
    if keyword(name) in map(keyword, taken):
        raise Refusal(f"{name} is part of the rules already. Choose another name.")
    if unknown := set(steps) - {*_KINDS, *(option.address for option in _SYSTEM.table(house).options)}:
        raise Refusal(f"{name} steps {quoted(min(unknown))}, which is not in the table.")
    return _with_changes(house, DiceTable(proficiencies=(Proficiency(name, tuple(dict.fromkeys(steps))),)))


def reset(house: HouseRules, name: str | None = None) -> HouseRules:
    """Drop one of the GM's changes, or all of them."""
    changes = house.table
    dropped = None if name is None else pick(name, changed_names(house), "change to the table called")
    for option in changes.options:
        if option.off and option.address in _SWITCHED_BY and dropped in (None, option.address):
            house = house.set(_SWITCHED_BY[option.address], "on")
    if dropped is None:
        return replace(house, table=DiceTable())
    options = tuple(option for option in changes.options if option.address != dropped)
    left = {option.address for option in _SYSTEM.table(replace(house, table=DiceTable(options))).options}
    proficiencies = (
        replace(one, steps=tuple(step for step in one.steps if step in left or step in _KINDS))
        for one in changes.proficiencies
        if one.name != dropped
    )
    return replace(house, table=DiceTable(options, tuple(proficiencies)))


def changed_names(house: HouseRules) -> dict[str, str]:
    """What `reset` can drop, by name: the address of each changed row, and each of the GM's proficiencies."""
    changed = {option.address for option in house.table.options}
    names = {name: option.address for name, option in option_names(house).items() if option.address in changed}
    return names | {one.name: one.name for one in house.table.proficiencies}


def _check_playable(house: HouseRules) -> None:
    """Refuse a table that foes could not declare from, or that outgrows a menu."""
    table = _SYSTEM.table(house)
    if table.fault(_SYSTEM.usual, ()):
        raise Refusal(f"Foes declare {MOVE} and {MELEE} unless told otherwise, so both must stay. Change their dice.")
    for slot in SLOTS:
        if sum(option.slot == slot for option in table.options) > MOST_OPTIONS:
            raise Refusal(f"A menu holds {MOST_OPTIONS} {slot}s. Drop one of yours with /campaign table reset.")
    if len(house.table.proficiencies) > MOST_OWN_PROFICIENCIES:
        most = MOST_OWN_PROFICIENCIES
        raise Refusal(f"A campaign has at most {most} proficiencies of its own. Drop one with /campaign table reset.")


def _read_die(text: str) -> int:
    """The sides of a die that is written as `d8`, `1d8` or `8`."""
    sizes = {f"d{sides}": sides for sides in DIE_SIZES}
    name = "d" + re.sub(r"^1?d", "", fold(text))
    if name not in sizes:
        raise Refusal(f"{quoted(text)} is not one of the table's dice. Choose {listed(sizes, 'or')}.")
    return sizes[name]


def _find(house: HouseRules, name: str) -> Option:
    """The row that a name means. Its key will do too, unless both slots have such a row."""
    names = option_names(house)
    keys = {one.key: one for label, one in names.items() if label == one.name}
    return pick(name, names | keys, "move or action")


def _own_name(text: str) -> str:
    """The text as the name of a row or proficiency, or a refusal. It must serve as a keyword of /add."""
    name = valid_name(text)
    if not re.fullmatch(r"[^\W\d_][\w'’-]*( [\w'’-]+){0,3}", name) or keyword(name) in _RESERVED:
        raise Refusal(f"{quoted(name)} cannot be a keyword. Use up to four plain words that mean nothing else here.")
    return name


def _with_changes(house: HouseRules, changes: DiceTable) -> HouseRules:
    changed = replace(house, table=house.table.changed_by(changes))
    _check_playable(changed)
    return changed
