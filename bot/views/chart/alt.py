"""A chart in words, for those who cannot see it."""

from collections import Counter

from bot.views.chart.content import Chart, Mark, Row
from rules.words import counted, listed

LONGEST_ALT = 1024  # Discord's limit for the description of an attachment


def describe(chart: Chart) -> str:
    """The chart in words. When it is too long, those who are up are the last to be left out."""
    shape = f"{chart.unit}s along a track" if chart.track else f"a grid of {counted(len(chart.columns), chart.unit)}"
    text = f"{chart.title}. {chart.caption}, drawn as {shape}."
    rows = sorted(chart.rows, key=lambda row: all(mark is not Mark.NOW for _, mark in row.marks))
    for told, row in enumerate(rows):
        longer = f"{text} {_sentence(chart, row)}"
        if len(longer + _rest(len(rows) - told - 1)) > LONGEST_ALT:
            return text + _rest(len(rows) - told)
        text = longer
    return text


def _sentence(chart: Chart, row: Row) -> str:
    parts = []
    for kind, words in chart.legend.items():
        times = Counter(column for column, mark in row.marks if mark is kind)
        if places := [f"{column} twice" if times[column] > 1 else str(column) for column in times]:
            parts.append(f"{words} on {listed(places, most=len(places))}")
    if row.secret:
        parts.append("the rest is secret" if parts else "secret")
    what, who = "; ".join(parts) or "no turn", f"{row.name} {row.detail}".strip()
    return f"{who}: {what}." if who else f"{what.capitalize()}."


def _rest(rows: int) -> str:
    return f" And {counted(rows, 'more row')}." if rows else ""
