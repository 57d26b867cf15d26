"""Qwirkle: weigh a move's points against what the rival may score next, and what we may."""

import random
from collections import Counter
from statistics import fmean

from parlour.games.qwirkle import QwirkleView

SAMPLES, TRIED, LATER = 14, 10, 0.8


def choose(view: QwirkleView) -> str:
    legal, rival = set(view.legal_moves()), ((view.seat or 0) + 1) % view.players
    hands = [view.sample(seed).view(rival, QwirkleView).hand for seed in range(SAMPLES)]
    draws = [random.sample(view.unseen, min(6, view.bag_count)) for _ in range(SAMPLES)]
    # The same tiles in another order are much the same move, so one of each will do.
    moves = {
        (frozenset(dict(each.tiles)), frozenset(dict(each.tiles).values())): each
        for each in view.board.placements(view.hand)
        if str(each) in legal
    }
    values = {}
    for move in sorted(moves.values(), key=lambda each: -each.score)[:TRIED]:
        board = view.board.with_tiles(move)
        kept = Counter(view.hand) - Counter(tile for _, tile in move.tiles)
        theirs = fmean(board.top_score(hand) for hand in hands)
        ours = fmean(board.top_score([*kept, *draw[: len(move.tiles)]]) for draw in draws)
        values[str(move)] = move.score + LATER * ours - theirs
    # With nothing to place, the longest move trades the most tiles.
    return max(values, key=values.__getitem__) if values else max(sorted(legal), key=len)
