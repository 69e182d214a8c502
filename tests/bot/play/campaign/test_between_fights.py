"""Traps, cures and rests with no fight running."""

from random import Random

import pytest


@pytest.fixture
async def camp(worldship):
    worldship.bo = await worldship.join("Bo", hp=20)
    powers = "Mend: heals 5, uses slot1; Song: party, attack +1, 6 turns"
    worldship.cy = await worldship.join("Cy", hp=10, figures=f'slots 2 powers "{powers}"')
    await worldship.order("end")
    return worldship


async def party(table):
    """What each character's sheet has lost."""
    [campaign] = (await table.host.store.server(table.guild.id)).campaigns.values()
    return {one.name: one.stats.hp.missing for one in campaign.party}


@pytest.mark.both_engines
async def test_a_trap_a_cure_and_a_rest_are_public_and_kept(camp):
    trap = await camp.order("save", who="party", against="blast", bonus=-30, damage="7")
    cure = await camp.say(camp.cy, "cast", power="Mend", target="Bo")
    assert (trap.private, cure.private, "slot1 1/2" in cure.text) == (False, False, True)
    await camp.order("rest", heal="1")
    assert await party(camp) == {"Bo": 1, "Cy": 6}
    assert "Cy · 4/10 HP · slot1 2/2" in (await camp.say(camp.bo, "status")).text


async def test_a_players_rest_that_gives_nothing_back_is_not_posted(camp):
    assert "gives Cy nothing back" in await camp.refuses(camp.cy, "rest", heal="1d3")


async def test_the_rights_are_those_of_a_fight(camp):
    assert "not yours" in await camp.refuses(camp.cy, "damage", who="Bo", amount=3)
    assert "not yours" in await camp.refuses(camp.bo, "count", who="Cy", counter="slot1", amount=0)


async def test_an_effect_is_told_with_its_duration_and_not_kept(camp):
    song = await camp.say(camp.cy, "cast", power="Song")
    assert ("Song (6 turns)" in song.text, "not kept" in song.text, song.message.buttons) == (True, True, [])
    await camp.order("start")
    assert "Song" not in camp.board.text


async def test_a_trap_misses_whoever_is_away(camp):
    await camp.say(camp.cy, "away")
    await camp.order("damage", who="party", amount=3)
    assert await party(camp) == {"Bo": 3, "Cy": 0}


async def test_a_power_that_must_hit_waits_for_no_defence(seconds):
    lee = await seconds.join("Lee", attacks=3, hp=20, figures='ppe 9 powers "Jolt: 4, to hit, cost 2, uses 2 ppe"')
    await seconds.order("end")
    assert "ppe 7/9" in (await seconds.order("cast", who="Lee", power="Jolt", target="Lee", roll=15)).text
    assert "16/20" in (await seconds.say(lee, "status")).text


@pytest.mark.both_engines
async def test_take_it_back_works_once_for_its_author_or_a_gm_and_after_a_restart(camp):
    await camp.order("damage", who="Bo", amount=9)
    cure = (await camp.say(camp.cy, "cast", power="Mend", target="Bo")).message
    await camp.restart()
    assert "Only whoever" in (await camp.tap(camp.bo, "Take it back", cure)).text
    assert "slot1 2/2" in (await camp.tap(camp.cy, "Take it back", cure)).text
    assert "has been used" in (await camp.tap(camp.gm, "Take it back", cure)).text
    assert await party(camp) == {"Bo": 9, "Cy": 0}


@pytest.mark.both_engines
@pytest.mark.parametrize(("later", "lost"), [([("heal", 5), ("heal", 5)], 0), ([("damage", 15)], 15)])
async def test_taking_back_an_earlier_change_makes_the_later_ones_anew(camp, later, lost):
    first = (await camp.order("damage", who="Bo", amount=8)).message
    for command, amount in later:
        await camp.order(command, who="Bo", amount=amount)
    await camp.tap(camp.gm, "Take it back", first)
    assert (await party(camp))["Bo"] == lost
    for _ in later:
        await camp.order("undo")
    assert (await party(camp))["Bo"] == 0


async def test_it_lapses_at_the_next_start(camp):
    trap = (await camp.order("damage", who="Bo", amount=9)).message
    await camp.order("start")
    assert "lapsed" in (await camp.tap(camp.gm, "Take it back", trap)).text


