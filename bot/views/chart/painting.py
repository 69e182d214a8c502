"""Laying a chart out, and painting it."""

from collections.abc import Mapping
from io import BytesIO
from itertools import accumulate, groupby, pairwise

from PIL import Image, ImageDraw

from bot.views.chart import style
from bot.views.chart.content import Chart, Row
from bot.views.chart.labels import GAP, Label, badge_width, detail_lines
from bot.views.chart.marks import MARK_SIZE, stamp
from bot.views.chart.style import MARGIN, SMALL, TEXT, TITLE, WIDTH, font, width_of

_TITLE_Y, _AXIS_Y, _ROWS_TOP = 40, 92, 112
_LINE, _PADDING = 28, 16
_LEGEND_HEIGHT = 64
_RIGHT = WIDTH - MARGIN
_WIDEST_BAND = 44


def paint(chart: Chart, labels: Mapping[str, Label]) -> bytes:
    png = BytesIO()
    _Painter(chart, labels).paint().save(png, "PNG")
    return png.getvalue()


class _Painter:
    def __init__(self, chart: Chart, labels: Mapping[str, Label]) -> None:
        self.chart, self.labels = chart, labels
        self.details = {row: detail_lines(labels[row.name], row.detail) for row in chart.rows}
        edges = list(accumulate(map(self._height, chart.rows), initial=_ROWS_TOP))
        self.spans, self.bottom = list(pairwise(edges)), edges[-1]

        names = max(map(self._name_width, chart.rows), default=0)
        self.left = MARGIN + (max(names, width_of(chart.unit, SMALL)) + GAP if names else 0)
        widest = max(width_of(str(column), TEXT) for column in chart.columns)
        length = _RIGHT - self.left - (widest + GAP if chart.track else 0)  # a track's marks have a number after them
        self.pitch = length / len(chart.columns)
        # Narrow columns are inset, so that the marks at either end stay inside.
        inset = max(self.pitch, _WIDEST_BAND if chart.track else 0) / 2
        step = (length - 2 * inset) / (len(chart.columns) - 1)
        self.x = {column: round(self.left + inset + k * step) for k, column in enumerate(chart.columns)}

        self.image = Image.new("RGB", (WIDTH, self.bottom + _LEGEND_HEIGHT), style.PAPER)
        self.pen = ImageDraw.Draw(self.image)

    def paint(self) -> Image.Image:
        self._background()
        self._title()
        self._axis()
        for row, (top, bottom) in zip(self.chart.rows, self.spans, strict=True):
            middle = (top + bottom) // 2
            self._name(row, middle)
            if self.chart.track:
                self._rail(row, middle)
            else:
                self._empty_cells(row, middle)
            self._marks(row, middle)
        self._legend()
        return self.image

    def _height(self, row: Row) -> int:
        columns = [column for column, _ in row.marks]
        return _PADDING + _LINE * max([len(self.details[row]), *map(columns.count, columns)])

    def _name_width(self, row: Row) -> int:
        beside, *below = (width_of(line, SMALL) for line in self.details[row])
        return max([self.labels[row.name].width + (GAP + beside if beside else 0), *below])

    def _text(self, x: int, y: int, text: str, size: int, colour: str, align: str = "l") -> None:
        self.pen.text((x, y + round(size * 0.35)), text, colour, font(size), anchor=f"{align}s")

    def _background(self) -> None:
        for top, bottom in self.spans[::2]:
            self.pen.rectangle((0, top, WIDTH, bottom - 1), style.STRIPE)
        if self.chart.now is not None:
            x = self.x[self.chart.now]
            half = round(max(min(self.pitch, _WIDEST_BAND), width_of(str(self.chart.now), SMALL) + 8, MARK_SIZE) / 2)
            self.pen.rectangle((x - half, _ROWS_TOP, x + half, self.bottom), style.AMBER_WASH)
            tab = (x - half, _AXIS_Y - 18, x + half, _ROWS_TOP)
            self.pen.rounded_rectangle(tab, 6, style.AMBER, corners=(True, True, False, False))
        for y in (_ROWS_TOP, self.bottom):
            self.pen.line((0, y, WIDTH, y), style.RULE, 2)
        self.pen.rectangle((0, 0, WIDTH - 1, self.image.height - 1), outline=style.RULE, width=2)

    def _title(self) -> None:
        self._text(MARGIN, _TITLE_Y, self.chart.title, TITLE, style.INK)
        unknowns = not self.chart.track and any(row.secret for row in self.chart.rows)
        caption = "? = still secret" if unknowns else self.chart.caption
        if width_of(self.chart.title, TITLE) + width_of(caption, SMALL) < _RIGHT - 2 * MARGIN:
            self._text(_RIGHT, _TITLE_Y + 4, caption, SMALL, style.FAINT, "r")

    def _axis(self) -> None:
        """Draw the numbers along the top.

        Where the numbers would collide some are left out, but never the current one.
        """
        if self.left > MARGIN:
            self._text(MARGIN, _AXIS_Y, self.chart.unit, SMALL, style.FAINT)
        room = max(width_of(str(column), SMALL) for column in self.x) + 4
        columns, now = self.chart.columns, self.chart.now
        every = next(n for n in range(1, len(columns) + 1) if n == len(columns) or self._apart(n) >= room)
        for column in columns[(0 if now is None else columns.index(now)) % every :: every]:
            self._text(self.x[column], _AXIS_Y, str(column), SMALL, style.PAPER if column == now else style.FAINT, "m")

    def _apart(self, columns: int) -> int:
        return self.x[self.chart.columns[columns]] - self.x[self.chart.columns[0]]

    def _name(self, row: Row, middle: int) -> None:
        label, (beside, *below) = self.labels[row.name], self.details[row]
        y = middle - _LINE * len(below) // 2
        if label.letter:
            width = badge_width(label.letter)
            self.pen.rounded_rectangle((MARGIN, y - 14, MARGIN + width, y + 14), 5, style.INK)
            self._text(MARGIN + width // 2, y, label.letter, SMALL, style.PAPER, "m")
        self._text(MARGIN + label.indent, y, label.text, TEXT, style.INK)
        self._text(MARGIN + label.width + GAP, y + 1, beside, SMALL, style.FAINT)
        for k, line in enumerate(below, 1):
            self._text(MARGIN, y + k * _LINE, line, SMALL, style.FAINT)

    def _rail(self, row: Row, middle: int) -> None:
        if not row.marks:
            self._text(self.left + GAP, middle, "secret" if row.secret else "no turn", SMALL, style.FAINT)
            return
        self.pen.line((self.left + GAP, middle, self.x[row.marks[-1][0]] - MARK_SIZE // 2 - 2, middle), style.RULE, 4)
        for count, _ in row.marks:  # a long track has no room for every number on its axis
            self._text(self.x[count] + _WIDEST_BAND // 2 + 5, middle, str(count), TEXT, style.INK)

    def _empty_cells(self, row: Row, middle: int) -> None:
        marked = {second for second, _ in row.marks}
        for second, x in self.x.items():
            if row.secret and second > (self.chart.now or 0):
                self._text(x, middle, "?", SMALL, style.FAINT, "m")
            elif second not in marked:
                self.pen.rectangle((x - 2, middle - 2, x + 1, middle + 1), style.RULE)

    def _marks(self, row: Row, middle: int) -> None:
        for column, together in groupby(row.marks, lambda placed: placed[0]):
            marks = [mark for _, mark in together]
            for k, mark in enumerate(marks):
                stamp(self.image, mark, self.x[column], middle + _LINE * (2 * k + 1 - len(marks)) // 2)

    def _legend(self) -> None:
        widths = [MARK_SIZE + GAP + width_of(words, SMALL) for words in self.chart.legend.values()]
        space = (_RIGHT - MARGIN - sum(widths)) // max(1, len(widths) - 1)
        x, y = MARGIN, self.bottom + _LEGEND_HEIGHT // 2
        for (mark, words), width in zip(self.chart.legend.items(), widths, strict=True):
            stamp(self.image, mark, x + MARK_SIZE // 2, y)
            self._text(x + MARK_SIZE + GAP, y, words, SMALL, style.FAINT)
            x += width + space
