"""The board is drawn while its change is committed."""

import asyncio

from bot.publish.answer import Answer
from bot.store import StorageTrouble


async def test_a_board_that_was_drawn_for_a_failed_commit_is_not_taken_for_the_one_that_shows(worldship, monkeypatch):
    async def refused(*arguments):
        raise StorageTrouble("the disk is full")

    await worldship.order("add", foes="Ogre hp 10")
    with monkeypatch.context() as patch:
        patch.setattr(worldship.host.store, "commit", refused)
        assert "nothing changed" in await worldship.refuses(worldship.gm, "damage", who="Ogre", amount=10)
    await worldship.order("damage", who="Ogre", amount=10)
    assert "down" in worldship.line("Ogre")


async def test_a_step_whose_commit_fails_posts_no_board(seconds, monkeypatch):
    async def refused_once_it_is_drawn(*arguments):
        await drawn.wait()
        raise StorageTrouble("the disk is full")

    drawn, prepare = asyncio.Event(), Answer.prepare_to_post
    monkeypatch.setattr(Answer, "prepare_to_post", lambda *given: (prepare(*given), drawn.set()))
    await seconds.order("add", foes="Ogre attacks 3")
    monkeypatch.setattr(seconds.host.store, "commit", refused_once_it_is_drawn)
    assert "nothing changed" in await seconds.refuses(seconds.gm, "next")
