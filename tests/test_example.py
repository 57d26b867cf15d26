"""Follows docs/adding-a-game.md in a copy of the project, and runs the shared tests on the new game."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from parlour.catalogue import CATALOGUE
from parlour.site.sources import ROOT

GUIDE = (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("project") / "parlour"
    shutil.copytree(ROOT, root, ignore=shutil.ignore_patterns(".git", ".venv", "_site", "node_modules"))
    for source, target in re.findall(r"^\| `(examples/\S+)` \| `(\S+)` \|", GUIDE, re.MULTILINE):
        (root / target).parent.mkdir(exist_ok=True)
        shutil.copy(root / source, root / target)
        if target.endswith(".py"):
            (root / target).with_name("__init__.py").touch()
    entry, catalogue = (
        re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1],
        root / "py/parlour/catalogue.py",
    )
    before, _end, after = catalogue.read_text("utf-8").rpartition("\n}\n")
    catalogue.write_text(f"{before}\n{entry}}}\n{after}", "utf-8")
    own = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}

    def run(*command):
        environment = own | {"PYTHONPATH": str(root / "py"), "PARLOUR_GAMES": "nim"}
        done = subprocess.run(
            [sys.executable, *command], cwd=root, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-2000:]
        return done.stdout

    return run


@pytest.mark.skipif("nim" in CATALOGUE, reason="the guide has been followed in this checkout")
def test_a_game_is_added_by_following_the_guide(run, site):
    assert not any("nim" in path.split("/")[-1].split(".") for path in site)
    assert "nim-2.json" in run("-m", "tests.games.record_transcripts")
    run("-m", "mypy")
    run("-c", "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())")
    shared = [
        "games/test_contract.py",
        "ui/test_monkey.py",
        "ui/test_seams.py",
        "ui/screens",
        "browser/test_offline.py",
    ]
    report = run("-m", "pytest", "-v", "-k", "nim", *(f"tests/{path}" for path in shared))
    assert all(re.search(rf"{path}\S+nim.* PASSED", report) for path in shared)
    assert "hard" in run("-m", "parlour", "arena", "nim", "hard", "easy", "--deals", "4", "--jobs", "1")
