"""How long it takes to list every placement with its score: `PYTHONPATH=py python benchmarks/placements.py`.

Each position is timed on a board parsed afresh, so nothing is carried from one position or round to the
next. The first figure times `board.placements(hand)`: reading the hand, analysing the board, and building
every `Placement`. The second times `Board.parse` as well. Neither times the import.
"""

import json
import platform
from pathlib import Path
from statistics import median
from time import process_time

from parlour.games.qwirkle import Board

POSITIONS = Path(__file__).parents[1] / "tests/games/qwirkle/positions.json"
ROUNDS = 21


def one_round(cases: list[dict]) -> tuple[float, float]:
    """The mean milliseconds of CPU time for a position, without parsing and with it."""
    started = process_time()
    boards = [Board.parse(case["board"]) for case in cases]
    parsed = process_time()
    counts = [len(boards.pop().placements(case["hand"])) for case in reversed(cases)]
    ended = process_time()
    if counts[::-1] != [case["placements"] for case in cases]:
        raise SystemExit("the generator disagrees with the stored counts")
    return 1000 * (ended - parsed) / len(cases), 1000 * (ended - started) / len(cases)


def main() -> None:
    cases = json.loads(POSITIONS.read_text(encoding="utf-8"))["cases"]
    rounds = [one_round(cases) for _ in range(ROUNDS)]
    print(f"{len(cases)} positions, {ROUNDS} rounds, Python {platform.python_version()}")
    for name, times in zip(("placements", "parse + placements"), zip(*rounds, strict=True), strict=True):
        print(f"{name:>18}: {median(times):.3f} ms each (rounds from {min(times):.3f} to {max(times):.3f})")


if __name__ == "__main__":
    main()
