"""Bringing JSON that an earlier release wrote up to today's format, before it is validated."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

# By format: the step that turns it into the next one. A format that only gained fields with defaults needs none.
Upgrades: TypeAlias = Mapping[int, Callable[[Any], Any]]


class UnknownFormat(ValueError):
    """The number is from a later release, or is no format's number."""


def upgraded(value: Any, written_in: object, current: int, upgrades: Upgrades) -> Any:
    if type(written_in) is not int or not 1 <= written_in <= current:
        raise UnknownFormat
    for number in range(written_in, current):
        if number in upgrades:
            value = upgrades[number](value)
    return value
