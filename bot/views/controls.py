"""What a button or a menu carries: `verb|stamp|name=value|…`. Posted buttons last for years, so this only grows.

The verb names a use case. The stamp says which step, round, fight or campaign the button belongs to.
A stamp that ends in `!` is on an answer to a question, and only one answer counts.
A menu also has `?name`, the argument that its choice fills.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import unquote

from bot.records import Campaign, Fight
from bot.views.message import MOST_ROWS, Button, Choice, Message, Row, escape, in_menus, in_rows
from rules.refusal import Question

LONGEST_ID = 100
ONCE = "!"
KEPT = "draft"  # the argument that names the interaction whose typing is kept in memory
_MOST_BUTTONS = 15


@dataclass(frozen=True, slots=True)
class Stamps:
    step: str = ""
    round: str = ""
    campaign: str = ""
    fight: str = ""
    roll_was_undone: bool = False  # so that the round's buttons for declaring serve only a GM

    @classmethod
    def of(cls, campaign: Campaign | None, fight: Fight | None) -> "Stamps":
        own = f"c{_short(campaign.id)}" if campaign else ""
        if fight is None or fight.encounter.ended:
            return cls(campaign=own)
        short = _short(fight.id)
        undone = fight.encounter.declaring and fight.encounter.round <= fight.rolled
        return cls(f"{short}s{fight.moves}", f"{short}r{fight.encounter.round}", own, f"{short}f", undone)

    def __contains__(self, stamp: str) -> bool:
        return stamp in ("", self.step, self.round, self.campaign, self.fight)


def _short(snowflake: int) -> str:
    """An id as it stands in a stamp. Six characters are enough to tell the fights of one channel apart."""
    return f"{snowflake % 16_777_213:x}"


def press(verb: str, stamp: str, /, **arguments: object) -> str:
    given = (f"{name}={_packed(value)}" for name, value in arguments.items() if value not in (None, ""))
    return "|".join([verb, stamp, *given])


def choose(verb: str, stamp: str, name: str, row: int, /, **arguments: object) -> str:
    """The custom id of a menu, whose choice fills the argument `name`. The row keeps the menus of one message apart."""
    return f"{press(verb, stamp, **arguments)}|?{name}|{row}"


def usable(buttons: Iterable[Button]) -> list[Row]:
    """Rows of the buttons, less any whose arguments are too long for Discord. Each has a command to fall back on."""
    fitting = [button for button in buttons if len(button.custom_id) <= LONGEST_ID]
    return in_rows(fitting[:_MOST_BUTTONS])


def read_press(custom_id: str, picked: list[str]) -> tuple[str, str, dict[str, str]]:
    """The verb, the stamp and the arguments."""
    verb, _, rest = custom_id.partition("|")
    stamp, *parts = rest.split("|")
    arguments = {name: unquote(value) for name, sign, value in (part.partition("=") for part in parts) if sign}
    return verb, stamp, arguments | {part[1:]: ",".join(picked) for part in parts if part.startswith("?")}


def _packed(value: object) -> str:
    return _as_text(value).replace("%", "%25").replace("|", "%7C")


def _as_text(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def ask(question: Question, verb: str, stamp: str, arguments: dict[str, object]) -> Message | None:
    """A question, whose answers each repeat the request with one more argument. None if they would be too long."""
    stamp, others = stamp + ONCE, {name: value for name, value in arguments.items() if name != question.field}
    ids = {label: press(verb, stamp, **others, **{question.field: value}) for label, value in question.choices.items()}
    if max(map(len, ids.values())) > LONGEST_ID - 3:
        return None
    if len(ids) <= _MOST_BUTTONS:
        rows = in_rows([Button(label, custom_id, "primary") for label, custom_id in ids.items()])
    else:
        choices = [Choice(label, _as_text(value)) for label, value in question.choices.items()]
        rows = in_menus(choices, lambda row: choose(verb, stamp, question.field, row, **others))[:MOST_ROWS]
    return Message(escape(str(question)), rows)
