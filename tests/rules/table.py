"""A table to play scenes at. Combatants are called by name, as a GM would type it."""

from dataclasses import replace
from random import Random

from hypothesis import HealthCheck, settings

from rules.fight import clock, declaring, effects, health, skirmishing
from rules.games import every_setting
from rules.games.acks import attacks
from rules.games.palladium import paying_in_attacks, waiting_blows
from rules.games.sheets import revised
from rules.initiative import SYSTEMS
from rules.model import character
from rules.model.declarations import Declaration
from rules.model.encounter import Encounter
from rules.model.secrecy import EVERYONE, GM
from rules.model.settings import HouseRules
from rules.model.sheet import Sheet
from rules.model.stats import Stats
from rules.reading.foe_line import read_foes
from rules.refusal import Refusal
from rules.roster import editing, entering
from rules.turns import attacking, casting, riders, saving_throws, stepping
from rules.viewing.name_lookup import find
from rules.viewing.view import view

SETTINGS = every_setting()


def seeded(examples, **more):
    """Settings for a property. Only examples that meet its `assume` count, and it fails if there are none."""
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
        **more,
    )


def unless_refused(read, *args):
    try:
        return read(*args)
    except Refusal:
        return None


def house_rules(house=None, **values):
    house = house or HouseRules()
    for name, value in values.items():
        house = house.set(SETTINGS[name], value)
    return house


def sheet(**given):
    return Sheet(**{name: str(value) if type(value) is int else value for name, value in given.items()})


class Loaded(Random):
    """Dice that fall as they are told, and after that on 1. A d1 takes no face."""

    def __init__(self, *faces):
        super().__init__(0)
        self.faces = list(faces)

    def randint(self, low, high):
        return self.faces.pop(0) if self.faces and high > 1 else low


class Table:
    def __init__(self, system, seed=1, house=None, **values):
        self.fight = Encounter(system, seed, house_rules(house, **values))
        self.do(clock.open_fight)

    def do(self, rule, *args, **kwargs):
        self.change = rule(self.fight, *args, **kwargs)
        self.fight = self.change.encounter
        return self

    def to(self, who, rule, *args, **kwargs):
        return self.do(rule, [card.id for card in find(self.view(GM).cards, who, handles=True)], *args, **kwargs)

    def set(self, **values):
        self.fight = replace(self.fight, house=house_rules(self.fight.house, **values))

    def join(self, name, *traits, owner=None, **figures):
        stats = revised(Stats(), sheet(traits=traits, **figures), Random(0), self.fight.system)
        return self.do(entering.enter, character.Character(name, stats, owner))

    def add(self, line):
        return self.do(entering.add_foes, read_foes(line, self.fight.house, system=self.fight.system), Random(0))

    def edit(self, who, **given):
        return self.to(who, editing.edit, sheet(**given), Random(0))

    def away(self, who, away=True):
        card = self.card(who)
        return self.do(editing.hand_over, card.id, card.owner, None, away)

    def remove(self, who):
        return self.to(who, editing.remove)

    def reveal(self, who):
        return self.to(who, editing.reveal)

    def declare(self, who, move=None, action=None, **more):
        return self.to(who, declaring.declare, Declaration(move, action, **more))

    def init(self, who, value):
        return self.to(who, clock.set_initiative, value)

    def next(self, missing=None):
        return self.do(stepping.step, missing, Random(0))

    def roll(self, **counts):
        """Roll the round, with physical dice for those who are named."""
        for who, count in counts.items():
            self.init(who, count)
        return self.next()

    def go_to(self, round_number, count=None):
        for _ in range(100):
            if self.at == (round_number, count):
                return self
            self.next()
        raise AssertionError(f"The clock never stopped at {round_number, count}")

    def play_round(self):
        """Step to the end of this round. Returns who was up on each count or second, from the current one on."""
        steps, number = {}, self.fight.round
        while self.fight.round == number:
            steps[self.at[1]] = self.up
            self.next()
        return steps

    def done(self, who):
        return self.to(who, clock.tick_off)

    def dodge(self, who, attacked=None):
        return self.to(who, paying_in_attacks.dodge, attacked)

    def spend(self, who, number, reason="", attacked=None):
        return self.to(who, paying_in_attacks.spend, number, reason, attacked)

    def interrupt(self, who, reason=""):
        return self.to(who, declaring.interrupt, reason)

    def disengage(self, who):
        return self.to(who, skirmishing.disengage)

    def ids(self, who):
        return [card.id for card in find(self.view(GM).cards, who, handles=True)]

    def attack(self, who, target, *faces, may_overrule=True, **orders):
        """The dice fall as `faces` say. Returns the verdict of the first ACKS throw."""
        assignments = attacking.dealt_out(self.fight, self.ids(who), self.ids(target))
        self.do(attacking.attack, assignments, attacking.Orders(may_overrule=may_overrule, **orders), Loaded(*faces))
        return next((throw.verdict for throw in self.change.values(attacks.AttackThrow)), None)

    def defend(self, who, how, *faces, weapon=None):
        dice = Loaded(*faces)
        self.to(who, waiting_blows.defend, waiting_blows.Choice(how, weapon=weapon), dice)
        return self.do(lambda _: riders.with_hits_followed(self.change, dice))

    def cast(self, who, name, target="", *faces, **orders):
        one = self.combatant(who)
        power = one.stats.power_called(name)
        targets = casting.targets_of(self.fight, one, power, self.ids(target) if target else [])
        return self.do(casting.cast, one.id, power, targets, casting.Orders(**orders), Loaded(*faces))

    def counter(self, who, name):
        return self.combatant(who).stats.counter(name).now

    def effects(self, who):
        return [effect.name for effect in self.combatant(who).effects]

    def save(self, who, against, *faces, **peril):
        """Returns whether each succeeded."""
        self.to(who, saving_throws.save, saving_throws.Peril(against, **peril), Loaded(*faces))
        return [throw.succeeds for throw in self.change.values(saving_throws.SavingThrow)]

    def lost(self, who):
        return sum(pool.missing for pool in self.card(who).stats.pools.values())

    def damage(self, who, amount, *faces):
        return self.to(who, health.damage, str(amount), Loaded(*faces))

    def heal(self, who, amount):
        return self.to(who, health.heal, str(amount), Random(0))

    def down(self, who):
        return self.to(who, health.put_down)

    def revive(self, who):
        return self.to(who, health.bring_up)

    def effect(self, who, name, duration=None, does=""):
        return self.to(who, effects.add_effect, name, duration, Random(0), does)

    def view(self, viewer=EVERYONE):
        return view(self.fight, viewer)

    def card(self, who, viewer=GM):
        [card] = find(self.view(viewer).cards, who, handles=True)
        return card

    def combatant(self, who):
        return self.fight.combatants[self.card(who).id]

    def said(self, viewer=EVERYONE):
        return self.change.told_to(viewer)

    def left(self, who):
        """The seconds or counts on which someone has still to act in this round."""
        seen, one = self.view(GM), self.card(who).id
        turns = (turn for card, turn in (*seen.up, *seen.later) if card.id == one and turn.state == "open")
        return [turn.tick * seen.system.direction for turn in turns]

    @property
    def at(self):
        tick = self.fight.tick
        return self.fight.round, None if tick is None else tick * SYSTEMS[self.fight.system].direction

    @property
    def up(self):
        return [card.label for card, turn in self.view().up if turn.state == "open"]

    @property
    def awaited(self):
        return [card.label for card in self.view().awaited]

    @property
    def labels(self):
        return [card.label for card in self.view().cards]
