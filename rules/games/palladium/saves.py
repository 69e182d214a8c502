"""Palladium's saving throws, and Horror Factor."""

import re
from dataclasses import dataclass, replace

from rules.games.base import SaveNeeds
from rules.games.figure import Text
from rules.games.palladium import paying_in_attacks
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.refusal import Refusal
from rules.words import fold, plain_minus, quoted

HORROR = "horror"
_NEEDED = {"magic": 12, "poison": 14, "psionics": 15}
KINDS = (*_NEEDED, HORROR)

_SPELLINGS = {"hf": HORROR, "horror factor": HORROR, "psionic": "psionics", "poisons": "poison"}
_BONUS = re.compile(r"(?:vs\.? )?([^\W\d_][^\W\d_ ]*(?: [^\W\d_]+)?):? ?([-+]\d{1,2})[,;]? ?")
_UNSIGNED = re.compile(rf"({'|'.join(_NEEDED)}|psionic):? (\d{{1,2}})\b")
_MOST_BONUSES = 12


@dataclass(frozen=True, kw_only=True)
class SaveBonuses(Text):
    """Bonuses to save. One may be for any word, since a save with a number needed may be against any."""

    def normal(self, text: str) -> str:
        return ", ".join(f"{kind} {bonus:+}" for kind, bonus in bonuses(text).items())

    def fits(self, text: str) -> bool:
        """Whether it names only the usual kinds. Without quotes, any other word may be another figure."""
        return super().fits(text) and set(bonuses(text)) <= set(KINDS)


def bonuses(text: str) -> dict[str, int]:
    plain = plain_minus(fold(text))
    found = _BONUS.findall(plain)
    if _BONUS.sub("", plain) or not 0 < len(found) <= _MOST_BONUSES:
        raise Refusal(f"{quoted(text)} is not a list of bonuses. {_how_to_write(plain)}")
    return {_SPELLINGS.get(kind, kind): int(bonus) for kind, bonus in found}


def _how_to_write(text: str) -> str:
    """Advice on a list of bonuses. A number with no sign may be a bonus or the roll needed, so neither is assumed."""
    unsigned = _UNSIGNED.search(text)
    if not unsigned:
        return 'Write it as saves "magic +2, horror +4".'
    kind, number = _SPELLINGS.get(unsigned[1], unsigned[1]), int(unsigned[2])
    usual = _NEEDED[kind]
    return (
        f'If you need {number} and not the usual {usual}, write saves "{kind} {usual - number:+}". '
        f"If it is a bonus, write +{number}."
    )


def bonus(one: Combatant, against: str) -> int:
    return bonuses(one.stats.save_bonuses).get(fold(against), 0) if one.stats.save_bonuses else 0


def needs(encounter: Encounter, one: Combatant, against: str) -> SaveNeeds:
    """What it needs. Against horror that is the highest Horror Factor of its opponents in view, a GM's secret."""
    if against != HORROR:
        return SaveNeeds(_NEEDED[against])
    in_view = (other for other in encounter.combatants.values() if not (other.hidden or other.down))
    factors = [other.stats.hf for other in in_view if other.with_party != one.with_party and other.stats.hf]
    if not factors:
        raise Refusal("No opponent in view has a Horror Factor. Give the number with needs, or /edit figures: hf 12.")
    return SaveNeeds(max(factors), Secret.NUMBER_NEEDED)


def be_horrified(fight: Draft, one: Combatant) -> None:
    """Take its next attack, and put it last in each second of this melee."""
    one, price = paying_in_attacks.taken_by_force(fight.now, replace(one, shaken=True))
    fight.put(one)
    fight.say([one], "shaken, and last in each second of this melee", detail=f", loses {price}", secret=Secret.TIMING)
