"""Who is told what a player's command has done to hidden foes."""

import pytest


@pytest.mark.parametrize("striker", ["the former GM", "another player"])
async def test_a_gm_who_has_stepped_down_is_told_no_more_secrets(seconds, striker):
    former, successor = seconds.gm, seconds.member("successor")
    jim = await seconds.join("Jim", attacks=1)
    await seconds.order("add", foes="Thug attacks 2 hp 5, Assassin attacks 3 hidden")
    await seconds.step()
    await seconds.order("campaign gm add", member=successor)
    await seconds.order("campaign gm remove", member=former)
    reply = await seconds.say(former if striker == "the former GM" else jim, "damage", who="Thug", amount=5)
    assert "Assassin" not in reply.text + seconds.whispered(former)
    assert "Assassin: acts on second 11" in (await seconds.say(successor, "help")).text
