"""Records as stored JSON. Fields at their defaults are left out, so a default is part of the format."""

import zlib
from dataclasses import replace
from typing import Any, Generic, TypeVar, get_args

from pydantic import ConfigDict, TypeAdapter, with_config
from pydantic_core import from_json
from typing_extensions import TypedDict

from bot.records import Campaign, Import, PartyChange, Receipt
from bot.store.old_blows import with_blows_as_values
from bot.upgrades import Upgrades, upgraded
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.sheet import Sheet
from rules.wandering.table import WanderingTable

T = TypeVar("T")

# Any new field raises this, and comes with a migration. An older release then refuses the whole file at its start,
# where it would otherwise call each fight that has the field damaged.
FORMAT = 3


@with_config(ConfigDict(extra="forbid"))  # a field that went unread could be the one that hides a foe
class _Stored(TypedDict, Generic[T]):
    format: int
    value: T


class Codec(Generic[T]):
    def __init__(self, kind: type[T], upgrades: Upgrades | None = None) -> None:
        stored: Any = _Stored
        self._adapter: TypeAdapter[_Stored[T]] = TypeAdapter(stored[kind])
        self._upgrades = upgrades or {}

    def dump(self, value: T, without: str | None = None) -> str:
        """The value as JSON. `without` names a field to leave out."""
        stored: _Stored[T] = {"format": FORMAT, "value": value}
        left_out = {"value": {without}} if without else None
        return self._adapter.dump_json(stored, exclude_defaults=True, exclude=left_out).decode()

    def load(self, text: str | bytes) -> T:
        """Read what this release or an earlier one wrote. Raises `ValueError` for anything else."""
        try:
            stored = from_json(text)
            stored["value"] = upgraded(stored["value"], stored["format"], FORMAT, self._upgrades)
        except (KeyError, TypeError) as error:
            raise ValueError("not a stored record") from error
        return self._adapter.validate_python(stored)["value"]

    def load_or_none(self, text: str | bytes | None) -> T | None:
        """The same, with nothing for a record that is missing or damaged."""
        try:
            return self.load(text) if text else None
        except ValueError:
            return None


CAMPAIGN = Codec(Campaign)
IMPORT = Codec(Import)
PARTY_CHANGES = Codec(tuple[PartyChange, ...])
RECEIPTS: dict[type, Codec[Any]] = {kind: Codec(kind) for kind in get_args(Receipt)}
TABLE = Codec(WanderingTable)
SHEET = Codec(Sheet)
_ENCOUNTER = Codec(Encounter, {2: with_blows_as_values})
_COMBATANTS = Codec(dict[int, Combatant])


def pack_clock(encounter: Encounter) -> str:
    """The encounter as JSON. All but the combatants, which most steps leave as they are."""
    return _ENCOUNTER.dump(encounter, without="combatants")


def pack_combatants(encounter: Encounter) -> bytes:
    """The combatants as JSON. Undo keeps hundreds of these for a fight, so they are compressed."""
    # Combatants repeat at short range, and setting up zlib's usual window would cost more than the work.
    packer = zlib.compressobj(level=1, wbits=11, memLevel=4)
    return packer.compress(_COMBATANTS.dump(dict(encounter.combatants)).encode()) + packer.flush()


def unpack(clock: str, combatants: bytes) -> Encounter:
    try:
        return replace(_ENCOUNTER.load(clock), combatants=_COMBATANTS.load(zlib.decompress(combatants)))
    except (TypeError, zlib.error) as error:
        raise ValueError("not a packed encounter") from error
