"""The ways in which a request is turned down. None of them changes anything."""

from collections.abc import Mapping


class Refusal(Exception):
    """A request that cannot be granted. Its text, always plain, gives the cause and the way out."""


class CannotPay(Refusal):
    """One combatant lacks the attacks for what was asked. Others of its group may have them."""


class Question(Refusal):
    """A request that needs one more answer: `choices` maps a label to a value for the argument `field`."""

    def __init__(self, text: str, field: str, choices: Mapping[str, str | bool]) -> None:
        super().__init__(text)
        self.field = field
        self.choices = choices
