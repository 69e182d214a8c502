"""The marks. Each has a shape of its own, so colour is never the only difference."""

from functools import cache

from PIL import Image, ImageDraw

from bot.views.chart.content import Mark
from bot.views.chart.style import AMBER, BLUE, FAINT, GREEN, PAPER, RED

MARK_SIZE = 26
_CANVAS = 104  # Pillow does not smooth shapes, so they are drawn large and reduced


def stamp(image: Image.Image, mark: Mark, x: int, y: int) -> None:
    """Put a mark with its centre on a point."""
    sprite = _sprite(mark)
    image.paste(sprite, (x - MARK_SIZE // 2, y - MARK_SIZE // 2), sprite)


@cache
def _sprite(mark: Mark) -> Image.Image:
    image = Image.new("RGBA", (_CANVAS, _CANVAS))
    pen = ImageDraw.Draw(image)
    match mark:
        case Mark.MADE:
            pen.ellipse((2, 2, 101, 101), fill=GREEN)
            _stroke(pen, PAPER, 13, (29, 54), (45, 70), (75, 36))
        case Mark.NOW:
            pen.polygon([(12, 0), (102, 52), (12, 103)], fill=AMBER)
        case Mark.TO_COME:
            pen.ellipse((2, 2, 101, 101), fill=PAPER, outline=BLUE, width=16)
        case Mark.SPENT:
            _stroke(pen, RED, 19, (19, 19), (85, 85))
            _stroke(pen, RED, 19, (19, 85), (85, 19))
        case Mark.MISSED:
            _stroke(pen, FAINT, 17, (22, 52), (82, 52))
    return image.resize((MARK_SIZE, MARK_SIZE), Image.Resampling.BOX)


def _stroke(pen: ImageDraw.ImageDraw, colour: str, width: int, *points: tuple[int, int]) -> None:
    pen.line(points, fill=colour, width=width)
    for point in points:
        pen.circle(point, width // 2, fill=colour)
