"""What a member has just typed, kept for a while so that a refusal or a question does not make them type it again.

It is too long for a button, so it is in memory only. The refusal also gives the text back, in case it is lost here.
"""

from dataclasses import replace
from typing import TypeAlias

from cachetools import TTLCache

from bot.requests.context import Context
from bot.requests.request import BETWEEN_PICKS, Caller, Outcome, Request, pressable
from bot.views.message import Form, FormField
from rules.refusal import Refusal

_KEPT = 15 * 60  # seconds
_MOST = 1000
_LAPSED = "I no longer have what you typed, so nothing changed. Please enter it again."

_Typist: TypeAlias = tuple[int, int]  # a channel and a member


@pressable("retry")
async def retry(context: Context) -> Outcome:
    """Refuse a Try again whose form is gone. While it is kept, the pipeline opens it and never comes here."""
    raise Refusal(_LAPSED)


class TypedInput:
    def __init__(self) -> None:
        self._opened: TTLCache[_Typist, Form] = TTLCache(_MOST, _KEPT)
        self._refused: TTLCache[int, Form] = TTLCache(_MOST, _KEPT)  # by the interaction that sent it
        self._asked_about: TTLCache[int, Request] = TTLCache(_MOST, _KEPT)

    def note_opened(self, caller: Caller, form: Form) -> None:
        self._opened[caller.channel, caller.member] = form

    def keep_form(self, caller: Caller, request: Request) -> bool:
        """Keep the form that a request came from, as it was filled in. Returns whether that form is known."""
        form = self._opened.get((caller.channel, caller.member))
        if form is None or form.custom_id != request.form:
            return False
        fields = [_as_filled_in(field, request) for field in form.fields]
        self._refused[caller.interaction] = replace(form, fields=fields)
        return True

    def form_to_retry(self, request: Request) -> Form | None:
        return self._refused.get(request.goes_on_with) if request.use_case is retry else None

    def keep_request(self, caller: Caller, request: Request) -> None:
        self._asked_about[caller.interaction] = request

    def completed(self, request: Request) -> Request:
        """The answer to a question, with any arguments that were too long for its button."""
        if not request.goes_on_with or request.use_case is retry:
            return request
        earlier = self._asked_about.get(request.goes_on_with)
        if earlier is None or earlier.use_case is not request.use_case:
            raise Refusal(_LAPSED)
        return replace(request, arguments=earlier.arguments | request.arguments, typed=earlier.typed, form=earlier.form)


def _as_filled_in(field: FormField, request: Request) -> FormField:
    picked = str(request.arguments.get(field.name, "")).split(BETWEEN_PICKS)
    choices = [replace(choice, chosen=choice.value in picked) for choice in field.choices]
    return replace(field, value=request.typed.get(field.name, ""), choices=choices)
