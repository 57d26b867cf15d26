"""Fit the Qwirkle bots' weights by self-play: `PYTHONPATH=py python benchmarks/qwirkle_fit.py`. Needs numpy.

A learner takes the move with the best points plus fitted value, against itself or a rival who takes the top
score. After each batch of games, least-squares temporal differences (Boyan, 2002) explain the lead that it
went on to gain by the features of what each move left, and `weights.py` is rewritten. It starts from the
weights in that file, and a feature that has none starts from 0.
"""

from itertools import islice
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import numpy as np

import parlour
from parlour.core.chance import Chance
from parlour.core.work import finish
from parlour.games.qwirkle.grid.bots import weights as shipped
from parlour.games.qwirkle.grid.bots.candidates import read_candidate
from parlour.games.qwirkle.grid.bots.deals import Guess, deals, read_clues
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.ranking import Ranking
from parlour.games.qwirkle.grid.bots.simple import medium
from parlour.games.qwirkle.grid.bots.values import Appraiser, shares
from parlour.games.qwirkle.grid.generator.sets import singly, tile_set, union
from parlour.games.qwirkle.grid.state import HAND
from parlour.games.qwirkle.grid.variants.classic import GOING_OUT

FIRST_SEED = 3_000_000  # far from those of the benchmarks
BATCHES = (400, 600, 700)
AGAINST_ITSELF = 4  # one game in so many
PLACES = 10
GUESSES = 10
TRACE = 0.5  # how far a turn's value rests on what really followed, and not on the next turn's value
LUCK = 0.85  # how much of a round's luck lasts
MEMORY = 0.9  # what is left of the earlier batches after each new one
SHRINK, SMOOTH = 2, 40  # the pull of a weight towards 0, and towards its value for the next size of bag
MOST_FEATURES = 100
BAGS = shipped.BAGS


class Turn(NamedTuple):
    seat: int
    points: int
    bag: int
    features: dict | None = None
    expected: float = 0.0
    """What the next round gains the learner, on average over guessed deals."""
    luck: float = 0.0
    """How much more it gains on the true deal. This averages 0, so taking it away removes only noise."""


def next_round(ranking, move, kept, deal):
    """The learner's top score after the rival's, less the rival's."""
    layout = ranking.start.after(ranking.start.grid.encode(move.laid))
    conceded, reply = ranking.top_move(layout, union(deal.rivals[0]))
    hand = tile_set(kept) | union(deal.bag[: HAND - len(kept)])
    return ranking.top_move(layout.after(reply), hand)[0] - conceded


def play(seed, weights):
    """The turns of one game for two. It skips `Match`, whose checks and events would double the time."""
    chance, match = Chance("fit", seed), parlour.new_match("qwirkle", 2, seed)
    match.play(parlour.choose(match.view(match.to_move)))
    state = match.state
    board, hands, bag, seat = state.board, list(state.hands), list(state.bag), state.mover
    learners = (0, 1) if seed % AGAINST_ITSELF == 0 else (chance.below(2),)
    turns, laid, traded, idle = [], (), [False, False], 0
    while all(hands) and idle < 6:
        hand, other = hands[seat], hands[1 - seat]
        placements = board.placements(hand)
        position = Knowledge(
            board, hand, placements, (*bag, *other), (len(other),), (laid,), may_trade=not traded[seat]
        )
        if seat in learners:
            clues, ranking = finish(read_clues(position)), Ranking(position.layout())
            move, features, _ = finish(Appraiser(position, clues[0], ranking, weights).best(PLACES))[0]
            guesses = [
                Guess([singly(other)], singly(bag), []),
                *islice(deals(position, clues, chance), GUESSES),
            ]
            true, *guessed = (next_round(ranking, move, move.kept(hand), deal) for deal in guesses)
            learnt = features, fmean(guessed), true - fmean(guessed)
        else:
            move, learnt = read_candidate(position, medium(position, chance)), ()
        kept = move.kept(hand)
        hands[seat] = tuple(sorted((*kept, *bag[: HAND - len(kept)])))
        turns.append(Turn(seat, move.points + GOING_OUT * (not hands[seat]), len(bag), *learnt))
        del bag[: HAND - len(kept)]
        if move.traded:
            bag = chance.shuffled([*bag, *move.traded])
        board, laid, traded[seat] = board.with_tiles(move.laid), move.laid, bool(move.traded)
        seat, idle = 1 - seat, 0 if laid else idle + 1
    return turns


