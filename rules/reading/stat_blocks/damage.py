"""Reading a Damage cell into weapons. The Attacks cell says which of its parts make a routine."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rules import dice
from rules.games.weapons import MOST_IN_A_ROUTINE, MOST_WEAPONS
from rules.model.weapon import Weapon
from rules.reading.stat_blocks.attacks import Part, split
from rules.reading.stat_blocks.cells import Warn
from rules.reading.stat_blocks.numbers import plain
from rules.refusal import Refusal
from rules.words import LONGEST_NAME, counted, quoted

_DICE = re.compile(
    r"(?<![\w+])(\d{0,3}d\d{1,3})(?: ?[x×*] ?(\d{1,3}(?:,\d{3})*))?( ?[-+] ?\d{1,3}(?![\dd/]|%| ?(?:per|to)\b))?"
)
_RANGE = re.compile(r"(\d{1,3}) ?- ?(\d{1,3})\b")
_FLAT = re.compile(r"(\d{1,3})(?: points?| ?hp)?(?=$| [a-z+(])")
_BY_WEAPON = re.compile(r"(?:by |as |per )?weapon(?: type)? ?([-+] ?\d)?")
_MEGA = re.compile(r"\bm\.?d\b\.?(c\b\.?)?|mega.?damage")
_FILLER = re.compile(
    r"\bs\.?d\.?c\b\.?|\b(does|do|inflicts|with|from|by|an?|the|its|for|per|each|all|damage|points?|of)\b"
)
_RANGED = re.compile(r"\b(\w*bow|sling|rock|boulder|javelin|dart|rifle|pistol|\w*gun|laser|cannon|missile|blaster)s?\b")
_BLUNT = re.compile(r"\b(punch|kick|fist|club|ram|slam|butt|stomp|mace|hammer)")
_USUAL_WEAPON = "1d6"


class Hit(NamedTuple):
    """One part of a Damage cell."""

    dice: str
    name: str = ""
    times: int = 1


@dataclass
class Armoury:
    """Collects a block's weapons, and the words about them that are no numbers."""

    warn: Warn
    weapons: list[Weapon] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def read_routines(self, cell: str, routines: list[list[Part]]) -> None:
        """Read damage as ACKS and its kin print it."""
        options = [self._hits(option) for option in split(plain(cell), r",? or ")]
        hits = [hit for option in options for hit in option]
        if any(_same(hit.name, part.name) for hit in hits for routine in routines for part in routine):
            self._match_by_name(hits, routines)
        else:
            for index, option in enumerate(options):
                self._match_by_place(option, routines[index] if index < len(routines) else [], cell)
        self._fall_back(cell)

    def read_inline(self, routines: list[list[Part]]) -> None:
        """Read attacks that carry their damage, as in `2 × claw (1d4), 1 × bite (1d6 + poison)`."""
        for routine in routines:
            blows = []
            for part in routine:
                hits = [hit for option in split(part.damage, " or ") for hit in self._hits(option)]
                if len(hits) > 1:
                    self.warn(f"{quoted(part.damage)} was read as {hits[0].dice}.")
                blows += [Hit(hit.dice, part.name, part.times) for hit in hits[:1]]
            self._add(blows)
        self._fall_back(" ".join(part.damage or part.name for routine in routines for part in routine))

    def read_list(self, cell: str) -> None:
        """Read damage as Palladium prints it: `Bite 2D6 M.D., claws 1D6 M.D.`. Each is a weapon of its own."""
        for text in split(
            plain(cell), r",(?!\d{3})|;|\bor\b|(?<=[\d.]) and\b|\. (?=[a-z]{3})(?!per|each|with|from|dam|bit|cla)"
        ):
            if not (match := _DICE.search(text)):
                self.notes.append(text)
                continue
            notation = dice.single(match[0]).text + (" M.D." if _MEGA.search(text) else "")
            before, after = (_name(_MEGA.sub("", side)) for side in (text[: match.start()], text[match.end() :]))
            name = before or after
            cost = 2 if re.search(r"(two|2) (melee )?(attacks|actions)", text) else 1
            self._keep(Weapon(name, notation, blunt=bool(_BLUNT.search(name.lower())), cost=cost))
            if re.search(r"\+|plus", text[match.end() :]):
                self.notes.append(text[match.end() :])
        self._fall_back(cell)

    def _hits(self, text: str) -> list[Hit]:
        hits = []
        for part in split(text, r"/(?!r(?:ou)?n?d\b|turn)|,(?!\d{3})|;"):
            if hit := self._hit(part):
                hits.append(hit)
            elif not _BY_WEAPON.fullmatch(part) and part != "-":
                self.notes.append(part)
        return hits

    def _hit(self, text: str) -> Hit | None:
        times = 1
        if (match := _DICE.search(text)) and "(" not in text[: match.start()] and "/r" not in text[: match.end() + 2]:
            times = int(match[2]) if match[2] and len(match[2]) == 1 else 1  # 1d6x4 is four attacks, and 1d6x10 is one
            notation = dice.single(match[1] + (match[3] or "") if times > 1 else match[0]).text
        elif (match := _RANGE.match(text)) and int(match[1]) < int(match[2]):
            notation = dice.dice_from(int(match[1]), int(match[2]))
        elif match := _FLAT.match(text):
            notation = match[1]
        else:
            return None
        rest = text[match.end() :].strip()
        if re.search(r"\+|\((?!each|per|all)|\band\b|plus", rest):
            self.notes.append(rest)
        named_after = "" if _DICE.search(rest) else _name(rest.replace("+", ""))
        return Hit(notation, _name(text[: match.start()]) or named_after, times)

    def _match_by_name(self, hits: list[Hit], routines: list[list[Part]]) -> None:
        """`1d6 claw, 2d4 bite` with `2 claws, 1 bite`. What no routine names is a weapon of its own."""
        used = set()
        for routine in routines:
            blows = []
            for part in routine:
                named = [hit for hit in hits if _same(hit.name, part.name)]
                unnamed = [hit for hit in hits if not hit.name and hit not in used]
                if hit := next(iter([hit for hit in named if hit not in used] or named or unnamed), None):
                    used.add(hit)
                    blows.append(Hit(hit.dice, part.name, part.times))
            self._add(blows)
        for hit in hits:
            if hit not in used:
                self._add([hit])

    def _match_by_place(self, hits: list[Hit], routine: list[Part], cell: str) -> None:
        """`1d3/1d3/1d6` as it stands, or `1d4/1d8` once for each of `2 claws, bite`."""
        total = sum(part.times for part in routine)
        names = [part.name for part in routine for _ in range(part.times)]
        if len(hits) == len(routine) and all(hit.times == 1 for hit in hits):
            hits = [Hit(hit.dice, part.name, part.times) for hit, part in zip(hits, routine, strict=True)]
        elif len(hits) == total == sum(hit.times for hit in hits):
            hits = [hit._replace(name=name) for hit, name in zip(hits, names, strict=True)]
        elif total == 1 and len(hits) > 1:
            self.warn(f"{quoted(cell)} has several rolls for one attack, so each is a weapon of its own.")
            for hit in hits:
                self._add([hit._replace(name="")])
            return
        elif hits and routine and sum(hit.times for hit in hits) != total:
            self.warn(f"{quoted(cell)} does not match its {counted(total, 'attack')}, and was taken as it stands.")
        self._add(hits)

    def _add(self, hits: list[Hit]) -> None:
        blows = [hit.dice for hit in hits for _ in range(min(hit.times, MOST_IN_A_ROUTINE + 1))]
        if len(blows) > MOST_IN_A_ROUTINE:
            self.warn(f"Only its first {MOST_IN_A_ROUTINE} attacks were kept.")
        if blows:
            names = dict.fromkeys(filter(None, (_name(hit.name).lower() for hit in hits)))
            name = " and ".join(names).capitalize()
            self._keep(Weapon(name if len(name) <= LONGEST_NAME else "", "/".join(blows[:MOST_IN_A_ROUTINE])))

    def _keep(self, weapon: Weapon) -> None:
        weapon = replace(weapon, ranged=bool(_RANGED.search(weapon.name.lower())) and " and " not in weapon.name)
        for candidate in (weapon, replace(weapon, name="")):
            if candidate.label.casefold() not in (held.label.casefold() for held in self.weapons):
                if len(self.weapons) < MOST_WEAPONS and weapon not in self.weapons:
                    self.weapons.append(candidate)
                return

    def _fall_back(self, cell: str) -> None:
        if self.weapons:
            return
        if match := _BY_WEAPON.search(plain(cell)):
            self._keep(Weapon("Weapon", _USUAL_WEAPON + (match[1] or "").replace(" ", "")))
            self.warn(f"{quoted(cell)} was read as {self.weapons[0].damage}.")
        else:
            raise Refusal(f"{quoted(cell)} has no dice, so it has no weapon.")


def _name(text: str) -> str:
    words = re.findall(r"[^\W\d_][^\W\d_'-]*", _FILLER.sub("", re.split(r"[(\[+]|\bor\b", text)[0]))
    name = " ".join(word for word in words if word not in ("ranged", "blunt", "cost", "x", "d"))
    return name.capitalize() if len(name) <= LONGEST_NAME else ""


def _same(one: str, other: str) -> bool:
    """Whether two names share a word, as `poison sting` and `stings` do, or `hoof` and `hooves`."""
    stems = [{word[:3] for word in re.findall(r"[a-z]{3,}", name.lower())} - {"poi", "gia"} for name in (one, other)]
    return bool(stems[0] & stems[1])
