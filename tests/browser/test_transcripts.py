"""The engine in the page's own Python, on the pruned standard library."""

import ast
import json
from pathlib import Path

import pytest

from parlour.site import wheels
from tests.browser.harness import Visitor, run_python
from tests.games.record_transcripts import FOLDER

TRANSCRIPT_PY = (Path(__file__).parents[1] / "games" / "transcript.py").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def page(browser, host):
    visitor = Visitor(browser, host.url)
    yield visitor.open()
    visitor.close()
    assert visitor.problems == []


def test_every_stored_transcript_replays_the_same(page):
    stored = {path.stem: json.loads(path.read_bytes()) for path in FOLDER.glob("*.json")}
    assert stored
    for name, case in stored.items():
        replayed = run_python(page, f"{TRANSCRIPT_PY}\nresult = transcript({case['record']!r})")
        assert replayed == case["transcript"], name


def imported_by(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []


def test_every_import_of_every_module_works_even_those_inside_functions(page):
    files = {path: source for path, source in wheels.contents().items() if path.endswith(".py")}
    modules = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in files]
    imported = {
        name
        for path, source in files.items()
        if path.startswith("parlour/")
        for node in ast.walk(ast.parse(source))
        for name in imported_by(node)
    }
    code = f"""
import importlib
result = []
for name in {sorted({*modules, *imported})!r}:
    try:
        importlib.import_module(name)
    except ImportError as error:
        result.append(error.name)
"""
    # Babel compiles a checkout's catalogues, and the wheel's are compiled already.
    assert set(run_python(page, code)) == {"babel"}


def test_what_the_library_imports_by_itself_is_there(page):
    code = """
import dataclasses, datetime, traceback, warnings
try:
    datetime.dat
except AttributeError:
    result = [traceback.format_exc().splitlines()[-1]]
for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "latin-1"):
    result.append("é".encode(name).decode(name))
result.append(datetime.datetime.strptime("2027-03-28", "%Y-%m-%d").strftime("%d/%m"))
result.append(str(dataclasses.make_dataclass("Tile", ["shape"])("star")))
"""
    suggestion, *rest = run_python(page, code)
    assert suggestion.endswith("Did you mean: 'date'?")
    assert rest == [*"éééééé", "28/03", "Tile(shape='star')"]
