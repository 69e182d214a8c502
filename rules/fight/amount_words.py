"""Words after an amount that would change it, as in `10 half` or `5 temp`. Each is obeyed or refused."""

import re
from fractions import Fraction

from rules import dice
from rules.refusal import Refusal
from rules.words import fold, quoted

_FACTORS = {
    **dict.fromkeys(("half", "halve", "halved", "halfed", "½"), Fraction(1, 2)),
    **dict.fromkeys(("quarter", "quartered", "¼"), Fraction(1, 4)),
    **dict.fromkeys(("double", "doubled", "twice"), Fraction(2)),
    **dict.fromkeys(("quadruple", "quadrupled"), Fraction(4)),
    **dict.fromkeys(("triple", "tripled", "thrice"), Fraction(3)),
}
_SAYS_NOTHING = re.compile(r"\b(?:m\.?d\.?c?|s\.?d\.?c|mega|damage|dmg|points?|hp)\b|[-.,()\[\]]")
_HALF = "hal(?:f|ve[ds]?|ving)|½"
_AS_A_SUM = "Write it into the amount, as in 3d6/2, (2d6+1)x2 or 10-3."
# Words that are not obeyed, each with the way out.
_WAYS_OUT = {
    "|".join([_HALF, *_FACTORS, r"times|percent|per ?cent|divided|multiplied"]): _AS_A_SUM,
    r"resist\w*|vulnerab\w*|immun\w*": f"I keep no resistances. {_AS_A_SUM}",
    r"(?:minus|less) \w+|reduced|(?:plus|and) \d+\w*|(?<!from )\d+ [^\W\d]+|\d+x|\w*[/÷] ?\d+|\w* ?%": _AS_A_SUM,
    r"temp(?:s|hp|orary)?|tmp|thp": "For temporary points, use /effect add, with absorbs 5 as what it does.",
    r"(?<!from )(?<!by )(?:max|min)(?:ed|imum|imal|imi[sz]ed?)?": (
        "Give the number itself. /heal also takes full, and a GM changes a maximum with /edit."
    ),
    r"each|apiece|per|every|split|shared|ongoing": (
        "The amount is rolled once, and each target gets all of it. "
        "For separate amounts, give a command for each; for every round, use /effect add with hurts."
    ),
}
_WAYS_OUT_FOR_DICE = {r"crit|critical": _AS_A_SUM}  # after a plain number, it only says where that came from


def factor(amount: dice.Expression) -> Fraction:
    """What the label multiplies an amount by. Among other words, as in `half if it saves`, that word is refused."""
    label = fold(amount.label)
    alone = _SAYS_NOTHING.sub(" ", label).strip()
    if alone in _FACTORS:
        return _FACTORS[alone]
    if alone == "each" and not amount.dice:  # it is dealt to each as it is
        return Fraction(1)
    ways_out = _WAYS_OUT | _WAYS_OUT_FOR_DICE if amount.dice else _WAYS_OUT
    for words, way_out in ways_out.items():
        if word := _found(words, label):
            raise Refusal(f"{quoted(word)} might change the amount, so nothing was done. Leave it out. {way_out}")
    return Fraction(1)


def before_a_save(text: str) -> dice.Expression:
    """Read the damage that is saved against. There, `half` may only be saying what a success does."""
    amount = dice.points(text).divided()
    if word := _found(_HALF, fold(amount.label)):
        raise Refusal(f"A success halves the damage by itself, so leave out {quoted(word)}. To halve all, write 6d6/2.")
    return amount


def check_unchanged(amount: dice.Expression) -> None:
    """Refuse a word that would change an amount which is kept as text, and rolled later."""
    if factor(amount) != 1:
        raise Refusal(f"{quoted(amount.label)} would change the amount, so nothing was done. {_AS_A_SUM}")


def _found(words: str, label: str) -> str | None:
    """The first of the words that stands in the label by itself, and not as a part of a name such as half-orc."""
    match = re.search(rf"(?<!\w)(?:{words})(?!\w|-(?!damage|dmg|hp)\w)", label)
    return match[0] if match else None
