"""A campaign as one JSON file, described in docs/export-format.md. It holds no Discord ids and no seeds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from bot.files.bounded_json import load_json
from bot.upgrades import UnknownFormat, Upgrades, upgraded
from rules.games import every_setting
from rules.games.sheets import FIGURES, LONGEST_SHEET, check_stats
from rules.initiative import SYSTEMS, custom_table
from rules.model.declarations import SLOTS, DiceTable
from rules.model.settings import HouseRules
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.foe_line import LONGEST_LINE
from rules.refusal import Refusal
from rules.wandering.table import WanderingTable
from rules.wandering.validation import check_table
from rules.words import pick, quoted, stored_name, tidy, valid_note

T = TypeVar("T")

VERSION = 3  # any new field raises it
UPGRADES: Upgrades = {}
LARGEST_FILE = 25_000_000  # bytes; more than the fullest campaign comes to
# Release 1.0.0 let undo overfill a party, and measured a prepared line before it was tidied. Its exports must open.
_MOST_ENTRIES = {"party": 200, "bestiary": 2000, "prepared": 200, "settings": 100, "wandering": 200}
_LONGEST_PREPARED = 3 * LONGEST_LINE
_MOST_TRAITS = 25
_MOST_CHECKED = 40_000  # characters of different figures; any past that are checked when the foe is added


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True)
class Export:
    format: Literal["turncaller-campaign"]
    version: int
    name: str
    system: str
    settings: Mapping[str, str] = field(default_factory=dict)
    table: DiceTable = field(default_factory=DiceTable)
    party: Mapping[str, Stats] = field(default_factory=dict)
    bestiary: Mapping[str, Sheet] = field(default_factory=dict)
    prepared: Mapping[str, str] = field(default_factory=dict)
    wandering: Sequence[WanderingTable] = ()


_ADAPTER = TypeAdapter(Export)
_ENTRIES: dict[str, TypeAdapter[Any]] = {"party": TypeAdapter(Stats), "bestiary": TypeAdapter(Sheet)}
_TABLE = TypeAdapter(WanderingTable)


def write_export(export: Export) -> bytes:
    return _ADAPTER.dump_json(export, exclude_defaults=True, indent=2) + b"\n"


def read_export(data: bytes) -> Export:
    """Read a file that anyone may have edited, so all of it is held to the rules that commands are held to."""
    raw = load_json(data, LARGEST_FILE)
    if not isinstance(raw, dict) or raw.get("format") != "turncaller-campaign":
        raise Refusal("That is not a file from /campaign export. For a list of foes, use /bestiary import.")
    try:
        raw = upgraded(raw, raw.get("version"), VERSION, UPGRADES) | {"version": VERSION}
    except UnknownFormat:
        newest = f"That export is not of a version that I read, of which {VERSION} is the newest."
        raise Refusal(f"{newest} Ask the bot's host to upgrade.") from None
    try:
        _check_counts(raw)
        return _checked(_validated(raw))
    except Refusal as refusal:
        raise Refusal(f"That export cannot be used, so nothing changed. {refusal}") from None


def _check_counts(raw: dict[str, Any]) -> None:
    """Refuse too many entries before any of them is checked."""
    for part, most in _MOST_ENTRIES.items():
        if isinstance(raw.get(part), dict | list) and len(raw[part]) > most:
            raise Refusal(f"There is room for {most:,} entries under {part}. Trim the file.")


def _validated(raw: dict[str, Any]) -> Export:
    """Validate the entries one by one, so that the first fault ends the work and no call holds the GIL for long."""
    emptied: dict[str, Any] = {part: {} for part in _ENTRIES if isinstance(raw.get(part), dict)}
    if isinstance(raw.get("wandering"), list):
        emptied["wandering"] = []
    export = _valid(_ADAPTER, raw | emptied)
    tables = tuple(_valid(_TABLE, one, "wandering", str(place)) for place, one in enumerate(raw.get("wandering", ())))
    parts: dict[str, Any] = {
        part: {name: _valid(adapter, entry, part, name) for name, entry in raw.get(part, {}).items()}
        for part, adapter in _ENTRIES.items()
    }
    return replace(export, **parts, wandering=tables)


def _valid(adapter: TypeAdapter[T], raw: object, *place: str) -> T:
    try:
        return adapter.validate_python(raw, extra="forbid")
    except ValidationError as error:
        fault = error.errors(include_url=False, include_input=False)[0]
        path = ".".join(map(str, (*place, *fault["loc"])))
        raise Refusal(f"At {quoted(path)}: {fault['msg']}.") from None


def _checked(export: Export) -> Export:
    system = pick(export.system, {key: key for key in SYSTEMS}, "system")
    settings = every_setting()
    house = _with_table(export.table)
    for name, value in export.settings.items():
        house = house.set(pick(name, settings, "setting"), value)
    for names in (export.party, export.bestiary, export.prepared):
        if len({stored_name(name).casefold() for name in names}) < len(names):
            raise Refusal("Two entries have the same name.")
    for name, stats in export.party.items():
        _check_stats(name, stats)
    _check_sheets(export.bestiary)
    for table in export.wandering:
        check_table(table)
    if len({table.name.casefold() for table in export.wandering}) < len(export.wandering):
        raise Refusal("Two wandering tables have the same name.")
    # A prepared line is read when it is brought in, against the bestiary as it is then.
    if any(not 0 < len(tidy(line)) <= _LONGEST_PREPARED for line in export.prepared.values()):
        raise Refusal(f"A prepared encounter must have from 1 to {LONGEST_LINE:,} characters.")
    return replace(
        export,
        name=stored_name(export.name),
        system=system,
        settings=house.settings,
        table=house.table,
        party={stored_name(name): stats for name, stats in export.party.items()},
        bestiary={stored_name(name): sheet for name, sheet in export.bestiary.items()},
        prepared={stored_name(name): tidy(line) for name, line in export.prepared.items()},
    )


def _with_table(changes: DiceTable) -> HouseRules:
    """Make the table's changes again one by one, as the GM's commands would."""
    if len(changes.options) > len(SLOTS) * custom_table.MOST_OPTIONS or len(changes.proficiencies) > _MOST_TRAITS:
        raise Refusal("Its table has more rows than a campaign can.")
    house = HouseRules()

    def name_of(address: str) -> str | None:
        names = {option.address: name for name, option in custom_table.option_names(house).items()}
        return names.get(address)

    for option in changes.options:
        if name_of(option.address) is None:
            house = custom_table.add_option(
                house, option.name, option.slot, str(option.die), attack=option.attack, alone=option.alone
            )
        name = name_of(option.address)
        if name is None:
            raise Refusal(
                f"In its table, the key {quoted(option.key)} does not go with the name {quoted(option.name)}."
            )
        house = custom_table.change_option(house, name, str(option.die), on=not option.off)
    for proficiency in changes.proficiencies:
        house = custom_table.with_proficiency(house, proficiency.name, proficiency.steps)
    return HouseRules(table=house.table)


def _check_stats(name: str, stats: Stats) -> None:
    try:
        check_stats(stats)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    _check_traits(stats.traits)


def _check_sheets(bestiary: Mapping[str, Sheet]) -> None:
    """Check each different figure once, for as long as that stays quick."""
    figures: dict[tuple[str, str], str] = {}
    for name, sheet in bestiary.items():
        if sheet.length > LONGEST_SHEET:
            raise Refusal(f"The sheet of {name} is too long.")
        valid_note(sheet.note or "")
        _check_traits(sheet.traits or ())
        for key in filter(None, (sheet.move, sheet.action)):
            stored_name(key)
        figures |= {(key, text): name for key, text in sheet.given().items() if key in FIGURES}
    checked = 0
    for (field_name, text), name in figures.items():
        checked += len(text)
        if checked > _MOST_CHECKED:
            return
        try:
            FIGURES[field_name].check(text)
        except Refusal as refusal:
            raise Refusal(f"{name}: {refusal}") from None


def _check_traits(traits: tuple[str, ...]) -> None:
    if len(traits) > _MOST_TRAITS or any(stored_name(trait) != trait for trait in traits):
        raise Refusal("A list of traits is too long, or holds something that is not a name.")
