"""How a rule is written: against a `Draft`, which `@change` turns into a pure function of an encounter."""

import inspect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, GM, Event, Secret, Viewer
from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

MOST_NEWS = 8


@dataclass(frozen=True, slots=True)
class Change:
    """A new encounter, and what happened on the way to it."""

    encounter: Encounter
    events: tuple[Event, ...] = ()

    def told_to(self, viewer: Viewer) -> list[str]:
        """What happened, as far as this viewer may know it."""
        return [text for event in self.events if (text := event.told_to(viewer, self.encounter))]

    def told_only_to(self, viewer: Viewer) -> list[str]:
        """What this viewer may know that everyone else is told nothing of."""
        unseen = (event for event in self.events if event.told_to(EVERYONE, self.encounter) is None)
        return Change(self.encounter, tuple(unseen)).told_to(viewer)

    def untold_of_foes(self, viewer: Viewer) -> list[str]:
        """What happened to foes that this viewer is told nothing of."""
        of_foes = (event for event in self.events if event.about and event.about.foe)
        unseen = (event for event in of_foes if event.told_to(viewer, self.encounter) is None)
        return Change(self.encounter, tuple(unseen)).told_to(GM)

    def values(self, kind: type[T]) -> list[T]:
        """The values of one kind that the events tell of, in order."""
        return [event.value for event in self.events if isinstance(event.value, kind)]

    def then(self, following: "Change") -> "Change":
        """This change and one that starts from its encounter, as one."""
        return Change(following.encounter, self.events + following.events)


class Draft:
    """A change in the making. It is thrown away if the rule refuses."""

    def __init__(self, encounter: Encounter) -> None:
        self.now = encounter
        self.events: list[Event] = []

    def __getitem__(self, combatant_id: int) -> Combatant:
        return self.now.combatants[combatant_id]

    def __iter__(self) -> Iterator[Combatant]:
        return iter(self.now.combatants.values())

    def each(self, ids: Iterable[int]) -> list[Combatant]:
        return [self[one] for one in ids]

    def standing(self, ids: list[int]) -> list[Combatant]:
        """Those of them who can still do something, or a refusal if none can."""
        standing = [one for one in self.each(ids) if not one.down or one.falling]
        if not standing:
            self.check_any_alive(ids)
            cause = self.now.sentence(self.each(ids), "is down")
            raise Refusal(f"{cause}. /heal or the GM's /up brings them back.")
        return standing

    def check_any_alive(self, ids: list[int]) -> None:
        if all(one.fate == "dead" for one in self.each(ids)):
            raise Refusal(f"{self.now.sentence(self.each(ids), 'is dead')}. Only a GM's /up changes that.")

    def put(self, *combatants: Combatant) -> None:
        """Add these combatants, or put them in place of those with their ids."""
        if combatants:
            self.now = replace(self.now, combatants={**self.now.combatants, **{one.id: one for one in combatants}})

    def say(
        self,
        about: Iterable[Combatant],
        text: str,
        detail: str = "",
        secret: Secret = Secret.PRESENCE,
        *,
        only_if: Secret = Secret.PRESENCE,
        news: bool = True,
        value: object = None,
        also: Iterable[Combatant] = (),
    ) -> None:
        """Record `Goblin 1, 2: <text>`. Only those who are equally secret share a line. See `Event` for the rest."""
        alike: dict[object, list[Combatant]] = {}
        for one in about:
            players = (one.owner, one.borrower) if detail else None
            alike.setdefault((one.hidden, one.foe, players), []).append(one)
        for some in alike.values():
            event = Event(
                text,
                about=some[0],
                detail=detail,
                secret=secret,
                only_if=only_if,
                news=news,
                value=value,
                subjects=tuple(some),
                names=self.now.names(some),
                also=tuple(also),
            )
            self.events.append(event)

    def keep_off_the_board(self) -> None:
        """Make what has happened so far no news for the board, since it is posted as a message of its own."""
        self.events = [replace(event, news=False) for event in self.events]

    def include(self, made: Change) -> None:
        """Make another rule's change, which started from this draft as it stands, a part of this one."""
        self.now = replace(made.encounter, news=self.now.news)
        self.events += made.events

    def news(self) -> list[str]:
        """The lines that everyone is told on the board. Members of a group to whom the same happened share a line."""
        lines: dict[object, tuple[str, list[Event]]] = {}
        times: Counter[tuple[int, str]] = Counter()  # a second blow to the same member is a second line
        for number, event in enumerate(self.events):
            if not event.news or not (text := event.without_names(EVERYONE, self.now)):
                continue
            key: object = number
            if event.subjects and (first := event.subjects[0]).foe:
                times[first.id, text] += 1
                key = first.name, text, times[first.id, text]
            lines.setdefault(key, (text, []))[1].append(event)
        return [shared_line(self.now, events, text) for text, events in lines.values()]


def shared_line(encounter: Encounter, events: list[Event], text: str) -> str:
    """One line for several events that tell the same: `Goblin 1, 2: <text>`."""
    subjects = (one for event in events for one in event.subjects)
    names = encounter.names(subjects) if len(events) > 1 else events[0].names
    return f"{names}: {text}" if names else text


def change(rule: Callable[Concatenate[Draft, P], None]) -> Callable[Concatenate[Encounter, P], Change]:
    """Turn a rule that works on a draft into a function from an encounter to a change."""

    @wraps(rule)
    def apply(encounter: Encounter, /, *args: P.args, **kwargs: P.kwargs) -> Change:
        fight = Draft(encounter)
        rule(fight, *args, **kwargs)
        news = fight.news()
        after = replace(fight.now, news=(*fight.now.news, *news)[-MOST_NEWS:]) if news else fight.now
        return Change(after, tuple(fight.events))

    # `wraps` would have the function describe itself as the rule does: taking a draft, and returning nothing.
    _, *others = inspect.signature(rule).parameters.values()
    first = inspect.Parameter("encounter", inspect.Parameter.POSITIONAL_ONLY, annotation=Encounter)
    apply.__signature__ = inspect.Signature([first, *others], return_annotation=Change)  # type: ignore[attr-defined]
    apply.__annotations__ = {one.name: one.annotation for one in (first, *others)} | {"return": Change}
    return apply
