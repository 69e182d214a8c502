"""Cutting a line that runs on from one foe's figures into the next one's."""

import re
from itertools import pairwise

_END_OF_A_BLOCK = r"[;.]|,(?<=[\d)],)|,(?<=AL [LNC],)|,(?<=hidden,)"  # any other comma may be inside a name
_START_OF_A_BLOCK = r"[^:;.,()]{1,40}(?:\([^()]{1,20}\))?: *(?:AC|HD)\b"  # Ox (2): AC
_SOME_FOES = r"\d+ [A-Z][a-z]+(?: hp \d|$)"  # 3 Rat hp 2
_BETWEEN_FOES = re.compile(rf"(?:{_END_OF_A_BLOCK}) +(?={_START_OF_A_BLOCK})|; +(?={_SOME_FOES})")
_BRACKETED_FIGURES = re.compile(r"\((?:AC|HD)\b[^()]*+(?:\([^()]*+\)[^()]*+)*+\)")


def cut_after_bracketed_foes(text: str) -> list[str]:
    """Cut a room's description into a part for each foe whose figures it gives in brackets."""
    cuts = [match.end() for match in _BRACKETED_FIGURES.finditer(text)][:-1]
    if not cuts:
        return [text]
    return [text[start:end].lstrip(" .,;") for start, end in pairwise([0, *cuts, len(text)])]


def cut_between_foes(text: str) -> list[str]:
    """Cut `Imp: AC 2, HD 1; Ox: AC 3, HD 4` into a part for each foe."""
    return _BETWEEN_FOES.split(text) if ": " in text else [text]
