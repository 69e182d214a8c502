"""Each question takes one answer, whatever came before it in the same private message."""

from bot.publish.answer import Answer


async def test_a_second_question_from_the_same_panel_takes_an_answer_too(seconds):
    gm = seconds.gm
    await seconds.join("Jim", attacks=1, hp=200)
    archer = 'attacks 2 bonus +50 counters "arrows 1" weapons "Bow 1d6 ranged uses arrows"'
    await seconds.order("add", foes=f"Orc {archer}, Goblin {archer}")
    await seconds.order("count", who="foes", counter="arrows", amount="0")
    await seconds.step()
    await seconds.tap(gm, "Attack")
    for _ in ("Orc", "Goblin"):
        question = await seconds.tap(gm, "Jim", seconds.offering(gm, "Jim"))
        assert (await seconds.tap(gm, "Anyway", question.message)).notices


async def test_a_double_tap_on_an_answer_adds_the_foes_of_a_file_once(worldship, monkeypatch):
    async def still_on_its_way(answer, page):
        """Leave the question's buttons where they are."""

    gm = worldship.gm
    await worldship.thread().order("start")
    note = await gm.send(worldship.channel, "Crypt", attachments=[("foes.csv", b"Name;HP\nWight;14\nGhast;9\n")])
    await gm.context_menu(worldship.channel, "Add as foes", note)
    question = worldship.offering(gm, "1. table · Round 1 · Declare")
    monkeypatch.setattr(Answer, "_fill", still_on_its_way)
    for _ in range(2):
        await worldship.tap(gm, question.buttons[0], question)
    assert worldship.line("Wight").startswith("Wight ·")
