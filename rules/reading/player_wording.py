"""Putting what players write on a sheet into the words that the sheet's reader knows."""

import re
from dataclasses import dataclass, field

from rules.games.power_reading import lines_of
from rules.reading.bonuses import read_bonuses
from rules.reading.keywords import Vocabulary
from rules.words import keyword, tidy

_IN_QUOTES = r'["“„](?P<quoted>[^"“”]*)["“”]'
_MARKUP = re.compile(r"\*\*|__|\[/?[biu]\]|^[ \t]*[-*•>][ \t]+", re.IGNORECASE | re.MULTILINE)
_CLAUSE = re.compile(r'(?:["“„][^"“”]*["“”]|\([^()\n]*\)|(?<=\d),(?=\d{3}(?!\w))|[^,;|\n])+')
_LABEL = re.compile(r"(?<![\w.])([a-z][a-z_.]*) ?[:=] ?", re.IGNORECASE)
_AMMUNITION = r"arrows|bolts|darts|bullets|stones|quarrels|ammo|shots|(?:e-)?clips?"
_SHOTS = rf"\d+ (?:{_AMMUNITION})|(?:{_AMMUNITION}):? x?\d+(?:/\d+)?"
_DAMAGE = r"d\d[^ /,;|\n]*(?: (?:m\.?d\.?c?\.?|s\.?d\.?c\.?))?"
_FLAG = r"(?:ranged|blunt|cost \d+|uses (?:\d+ )?[\w.'’-]+(?: [a-z]+(?=$| ranged| blunt| cost))?)"
_OPENS_A_CLAUSE = r"(?:^|(?<=[,;|\n])) *"
_AFTER_A_WORD = r"(?<=[a-z.:] )"
_ATTACKS = r"(?:attacks|actions|apm)(?: ?(?:per|/) ?melee(?: round)?)?+"
# Each pattern with what takes its place, provided that the game has the figure.
_REWORDINGS = (
    ("slots", r"\b(?:spells(?: per day|/day)?|spell slots):? ?(?=\d{1,2}(?:/\d|\s*(?:$|[,;\n])))", "slots "),
    ("throw", r"\b(?:attack|to hit|melee):? (?=\d+\+(?!\d))", "throw "),
    # In `ppe 40 attacks 3`, each word has the number after it.
    ("attacks", rf"(?<![\w/+-])(?!{_AFTER_A_WORD}\d+ {_ATTACKS}[:= ]+\d+\b)(\d+) {_ATTACKS}:?", r"attacks \1,"),
    ("hp", rf"{_OPENS_A_CLAUSE}(\d+(?:/\d+)?) ?(?:hps?|hit points)\b", r" hp \1"),
    ("hp", r"(?<=\d) ?\((?:max:? (\d+)|(\d+) max)\)", r"/\1\2"),
    ("parry", r"\b((?:(?:strike|parry|dodge|roll)/)+(?:strike|parry|dodge|roll)):? ([-+]\d+)", r", \2 \1,"),
    ("class", r" (?=backstab)", ", "),  # so that it is no part of a weapon before it
    ("weapons", r"\b(?:primary |secondary )?(?:melee|missile|ranged) attack: ?", "\n"),
    ("weapons", r",? (\d+\+)(?: attack throw)?,? (?=\d*d\d)", r" (throw \1) "),  # Sword 8+ 1d6
    ("weapons", rf"{_OPENS_A_CLAUSE}\d x? ?(?=[a-z]+ \d*d\d)", " "),  # 2 daggers 1d4
    ("hp", r"(?<=\d) (?:out )?of (?=\d)", "/"),
    ("mdc", r"\b(?:body )?armou?r:? (?=m\.?d\.?c)", ""),
    ("ppe", r"\b(?:p\.?p\.?e|i\.?s\.?p)\.?:? (?:0|none)\b(?!/)", ""),
    ("weapons", r", ?(?=\d*d\d)", " "),  # Flail, 1d6
    ("counters", rf"({_DAMAGE}(?: {_FLAG})*) ({_SHOTS})( ranged)?(?= *(?:$|[,;|\n]))", r"\1\3, \2"),
    ("counters", rf"{_OPENS_A_CLAUSE}(\d+) ({_AMMUNITION})(?= *(?:$|[,;|\n]))", r' counters "\2 \1"'),
    ("counters", rf"{_OPENS_A_CLAUSE}({_AMMUNITION}):? x?(\d+(?:/\d+)?)(?= *(?:$|[,;|\n]))", r' counters "\1 \2"'),
    ("counters", r"\bcounters:? ([^\W\d]+ \d+(?:/\d+)?)(?= *(?:$|[,;|\n]))", r'counters "\1"'),  # with no quotes
)
_HEADING = re.compile(
    r"(?:\b(?:(?:combat )?bonuses|proficiencies|traits|weapons|equipment|gear)|^(?:melee|missile)): ?",
    re.IGNORECASE | re.MULTILINE,
)
_WEAPONS_IN_QUOTES = re.compile(rf"\bweapons?:? ?{_IN_QUOTES}", re.IGNORECASE)
_POWERS = re.compile(
    rf"\b(?:spells?|powers|psionics|repertoire)(?: known| memorized| prepared)?(?::? ?{_IN_QUOTES}|:(?P<line>[^\n|]*))",
    re.IGNORECASE,
)
_NUMBER = r"[-+]?\d+"
_SAVE_VS = r"(?:saves? )?vs\.? "
_SAVE = re.compile(
    # In `dodge +2 save vs magic +1`, each has the number after it.
    rf"(?!{_AFTER_A_WORD}{_NUMBER} {_SAVE_VS}[a-z]+(?: factor)?:? ?{_NUMBER})"
    rf"[-+]\d+ (?:to )?{_SAVE_VS}[a-z ]+"
    rf"|{_SAVE_VS}[a-z ]+:? ?{_NUMBER}\b\+?"
    r"|\bsaves?:? [a-z]+(?: factor)?:? \d+\b\+?",
    re.IGNORECASE,
)
_A_SAVE_RUNS_ON = re.compile(r"(\bvs\.? [a-z]+(?: factor)?) (?=(?P<next>[a-z_.]+))", re.IGNORECASE)
_TWO_NUMBERS = re.compile(rf"\b(?P<label>[a-z_.]+):? {_NUMBER}(?:/\d+)?(?= {_NUMBER} [a-z/]++(?! \d))", re.IGNORECASE)
_NUMBERS_IN_FRONT = re.compile(  # +2 strike +3 parry
    rf"(?:{_OPENS_A_CLAUSE}|(?P<label>\b[a-z_.]+): *(?=[-+]))"
    rf"(?:{_NUMBER} (?:(?:to|on|save|vs\.?) )*[a-z/]+(?: factor| per melee)? *){{2,}}+(?!:? ?{_NUMBER})",
    re.IGNORECASE,
)
_ASIDE = re.compile(r'["“„][^"“”]*["“”]|(?P<aside>\((?! ?(?:level|lvl?)\b)[^()\n]*\))', re.IGNORECASE)
_DAMAGE_ASIDE = re.compile(r"(?<=\S) ?\((?P<inside>[^()\n]*\d*d\d[^()\n]*)\)", re.IGNORECASE)
# Any other word after a weapon's flags would make them a label of its dice, which does nothing.
_WEAPON_FLAGS = re.compile(rf"d\d.*?(?: {_FLAG}\b)++(?! ?\+)", re.IGNORECASE)
_AFTER_A_WEAPON = re.compile(
    rf"{_DAMAGE}(?: {_FLAG})*+ (?!m\.?d|s\.?d|or )(?=[^\W\d][^/]* \d*d\d)",
    re.IGNORECASE,
)
_WEAPON_WORDS = re.compile(r",|(?<=\d) to (?:hit|strike)\b|\b(?:damage|dmg)\b:?", re.IGNORECASE)


