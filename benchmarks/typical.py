"""A typical table, and its typical commands. Each answer is read, so that a quick refusal cannot pass for a command."""

import asyncio
import re

from tests.sockets.rig import payloads
from tests.sockets.rig.table import Table
from tests.sockets.rig.waiting import until

_PLAYERS = ("Ash", "Bo", "Cy", "Dee")
_CASTER, _POWERS = "Dee", 'ppe 9000 powers "Dart: 1d6, save magic, uses ppe"'
_FOES = "3 Goblin attacks 2 hp 8 dmg 1d6, Ogre attacks 4 hp 9000 dmg 2d6"


class TypicalTable(Table):
    def __init__(self, *arguments, players=None):
        super().__init__(*arguments)
        self.players = players or {}  # members, by their characters' names
        self._to_attack = []  # those who are up and have yet to
        self._to_defend = []  # each with the card on which their blow waits
        self._busy = asyncio.Lock()

    async def command(self, random):
        """Make the table's next move. Returns its name and its interaction."""
        async with self._busy:
            moves = {self._step: 35, self._attack: 30, self._roll: 20, self._damage: 10, self._effect: 5}
            [move] = random.choices(list(moves), list(moves.values()))
            if self._to_defend:
                move = self._defence
            elif move == self._attack and not self._to_attack:
                move = self._step
            if move == self._attack and self._to_attack[0] == _CASTER:
                move = self._cast
            return move.__name__.lstrip("_"), await move(random)

    async def _step(self, random):
        interaction = _saying("Melee", await self.order("next", missing="repeat"))
        up = re.findall(r"^▶ (\w+)", interaction.original.text, re.MULTILINE)
        foes = ["foes"] if set(up) - set(self.players) else []
        self._to_attack = foes + [name for name in up if name in self.players]
        return interaction

    async def _attack(self, random):
        attacker = self._to_attack.pop(0)
        if attacker in self.players:
            return _saying("Ogre", await self.say(self.players[attacker], "attack", target="Ogre"))
        interaction = await self.send(self.click(self.gm, "Again"))
        if interaction.original.private:  # the first foe comes after a character
            return _saying("Stopped before", interaction)
        if interaction.kind != payloads.REPLY:  # they did not all miss, so a card follows
            [card] = await until(lambda: [one for one in interaction.messages if "Parry" in one.buttons])
            self._to_defend = [(name, card) for name in re.findall(r"^\w.* → (\w+)", card.text, re.MULTILINE)]
        return interaction

    async def _cast(self, random):
        caster = self.players[self._to_attack.pop(0)]
        return _saying("casts Dart", await self.say(caster, "cast", power="Dart", target="Ogre"))

    async def _defence(self, random):
        name, card = self._to_defend[0]
        interaction = await self.send(self.click(self.players[name], "Parry", card))
        assert interaction.original is card, interaction.text
        self._to_defend.pop(0)  # only now, since a bot that is behind refuses the tap
        return interaction

    async def _roll(self, random):
        return _saying("strike", await self.order("roll", dice="1d20+4 strike"))

    async def _damage(self, random):
        return _saying("Ogre", await self.order("damage", who="Ogre", amount="1d6"))

    async def _effect(self, random):
        return _saying(
            "Blessed", await self.order("effect add", who=random.choice(_PLAYERS), name="Blessed", duration="1")
        )


async def typical_table(discord, server=None):
    """A 15-second melee of four players and four foes, all armed, on its first second."""
    table = TypicalTable(discord, server)
    await discord.gateway.dispatch("GUILD_CREATE", table.server, payloads.server(table.server))
    await table.order("campaign create", name="Benchmark", system="seconds")
    for attacks, name in enumerate(_PLAYERS, 3):
        powers = {"figures": _POWERS} if name == _CASTER else {}
        table.players[name] = await table.join(name, attacks=str(attacks), hp="9000", weapons="Sword +1 1d8", **powers)
    await table.order("start")
    await table.order("add", foes=_FOES)
    assert await table.step()
    return table


def _saying(expected, interaction):
    assert expected in interaction.text, interaction.text
    return interaction
