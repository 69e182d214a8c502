"""Dice notation: `2D6x10`, `4d6kh3`, `d%`, `1d3/1d3/1d6`, `1D4x10 M.D.`."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from lark import Lark, LarkError, Token, Tree

from rules.refusal import Refusal
from rules.words import keyword, plain_minus, quoted, tidy

MOST_DICE = 1000
MOST_SIDES = 1_000_000
LONGEST = 200
_MOST_FACES_SHOWN = 30

_PARSER = Lark(
    r"""
    routine: sum ("/" sum)*
    ?sum: product | sum "+" product -> add | sum "-" product -> subtract
    ?product: signed | product _TIMES signed -> multiply
    ?signed: atom | "+" atom | "-" atom -> negate
    ?atom: DICE -> dice | NUMBER -> number | "(" sum ")" -> brackets
    DICE.2: /[0-9]*d([0-9]+|%)(k[hl]?[0-9]+)?/i
    NUMBER: /[0-9]{1,3}(,[0-9]{3})+|[0-9]+/
    _TIMES: /[x×*]/i
    %ignore " "
    """,
    start="routine",
    parser="lalr",
)
_OPERATORS: dict[str, tuple[str, Callable[[int, int], int]]] = {
    "add": ("+", operator.add),
    "subtract": ("-", operator.sub),
    "multiply": ("×", operator.mul),
    "divide": ("/", operator.floordiv),
}
_DICE = re.compile(r"(\d*)d(\d+|%)(?:k([hl]?)(\d+))?")
# A label starts at the first word that is not notation. Only M.D. and S.D.C. may touch the number.
_WORD = r"(?!\(*d[\d%]|x(?![^\W\d_])|xd\d)(?=[(\[]?[^\W\d_]|[\u2600-\U0010ffff])"
_LABEL = re.compile(rf"(?: ?[,+] ?| ){_WORD}| ?# ?| ?(?=\[)|(?<=\d)(?=m\.?d|s\.?d\.?c)", re.IGNORECASE)
_NOTATION_IN_LABEL = re.compile(r"(?<![^\W\d])(d ?[\d%]|x ?\d|k[hl]? ?\d)|[+*×] ?\d|(?<!\w)[-/] ?\d", re.IGNORECASE)
_KIND_OF_DAMAGE = re.compile(
    r"\b(?P<denied>(no|not|non|never|without|vs|against)\W+(\w+\W+)??)?"
    r"((?P<mega>m\.? ?d\.? ?c?|mega(.?damage)?)|s\.? ?d\.? ?c)\b",
    re.IGNORECASE,
)
_BEFORE_A_PART = re.compile(r" ?/ ?(?=\(*(?:\d|d[\d%]))", re.IGNORECASE)
# A rulebook's damage cells: `1d6 (each claw)/2d6`, `1d10/petrify`, `1d8 or weapon +1`.
_ASIDE_ON_THE_FIRST = re.compile(r"([^/(]+?) \(((?:each|per|all) [a-z]{3,})\)( ?/[\dd/+ -]+)", re.IGNORECASE)
_BEFORE_AN_EFFECT = re.compile(r"(?<=\d) ?/ ?(?=(?:see below|special|petrify|poison|paralysis)$)", re.IGNORECASE)
_OR_A_WEAPON = re.compile(r"or (?:by )?weapon ?[-+] ?\d", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,6}) ?- ?(\d{1,6})")
_USUAL_SIDES = (6, 4, 8, 10, 12, 20, 100, 3, 2)
_ONE_KIND = (
    "The parts of that roll have different labels, and a roll is all of one kind. "
    "Put one label last, as in 2d6/2d6 M.D., or give each kind as a weapon or an amount of its own."
)


class _BlankDice(Random):
    """Dice that always fall on 0."""

    def randint(self, a: int, b: int) -> int:
        return 0


_BLANK_DICE = _BlankDice(0)


class _Dice(NamedTuple):
    number: int
    sides: int
    kept: slice  # of the faces, once they are sorted


@dataclass(frozen=True, slots=True)
class Result:
    notation: str  # 2d6+1
    faces: str  # [3, 5]+1
    total: int


@dataclass(frozen=True, slots=True)
class Roll:
    """One result, or several for an attack routine."""

    results: tuple[Result, ...]
    label: str

    @property
    def total(self) -> int:
        return sum(result.total for result in self.results)


@dataclass(frozen=True, slots=True)
class Expression:
    """Notation that was understood, and can be rolled any number of times."""

    parts: tuple[Tree[Token], ...]  # one, or one for each attack of a routine
    label: str
    dice: int  # how many it rolls in all
    range_hint: str = ""  # set if the text looks like a range, such as 2-8, which as a sum is -6
    labels_each: bool = False  # the label stood after every part, so no slash divides

    @property
    def mega(self) -> bool:
        """Whether the label says that this is Palladium's mega-damage. The first kind that it affirms decides."""
        affirmed = (match for match in _KIND_OF_DAMAGE.finditer(self.label) if not match["denied"])
        return next((bool(match["mega"]) for match in affirmed), False)

    @property
    def flat(self) -> int:
        """What it comes to with every die at 0: a plain number's value, or the 3 of `2d6+3`."""
        return self.roll(_BLANK_DICE).total

    @property
    def text(self) -> str:
        """As it was understood, in a form that reads back the same."""
        notation = "/".join(result.notation for result in self.roll(_BLANK_DICE).results).replace("×", "x")
        return f"{notation} {self.label}".strip()

    def each(self) -> list["Expression"]:
        """The rolls of a routine, one by one."""
        return [Expression((part,), self.label, _dice_in(part)) for part in self.parts]

    def divided(self) -> "Expression":
        """The same with each slash before a plain number as a division, where a weapon would have another attack."""
        if self.labels_each:
            return self
        parts = [self.parts[0]]
        for part in self.parts[1:]:
            if any(part.find_data("dice")):
                parts.append(part)
            elif part.data == "number" and _evaluate(part, _BLANK_DICE, show_faces=False).total:
                parts[-1] = Tree[Token]("divide", [parts[-1], part])
            else:
                raise Refusal("After a slash comes one number above 0 to divide by, as in 3d6/2, or more dice.")
        return replace(self, parts=tuple(parts))

    def roll(self, random: Random) -> Roll:
        show_faces = self.dice <= _MOST_FACES_SHOWN
        return Roll(tuple(_evaluate(part, random, show_faces) for part in self.parts), self.label)


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """Read all of the text, or refuse it."""
    if len(text) > LONGEST:
        raise Refusal(f"That roll is too long. Keep it to {LONGEST} characters.")
    ordered = _with_its_words_last(tidy(text))
    repeated = _with_a_repeated_label(ordered)
    notation, label = repeated or _split_off_label(ordered)
    notation = plain_minus(notation)
    _check_label(label)
    try:
        tree = _PARSER.parse(notation)
    except LarkError:
        raise Refusal(f"{quoted(text)} is not a number or dice. Try 7, 1d20+4, 2D6x10 or 4d6kh3.") from None
    dice = _dice_in(tree)
    if dice > MOST_DICE:
        raise Refusal(f"That is too many dice. Roll at most {MOST_DICE:,} at once.")
    return Expression(_branches(tree), label, dice, _range_hint(notation), labels_each=bool(repeated))


