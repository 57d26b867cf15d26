"""The games that the arena needs, and playing one of them."""

from dataclasses import dataclass
from pathlib import Path

import parlour
from parlour.arena.entrants import BotError, ask, seat_of, stop_all
from parlour.core.errors import IllegalMoveError, excerpt
from parlour.core.options import Value

MOVE_TIME = 10.0
"""The seconds that a bot file has for a move."""


@dataclass(frozen=True)
class Fixture:
    name: str
    options: tuple[tuple[str, Value], ...]
    levels: tuple[str, ...]
    """By seat: a level, or a bot file as it was named."""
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


@dataclass(frozen=True)
class Played:
    """A game that has its results, or else the fault of a bot that cut it short."""

    game: Fixture
    record: bytes
    results: tuple[Result, ...] = ()
    fault: str = ""

    def post_mortem(self, record: Path) -> str:
        """The fault, the position, and how to get there from the record's file."""
        match = parlour.loads(self.record)
        return (
            f"{self.fault}\n\nIt was move {len(match.turns) + 1} of deal {self.game.seed}:\n\n"
            f"{match.view(match.to_move)}\n\nTo replay it:\n"
            f"  match = parlour.loads(open({str(record)!r}).read())\n  view = match.view({match.to_move})\n"
        )


def play(game: Fixture, move_time: float = MOVE_TIME) -> Played:
    match = parlour.new_match(game.name, len(game.levels), game.seed, **dict(game.options))
    match.seats = tuple(map(seat_of, game.levels))
    seconds = [0.0] * len(game.levels)
    while (seat := match.to_move) is not None:
        try:
            seconds[seat] += _take_turn(match, game.levels[seat], move_time)
        except BotError as error:
            stop_all()
            return Played(game, match.dumps().encode(), fault=f"{game.levels[seat]} {error}")
    results = tuple(
        Result(
            level,
            match.scores[seat],
            1 / len(match.winners) if seat in match.winners else 0.0,
            sum(turn.seat == seat for turn in match.turns),
            seconds[seat],
        )
        for seat, level in enumerate(game.levels)
    )
    return Played(game, match.dumps().encode(), results)


def _take_turn(match: parlour.Match, bot: str, move_time: float) -> float:
    move, seconds = ask(bot, match.view(match.to_move), move_time)
    try:
        match.play(move)
    except IllegalMoveError as error:
        raise BotError(f"returned the illegal move '{excerpt(move, 200)}': {error}") from None
    return seconds
