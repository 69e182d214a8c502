"""The 15-second melee: each combatant's attacks are spread over the seconds of a melee."""

from dataclasses import replace
from functools import cache

from rules.dice import within
from rules.initiative.base import Call, Missing, System
from rules.model.change import Draft
from rules.model.combatant import Combatant
from rules.model.encounter import Encounter
from rules.model.secrecy import Secret
from rules.model.settings import OFF_ON, Setting
from rules.model.stats import AUTO_DODGE, Stats
from rules.model.turn import Turn
from rules.words import counted, listed

SECONDS = 15
ATTACKS = range(1, 31)  # per melee

SPACING = Setting("spacing", ("even", "fixed"), "Spread attacks evenly, or with one constant gap")
REROLL = Setting("reroll", OFF_ON, "Roll initiative again each melee")
BORROW = Setting("borrow", OFF_ON, "With no attacks left, pay for a dodge from the next melee")


@cache
def attack_seconds(attacks: int, spacing: str = "even") -> tuple[int, ...]:
    """The seconds on which someone with this many attacks per melee makes them."""
    within(attacks, "Attacks", ATTACKS)
    if spacing == "fixed" and attacks <= SECONDS:
        return tuple(1 + k * (SECONDS // attacks) for k in range(attacks))
    return tuple(1 + SECONDS * k // attacks for k in range(attacks))


class Seconds(System):
    key = "seconds"
    title = "15-second melee"
    game = "palladium"
    guide = (
        "Your attacks are spread over the 15 seconds of a melee. Initiative orders those who share a second.",
        "Dodge gives up your next attack. /spend pays for anything else that costs attacks.",
        "Done marks your attack as made, so that a dodge in the same second costs the following one.",
    )
    settings = (SPACING, REROLL, BORROW)
    takes = frozenset({"dodge", "spend"})
    traits = (AUTO_DODGE,)
    round_word = "melee"
    tick_word = "second"
    simultaneous = False
    seconds_in_round = SECONDS
    rounds_in_minute = 60 // SECONDS

    def can_take(self, stats: Stats) -> bool:
        return stats.attacks is not None

    def schedule(self, fight: Draft, missing: Missing | None) -> None:
        debtors = [one for one in fight if one.owed]
        reroll = fight.now.round > 1 and fight.now.in_force.on(REROLL)
        fight.put(*(_with_turns(fight.now, _with_initiative(fight.now, one, reroll)) for one in fight))
        for one in debtors:
            seconds = listed(str(turn.tick) for turn in fight[one.id].turns if turn.state == "spent")
            fight.say([one], f"pays what it owed with second {seconds}", only_if=Secret.TIMING)

    def close_round(self, fight: Draft) -> None:
        """Debts and initiative stay on the combatant, and the next schedule replaces its turns."""

    def admit(self, fight: Draft, one: Combatant) -> Combatant:
        """The late arrival with its initiative and what is left of its schedule. It acts last in this second."""
        now = fight.now
        one = _with_turns(now, _with_initiative(now, one, reroll=False))
        turns = (
            replace(turn, state="missed") if now.has_passed(turn) else replace(turn, late=turn.tick == now.tick)
            for turn in one.turns
        )
        return replace(one, turns=tuple(turns))

    def order(self, one: Combatant, index: int) -> tuple[int, ...]:
        """Go by initiative, but put the surprised after the rest, then second attacks, the shaken and late arrivals."""
        turn = one.turns[index]
        second_attack = index > 0 and one.turns[index - 1].tick == turn.tick
        if turn.late:
            return (turn.late, False, second_attack)
        return (turn.late, one.shaken, second_attack, one.surprised, -(one.initiative or 0), one.roll_off)

    def set_initiative(self, fight: Draft, who: list[Combatant], value: int) -> None:
        fight.put(*(replace(one, initiative=value) for one in who))
        fight.say(who, f"initiative {value}", only_if=Secret.TIMING, news=False)

    def call(self, encounter: Encounter, one: Combatant) -> Call:
        marks: tuple[str, ...] = (f"owes {counted(one.owed, 'attack')}",) if one.owed else ()
        marks += ("shaken",) if one.shaken else ()
        words = "" if encounter.round else counted(one.stats.attacks or 0, "attack")
        shows_initiative = encounter.tick in (None, 1) and one.initiative is not None and not encounter.by_post
        return Call(words, arithmetic=f"init {one.initiative}" if shows_initiative else "", marks=marks)


def _with_initiative(encounter: Encounter, one: Combatant, reroll: bool) -> Combatant:
    """The combatant with an initiative, which its group shares, and a roll-off in case of a tie."""
    if reroll or one.initiative is None:
        one = replace(one, initiative=encounter.face(20, one.batch, "initiative") + one.stats.bonus)
    if reroll or not one.roll_off:
        one = replace(one, roll_off=encounter.roll_off(one))
    return one


def _with_turns(encounter: Encounter, one: Combatant) -> Combatant:
    """The combatant with this melee's turns, of which the first pay its debts."""
    seconds = attack_seconds(one.stats.attacks or 0, encounter.in_force[SPACING])
    turns = tuple(Turn(second, "spent" if k < one.owed else "open") for k, second in enumerate(seconds))
    return replace(one, turns=turns, owed=max(0, one.owed - len(turns)))