def _with_its_words_last(text: str) -> str:
    """The text with a routine's words as its label: `1d6 (each claw)/2d6` is `1d6/2d6 (first: each claw)`."""
    match = _ASIDE_ON_THE_FIRST.fullmatch(text)
    if match and not _KIND_OF_DAMAGE.search(text):
        return f"{match[1]}{match[3]} (first: {match[2]})"
    return _BEFORE_AN_EFFECT.sub(" ", text)


def _split_off_label(text: str) -> tuple[str, str]:
    notation, *rest = _LABEL.split(text, maxsplit=1)
    return notation, "".join(rest)


def _with_a_repeated_label(text: str) -> tuple[str, str] | None:
    """The notation and the label of `2d6 M.D./2d6 M.D.`, if the text is a routine with one label after every part."""
    notations, labels = zip(*map(_split_off_label, _BEFORE_A_PART.split(text)), strict=True)
    is_a_routine = len(labels) > 1
    are_alike = len({keyword(label) or label for label in labels}) == 1
    return ("/".join(notations), labels[0]) if is_a_routine and labels[0] and are_alike else None


def _check_label(label: str) -> None:
    """Refuse a label that holds something which should have counted."""
    if _OR_A_WEAPON.fullmatch(plain_minus(label)):
        return  # the bonus is that of the other attack
    holds_notation = _NOTATION_IN_LABEL.search(plain_minus(label))
    if _BEFORE_A_PART.search(label) and (holds_notation or _KIND_OF_DAMAGE.search(label)):
        raise Refusal(_ONE_KIND)
    if holds_notation:
        raise Refusal(f"The label {quoted(label)} holds dice or sums. Put them first, as in 1d20+4 spot.")