@dataclass(slots=True)
class Lists:
    weapons: list[str] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)  # what stood in brackets, which may hold only at times


def tidied(text: str, vocabulary: Vocabulary) -> str:
    """The text without a forum's markup, and with the figures' own keywords. What is in quotes stays as it is."""
    pieces = re.split(r'(["“„][^"“”]*["“”])', _MARKUP.sub("", text))
    pieces[::2] = [_reworded(piece, vocabulary) for piece in pieces[::2]]
    return "".join(pieces)


def _reworded(text: str, vocabulary: Vocabulary) -> str:
    text = _with_figures_apart(text, vocabulary)
    for figure, pattern, replacement in _REWORDINGS:
        if figure in vocabulary.figures:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    if "strike" in vocabulary.figures:
        text = _SAVE.sub(_as_saves, text)
    text = _DAMAGE_ASIDE.sub(lambda match: f" {_WEAPON_WORDS.sub('', match['inside'])}", _HEADING.sub("\n", text))

    def without_colon(match: re.Match[str]) -> str:
        figure = vocabulary.figures.get(keyword(match[1]))
        return f"{match[1]} " if figure and figure.name not in ("powers", "character_class") else match[0]

    return _LABEL.sub(without_colon, text)


def _with_figures_apart(text: str, vocabulary: Vocabulary) -> str:
    """The text with a comma wherever a figure could take its neighbour's number, as in `hp 20 +2 strike +3 parry`."""

    def is_a_figure(word: str | None) -> bool:
        return keyword(word or "") in vocabulary.figures

    def in_pairs(run: re.Match[str]) -> str:
        return run[0] if is_a_figure(run["label"]) else re.sub(rf"(?<=[^\W\d]) +(?={_NUMBER})", ", ", run[0])

    text = _TWO_NUMBERS.sub(lambda match: f"{match[0]}," if is_a_figure(match["label"]) else match[0], text)
    text = _A_SAVE_RUNS_ON.sub(lambda match: f"{match[1]}, " if is_a_figure(match["next"]) else match[0], text)
    return _NUMBERS_IN_FRONT.sub(in_pairs, text)


