"""What a stat block's title says: the foe's name, how many there are, and whether they are hidden or surprised."""

import re

from rules.reading.stat_blocks.fields.attacks import NUMBER_WORDS, with_digits
from rules.words import LONGEST_NAME, tidy

LONGEST_TITLE = 48

_COUNT = r"\d{1,3}|\d?d\d{1,2}(?:\+\d)?"  # 4, 1d6+1
_COUNT_IN_FRONT = re.compile(rf"({_COUNT}) ?[x×]? (?=\D)")  # 4 Imps, 4x Imp
_COUNT_BEHIND = re.compile(rf" ?(?:\(({_COUNT})\)| [x×]({_COUNT}))$")  # Imps (4), Imp x4
_COUNT_IN_A_SENTENCE = re.compile(r" [a-z]+ \d+ [^\W\d]")  # Here are 4 Imps
_BEFORE_THE_NAME = re.compile(r"[.;:!?] (?![^()]{0,60}\))| (?=\d+ \D)")  # a sentence's end, or before a number of foes
_SEVERAL = "|".join(NUMBER_WORDS[1:])
# The last article or number of a sentence, and the foe that it stands before. `with a spear` is a part of that.
_ARTICLE = re.compile(rf"(?<!\bof )(?<!\bwith )(?<![\w'-])(?i:an?|one|the|({_SEVERAL})) (?=[a-z])")
_NAME_FOLLOWS = re.compile(r"\d|[.;:] ")  # a number of foes, or another sentence
_FLAG = "(hidden|surprised)"
_FLAG_AT_AN_END = re.compile(rf"^\W{{0,3}}{_FLAG}\b\W{{0,3}}(?=\w)|\W{{1,3}}{_FLAG}\W{{0,3}}$", re.IGNORECASE)
_FLAG_IN_A_LIST = re.compile(rf"[,;] ?{_FLAG}\b", re.IGNORECASE)
_SUFFIX = re.compile(r" (primary )?characteristics$", re.IGNORECASE)


def read_title(title: str) -> tuple[str, str, list[str]]:
    """The name, the number of foes and the flags in a title, which may be the end of a sentence."""
    if title.endswith("("):
        title = _foe_in_a_sentence(title)
    name, outer_flags = split_off_flags(tidy(_SUFFIX.sub("", title)))
    name, count = name.strip(" :;([-,.\"'"), "1"
    if len(name) > LONGEST_NAME or _COUNT_IN_A_SENTENCE.search(name):
        name = _BEFORE_THE_NAME.split(name)[-1]
    if match := _COUNT_IN_FRONT.match(name) or _COUNT_BEHIND.search(name):
        name, count = name.replace(match[0], "", 1), match[1] or match[2]
    name, inner_flags = split_off_flags(name)  # 3 hidden Imps
    if name.isupper() and len(name) > 3:
        name = name.title()
    return name, count, outer_flags + inner_flags


def variant_name(title: str, variant: str) -> str:
    """`Lesser Marsh Cat`, or `Hydra 5 heads`."""
    title = _SUFFIX.sub("", title)
    if title.casefold() in variant.casefold():
        return variant
    return f"{title} {variant}" if variant[0].isdigit() else f"{variant} {title}"


def split_off_flags(text: str) -> tuple[str, list[str]]:
    """Take `hidden` and `surprised` off either end of a name or a value, and out of a list in it."""
    flags = [word.lower() for word in _FLAG_IN_A_LIST.findall(text)]
    text = _FLAG_IN_A_LIST.sub("", text)
    while match := _FLAG_AT_AN_END.search(text):
        text = text[: match.start()] + text[match.end() :]
        flags.append((match[1] or match[2]).lower())
    return text, flags


def _foe_in_a_sentence(title: str) -> str:
    """`3 Mud rats`, from `Behind the casks lurk three mud rats (`. A name such as `Bran the baker` stays whole."""
    articles = list(_ARTICLE.finditer(title))
    if not articles:
        return title
    last = articles[-1]
    is_an_epithet = last[0] == "the " and title[: last.start()].istitle()
    if is_an_epithet or _NAME_FOLLOWS.search(title, last.end()):
        return title
    name = title[last.end()].upper() + title[last.end() + 1 :]
    return f"{with_digits(last[1])} {name}" if last[1] else name
