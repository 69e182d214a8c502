"""What a request asks the store to write, as plain records. They are committed together, or not at all."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.records import Campaign, Fight, Import, LogEntry, Receipt, Revision
from rules.model.encounter import Encounter
from rules.model.sheet import Sheet
from rules.wandering.table import WanderingTable


@dataclass(frozen=True, slots=True)
class SaveCampaign:
    campaign: Campaign


@dataclass(frozen=True, slots=True)
class DeleteCampaign:
    campaign: int


@dataclass(frozen=True, slots=True)
class DeleteServer:
    """Erase everything of the server that the request came for."""


@dataclass(frozen=True, slots=True)
class BindChannel:
    """Tie a channel to a campaign. With no campaign, the channel is freed."""

    channel: int
    campaign: int | None


@dataclass(frozen=True, slots=True)
class OpenFight:
    """Add a fight. The channel's last fight keeps only its log, and the campaign's oldest logs go."""

    fight: Fight


@dataclass(frozen=True, slots=True)
class SaveChange:
    """One change to a fight: its new state, its undo record and its lines in the log."""

    before: Fight
    fight: Fight
    revision: Revision
    entry: LogEntry


@dataclass(frozen=True, slots=True)
class ReturnTo:
    """Make a stored revision of a fight the present one: an earlier one for undo, or a later one for redo."""

    fight: Fight
    left: int  # the revision that was the present one
    snapshot: Encounter  # as it is stored, but for the ids that were given out since, which stay used up


@dataclass(frozen=True, slots=True)
class ForgetMember:
    """Erase a member from a fight's records.

    The member is in the fight's older snapshots too, so they go, and undo stops at the present one.
    """

    fight: Fight
    member: int


@dataclass(frozen=True, slots=True)
class DropRunner:
    """Forget which GM last moved a fight's clock, so that its secrets go to another."""

    fight: Fight


@dataclass(frozen=True, slots=True)
class AskForErasure:
    """Have a member erased from a server by the process that serves it."""

    server: int
    member: int


@dataclass(frozen=True, slots=True)
class SetReminder:
    """Set when a fight's reminder is due. With no time, the reminder is struck off."""

    fight: int
    due: float | None


@dataclass(frozen=True, slots=True)
class SaveFoe:
    """Put a foe in the bestiary. With no sheet, the foe is removed from the bestiary."""

    campaign: int
    name: str
    sheet: Sheet | None


@dataclass(frozen=True, slots=True)
class SaveImport:
    """Keep what the latest change to the bestiary replaced, so that it can be taken back."""

    campaign: int
    latest: Import


@dataclass(frozen=True, slots=True)
class SavePrepared:
    """Keep an encounter ready. With no line of foes, the encounter is removed."""

    campaign: int
    name: str
    foes: str | None


@dataclass(frozen=True, slots=True)
class SaveTable:
    """Keep a wandering table. With no table, the one of this name is removed."""

    campaign: int
    name: str
    table: WanderingTable | None
    used: int = 0


@dataclass(frozen=True, slots=True)
class NoteTableUsed:
    campaign: int
    name: str
    used: int


@dataclass(frozen=True, slots=True)
class SaveReceipt:
    """Keep what a button would do. The campaign's oldest receipts go."""

    id: int
    campaign: int
    channel: int
    receipt: Receipt


@dataclass(frozen=True, slots=True)
class SpendReceipt:
    id: int


@dataclass(frozen=True, slots=True)
class LapsePartyReceipts:
    """Make the changes to a campaign's party so far final."""

    campaign: int


ServerWrite: TypeAlias = SaveCampaign | DeleteCampaign | DeleteServer | BindChannel
FightWrite: TypeAlias = OpenFight | SaveChange | ReturnTo | ForgetMember | DropRunner | SetReminder
PreparationWrite: TypeAlias = SaveFoe | SaveImport | SavePrepared | SaveTable | NoteTableUsed
ReceiptWrite: TypeAlias = SaveReceipt | SpendReceipt | LapsePartyReceipts
Write: TypeAlias = ServerWrite | FightWrite | PreparationWrite | ReceiptWrite | AskForErasure
