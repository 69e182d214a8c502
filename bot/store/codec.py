"""Records as stored JSON. Fields at their defaults are left out, so a default is part of the format."""

from typing import Any, Generic, Literal, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypedDict

from bot.records import Campaign, Import, PartyChange
from rules.encounter import Encounter
from rules.stats import Sheet

T = TypeVar("T")


class _Stored(TypedDict, Generic[T]):
    format: Literal[1]
    value: T


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        stored: Any = _Stored
        self._adapter: TypeAdapter[_Stored[T]] = TypeAdapter(stored[kind])

    def dump(self, value: T) -> str:
        return self._adapter.dump_json({"format": 1, "value": value}, exclude_defaults=True).decode()

    def load(self, text: str | bytes) -> T:
        """Raises `ValueError` for anything that `dump` did not write."""
        return self._adapter.validate_json(text)["value"]


CAMPAIGN = Codec(Campaign)
ENCOUNTER = Codec(Encounter)
IMPORT = Codec(Import)
PARTY_CHANGES = Codec(tuple[PartyChange, ...])
SHEET = Codec(Sheet)
