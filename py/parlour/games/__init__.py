"""The catalogue of games. A game is imported only when it is asked for, so that the page starts quickly."""

from importlib import import_module
from typing import Any

from parlour.core.errors import OptionError, RecordError, excerpt
from parlour.core.match import Match, replay
from parlour.core.record import Record
from parlour.core.rules import Rules
from parlour.core.work import Work

# Each module has a `RULES`.
CATALOGUE = {
    "qwirkle": "parlour.games.qwirkle.rules",
    "qwirkle-cubes": "parlour.games.qwirkle.cubes.rules",
    "qwirkle-cards": "parlour.games.qwirkle.cards.rules",
    "yellow-dwarf": "parlour.games.yellow_dwarf.rules",
    "tokyo": "parlour.games.tokyo.rules",
}


def rules_for(game: str) -> Rules[Any, Any]:
    if not isinstance(game, str) or game not in CATALOGUE:
        raise OptionError(
            "unknown-game",
            "there is no game '{game}'; the games are {known}",
            game=excerpt(game),
            known=", ".join(CATALOGUE),
        )
    rules: Rules[Any, Any] = import_module(CATALOGUE[game]).RULES
    return rules


def restore(record: Record) -> Work[Match]:
    """Replay a record by the rules of the game that it names."""
    if record.game not in CATALOGUE:
        raise RecordError(
            "unknown-game", "the record is of an unknown game, '{game}'", game=excerpt(record.game)
        )
    return replay(rules_for(record.game), record)