class Fit:
    """The normal equations of both tables of weights."""

    def __init__(self):
        self.columns = {}
        size = MOST_FEATURES * len(BAGS)
        self.whole, self.near = np.zeros((size, size + 1)), np.zeros((size, size + 1))

    def row(self, turn):
        found = np.zeros(MOST_FEATURES)
        for name, amount in turn.features.items():
            found[self.columns.setdefault(name, len(self.columns))] = amount
        return np.outer(found, shares(turn.bag)).ravel()

    def learn(self, games):
        traces, steps, rounds = [], [], []
        for turns in games:
            rows = [self.row(turn) if turn.features else 0 for turn in turns] + [0, 0]
            turns = [*turns, *[Turn(0, 0, 0)] * 2]
            trace = [0, 0]
            for at, turn in enumerate(turns):
                if turn.features:
                    reply, following = turns[at + 1 : at + 3]
                    trace[turn.seat] = TRACE * trace[turn.seat] + rows[at]
                    traces.append(trace[turn.seat])
                    gain = following.points - reply.points - LUCK * turn.luck
                    steps.append(np.append(rows[at] - rows[at + 2], gain))
                    rounds.append(np.append(rows[at], turn.expected))
        rounds = np.array(rounds)
        self.whole = MEMORY * self.whole + np.array(traces).T @ np.array(steps)
        self.near = MEMORY * self.near + rounds[:, :-1].T @ rounds

    def solve(self, system):
        slopes = np.diff(np.eye(len(BAGS)), axis=0)
        pull = np.kron(np.eye(MOST_FEATURES), SHRINK * np.eye(len(BAGS)) + SMOOTH * slopes.T @ slopes)
        table = np.linalg.solve(system[:, :-1] + pull, system[:, -1]).reshape(MOST_FEATURES, -1)
        return {name: tuple((table[at].round(2) + 0).tolist()) for name, at in sorted(self.columns.items())}


def write(whole, near):
    def table(weights):
        return "{\n" + "".join(f'    "{name}": {row},\n' for name, row in weights.items()) + "}"

    Path(shipped.__file__).write_text(
        '"""What each of `features.py` is worth, in points. Written by benchmarks/qwirkle_fit.py."""\n\n'
        f'BAGS = {BAGS}\n"""The tiles in the bag, for each column."""\n\n'
        f'WHOLE_GAME = {table(whole)}\n"""The lead gained from here to the end."""\n\n'
        f'NEXT_ROUND = {table(near)}\n"""The next turn\'s top score, less that of the reply."""\n'
    )


def lead(turns):
    return sum(turn.points if turn.features is not None else -turn.points for turn in turns)


if __name__ == "__main__":
    fit, weights, first = Fit(), shipped.WHOLE_GAME, FIRST_SEED
    for count in BATCHES:
        games = {seed: play(seed, weights) for seed in range(first, first + count)}
        first += count
        fit.learn(games.values())
        weights = fit.solve(fit.whole)
        write(weights, fit.solve(fit.near))
        leads = [lead(turns) for seed, turns in games.items() if seed % AGAINST_ITSELF]
        wins = fmean((points > 0) + (points == 0) / 2 for points in leads)
        print(
            f"{count} games: won {wins:.0%} against medium, by {fmean(leads):.1f} ({process_time():.0f} s)",
            flush=True,
        )
