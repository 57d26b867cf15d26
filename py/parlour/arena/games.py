"""The games that the arena needs, and playing them in as many processes as it may use."""

import re
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple
from zlib import crc32

import parlour
from parlour.arena.entrants import BotError, ask, seat_of, stop_all
from parlour.core.errors import IllegalMoveError, ParlourError, excerpt
from parlour.core.options import Value

MOVE_TIME = 10.0


class Terms(NamedTuple):
    move_time: float = MOVE_TIME
    """The seconds that a bot file has for a move."""
    folder: Path | None = None
    """Where the records are kept."""


USUAL_TERMS = Terms()


@dataclass(frozen=True)
class Fixture:
    name: str
    options: tuple[tuple[str, Value], ...]
    levels: tuple[str, ...]
    """By seat: a level, or a bot file as it was named."""
    seed: int

    @property
    def file_name(self) -> str:
        """Readable, with a checksum for what it leaves out: the options, and the bots' folders."""
        bots = "-".join(re.sub(r"\W+", "_", Path(bot).name.replace(".py", ""))[:20] for bot in self.levels)
        return f"{self.name}-{self.seed}-{bots}-{crc32(repr(self).encode()):08x}.json"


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


def play(game: Fixture, terms: Terms = USUAL_TERMS) -> tuple[Result, ...]:
    match = parlour.new_match(game.name, len(game.levels), game.seed, **dict(game.options))
    match.seats = tuple(map(seat_of, game.levels))
    seconds = [0.0] * len(game.levels)
    while (seat := match.to_move) is not None:
        try:
            seconds[seat] += _take_turn(match, game.levels[seat], terms)
        except BotError as error:
            stop_all()
            raise ParlourError(
                "bot-failed",
                "{bot} {why}\n\nIt was move {number} of deal {seed}:\n\n{view}\n\nTo replay it:\n"
                "  match = parlour.loads(open({record!r}).read())\n  view = match.view({seat})\n",
                bot=game.levels[seat],
                why=str(error),
                number=len(match.turns) + 1,
                seed=game.seed,
                view=str(match.view(seat)),
                record=str(_keep(match, game, terms.folder or Path(mkdtemp(prefix="parlour-")))),
                seat=seat,
            ) from None
    if terms.folder:
        _keep(match, game, terms.folder)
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


def _take_turn(match: parlour.Match, bot: str, terms: Terms) -> float:
    move, seconds = ask(bot, match.view(match.to_move), terms.move_time)
    try:
        match.play(move)
    except IllegalMoveError as error:
        raise BotError(f"returned the illegal move '{excerpt(move, 200)}': {error}") from None
    return seconds


def _keep(match: parlour.Match, game: Fixture, folder: Path) -> Path:
    path = folder / game.file_name
    path.write_text(match.dumps(), encoding="utf-8")
    return path


def play_all(
    games: Sequence[Fixture], jobs: int, terms: Terms = USUAL_TERMS
) -> Iterator[tuple[Fixture, tuple[Result, ...]]]:
    """Each game with its results, as it finishes. After a failure, the games under way are seen out."""
    if jobs == 1:
        try:
            yield from ((game, play(game, terms)) for game in games)
        finally:
            stop_all()
        return
    # Spawning is the one start method that every system has. Ctrl-C ends a worker without a traceback.
    pool = ProcessPoolExecutor(
        min(jobs, len(games)), get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        pending = {pool.submit(play, game, terms): game for game in games}
        for done in as_completed(pending):
            if failure := done.exception():
                pool.shutdown(cancel_futures=True)
                played = (each for each in pending if not each.cancelled() and not each.exception())
                yield from ((pending[each], each.result()) for each in played)
                raise failure
            yield pending.pop(done), done.result()
    finally:
        pool.shutdown(cancel_futures=True)
