"""The games that the arena needs, and playing them in as many processes as it may use."""

import signal
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing import get_context

import parlour
from parlour.core.options import Value


@dataclass(frozen=True)
class Fixture:
    name: str
    options: tuple[tuple[str, Value], ...]
    levels: tuple[str, ...]
    """By seat."""
    seed: int


@dataclass(frozen=True)
class Result:
    """How one seat fared in one game. Those who tie share one win between them."""

    level: str
    score: int
    win: float
    moves: int
    seconds: float


@dataclass(frozen=True)
class Contest:
    """Levels to compare at one table. In a solitaire they take the one seat in turn."""

    game: str
    players: int
    options: tuple[tuple[str, Value], ...]
    levels: tuple[str, ...]

    def games(self, seed: int) -> list[Fixture]:
        """One deal from every seat. A seating that repeats would be the same game, so it is played once."""
        turned = (self.levels[step:] + self.levels[:step] for step in range(len(self.levels)))
        seatings = dict.fromkeys(levels[: self.players] for levels in turned)
        return [Fixture(self.game, self.options, levels, seed) for levels in seatings]


def play(game: Fixture) -> tuple[Result, ...]:
    match = parlour.new_match(game.name, len(game.levels), game.seed, **dict(game.options))
    seconds = [0.0] * len(game.levels)
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        began = time.process_time()
        move = parlour.choose(view, game.levels[seat], game.seed)
        seconds[seat] += time.process_time() - began
        match.play(move)
    return tuple(
        Result(
            level,
            match.scores[seat],
            1 / len(match.winners) if seat in match.winners else 0.0,
            sum(turn.seat == seat for turn in match.turns),
            seconds[seat],
        )
        for seat, level in enumerate(game.levels)
    )


def play_all(games: Sequence[Fixture], jobs: int) -> Iterator[tuple[Fixture, tuple[Result, ...]]]:
    """Each game with its results, as it finishes."""
    if jobs == 1:
        yield from ((game, play(game)) for game in games)
        return
    # Spawning is the one start method that every system has. Ctrl-C ends a worker without a traceback.
    pool = ProcessPoolExecutor(
        min(jobs, len(games)), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        pending = {pool.submit(play, game): game for game in games}
        yield from ((pending[done], done.result()) for done in as_completed(pending))
    finally:
        pool.shutdown(cancel_futures=True)