def points(text: str) -> Expression:
    """Read an expression whose result is used, and not only shown. One that looks like a range is refused."""
    expression = parse(text)
    if expression.range_hint:
        raise Refusal(expression.range_hint)
    labels = re.split(" ?/ ?", expression.label)
    kinds = {bool(kind["mega"]) for label in labels if (kind := _KIND_OF_DAMAGE.match(label))}
    if len(expression.parts) > 1 and len(kinds) > 1:  # 1d6/2d6 S.D.C./M.D.
        raise Refusal(_ONE_KIND)
    return expression


def single(text: str) -> Expression:
    """Read an expression that stands for one number."""
    expression = points(text)
    if len(expression.parts) > 1:
        raise Refusal(f"{quoted(text)} is several rolls. Give one number or one roll.")
    return expression


def number(text: str, random: Random, what: str, allowed: range) -> int:
    """A typed number, or rolled dice, within `allowed`."""
    return within(single(text).roll(random).total, what, allowed)


def within(value: int, what: str, allowed: range) -> int:
    """The value, or a refusal if it is not allowed. `what` starts that sentence."""
    if value not in allowed:
        raise Refusal(f"{what} must be from {allowed[0]:,} to {allowed[-1]:,}, not {value:,}.")
    return value


def _range_hint(notation: str) -> str:
    match = _RANGE.fullmatch(notation)
    if not match or int(match[1]) >= int(match[2]):
        return ""
    low, high = int(match[1]), int(match[2])
    return f"{notation} is a subtraction. For a number from {low} to {high}, use {dice_from(low, high)}."


def dice_from(low: int, high: int) -> str:
    """The plainest dice whose results run from `low` to `high`."""
    if low and high % low == 0 and high // low in _USUAL_SIDES:
        sides = high // low
        return f"{low}d{sides}" if low % 10 else f"1d{sides}x{low}"
    span = high - low
    ways = [(count, sides) for count in range(1, 5) for sides in _USUAL_SIDES if count * (sides - 1) == span]
    count, sides = ways[0] if ways else (1, span + 1)
    return f"{count}d{sides}{low - count:+}".removesuffix("+0")


def _dice_in(tree: Tree[Token]) -> int:
    return sum(_read_dice(str(node.children[0])).number for node in tree.iter_subtrees() if node.data == "dice")


def _branches(tree: Tree[Token]) -> tuple[Tree[Token], ...]:
    return tuple(child for child in tree.children if isinstance(child, Tree))


def _read_dice(text: str) -> _Dice:
    """Read `4d6kh3`, or refuse numbers that are out of range."""
    [(count_text, sides_text, end, keep_text)] = _DICE.findall(text.lower())
    count = int(count_text or 1)
    sides = 100 if sides_text == "%" else int(sides_text)
    keep = within(int(keep_text), "The dice kept", range(1, count + 1)) if keep_text and count else count
    within(count, "The number of dice", range(1, MOST_DICE + 1))
    within(sides, "A die's sides", range(1, MOST_SIDES + 1))
    kept = slice(keep) if end == "l" else slice(count - keep, None)
    return _Dice(count, sides, kept)


def _evaluate(tree: Tree[Token], random: Random, show_faces: bool) -> Result:
    if tree.data == "number":
        value = int(str(tree.children[0]).replace(",", ""))
        return Result(str(value), str(value), value)
    if tree.data == "dice":
        notation = str(tree.children[0]).lower()
        count, sides, kept = _read_dice(notation)
        faces = [random.randint(1, sides) for _ in range(count)]
        total = sum(sorted(faces)[kept])
        return Result(notation, str(faces if show_faces else [total]), total)
    first, *others = (_evaluate(branch, random, show_faces) for branch in _branches(tree))
    if tree.data == "negate":
        return Result(f"-{first.notation}", f"-{first.faces}", -first.total)
    if tree.data == "brackets":
        return Result(f"({first.notation})", f"({first.faces})", first.total)
    sign, apply = _OPERATORS[tree.data]
    [second] = others
    return Result(
        f"{first.notation}{sign}{second.notation}",
        f"{first.faces}{sign}{second.faces}",
        apply(first.total, second.total),
    )
