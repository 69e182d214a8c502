"""The manual against the product."""

import doctest
import re
from pathlib import Path

import discord
import pytest

from bot.commands import Commands
from bot.files.export import read_export
from rules.games import every_setting

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def tree():
    return Commands(discord.Client(intents=discord.Intents(guilds=True)))


def commands():
    return [one for one in tree().walk_commands() if isinstance(one, discord.app_commands.Command)]


def command_row(command):
    options = (one.display_name if one.required else f"[{one.display_name}]" for one in command.parameters)
    return f"| `/{' '.join([command.qualified_name, *options])}` | {command.description} |"


def setting_row(setting):
    return f"| `{setting.name}` | {', '.join(setting.values)} | {setting.meaning} |"


def characters_in(definition):
    nested = [*definition.get("options", []), *definition.get("choices", [])]
    own = (str(definition.get(key, "")) for key in ("name", "description", "value"))
    return sum(map(len, own)) + sum(map(characters_in, nested))


def test_the_commands_page_lists_the_real_commands_and_settings():
    rows = {line for line in page("commands.md").splitlines() if line.startswith("| `")}
    settings = every_setting().values()
    assert rows == {*map(command_row, commands()), *map(setting_row, settings)}


def test_every_command_and_option_is_described_within_discords_limits():
    for command in commands():
        assert len(command.parameters) <= 25
        for part in (command, *command.parameters):
            # discord.py fills in a missing description with an ellipsis, and ends a long one with it.
            assert 5 < len(part.description) <= 100, (command.name, part.name)
            assert not part.description.endswith("…"), (command.name, part.name)
    for definition in (one.to_dict(tree()) for one in tree().get_commands()):
        assert definition["contexts"] == [0], "for servers only"
        assert characters_in(definition) <= 8000


def test_each_command_that_the_manual_or_the_bot_mentions_exists():
    names = {one.qualified_name for one in tree().walk_commands()}
    groups = {name.rpartition(" ")[0] for name in names}
    texts = [path.read_text(encoding="utf-8") for folder in ("bot", "rules") for path in (ROOT / folder).rglob("*.py")]
    mentioned = re.findall(r"""(?:`|["'] ?|[a-z.,;'] )/([a-z]{2,})(?![/\w])( [a-z]+)?""", "\n".join(texts))
    mentioned += re.findall(
        r"`/([a-z]{2,})(?![/\w])( [a-z]+)?", "\n".join(path.read_text(encoding="utf-8") for path in PAGES)
    )
    unknown = {name + (second if name in groups else "") for name, second in mentioned} - names
    assert len(mentioned) > 100
    assert not unknown


@pytest.mark.parametrize("name", ["seconds.md", "worldship.md"])
def test_the_python_examples_run(name):
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 5) == (0, True)


def test_the_example_export_can_be_imported():
    [example] = re.findall(r"```json\n(.*?)```", page("export-format.md"), re.DOTALL)
    assert read_export(example.encode()).party["Bo"].hp.now == 7


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_pictures_lead_somewhere(path):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', path.read_text(encoding="utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []
