"""Whatever might be asked at a table, sensible or not, drawn by dice so that a seed replays it."""

from random import Random

from rules import Stats
from rules.fight import declaring, delaying, resting
from rules.games.power_reading import read_powers
from rules.model import character
from rules.roster import entering
from rules.turns import casting
from tests.rules.table import SETTINGS, Table

NAMES = ["Goblin", "Ogre", "Shaman", "Ash"]
TRAITS = ["Unflappable Casting", "Skirmishing", "Combat Reflexes", "Fighting Style", "auto-dodge", "firearm"]
ORDERS = ["", "", "ranged", "spell", "spell unflappable casting", "called attack melee", "skirmishing", "surprised"]
DECLARATIONS = [
    *[(None, "spell"), (None, "spell"), ("move", "melee"), ("move", "melee"), (None, "ranged"), ("disengage", None)],
    *[("called_attack", None), ("defensive_stance", "melee"), (None, "change_weapons"), ("move", "spell")],
]
ATTACKS = [1, 2, 3, 4, 5, 7, 17]
POWERS = read_powers(
    "Dart: 1d4, uses mana; Mend: heals 1d4, uses mana; Ward: absorbs 3, 1 minute; Hex: save poison 12, attack -1"
)


def opening(system, dice, **settings):
    table = Table(system, dice.randrange(1000), **settings)
    table.join("Ash", "Skirmishing", owner=1, attacks=dice.choice(ATTACKS), hp=8, ac=3, counters="mana 2")
    table.join("Bo", "Unflappable Casting", *dice.sample(TRAITS[1:], 2), owner=2, attacks=dice.choice(ATTACKS), hp=8)
    return table.add(f"2 Goblin attacks {dice.choice(ATTACKS)} hp 5")


def foes(dice, hidden=False):
    figures = f'attacks {dice.choice(ATTACKS)} hp 6 ac 2 counters "mana 2"'
    return f"{dice.randint(1, 2)} {dice.choice(NAMES)} {figures} {dice.choice(ORDERS)} {'hidden' * hidden}"


def _cast(fight, casters, power, targets):
    return casting.cast(fight, casters[0], power, targets, casting.Orders(anyway=True), Random(0))


def request_about(who, target, system, dice):
    """The name of one of the table's requests, with its arguments. `who` and `target` are look-up texts."""
    attacked = dice.choice([None, True, False])
    anywhere = [
        ("done", who),
        ("down", who),
        ("revive", who),
        ("damage", who, dice.randint(0, 6)),
        ("heal", who, dice.randint(0, 6)),
        ("init", who, dice.randint(0, 12)),
        ("effect", who, dice.choice(["Bless", "Sleep"]), dice.choice(["1", "2", "4 seconds"])),
        ("cast", who, dice.choice(POWERS), target),
        ("to", who, resting.rest, None, Random(0)),
    ]
    in_seconds = [("dodge", who, attacked), ("spend", who, dice.randint(-2, 3), "", attacked)]
    in_counts = [
        ("declare", who, *dice.choice(DECLARATIONS)),
        ("declare", who, *dice.choice(DECLARATIONS)),
        ("to", who, declaring.repeat),
        ("interrupt", who),
        ("disengage", who),
        ("attack", who, target, dice.randint(1, 20)),
    ]
    if system in ("classic", "greyhawk") and dice.random() < 0.25:
        return ("to", who, dice.choice([delaying.hold, delaying.act_now]))
    if dice.random() < 0.05:
        return dice.choice([("remove", who), dice.choice(in_seconds + in_counts[:-1])])
    return dice.choice(anywhere + (in_seconds * 3 if system == "seconds" else in_counts * 2))


def arrival(dice, hidden=False):
    if hidden or dice.random() < 0.7:
        return ("add", foes(dice, hidden))
    stats = Stats(attacks=dice.choice(ATTACKS), traits=tuple(dice.sample(TRAITS, 2)))
    return ("do", entering.enter, character.Character(dice.choice(["Cy", "Di", "Shaman"]), stats, owner=3))


def setting(dice):
    name = dice.choice(sorted(SETTINGS))
    return {name: dice.choice(SETTINGS[name].values)}


def make(table, request):
    name, *arguments = request
    if name == "cast":
        who, power, target = arguments
        table.to(who, _cast, power, table.ids(target))
    else:
        getattr(table, name)(*arguments)
