"""What a star disc and each token add to a turn: `PYTHONPATH=py python benchmarks/qwirkle_actions.py`.

The bots' mean gains and their patience come from this table. Each action is weighed at every turn of some
medium games. The column for n is its gain when used at the best moment that can be picked, without
hindsight, among n turns.
"""

from collections import defaultdict
from dataclasses import replace
from statistics import fmean

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.qwirkle.grid.bots.tactics.choosing import tactics_for
from parlour.games.qwirkle.grid.variants.select import Select
from parlour.games.qwirkle.grid.variants.tokens import TOKENS, Tokens

GAMES = 8
TURNS = (1, 2, 4, 8, 16)


def views():
    for seed in range(GAMES):
        match = parlour.new_match("qwirkle", 2, seed)
        while match.to_move is not None:
            view = match.view(match.to_move)
            if not view.opening:
                yield view
            match.play(parlour.choose(view))


def with_each_action(view):
    yield "disc", replace(view, variant=Select(), discs=(1, 1))
    for token in TOKENS:
        yield token, replace(view, variant=Tokens(), tokens=((token,), (token,)))


def gain_among(turns, gains):
    later = gain_among(turns - 1, gains) if turns > 1 else 0
    return fmean(max(gain, later) for gain in gains)


if __name__ == "__main__":
    gains = defaultdict(list)
    for plain in views():
        for name, view in with_each_action(plain):
            tactics = tactics_for(view, "hard", Chance(1))
            if reasons := [finish(tactics.weigh(move)).reason for move in tactics.actions()]:
                gains[name].append(max(reason["points"] - reason["without"] for reason in reasons))
    print(f"{'n':8}", *(f"{turns:5}" for turns in TURNS))
    for name, found in gains.items():
        print(f"{name:8}", *(f"{gain_among(turns, found):5.1f}" for turns in TURNS))
