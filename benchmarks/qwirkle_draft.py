"""How long the screen's helpers take on a full board: `PYTHONPATH=py python benchmarks/qwirkle_draft.py`."""

import time
from collections import defaultdict
from statistics import fmean, quantiles

import parlour
from parlour.games.qwirkle.grid.choices import choices
from parlour.games.qwirkle.grid.draft import Draft
from parlour.games.qwirkle.pieces.placement import parse_placement

GAMES = 3
FULL = 70
TABLES = [{}, {"variant": "connect"}, {"variant": "select"}, {"tokens": True}]

times = defaultdict(list)


def timed(function, *arguments):
    began = time.process_time()
    function(*arguments)
    times[function.__name__].append(1000 * (time.process_time() - began))


def draft_tile_by_tile(view, move):
    timed(choices, view)
    tiles = parse_placement(move) if "@" in move else ()
    for count in range(len(tiles) + 1):
        draft = Draft(view, tiles[:count])
        timed(draft.verdict)
        for tile in draft.hand:
            timed(draft.cells, tile)


if __name__ == "__main__":
    for options in TABLES:
        for seed in range(GAMES):
            match = parlour.new_match("qwirkle", 2, seed, **options)
            while match.to_move is not None:
                view = match.view(match.to_move)
                move = parlour.choose(view)
                if len(view.board) >= FULL:
                    draft_tile_by_tile(view, move)
                match.play(move)
    for name, taken in times.items():
        print(f"{name:8} mean {fmean(taken):.2f} ms, 99th percentile {quantiles(taken, n=100)[-1]:.2f} ms")
