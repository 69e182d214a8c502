"""A stat block while its lines are being collected."""

from dataclasses import dataclass, field

from rules.reading.labels import CORE, UNUSED, WORN
from rules.reading.stat_blocks.block import LONGEST_CELL
from rules.reading.stat_blocks.fields.numbers import is_blank
from rules.reading.stat_blocks.fields.worn_armor import names_a_figure
from rules.reading.stat_blocks.finding.labelled import Labelled
from rules.reading.stat_blocks.finding.titles import LONGEST_TITLE, split_off_flags


@dataclass(slots=True)
class OpenBlock:
    title: list[str]  # its name, and then those of its variants
    place: str
    values: dict[str, Labelled] = field(default_factory=dict)  # by field
    unused: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    is_inline: bool = False  # its name and its first figures share a line
    companions: list["OpenBlock"] = field(default_factory=list)  # foes that one of its lines gives in brackets

    @property
    def has_a_main_figure(self) -> bool:
        return bool(self.values.keys() & CORE)

    @property
    def is_a_row_of_a_chart(self) -> bool:
        """Whether it is only something like `Hit Dice 6 7 8 9`, under a dragon's ages."""
        return self.values.keys() == {"hd"} and len(self.values["hd"].value.split()) > 3

    def put(self, found: Labelled) -> None:
        """Keep a label's first value, or note the label as unused. Missile attacks join those that it has."""
        is_idle_armor = found.field == WORN and (WORN in self.values or not names_a_figure(found.value))
        are_missiles = found.field == "attacks" and found.label.lower().startswith(("missile", "ranged"))
        if found.field == UNUSED or is_idle_armor:
            self.unused.append(found.label)
            if len(found.value) <= LONGEST_TITLE:  # in a longer one, `hidden` is a word of its prose
                _, flags = split_off_flags(found.value)
                self.flags += flags
        elif found.field not in self.values:
            self.values[found.field] = found
        elif are_missiles and not is_blank(found.value):
            held = self.values["attacks"]
            both = found.value if is_blank(held.value) else f"{held.value[:LONGEST_CELL]} or {found.value}"
            self.values["attacks"] = held._replace(value=both, columns=[both])
