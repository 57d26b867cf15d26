"""The adaptive bot against medium, in Qwirkle: `PYTHONPATH=py python benchmarks/adaptive.py`."""

from statistics import fmean

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish

SEEDS = range(930_000, 930_050)


def lead(skill, seed, seat):
    match, chance = parlour.new_match("qwirkle", 2, seed), Chance("adaptive", seed, seat)
    while match.to_move is not None:
        view = match.view(match.to_move)
        own = view.seat == seat
        match.play(finish(match.rules.think_with(view, skill, chance)) if own else parlour.choose(view))
    return match.scores[seat] - match.scores[1 - seat]


if __name__ == "__main__":
    for skill in (0, 1.5, 3, 4.5, 6):
        leads = [lead(skill, seed, seat) for seed in SEEDS for seat in range(2)]
        wins = fmean((points > 0) + (points == 0) / 2 for points in leads)
        print(f"skill {skill}: wins {wins:.0%} of {len(leads)} games, by {fmean(leads):+.0f}", flush=True)
