"""Rolling a wandering table, in private."""

from random import Random

from bot.play import receipts
from bot.play.wandering.arriving import may_be_surprised
from bot.play.wandering.kept import Kept, kept_in
from bot.records import FoesReceipt
from bot.requests.context import Context
from bot.requests.request import Outcome, pressable
from bot.store.writes import NoteTableUsed
from bot.views.controls import press
from bot.views.message import Button
from bot.views.wandering import Rolled, Step, figures_not_used, menu_of_tables, roll_message, table_key
from rules import dice
from rules.games import game_of
from rules.games.base import Meeting
from rules.model.encounter import MOST_COMBATANTS
from rules.model.sheet import Foe
from rules.reading.foe_line_writing import write_foe
from rules.refusal import Refusal
from rules.wandering.meaning import RowFoe, meaning_of
from rules.wandering.mentions import likely_name
from rules.wandering.table import Row, WanderingTable
from rules.words import fold, pick

_DEEPEST = 5  # tables that one roll leads on to


async def roll(context: Context, name: str, roll: str | None = None) -> Outcome:
    kept = await _with_tables(context)
    return await _rolled(context, kept, _table_called(kept, name), _face(roll) if roll else None)


@pressable("wander")
async def wander(context: Context, key: str | None = None) -> Outcome:
    """Roll the table that a button stands for, or else the one that was last rolled or saved."""
    kept = await _with_tables(context)
    if key is None:
        return await _rolled(context, kept, kept.tables[0].name)
    name = next((one.name for one in kept.tables if table_key(one.name) == key), None)
    if name is None:
        raise Refusal("That table has been removed. /wandering list shows those that are left.")
    return await _rolled(context, kept, name)


async def _with_tables(context: Context) -> Kept:
    kept = await kept_in(context)
    if not kept.tables:
        raise Refusal("This campaign has no wandering tables. /wandering save keeps one.")
    return kept


def _table_called(kept: Kept, typed: str) -> str:
    """The table that a name means, or a part that only one name has."""
    names = [one.name for one in kept.tables]
    holding = [name for name in names if fold(typed) in fold(name)]
    if len(holding) == 1:
        return holding[0]
    return pick(typed, {name: name for name in names}, "table")


def _face(text: str) -> int:
    expression = dice.single("100" if text.strip() == "00" else text)
    if expression.dice:
        raise Refusal("roll is what your physical dice show, such as 7. Leave it out, and I roll.")
    return expression.flat


async def _rolled(context: Context, kept: Kept, name: str, face: int | None = None) -> Outcome:
    campaign = context.campaign
    rolled = await _follow_the_rows(context, kept, name, face)
    context.write(NoteTableUsed(campaign.id, name, context.caller.interaction))
    meeting = game_of(campaign.system).meeting(context.random) if rolled.line else Meeting()
    buttons = _ways_to_a_fight(context, rolled, meeting)
    buttons.append(Button("Roll again", press("wander", context.stamps.campaign, key=table_key(name))))
    latest_first = sorted(kept.tables, key=lambda one: one.name != name)
    return Outcome(roll_message(rolled, meeting.lines, buttons, menu_of_tables(context.stamps, latest_first)))


def _ways_to_a_fight(context: Context, rolled: Rolled, meeting: Meeting) -> list[Button]:
    """The buttons that bring foes in. They share a receipt, so only one of them works, once.

    A row with no foes still gets Edit, since the GM may see one in it.
    """
    stamp = context.stamps.campaign
    line = rolled.line or _likely_foe(rolled.steps[-1].row)
    receipt = receipts.issue(context, FoesReceipt(line, meeting.party_surprised, meeting.foes_surprised))
    buttons = []
    if rolled.line:
        buttons.append(Button("Fight", press("wander-in", stamp, receipt=receipt), "danger"))
    if (meeting.party_surprised or meeting.foes_surprised) and may_be_surprised(context):
        buttons.append(Button("No surprise", press("wander-in", stamp, receipt=receipt, surprise=False), "danger"))
    return [*buttons, Button("Edit", press("wander-edit", stamp, receipt=receipt))]


def _likely_foe(row: Row) -> str:
    name = likely_name(row.text)
    return write_foe(Foe(name)) if name else ""


async def _follow_the_rows(context: Context, kept: Kept, name: str, face: int | None) -> Rolled:
    """Roll a table, and then any that its row names."""
    names, rolled = kept.names(), Rolled()
    reader = context.store.table_reader(context.campaign.id)
    for _ in range(1 + _DEEPEST):
        table = await reader.table(name)
        if table is None:
            raise Refusal(f"The saved rows of {name} cannot be read. Save it again, or drop it with /wandering remove.")
        result, row = _roll_row(table, face, context.random)
        rolled.steps.append(Step(table.name, result, row))
        meaning = meaning_of(row, names, table.name)
        rolled.remarks += meaning.remarks
        if meaning.unused_figure:
            rolled.remarks.append(f"{figures_not_used(meaning.unused_figure)} Edit takes them for this fight.")
        if meaning.prepared:
            rolled.line = kept.prepared[meaning.prepared]
            rolled.foes.append(meaning.prepared)
        elif meaning.foes:
            _roll_numbers(rolled, meaning.foes, context.random)
        if meaning.table is None:
            return rolled
        name, face = meaning.table, None
    rolled.remarks.append(f"I stopped {_DEEPEST} tables deep. Does one of them name itself?")
    return rolled


def _roll_row(table: WanderingTable, face: int | None, random: Random) -> tuple[int, Row]:
    result = dice.single(table.die).roll(random).total if face is None else face
    row = table.row_for(result)
    if row is None:
        span = f"{table.rows[0].low} to {table.rows[-1].high}"
        raise Refusal(f"{table.name} is rolled on {table.die}, so it has no row {result}. Give a roll from {span}.")
    return result, row


def _roll_numbers(rolled: Rolled, named: tuple[RowFoe, ...], random: Random) -> None:
    """Roll how many there are of each."""
    foes = []
    for one in named:
        number = max(1, dice.single(one.count).roll(random).total)
        if number > MOST_COMBATANTS:
            rolled.remarks.append(f"{number:,} {one.name} came up, and a fight holds {MOST_COMBATANTS} in all.")
        foes.append(Foe(one.name, count=min(number, MOST_COMBATANTS)))
    rolled.foes = [f"{foe.name} ×{foe.count}" if foe.count > 1 else foe.name for foe in foes]
    rolled.line = ", ".join(map(write_foe, foes))
