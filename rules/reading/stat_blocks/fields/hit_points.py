"""Reading Hit Dice, HP, S.D.C. and M.D.C.: `2 + 1**`, `hp 4, 3`, `Main Body 80`."""

import re

from rules.games.acks.hit_dice import read_hit_dice
from rules.reading.stat_blocks.fields.numbers import (
    ASIDE_OR_UNIT,
    THOUSANDS,
    Warn,
    check_not_a_date,
    plain,
    read_figure,
)
from rules.refusal import Refusal
from rules.words import quoted

_ASTERISKS = re.compile(r"\*+(?! ?\d)|\\")  # they count special abilities, and Markdown escapes them
_PART_OF_A_DIE = r"1/[248](?!\d|/)|[½¼⅛]|0?[.,](?:5|25|125)0*"
_WHOLE_DICE = r"\d{1,3}(?:[.,]0+)?(?![.,]?\d)"
_HD = re.compile(rf"({_PART_OF_A_DIE}|{_WHOLE_DICE})(?: ?([-+]) ?(\d{{1,3}})(?!\d|d))?(.*)")  # 1/2, 3 + 1
_HD_AS_DICE = re.compile(r"(\d{0,3})d(\d{1,2})(?: ?([-+]) ?(\d{1,3}))?(.*)")  # 3d8 + 1
_HD_AS_POINTS = re.compile(r"(\d{1,3}) ?(?:hp|hit points?)")
_HALF_A_DIE = re.compile(r"^\(?1?d8\)? ?/ ?2\b")  # 1d8/2
_SMALL_DIE = re.compile(r" ?\((1?d[1-6]) ?(?:hp|hit points?)\)")  # the aside of 1/2 (1d3 hp)
_DECIMALS = {"5": "1/2", "25": "1/4", "125": "1/8"}

_ROLLED_POINTS = r"\d*d\d+(?: ?[x×*] ?[\d,]*\d)?(?: ?[-+] ?\d+\b)?"  # 2d6 x 1,000 + 50
_POINTS = re.compile(rf"({THOUSANDS}|{_ROLLED_POINTS}|\d+(?![\d.,]*\d))(.*)")
_WORDS_FOLLOW = re.compile(r"(?! ?m\.?d)[ ,;.] ?\D")  # M.D. is no mere word: it changes what the points are
_MAIN_BODY = re.compile(r"main body\D{0,9}(\d.*?)(?:[,;.] |$)")
_DASH_OR_EACH = re.compile(r"^- ?(?=\d)| each$| ea$")
_LIST_OF_POINTS = re.compile(r"(?!\d+,0+$)\d{1,3}((,| and|, and) \d{1,3}|,\d{1,2}(?!\d))+")  # 4, 3 and 5; not 4,0


def hit_dice(cell: str, warn: Warn) -> tuple[str, str]:
    """The Hit Dice and the HP: `2 + 1**` is `2+1` and `2d8+1`."""
    text = _HALF_A_DIE.sub("1/2", _ASTERISKS.sub("", plain(cell))).strip()
    check_not_a_date(text, cell)
    if match := _HD_AS_POINTS.fullmatch(text.rstrip(".")):
        hd = "1/8" if int(match[1]) == 1 else "1/2"
        return hd, read_figure("hp", match[1])
    if match := _HD_AS_DICE.fullmatch(text):
        count, sides, sign, plus, rest = match.groups("")
        hd = f"{count or 1}{sign}{plus}"
        if count in ("", "1") and int(sides) <= 4:
            hd = "1/2" if int(sides) > 2 else "1/4"
        hp = read_figure("hp", f"{count}d{sides}{sign}{plus}")
    elif match := _HD.fullmatch(text):
        count, sign, plus, rest = match.groups("")
        whole, _, decimals = count.replace(",", ".").partition(".")
        hd = _DECIMALS.get(decimals.rstrip("0")) or f"{whole}{sign}{plus}"
        hp = read_hit_dice(hd).hp
        if hp.startswith(("1d4", "1d2")) and (own_die := _SMALL_DIE.match(rest)):
            hp = read_figure("hp", own_die[1])
    else:
        raise Refusal(f"{quoted(cell)} is not Hit Dice. Write them as 3, 3+1, 1/2 or 3d8+1.")
    hd = str(read_hit_dice(hd))
    if ASIDE_OR_UNIT.sub("", rest):
        warn(f"{quoted(cell)} was read as {hd}.")
    return hd, hp


def points(name: str, cell: str, warn: Warn) -> str:
    """The HP, S.D.C. or M.D.C. in a cell: `Main Body 80` is 80, and `6D6 plus P.E.` is 6d6 with a warning."""
    text = plain(cell).rstrip(" .,;")
    if main_body := _MAIN_BODY.search(text):
        text = main_body[1]
    try:
        return read_figure(name, _DASH_OR_EACH.sub("", text))
    except Refusal:
        match = _POINTS.fullmatch(text.lstrip("- "))
        if not match or not _WORDS_FOLLOW.match(match[2]):
            raise
    value = read_figure(name, match[1])
    warn(f"{quoted(cell)} was read as {value}.")
    return value


def points_for_each(cell: str) -> tuple[str, ...]:
    """The HP of `hp 4, 3`, one for each member. A cell that is no such list gives none."""
    text = plain(cell).rstrip(" .")
    if not _LIST_OF_POINTS.fullmatch(text):
        return ()
    return tuple(read_figure("hp", number) for number in re.findall(r"\d+", text))
