"""What stored data and posted buttons silently depend on, as plain data that a release can be held to."""

import dataclasses
import inspect

import bot.commands  # noqa: F401 (importing the commands registers every verb)
from bot import records
from bot.requests.request import VERBS
from rules.games import every_setting
from rules.model import (
    blow,
    character,
    combatant,
    counter,
    d20,
    declarations,
    effect,
    encounter,
    pools,
    power,
    settings,
    sheet,
    stats,
    turn,
    weapon,
)
from rules.wandering import table

STORED = [
    *(records.Campaign, records.Import, character.Character, settings.HouseRules, sheet.Sheet, stats.Stats, pools.Pool),
    *(
        declarations.DiceTable,
        declarations.Option,
        declarations.Proficiency,
        declarations.Declaration,
        declarations.Dice,
    ),
    *(encounter.Encounter, combatant.Combatant, turn.Turn, turn.Plan, effect.Effect),
]
# Records within those. Format 2 lists them in parts.txt, and format 4 with the rest.
PARTS = [
    *(blow.Blow, blow.Answer, blow.Landing, blow.Price, blow.StrikeBack, d20.D20),
    *(effect.Does, combatant.Cleaves, combatant.LastAttack, combatant.Nerve, weapon.Weapon),
    *(counter.Use, power.Casting, power.Power, power.Save),
    *(records.FoesReceipt, records.PartyReceipt, records.SharesReceipt, table.Row, table.WanderingTable),
]


def _as_listed(default):
    """The lists spell out an effect that does nothing as format 2 had it. Its later fields have lines of their own."""
    return repr(default).replace(", absorbs=0, mega=False", "")


def field_promises(kinds):
    """Stored JSON leaves out defaults, so each field's default counts as much as its name."""
    return {
        f"field {kind.__name__}.{field.name}"
        + ("" if field.default is dataclasses.MISSING else f" = {_as_listed(field.default)}")
        for kind in kinds
        for field in dataclasses.fields(kind)
    }


def promises():
    known = every_setting().values()
    # The list of format 1 also has each use case's first parameter, which no button carries, under its name of then.
    arguments = (
        f"button {verb} takes {'scene' if name == 'context' else name}"
        for verb, use_case in VERBS.items()
        for name in inspect.signature(use_case).parameters
    )
    return {*field_promises(STORED), *(f"setting {one.name} = {one.values[0]}" for one in known), *arguments}
