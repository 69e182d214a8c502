"""Pictures of a fight. They read only a `View`, so they show no more than the board does.

Drawing takes long enough to stall the event loop: call it in a worker thread.
"""

from dataclasses import dataclass

from bot.views.chart.alt import describe
from bot.views.chart.content import Chart, fight_chart, schedule_chart
from bot.views.chart.labels import label_names
from bot.views.chart.painting import paint
from rules.viewing.view import View

__all__ = ["Picture", "draw_fight", "draw_schedule"]


@dataclass(frozen=True)
class Picture:
    png: bytes
    alt: str
    key: list[str]  # plain text to post beside it, such as `A: 龍王` for a name that is drawn as a letter


def draw_fight(view: View) -> Picture:
    """The melee as a grid of seconds, or the round's counts along a track. The round must be under way."""
    return _draw(fight_chart(view))


def draw_schedule(attacks: int, spacing: str) -> Picture:
    """The seconds on which this many attacks fall. An impossible number is a `Refusal`."""
    return _draw(schedule_chart(attacks, spacing))


def _draw(chart: Chart) -> Picture:
    labels = label_names(row.name for row in chart.rows)
    key = [f"{label.letter}: {name}" for name, label in labels.items() if label.letter]
    return Picture(paint(chart, labels), describe(chart), key)
