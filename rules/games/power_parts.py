"""The parts that a power's line can have. Each is a row: how it is typed, and which field it fills."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rules import dice
from rules.fight.amount_words import check_unchanged
from rules.fight.durations import DURATIONS
from rules.model.counter import Use
from rules.model.power import PER_LEVEL, Save
from rules.refusal import Refusal
from rules.words import quoted, valid_name

# The names in every game's `usual_effects`, with how each may be typed. A test ties them: the games import this.
READY_MADE = {
    "Asleep": "asleep|sleeping",
    "Blessed": "blessed",
    "Blind": "blind|blinded",
    "Paralyzed": "paraly[sz]ed",
    "Stunned": "(?!(?-i:stunned))stunned",  # in lower case it is what an effect does, which has the power's name
    "Unconscious": "unconscious",
}
_MOST_DICE = 100
_AMOUNTS = range(1, 1_000_001)
_DICE = r"\(?(?:\d|d[\d%]).*?"
_PER_LEVEL = r"(?P<per_level> ?(?:per |/ ?|a )(?:caster )?(?:level|lvl))?"
_UNIT = r"(?:melee |combat )?rounds?|melees?|turns?|sec(?:ond)?s?|min(?:ute)?s?|h(?:ou)?rs?"
_DAMAGE_LABEL = re.compile(r"(?:m\.? ?d\.? ?c?\.?|s\.? ?d\.? ?c\.?|[^\W\d]+)?(?: damage)?", re.IGNORECASE)
_OF_A_BONUS = ("strike", "hit", "attack")  # `4d6 +4 strike` is two parts, and not 4d6+4 of that kind of damage
ENDS_IN_A_DURATION = re.compile(
    rf"(?P<effect>.+?) (?:for )?(?P<duration>\(?d?\d\S* ?(?:{_UNIT}){_PER_LEVEL})", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Part:
    example: str
    field: str  # of `Power`
    pattern: str
    read: Callable[[re.Match[str]], object] = lambda match: True

    def match(self, text: str) -> re.Match[str] | None:
        return re.fullmatch(self.pattern, text, re.IGNORECASE)


def _checked(text: str, what: str, allowed: range) -> dice.Expression:
    amount = dice.single(text)
    check_unchanged(amount)
    if amount.dice > _MOST_DICE:
        raise Refusal(f"A power rolls at most {_MOST_DICE} dice in one part. Multiply fewer, as in 2d6x10.")
    if not amount.dice:
        dice.within(amount.flat, what, allowed)
    return amount


def _amount(match: re.Match[str]) -> str:
    amount = _checked(match["dice"], "An amount", _AMOUNTS)
    # A word after a plain number is more likely a slip in another part, as in `3 rouds`, than a kind of damage.
    is_a_slip = not amount.dice and amount.label and not amount.mega and amount.label.lower() != "damage"
    if is_a_slip or amount.label.lower() in _OF_A_BONUS or not _DAMAGE_LABEL.fullmatch(amount.label):
        raise Refusal(f"{quoted(amount.label)} was not understood. Put a comma between parts.")
    return amount.text + (PER_LEVEL if match["per_level"] else "")


def _plain_dice(text: str, what: str) -> str:
    amount = _checked(text, what, DURATIONS)
    if amount.label:
        raise Refusal(f"{quoted(amount.label)} was not understood. Put a comma between parts.")
    return amount.text


def _duration(match: re.Match[str]) -> str:
    duration = f"{_plain_dice(match['dice'], 'A duration')} {match['unit'].lower()}"
    return duration + (PER_LEVEL if match["per_level"] else "")


def _save(match: re.Match[str]) -> Save:
    against, number = match["against"].lower(), match["number"] or "+0"
    return Save(against, bonus=int(number)) if number[0] in "+-" else Save(against, needs=int(number))


def _use(match: re.Match[str]) -> Use:
    counter = re.sub(r"(?i)^slot ?(\d)$", r"slot\1", match["counter"])
    counter = re.sub(r"(?i)^(p\.?p\.?e|i\.?s\.?p)\.?$", lambda name: name[0].replace(".", "").lower(), counter)
    return Use(valid_name(counter), dice.within(int(match["amount"] or 1), "What it uses", range(1, 10_000)))


def _number(what: str, most: int) -> Callable[[re.Match[str]], int]:
    return lambda match: dice.within(int(match[1]), what, range(1, most + 1))


def _ready_made(name: str) -> Part:
    return Part(name, "effect", READY_MADE[name], lambda match: name)


def _word(match: re.Match[str]) -> str:
    return match[0].lower()


# The first row that matches a part reads it. One that none matches is what an effect does, such as `attack +1`.
PARTS = (
    *(Part(word, "whom", word, _word) for word in ("self", "party", "foes", "many")),
    *(Part(word, "kind", word, _word) for word in ("spell", "item", "other")),
    Part("negates", "negates", "negates"),
    Part("dies", "dies", "dies?"),
    Part("flees", "flees", "flees?"),
    Part("loses an attack", "loses_an_attack", "loses? (?:an|1|one) attack"),
    *map(_ready_made, READY_MADE),
    Part("to hit +4", "to_hit", r"to hit ?([-+]\d{1,2})?", lambda match: int(match[1] or 0)),
    Part(
        "save blast",
        "save",
        r"save (?:vs\.? |against )?(?P<against>[^\W\d_]{1,20})(?: ?(?:dc ?)?(?P<number>[-+]?\d{1,2}))?",
        _save,
    ),
    Part("heals 1d6+1", "heals", rf"heals? (?P<dice>{_DICE}){_PER_LEVEL}", _amount),
    Part("absorbs 30", "absorbs", rf"absorbs? (?P<dice>{_DICE}){_PER_LEVEL}", _amount),
    Part("uses slot1", "uses", r"uses? (?:(?P<amount>\d{1,9}) ?)?(?P<counter>[^\W\d].*)", _use),
    Part("uses 7 ppe", "uses", r"(?P<amount>\d{1,9}) ?(?P<counter>p\.?p\.?e\.?|i\.?s\.?p\.?)", _use),
    Part("cost 2", "cost", r"costs? (\d{1,9})", _number("A cost", 30)),
    Part("3 a day", "times_a_day", r"(\d{1,9}) ?(?:a |per |/ ?)day", _number("The uses in a day", 99)),
    Part("x2", "charges", r"[x×] ?(\d{1,9})", _number("The number of charges", 999)),
    Part("max 4 hd", "most_hit_dice", r"max (\d{1,9}) ?hd", _number("The most Hit Dice", 999)),
    Part("2d8 hd", "hit_dice", rf"({_DICE}) ?hd", lambda match: _plain_dice(match[1], "Hit Dice")),
    Part("3 rounds", "duration", rf"(?P<dice>{_DICE}) ?(?P<unit>{_UNIT}){_PER_LEVEL}", _duration),
    Part("3d6", "damage", rf"(?P<dice>{_DICE}){_PER_LEVEL}", _amount),
)
