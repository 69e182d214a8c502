"""Damage as ACKS and its kin print it. The Attacks cell says which of its hits make a routine."""

import re

from rules.reading.stat_blocks.damage.armoury import Armoury
from rules.reading.stat_blocks.damage.hits import Hit, hits_in
from rules.reading.stat_blocks.damage.names import share_a_word
from rules.reading.stat_blocks.fields.attacks import Part, attacks_in, split_outside_brackets
from rules.reading.stat_blocks.fields.numbers import plain
from rules.words import counted, quoted

_RUN_TOGETHER = re.compile(r"(?<=\d) ([a-z]++)(?= \d*d\d[-+\d]* ([a-z]+))")  # 1d4 butt 2d6 trample


def read_routines(armoury: Armoury, cell: str, routines: list[list[Part]]) -> None:
    """Read a Damage cell, such as `1d3/1d3/1d6 or 2d4`, and pair its hits with the attacks."""
    text = _with_commas(plain(cell), routines)
    options = [hits_in(option, armoury.notes) for option in split_outside_brackets(text, r",? or ")]
    hits = [hit for option in options for hit in option]
    if any(share_a_word(hit.clue, part.name) for hit in hits for routine in routines for part in routine):
        _match_by_name(armoury, hits, routines)
    else:
        for index, option in enumerate(options):
            _match_by_place(armoury, option, routines[index] if index < len(routines) else [], cell)
    armoury.fall_back_on_a_touch(cell, routines[0] if routines else [])
    armoury.fall_back_on_a_weapon(cell)


def read_inline(armoury: Armoury, routines: list[list[Part]]) -> None:
    """Read attacks that carry their damage, as in `2 × claw (1d4), 1 × bite (1d6 + poison)`."""
    for routine in routines:
        blows = []
        for part in routine:
            options = split_outside_brackets(part.damage, " or ")
            hits = [hit for option in options for hit in hits_in(option, armoury.notes)]
            if len(hits) > 1:
                armoury.warn(f"{quoted(part.damage)} was read as {hits[0].dice}.")
            blows += [_made_by(part, hit) for hit in hits[:1]]
        armoury.add_routine(blows)
    for routine in routines:
        if len(routine) == 1:
            armoury.fall_back_on_a_touch(routine[0].damage, routine)
    armoury.fall_back_on_a_weapon(" ".join(part.damage or part.name for routine in routines for part in routine))


def _match_by_name(armoury: Armoury, hits: list[Hit], routines: list[list[Part]]) -> None:
    """Pair `1d6 claw, 2d4 bite` with `2 claws, 1 bite`. What no routine names is a weapon of its own."""
    used = set()
    for routine in routines:
        blows = []
        for part in routine:
            named = [hit for hit in hits if share_a_word(hit.clue, part.name)]
            named_and_free = [hit for hit in named if hit not in used]
            unnamed_and_free = [hit for hit in hits if not hit.clue and hit not in used]
            if candidates := named_and_free or named or unnamed_and_free:
                used.add(candidates[0])
                blows.append(_made_by(part, candidates[0]))
        armoury.add_routine(blows)
    for hit in hits:
        if hit not in used:
            armoury.add_routine([hit])


def _match_by_place(armoury: Armoury, hits: list[Hit], routine: list[Part], cell: str) -> None:
    """Pair `1d4/1d8` or `1d4/1d4/1d8` with `2 claws, bite`, in their order."""
    total, rolls = attacks_in(routine), sum(hit.times for hit in hits)
    if len(hits) == len(routine) and all(hit.times == 1 for hit in hits):
        hits = [_made_by(part, hit) for hit, part in zip(hits, routine, strict=True)]
    elif len(hits) == total == rolls:
        names = [part.name for part in routine for _ in range(part.times)]
        hits = [hit._replace(name=name) for hit, name in zip(hits, names, strict=True)]
    elif total == 1 and len(hits) > 1:
        armoury.warn(f"{quoted(cell)} has several rolls for one attack, so each is a weapon of its own.")
        for hit in hits:
            armoury.add_routine([hit._replace(name="")])
        return
    elif hits and routine and rolls != total:
        armoury.warn(f"{quoted(cell)} does not match its {counted(total, 'attack')}, and was taken as it stands.")
    armoury.add_routine(hits)


def _with_commas(text: str, routines: list[list[Part]]) -> str:
    """`1d4 butt, 2d6 trample` from `1d4 butt 2d6 trample`, if the routines have an attack of each name."""
    attacks = " ".join(part.name for routine in routines for part in routine)

    def parted(match: re.Match[str]) -> str:
        are_attacks = all(share_a_word(name, attacks) for name in match.groups())
        return f"{match[0]}," if are_attacks else match[0]

    return _RUN_TOGETHER.sub(parted, text)


def _made_by(part: Part, hit: Hit) -> Hit:
    return hit._replace(name=part.name, times=part.times, bonus=part.bonus)
