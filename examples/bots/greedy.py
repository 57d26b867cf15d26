"""The move that scores most at once, in any game."""

import parlour


def choose(view: parlour.View) -> str:
    sample = view.sample(0)

    def score_after(move: str) -> int:
        match = sample.copy()
        match.play(move)
        return match.scores[view.seat or 0]

    return max(view.legal_moves(), key=score_after)
