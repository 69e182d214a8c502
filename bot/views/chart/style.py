"""Sizes, colours and the font.

A phone shows the picture at about half its size, so no text is under 22 pixels. The picture brings its own
background, and so reads the same in Discord's dark and light themes.
"""

from functools import cache, lru_cache

from PIL import ImageFont

WIDTH = 720
MARGIN = 16
NAME_WIDTH = 216  # at most; what the names leave goes to the columns

TITLE, TEXT, SMALL = 34, 25, 22

PAPER = "#1b1e27"
STRIPE = "#242834"
RULE = "#414859"
INK = "#f2f4f8"
FAINT = "#a9b1c3"
AMBER = "#ffc53d"
AMBER_WASH = "#4a3f22"
GREEN = "#4fbf8b"
BLUE = "#7cc0ff"
RED = "#ff7b72"

_NEVER_A_GLYPH = "\uffff"


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font, which is the same on every host but has little beyond ASCII."""
    loaded = ImageFont.load_default(size)
    assert isinstance(loaded, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return loaded


def width_of(text: str, size: int) -> int:
    return round(font(size).getlength(text))


def drawable(text: str) -> bool:
    """Whether the font has every character.

    Pillow does not say which glyphs a font has, but it draws the same box for all that are missing.
    """
    return all(_glyph(character) != _glyph(_NEVER_A_GLYPH) for character in text)


@lru_cache(maxsize=512)
def _glyph(character: str) -> bytes:
    return bytes(font(TEXT).getmask(character))
