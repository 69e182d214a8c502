"""What goes into a use case, and what comes out of it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from bot.views.message import Button, Form, Message
from rules.refusal import Refusal

UseCase: TypeAlias = Callable[..., Awaitable["Outcome"]]
U = TypeVar("U", bound=UseCase)

BETWEEN_PICKS = "; "  # in the one argument that a form's menu fills
VERBS: dict[str, UseCase] = {}
ONCE_A_SECOND: set[UseCase] = set()


@dataclass(frozen=True, slots=True)
class Caller:
    """Who asks, and where. The bot's own errands have no member and no interaction."""

    server: int
    channel: int
    member: int = 0
    interaction: int = 0
    parent: int | None = None  # the channel that a thread or forum post is in
    roles: Sequence[int] = ()
    manages_server: bool = False
    name: str = ""
    channel_name: str = ""
    time: float = 0  # Unix time
    pressed: int = 0  # the message whose button or menu was used, if it was not a typed command
    pressed_in_private: bool = False


@dataclass(frozen=True, slots=True)
class Request:
    use_case: UseCase
    arguments: dict[str, Any] = field(default_factory=dict)
    stamp: str = ""
    answers_a_question: bool = False
    form: str = ""  # the custom id of the form that it came from
    typed: Mapping[str, str] = field(default_factory=dict)  # that form's texts, which a refusal gives back
    goes_on_with: int = 0  # the interaction whose typing it goes on with


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Outcome:
    reply: Message | None = None
    form: Form | None = None  # opened in place of a reply
    card_tapped: int | None = None  # the tap was on this card of blows
    posts_board: bool = False  # the reply is a new board
    quiet: bool = False  # the board shows it, so a tap on the board needs no reply
    closes_the_panel: bool = False  # the private message that was tapped has served, and is deleted
    follow_ups: Sequence[Message] = ()  # private
    notices: Sequence[Message] = ()  # for the channel
    suggestions: Sequence[tuple[str, str]] = ()  # for autocomplete: labels and values
    # Slow work is done with no lock held: first any errands, then `work`, which gives the request that answers.
    errands: Sequence[tuple[Caller, Request]] = ()
    work: Callable[[], Awaitable[Request]] | None = None
    work_is_public: bool = False


class WayOut(Refusal):
    """A refusal with a button for what to do instead."""

    def __init__(self, text: str, button: Button) -> None:
        super().__init__(text)
        self.button = button


def pressable(verb: str, *, once_a_second: bool = False) -> Callable[[U], U]:
    """Let buttons call this use case. Posted buttons hold the verb and the argument names, so both must stay.

    With `once_a_second`, a member's second tap on the same button within a second changes nothing.
    """

    def register(use_case: U) -> U:
        VERBS[verb] = use_case
        if once_a_second:
            ONCE_A_SECOND.add(use_case)
        return use_case

    return register
