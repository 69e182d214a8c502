"""Names and numbers, kept so that each combatant has a label of its own and none gives a hidden one away."""

from dataclasses import replace

from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.refusal import Refusal


def _visible(encounter: Encounter) -> list[Combatant]:
    return [one for one in encounter.combatants.values() if not one.hidden]


def group_spelling(encounter: Encounter, name: str, hidden: bool) -> str:
    """The name in the letter case that its group was first given."""
    known = encounter.combatants.values() if hidden else _visible(encounter)
    return next((one.name for one in known if one.foe and one.name.casefold() == name.casefold()), name)


def labels_of(encounter: Encounter, one: Combatant) -> set[str]:
    """Its label, and the one that a lone foe takes when another of its name arrives."""
    numbered = [f"{one.name} {one.number}"] if one.foe else []
    return {label.casefold() for label in (encounter.label(one), *numbered)}


def labels_taken(encounter: Encounter, but: Combatant) -> set[str]:
    """The labels of everyone else in view."""
    return {label for other in _visible(encounter) if other.id != but.id for label in labels_of(encounter, other)}


def with_public_number(fight: Draft, one: Combatant) -> Combatant:
    """The combatant with the next public number of its name that gives it a label of its own."""
    name = one.name.casefold()
    taken = labels_taken(fight.now, one)
    number = fight.now.numbers.get(name, 0) + 1
    while f"{name} {number}" in taken or (number == 1 and name in taken):
        number += 1
    fight.now = replace(fight.now, numbers={**fight.now.numbers, name: number})
    return replace(one, number=number)


def with_hidden_number(fight: Draft, one: Combatant) -> Combatant:
    """The combatant, hidden, with the next hidden number of its name."""
    numbers = (other.hidden_number for other in fight if other.name.casefold() == one.name.casefold())
    return replace(one, hidden_number=1 + max(numbers, default=0))


def check_name_free(encounter: Encounter, name: str, joining_group: bool = False) -> None:
    """Refuse a name that someone in view has, unless it is that of a group of foes which is being joined."""
    for one in _visible(encounter):
        same_name = one.name.casefold() == name.casefold()
        if same_name and one.foe and joining_group:
            continue
        if same_name or name.casefold() in labels_of(encounter, one):
            raise Refusal(f"{name} is in this fight already. Choose another name.")