async def test_undo_takes_the_changes_back_latest_first_and_then_reopens_the_fight(camp):
    await camp.order("damage", who="Bo", amount=3)
    await camp.order("damage", who="Cy", amount=4)
    await camp.order("undo")
    assert await party(camp) == {"Bo": 3, "Cy": 0}
    await camp.order("undo")
    assert "the end of the fight" in (await camp.order("undo")).text


async def test_a_fight_elsewhere_keeps_its_own_copy_and_status_links_to_it(camp):
    thread = camp.thread()
    await thread.order("start")
    assert f"<#{thread.channel.id}> keeps its own copy of Bo" in (await camp.order("damage", who="Bo", amount=3)).text
    assert f"awaited in <#{thread.channel.id}>" in (await camp.say(camp.bo, "status")).text
    await thread.say(camp.bo, "declare", action="melee")
    assert "awaited" not in (await camp.say(camp.bo, "status")).text


async def test_the_gm_posts_the_shares_once(camp):
    await camp.order("start")
    await camp.order("add", foes="Ogre xp 100")
    await camp.order("down", who="Ogre")
    await camp.order("end")
    summary = camp.offering(camp.gm, "Post the shares")
    await camp.tap(camp.gm, "Post the shares", summary)
    await camp.tap(camp.gm, "Post the shares", summary)
    assert sum("Bo: 50 XP" in message.text for message in camp.public) == 1


async def test_the_shares_of_a_fight_that_was_reopened_are_not_posted(camp):
    await camp.order("start")
    await camp.order("add", foes="Ogre xp 100")
    await camp.order("down", who="Ogre")
    await camp.order("end")
    await camp.order("undo")
    assert "reopened" in (await camp.tap(camp.gm, "Post the shares", camp.offering(camp.gm, "Post the shares"))).text


class Ledger:
    """The wounds that should stand, kept apart from the bot. Each is a power of 2, so a sum names its parts."""

    def __init__(self, places):
        self.histories = {place: [] for place in places}  # of each channel's fight: wounds, and then perhaps "end"
        self.running = dict.fromkeys(places, False)
        self.traps = []  # those that can be taken back: each one's place, wound and message
        self.total, self._dealt = 0, 0

    async def wound(self, place):
        wound, self._dealt = 2**self._dealt, self._dealt + 1
        reply = await place.order("damage", who="Bo", amount=wound)
        self.total += wound
        if self.running[place]:
            self.histories[place].append(wound)
        else:
            self.traps.append((place, wound, reply.message))

    async def start_or_end(self, place):
        await place.order("end" if self.running[place] else "start")
        self.running[place] = not self.running[place]
        if self.running[place]:
            self.histories[place], self.traps = [], []
        else:
            self.histories[place].append("end")

    async def undo(self, place):
        await place.order("undo")
        own = [trap for trap in self.traps if trap[0] is place]
        if own and not self.running[place]:
            self.traps.remove(own[-1])
            self.total -= own[-1][1]
        elif self.histories[place]:
            undone = self.histories[place].pop()
            self.running[place] = True
            self.total -= 0 if undone == "end" else undone

    async def take_back(self, _):
        if self.traps:
            place, wound, message = self.traps.pop(0)
            await place.tap(place.gm, "Take it back", message)
            self.total -= wound


@pytest.mark.parametrize("seed", range(12))
async def test_no_order_of_traps_fights_and_undoing_in_two_channels_loses_or_doubles_a_wound(worldship, seed):
    await worldship.order("end")
    await worldship.join("Bo", hp=1_000_000)
    random, places = Random(seed), [worldship, worldship.thread()]
    ledger = Ledger(places)
    await ledger.start_or_end(worldship)
    await ledger.wound(worldship)
    for _ in range(18):
        deed = random.choice([ledger.wound, ledger.wound, ledger.start_or_end, ledger.undo, ledger.take_back])
        await deed(random.choice(places))
    for place in places:
        if ledger.running[place]:
            await place.order("end")
    assert await party(worldship) == {"Bo": ledger.total}


@pytest.mark.both_engines
async def test_undo_passes_a_damaged_record_and_takes_back_the_change_before_it(camp):
    await camp.order("damage", who="Bo", amount=8)
    await camp.order("damage", who="Cy", amount=3)
    await camp.host.sql("UPDATE receipts SET body = '{' WHERE id = (SELECT max(id) FROM receipts)")
    assert "cannot be read, so it stands" in (await camp.order("undo")).text
    assert "Taken back" in (await camp.order("undo")).text
    assert await party(camp) == {"Bo": 0, "Cy": 3}
