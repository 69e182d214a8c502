"""What a game makes of the powers on a sheet: its ready-made ones, the parts that it lacks, and what is harmful."""

from dataclasses import asdict, replace

from rules.fight.durations import read_duration
from rules.fight.effect_words import read_does
from rules.games import game_of, ready_made, requests_of
from rules.initiative import SYSTEMS
from rules.model.effect import Does
from rules.model.power import PER_LEVEL, Power
from rules.model.stats import Stats
from rules.refusal import Refusal
from rules.words import pick


def as_played(system: str, stats: Stats) -> Stats:
    """The stats with the game's ready-made powers written out, or a refusal of a part that the game lacks."""
    game = game_of(system)
    powers = tuple(game.written_out(power, stats) if power.is_bare else power for power in stats.powers)
    for power in powers:
        check_power(system, power)
    return replace(stats, powers=powers)


def check_power(system: str, power: Power) -> None:
    game = game_of(system)
    try:
        if power.save and power.save.needs is None:
            if game.saves_need_a_number:
                raise Refusal(f"A save in this game is against a difficulty. Write it as save {power.save.against} 13.")
            pick(power.save.against, {kind: kind for kind in game.saves}, "save against")
        if power.duration:
            read_duration(power.duration.removesuffix(PER_LEVEL), SYSTEMS[system])
        if power.loses_an_attack and "spend" not in requests_of(system):
            raise Refusal("loses an attack is for the 15-second melee. The nearest here is stunned, 1 round.")
    except Refusal as refusal:
        raise Refusal(f"{power.name}: {refusal}") from None


def does_of(system: str, power: Power) -> Does:
    """What its effect does: what a ready-made one does, and on top of that whatever its parts say."""
    own = {name: value for name, value in asdict(power.does).items() if value}
    return replace(read_does(ready_made(system, power.effect)), **own)


def is_harmful(system: str, power: Power) -> bool:
    does = does_of(system, power)
    return is_for_an_enemy(power, does) or power.to_hit is not None or does.is_harmful


def is_for_an_enemy(power: Power, does: Does) -> bool:
    """Whether it does more harm than a penalty, which may be the price of a friend's bonus."""
    harms_at_once = power.damage or power.dies or power.flees or power.loses_an_attack
    return bool(harms_at_once or power.save or does.stunned or does.helpless or does.hurts)
