"""Where the two engines could differ."""

import math
from dataclasses import replace

import pytest

from bot.records import Campaign, Fight, LogEntry, Revision
from bot.store import AlreadyDone, StorageTrouble, Store, upkeep, writes
from rules.model.encounter import Encounter
from rules.model.sheet import Sheet

pytestmark = pytest.mark.both_engines

SERVER, CHANNEL, GM = (1 << 62) + 1, (1 << 62) + 2, (1 << 62) + 3
CAMPAIGN = Campaign((1 << 62) + 4, "Keep", "classic", gms=(GM,))
OPENED = Fight((1 << 62) + 5, CAMPAIGN.id, CHANNEL, Encounter("classic", seed=0))


@pytest.fixture
async def store(address):
    store = await Store.open(address)
    await store.commit(SERVER, [writes.SaveCampaign(CAMPAIGN), writes.OpenFight(OPENED)], interaction=1)
    yield store
    await store.close()


def change(text="a change"):
    fight = replace(OPENED, revision=1, encounter=Encounter("classic", seed=1 << 127))
    return writes.SaveChange(OPENED, fight, Revision(1, GM, text, True), LogEntry("", text, text))


@pytest.mark.parametrize("others", [[], [writes.BindChannel(CHANNEL, CAMPAIGN.id)]], ids=["alone", "with others"])
async def test_an_interaction_counts_once(store, others):
    await store.commit(SERVER, [change("first"), *others], interaction=2)
    with pytest.raises(AlreadyDone):
        await store.commit(SERVER, [change("second"), *others], interaction=2)
    assert [entry.for_gms for entry in await store.log(OPENED.id)] == ["first"]
    assert await store.fight(CHANNEL) == change().fight
    assert await store.upkeep.places_of(GM) == [(SERVER, 0), (SERVER, CHANNEL)]


async def test_a_write_that_fails_takes_the_others_with_it_and_its_cause_holds_no_secret(store):
    orphan = writes.SavePrepared(campaign=9, name="Ambush", foes="Assassin hidden")
    with pytest.raises(StorageTrouble) as trouble:
        await store.commit(SERVER, [writes.SaveCampaign(replace(CAMPAIGN, name="Renamed")), orphan], interaction=2)
    assert "Assassin" not in str(trouble.value)
    assert (await store.server(SERVER)).campaigns == {CAMPAIGN.id: CAMPAIGN}
    await store.commit(SERVER, [change()], interaction=2)


async def test_names_stay_text_and_sort_alike(store):
    names = ["?; DROP TABLE log --", "Zed", "a b", "ab", "$1", "Ärger", "🐉"]
    await store.commit(SERVER, [writes.SaveFoe(CAMPAIGN.id, name, Sheet(hp="1")) for name in names], interaction=2)
    await store.commit(SERVER, [writes.SaveFoe(CAMPAIGN.id, "ZED", Sheet(hp="2"))], interaction=3)
    assert await store.bestiary_names(CAMPAIGN.id) == ["$1", "?; DROP TABLE log --", "a b", "ab", "ZED", "Ärger", "🐉"]
    assert await store.bestiary(CAMPAIGN.id, ["zed", "nul\0"]) == {"ZED": Sheet(hp="2")}


async def test_the_next_reminder_is_known_without_asking_again(store):
    await store.upkeep.due_reminders(now=100)
    await store.upkeep.erasures()
    assert (store.upkeep.next_reminder, store.upkeep.may_have_erasures) == (math.inf, False)
    await store.commit(SERVER, [writes.SetReminder(OPENED.id, 200.0)], interaction=2)
    assert store.upkeep.next_reminder == 200
    await store.commit(SERVER, [writes.SetReminder(OPENED.id, 300.0)], interaction=3)
    assert await store.upkeep.due_reminders(now=200) == []
    assert store.upkeep.next_reminder == 300


async def test_old_interactions_are_pruned_and_times_keep_their_fractions(store, monkeypatch):
    monkeypatch.setattr(upkeep, "_PRUNED_AT_ONCE", 2)
    for interaction in range(2, 8):
        await store.commit(SERVER, [writes.SetReminder(OPENED.id, 1_766_000_000.25)], interaction)
    await store.upkeep.prune_interactions(before=6)
    await store.commit(SERVER, [change()], interaction=5)
    with pytest.raises(AlreadyDone):
        await store.commit(SERVER, [change()], interaction=6)
    assert await store.upkeep.due_reminders(1_766_000_000.2) == []
    assert await store.upkeep.due_reminders(1_766_000_000.3) == [(SERVER, CHANNEL)]
