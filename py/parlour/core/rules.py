"""What a game must provide. In return it gets matches, saves, links, undo, replay, hints and tests."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypedDict, TypeVar

from parlour.core.chance import Chance
from parlour.core.notes import Event, Note
from parlour.core.options import Option, Options
from parlour.core.work import Work, at_once

LEVELS = ("easy", "medium", "hard", "expert")


@dataclass(frozen=True)
class Setup:
    """All that fixes a match before its first move."""

    players: int
    options: Options
    seed: int
    deal: str | None = None
    """A generated puzzle's cards, kept so that a better generator never changes an old record."""


@dataclass(frozen=True)
class View:
    """What one seat may know, or an onlooker if `seat` is None. Each game adds its own fields."""

    game: str
    seat: int | None
    options: Options
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    log: tuple[Event, ...]

    @property
    def players(self) -> int:
        return len(self.scores)


class Basics(TypedDict):
    """The fields of `View`, which the match fills in: a game returns `ItsView(**basics, hand=...)`."""

    game: str
    seat: int | None
    options: Options
    to_move: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    log: tuple[Event, ...]


S = TypeVar("S")
V = TypeVar("V", bound=View)


@dataclass(frozen=True)
class Outcome(Generic[S]):
    """The state after a move, and what happened on the way to it."""

    state: S
    events: tuple[Event, ...] = ()
    revealing: bool = False
    """Whether the move showed something new (a draw, a roll), so that taking it back is not honest."""


@dataclass(frozen=True)
class Advice:
    """The coach's move and its reason. `loss` is what the move played gave away, in the game's points."""

    move: str
    reason: Note
    loss: float = 0.0


class Rules(ABC, Generic[S, V]):
    """One game: pure functions over its immutable state `S`, and bots that see only its view `V`."""

    name: str
    players: range
    options: tuple[Option, ...] = ()
    secret_hands: bool = True
    showing: tuple[str, ...] = ()
    """The kinds of event that rightly tell everyone of a piece that is out of their sight."""

    def settle(self, options: dict[str, Any], players: int) -> dict[str, Any]:
        """Fill in defaults that depend on other options, and refuse options that do not go together."""
        return options

    def prepare(self, setup: Setup) -> Work[Setup]:
        """Generate `setup.deal`, in a game that needs one."""
        return at_once(setup)

    @abstractmethod
    def start(self, setup: Setup) -> Outcome[S]:
        """Deal. Raises `RecordError` if a stored `setup.deal` is not sound."""

    @abstractmethod
    def to_move(self, state: S) -> int | None:
        """The seat to play, or None when the match is over."""

    @abstractmethod
    def legal_moves(self, state: S) -> Iterable[str]:
        """Moves that `play` accepts: at least one while the match is on."""

    def clean(self, move: str) -> str:
        """A move as it is stored, from what was typed. It comes in lower case, single-spaced."""
        return move

    @abstractmethod
    def play(self, state: S, move: str) -> Outcome[S]:
        """Make a clean move for the seat to play, or raise `IllegalMoveError`."""

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]:
        """The score by seat."""

    def winners(self, state: S) -> tuple[int, ...]:
        """The winning seats of a finished match. Unless a game says otherwise, ties share the win."""
        scores = self.scores(state)
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @abstractmethod
    def view(self, state: S, basics: Basics) -> V:
        """What `basics["seat"]` may know. A view holds no seed."""

    @abstractmethod
    def think(self, view: V, level: str, chance: Chance) -> Work[str]:
        """A bot's move for the seat to play, at one of `LEVELS`."""

    @abstractmethod
    def advise(self, view: V, chance: Chance, played: str | None = None) -> Work[Advice]:
        """The coach's move for the seat to play and, given the move `played`, what that one gave away."""

    @abstractmethod
    def redeal(self, state: S, seat: int, chance: Chance) -> S:
        """The state with all that the seat cannot see shuffled anew. Tests use it to find leaks."""

    @abstractmethod
    def pieces(self, state: S) -> Counter[Hashable]:
        """Every piece in the game, wherever it lies. Tests check that this never changes."""
