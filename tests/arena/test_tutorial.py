"""Follows docs/writing-a-bot.md."""

import re
import shutil
from pathlib import Path

import pytest

from parlour.catalogue import CATALOGUE
from parlour.games import rules_for
from tests.arena.test_arena import figures

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/writing-a-bot.md").read_text(encoding="utf-8")
COMMANDS = re.findall(r"^parlour arena (.*)", GUIDE, re.MULTILINE)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(ROOT / "examples/bots", tmp_path / "bots"))


def test_the_bots_on_the_page_are_those_in_the_folder():
    files = [Path(f"{name}.py").read_text(encoding="utf-8") for name in ("random_bot", "greedy", "careful")]
    assert re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL) == files


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_runs(command, capsys):
    short = "--option sets=1" * command.startswith("qwirkle")
    assert all(
        each["games"]
        for each in figures(f"{command} {short} --seed 0 --deals 1 --jobs 1", capsys)["contests"]
    )


def test_the_last_bot_beats_medium(capsys):
    (command,) = [command for command in COMMANDS if "medium" in command]
    careful, _ = figures(f"{command} --seed 0 --jobs 1", capsys)["contests"][0]["standings"]
    assert careful["wins"]["mean"] > 0.5
    assert careful["margin"]["mean"] > 0


@pytest.mark.parametrize("game", [game for game in CATALOGUE if game != "qwirkle"])
def test_the_first_bot_plays_every_game(game, capsys):
    short = "--option rounds=1" * any(option.name == "rounds" for option in rules_for(game).options)
    assert (
        figures(f"{game} random_bot.py {short} --seed 0 --deals 1 --jobs 1", capsys)["contests"][0]["games"]
        == 1
    )
