"""A match asked for by an address or a form, before it is dealt."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from parlour.core.match import Match, checked_setup
from parlour.core.options import Option, Options, Value, check_number
from parlour.core.record import Record, Seat
from parlour.core.rules import Setup
from parlour.core.work import Work, stepping
from parlour.games import rules_for
from parlour.ui.api.catalogue import ui_of
from parlour.ui.api.jobs import Jobs
from parlour.ui.api.questions import Memory, Question
from parlour.ui.kit.address import PERSON, SITTERS, Address

USUAL_BOT = "medium"


def typed(text: str) -> Value:
    """An option's value from an address or a form."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    return int(text) if text.isdecimal() and len(text) < 20 else text


def usual_players(game: str) -> int:
    return ui_of(game).players or rules_for(game).usual_players


def usual_seats(players: int) -> tuple[Seat, ...]:
    return (Seat(), *[Seat(bot=USUAL_BOT)] * (players - 1))


@dataclass(frozen=True)
class MatchRequest(Question[Record]):
    """As a question, it is answered with the record of the match once that is dealt."""

    game: str
    seats: Sequence[Seat]
    options: Options
    seed: Value | None = None
    """None for a fresh deal."""

    @classmethod
    def from_query(cls, game: str, query: Mapping[str, str]) -> "MatchRequest":
        """From `players`, `seats`, `seed` and the game's options. Raises `OptionError`."""
        rules = rules_for(game)
        if "seats" in query:
            kinds = query["seats"].split(",")
            for kind in kinds:
                Option("seats", None, SITTERS).check(kind)
            seats = tuple(Seat(bot=None if kind == PERSON else kind) for kind in kinds)
        else:
            players = typed(query["players"]) if "players" in query else usual_players(game)
            seats = usual_seats(check_number("players", players, rules.players))
        # Other names are left alone, because mail and social sites add their own to links.
        options = {option.name: typed(query[option.name]) for option in rules.options if option.name in query}
        return cls(game, seats, options, typed(query["seed"]) if "seed" in query else None)

    @staticmethod
    def parameters(game: str) -> tuple[str, ...]:
        """The names by which an address asks for some particular match."""
        return ("players", "seats", "seed", *(option.name for option in rules_for(game).options))

    @classmethod
    def like(cls, record: Record) -> "MatchRequest":
        """The same table again, with a fresh deal."""
        return cls(record.game, record.seats, record.setup.options)

    @classmethod
    def same_as(cls, record: Record) -> "MatchRequest":
        """The same table and the same deal."""
        return cls(record.game, record.seats, record.setup.options, record.setup.seed)

    def address(self) -> Address:
        """The address that starts such a match. It leaves out names, and options at their defaults."""
        defaults = {option.name: option.default for option in rules_for(self.game).options}
        query = {name: str(value).lower() for name, value in self.options.items() if value != defaults[name]}
        if len(self.seats) > 1 or any(seat.bot for seat in self.seats):
            query["seats"] = ",".join(seat.bot or PERSON for seat in self.seats)
        if self.seed is not None:
            query["seed"] = str(self.seed)
        return Address(self.game, query)

    def setup(self) -> Setup:
        """Raises `OptionError` if this makes no game."""
        seed = int.from_bytes(os.urandom(4)) % 10**7 if self.seed is None else self.seed
        return checked_setup(rules_for(self.game), len(self.seats), seed, self.options)

    def work(self, memory: Memory) -> Work[Record]:
        setup = yield from stepping(rules_for(self.game).prepare(self.setup()))
        return Record(self.game, setup, tuple(self.seats), ())

    def deal(self, jobs: Jobs, done: Callable[[Match], object]) -> None:
        """Raises `OptionError` at once if this makes no game."""
        settled = replace(self, seed=self.setup().seed)
        jobs.ask(settled, lambda record: done(Match(rules_for(self.game), record.setup, record.seats)))

    def is_met_by(self, record: Record) -> bool:
        return (
            record.game == self.game
            and [seat.bot for seat in record.seats] == [seat.bot for seat in self.seats]
            and record.setup.options == self.setup().options
            and self.seed in (None, record.setup.seed)
        )


def misspelt(game: str, query: Mapping[str, str]) -> tuple[str, str] | None:
    """A parameter that is one slip of the finger away from a real one, and that one."""

    def slips(name: str) -> set[str]:
        return {name, *(name[:at] + name[at + 1 :] for at in range(len(name)))}

    known = MatchRequest.parameters(game)
    strangers = (name for name in query if name not in known and len(name) < 20)
    pairs = ((name, real) for name in strangers for real in known if real not in query)
    return next(((name, real) for name, real in pairs if slips(name) & slips(real)), None)
