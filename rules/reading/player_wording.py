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
_AMMUNITION = r"arrows|bolts|darts|bullets|stones|quarrels|ammo|shots|clip|e-clip"
# Each pattern with what takes its place, provided that the game has the figure.
_REWORDINGS = (
    ("slots", r"\b(?:spells(?: per day|/day)?|spell slots):? ?(?=\d{1,2}(?:/\d|\s*(?:$|[,;\n])))", "slots "),
    ("throw", r"\b(?:attack|to hit|melee):? (?=\d+\+(?!\d))", "throw "),
    ("attacks", r"\b(\d+) (?:attacks|actions|apm)(?: ?(?:per|/) ?melee(?: round)?)?", r"attacks \1"),
    ("hp", r"(?:^|(?<=[,;|\n])) *(\d+(?:/\d+)?) ?(?:hps?|hit points)\b", r" hp \1"),
    ("hp", r"(?<=\d) ?\((?:max:? (\d+)|(\d+) max)\)", r"/\1\2"),
    ("parry", r"\b((?:(?:strike|parry|dodge|roll)/)+(?:strike|parry|dodge|roll)):? ([-+]\d+)", r"\2 \1"),
    ("weapons", r"\b(?:primary |secondary )?(?:melee|missile|ranged) attack: ?", "\n"),
    ("weapons", r",? (\d+\+)(?: attack throw)?,? (?=\d*d\d)", r" (throw \1) "),  # Sword 8+ 1d6
    ("weapons", r"(?:^|(?<=[,;|\n])) *\d x? ?(?=[a-z]+ \d*d\d)", " "),  # 2 daggers 1d4
    ("hp", r"(?<=\d) (?:out )?of (?=\d)", "/"),
    ("mdc", r"\b(?:body )?armou?r:? (?=m\.?d\.?c)", ""),
    ("ppe", r"\b(?:p\.?p\.?e|i\.?s\.?p)\.?:? (?:0|none)\b(?!/)", ""),
    ("weapons", r", ?(?=\d*d\d)", " "),  # Flail, 1d6
    ("counters", rf"(?:^|(?<=[,;|\n])) *(\d+) ({_AMMUNITION})(?= *(?:$|[,;|\n]))", r' counters "\2 \1"'),
    ("counters", rf"(?:^|(?<=[,;|\n])) *({_AMMUNITION}):? x?(\d+(?:/\d+)?)(?= *(?:$|[,;|\n]))", r' counters "\1 \2"'),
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
_SAVE_BONUS = re.compile(r"[-+]\d+ (?:to )?(?:save )?vs\.? [a-z ]+|(?:save )?vs\.? [a-z ]+:? ?[-+]\d+", re.IGNORECASE)
_BONUSES_IN_FRONT = re.compile(r"(?:^|(?<=[,;:|\n]))(?: *[-+]\d+ [a-z/]+){2,}", re.IGNORECASE)  # +2 strike +3 parry
_ASIDE = re.compile(r'["“„][^"“”]*["“”]|(?P<aside>\((?! ?(?:level|lvl?)\b)[^()\n]*\))', re.IGNORECASE)
_DAMAGE_ASIDE = re.compile(r"(?<=\S) ?\((?P<inside>[^()\n]*\d*d\d[^()\n]*)\)", re.IGNORECASE)
_AFTER_A_WEAPON = re.compile(
    r"\d*d\d[^ /]*(?: (?:m\.?d\.?c?\.?|s\.?d\.?c\.?|ranged|blunt))*"
    r" (?!m\.?d|s\.?d|ranged|blunt|or )(?=[^\W\d][^/]* \d*d\d)",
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
    for figure, pattern, replacement in _REWORDINGS:
        if figure in vocabulary.figures:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
    text = _BONUSES_IN_FRONT.sub(lambda match: re.sub(r"(?<=[a-z]) (?=[-+])", ", ", match[0]), text)
    if "strike" in vocabulary.figures:
        text = _SAVE_BONUS.sub(_as_saves, text)
    text = _DAMAGE_ASIDE.sub(lambda match: f" {_WEAPON_WORDS.sub('', match['inside'])}", _HEADING.sub("\n", text))

    def without_colon(match: re.Match[str]) -> str:
        figure = vocabulary.figures.get(keyword(match[1]))
        return f"{match[1]} " if figure and figure.name not in ("powers", "character_class") else match[0]

    return _LABEL.sub(without_colon, text)


def _as_saves(match: re.Match[str]) -> str:
    words = match[0].lower()
    bonus = re.findall(r"[-+]\d+", words)[0]
    found = read_bonuses(f"{bonus} {words.replace(bonus, '')}", warn=lambda _: None).get("save_bonuses")
    return f'saves "{found}"' if found else match[0]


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
