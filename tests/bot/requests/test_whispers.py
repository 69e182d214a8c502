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


@pytest.mark.parametrize("removed", ["member", "role"])
async def test_nor_is_one_who_was_removed_from_a_campaign_that_still_has_a_role_for_gms(seconds, removed):
    guests, successor = seconds.guild.create_role("Guests"), seconds.member("successor")
    former = seconds.gm if removed == "member" else seconds.member("guest", roles=[guests])
    jim = await seconds.join("Jim", attacks=1)
    await seconds.order("add", foes="Thug attacks 2 hp 5, Assassin attacks 3 hidden")
    await seconds.order("campaign gm add", member=successor, role=seconds.guild.create_role("Referees"))
    await seconds.order("campaign gm add", role=guests)
    await seconds.say(former, "next")
    told_as_a_gm = seconds.whispered(former)
    await seconds.say(
        successor, "campaign gm remove", member=seconds.gm, **({"role": guests} if removed == "role" else {})
    )
    await seconds.say(jim, "damage", who="Thug", amount=5)
    assert seconds.whispered(former) == told_as_a_gm
    assert "Assassin: acts on second 11" in (await seconds.say(successor, "help")).text