def _as_saves(match: re.Match[str]) -> str:
    """`saves "magic +2"`. A number with no sign is given none, so that the figure's refusal can explain it."""
    words = match[0].lower()
    number = re.findall(_NUMBER, words)[0]
    bonus = f"{int(number):+}"
    found = read_bonuses(f"{bonus} {words.replace(number, '')}", warn=lambda _: None).get("save_bonuses")
    return f' saves "{found.replace(bonus, number)}"' if found else match[0]


def take_lists(text: str) -> tuple[str, Lists]:
    """The text without its powers, its weapons in quotes and its asides, and those."""
    lists = Lists()

    def take_weapons(match: re.Match[str]) -> str:
        lists.weapons += clauses_of(match["quoted"])
        return "\n"

    def take_powers(match: re.Match[str]) -> str:
        lines = lines_of(match["quoted"] or match["line"] or "")
        # With no quotes the line may go on to other things, which have a number where a bare name has none.
        others = [line for line in lines if match["line"] and ":" not in line and re.search(r"\d(?![\d'])", line)]
        lists.powers += [line.rstrip(".") if ":" not in line else line for line in lines if line not in others]
        return "\n".join(["", *others, ""])

    def take_aside(match: re.Match[str]) -> str:
        lists.asides += [match[0]] if match["aside"] else []
        return "" if match["aside"] else match[0]

    text = _POWERS.sub(take_powers, _WEAPONS_IN_QUOTES.sub(take_weapons, text))
    return _ASIDE.sub(take_aside, text), lists


def clauses_of(text: str) -> list[str]:
    """What stands between commas, semicolons, bars and line breaks."""
    return list(filter(None, map(tidy, _CLAUSE.findall(text))))


def weapons_in(text: str) -> list[str]:
    """Each weapon of a run of words, as a sheet has it: `Axe +1 to hit 1d6 damage Bow 1d6` is two."""
    return _AFTER_A_WEAPON.sub(r"\g<0>\n", _WEAPON_WORDS.sub("", text)).split("\n")


def weapon_and_rest(text: str) -> tuple[str, str]:
    """`Rifle 3d6 ranged` and `heavy`, for `Rifle 3d6 ranged heavy`."""
    flags = _WEAPON_FLAGS.search(text)
    end = flags.end() if flags else len(text)
    return text[:end], text[end:].strip()
