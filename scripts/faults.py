"""Plants faults at random, one at a time, and counts those that the tests without a browser catch.

    python -m scripts.faults storage --count 40 --seed 1

A fault is a comparison turned round, or a condition dropped. It is planted in a copy of the project.
Only the tests of that area are run, so the whole suite catches at least as many.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
AREAS = {
    "storage": (
        "ui/storage/*.py ui/session/autosave.py",
        "storage screens/test_storage.py screens/test_archives.py test_samples.py screens/test_sharing.py",
    ),
    "rooms": (
        "ui/session/room/*.py ui/session/arrivals.py ui/screens/sharing/room.py ui/screens/sharing/screen.py",
        "apart storage/test_identity.py",
    ),
}
"""For each, its sources in py/parlour and its tests in tests/ui."""
TURNED = {
    ast.Eq: ast.NotEq,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
}
OPPOSITES = TURNED | {second: first for first, second in TURNED.items()}
PATIENCE = 400
"""Seconds after which the tests count as hung, and so as having caught the fault."""


class Fault(NamedTuple):
    path: Path
    node: ast.expr
    wrong: ast.expr

    def planted(self) -> bytes:
        lines, node = (ROOT / self.path).read_bytes().splitlines(keepends=True), self.node
        start = sum(map(len, lines[: node.lineno - 1])) + node.col_offset
        end = sum(map(len, lines[: (node.end_lineno or 0) - 1])) + (node.end_col_offset or 0)
        source = b"".join(lines)
        return source[:start] + f"({ast.unparse(self.wrong)})".encode() + source[end:]

    def __str__(self) -> str:
        return f"{self.path}:{self.node.lineno}: {ast.unparse(self.node)}  ->  {ast.unparse(self.wrong)}"


def faults_in(path: Path) -> Iterator[Fault]:
    for node in ast.walk(ast.parse((ROOT / path).read_bytes())):
        if isinstance(node, ast.Compare):
            turned = [OPPOSITES[type(node.ops[0])](), *node.ops[1:]]
            yield Fault(path, node, ast.Compare(node.left, turned, node.comparators))
        elif isinstance(node, ast.BoolOp):
            for dropped in node.values:
                kept = [value for value in node.values if value is not dropped]
                yield Fault(path, node, ast.BoolOp(node.op, kept) if len(kept) > 1 else kept[0])


def pass_in(copy: Path, tests: str) -> bool:
    command = [sys.executable, "-B", "-m", "pytest", "-qx", "--ff", *(f"tests/ui/{t}" for t in tests.split())]
    settings = os.environ | {"PYTHONPATH": str(copy / "py")}
    try:
        run = subprocess.run(command, cwd=copy, env=settings, capture_output=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        return False
    return run.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", choices=AREAS)
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    patterns, tests = AREAS[asked.area]
    paths = sorted(path for pattern in patterns.split() for path in ROOT.glob(f"py/parlour/{pattern}"))
    faults = [fault for path in paths for fault in faults_in(path.relative_to(ROOT))]
    chosen = [(fault, fault.planted()) for fault in Random(asked.seed).sample(faults, asked.count)]
    with tempfile.TemporaryDirectory() as folder:
        copy, caught = Path(folder, "project"), 0
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "__pycache__", "_site"))
        if not pass_in(copy, tests):
            sys.exit("The tests fail with no fault planted.")
        for fault, source in chosen:
            sound = (copy / fault.path).read_bytes()
            (copy / fault.path).write_bytes(source)
            if pass_in(copy, tests):
                print("missed", fault, flush=True)
            else:
                caught += 1
            (copy / fault.path).write_bytes(sound)
    print(f"{caught} of {asked.count} caught, of {len(faults)} possible")


if __name__ == "__main__":
    main()
