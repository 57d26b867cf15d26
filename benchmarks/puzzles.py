"""How long a puzzle takes to make, in the page's own Python: `python -m benchmarks.puzzles`."""

from statistics import median

from tests.browser.harness import parlour_in_chromium, run_python

SEEDS = 60
TIMING = """
from time import perf_counter
from parlour.core.work import at_once, finish
from parlour.games.qwirkle.grid.puzzles.best_move import puzzle_for
from parlour.games.qwirkle.grid.puzzles.endgames import endgame_for
from parlour.games.tokyo.ladder import small_deal

result = []
for seed in range({seeds}):
    began = perf_counter()
    finish({making})
    result.append(perf_counter() - began)
"""
KINDS = {
    **{f"best move, level {level}": f"puzzle_for(seed, {level})" for level in (1, 2, 3)},
    **{f"endgame, level {level}": f"endgame_for(seed, {level})" for level in (1, 2, 3)},
    "ladder, step 10": "at_once(small_deal(10, seed))",
}


def main() -> None:
    with parlour_in_chromium(timing=True) as visitor:
        page = visitor.open("#/qwirkle/puzzle?seed=1")
        page.wait_for_selector("#q-rack")
        for name, making in KINDS.items():
            seconds = run_python(page, TIMING.format(seeds=SEEDS, making=making))
            print(f"{name}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    main()
