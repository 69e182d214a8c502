"""The board is drawn while its change is committed."""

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
