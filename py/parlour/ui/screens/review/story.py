"""The story that the scores tell: who led, and when the match turned."""

from collections.abc import Sequence

Scores = Sequence[Sequence[int]]
"""By seat, after each number of moves from 0."""


def leads(scores: Scores, seat: int) -> list[int]:
    """How far a seat was ahead of the best of the others. In a solitaire, its score."""
    return [now[seat] - max((*now[:seat], *now[seat + 1 :]), default=0) for now in scores]


def turning_point(scores: Scores) -> int:
    """The number of the move with which the winner went ahead for good.

    If the winner was never behind, or played alone, it is the move that gained them most.
    """
    winner = max(range(len(scores[-1])), key=scores[-1].__getitem__)
    lead, moves = leads(scores, winner), range(1, len(scores))
    behind = [step for step, points in enumerate(lead) if points < 0]
    if behind and lead[-1] > 0:
        return max(step for step in moves if lead[step - 1] <= 0)
    return max(moves, key=lambda step: lead[step] - lead[step - 1], default=0)
