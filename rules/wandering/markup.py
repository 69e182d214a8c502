"""A table's text without its links and emphasis."""

import re

from rules.reading.stat_blocks.finding.lines import without_markup
from rules.words import DASHES, tidy

LONGEST_CELL = 4000  # before its links are taken out

_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]|]{1,200})\]\]")
_LINK = re.compile(r"!?\[([^\[\]]{0,300})\](?:\((?:[^()]|\([^()]{0,99}\)){0,500}\)|\[[^\[\]]{0,99}\])")
_ANCHOR = re.compile(r"<(?:a|span) [^<>]{0,500}>")
_BREAK = re.compile(r"<br ?/?>|&nbsp;", re.IGNORECASE)
_BETWEEN_TYPOGRAPHY = re.compile(f"[^{DASHES}‘’“”„]+")  # a row keeps its dashes and quotation marks


def without_wiki_links(text: str) -> str:
    return _WIKI_LINK.sub(r"\1", text) if "[[" in text else text


def plain_text(text: str) -> str:
    if text.isalnum() or not text:  # most cells of a large file, which this spares the patterns
        return tidy(text)
    text = _LINK.sub(r"\1", without_wiki_links(text[:LONGEST_CELL]))
    text = _BREAK.sub(" ", _ANCHOR.sub("", text))
    return tidy(_BETWEEN_TYPOGRAPHY.sub(lambda match: without_markup(match[0]), text))
