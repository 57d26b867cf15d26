"""Yellow Dwarf: try each card in the same guessed deals, and play the round out."""

import parlour
from parlour.games.yellow_dwarf import DwarfView

SAMPLES = 10


def chips_after(sample: parlour.Sample, move: str, seat: int) -> int:
    match = sample.copy()
    match.play(move)
    while (moves := list(match.legal_moves())) and moves != ["deal"]:
        match.play(moves[0])  # the lowest card
    return match.scores[seat]


def choose(view: DwarfView) -> str:
    moves = view.legal_moves()
    if view.needed or len(moves) == 1:  # only a lead is a real choice
        return moves[0]
    samples = [view.sample(seed) for seed in range(SAMPLES)]
    return max(moves, key=lambda move: sum(chips_after(each, move, view.seat or 0) for each in samples))
