"""The rules and the bots of each game, and the way to them by name."""

from typing import Any

from parlour.catalogue import CATALOGUE, load
from parlour.core.errors import OptionError, RecordError, excerpt
from parlour.core.match import Match, replay
from parlour.core.record import Record
from parlour.core.rules import Rules
from parlour.core.work import Work


def rules_for(game: str) -> Rules[Any, Any]:
    if not isinstance(game, str) or game not in CATALOGUE:
        raise OptionError(
            "unknown-game",
            "there is no game '{game}'; the games are {known}",
            game=excerpt(game),
            known=", ".join(CATALOGUE),
        )
    rules: Rules[Any, Any] = load(CATALOGUE[game].rules)()
    return rules


def restore(record: Record) -> Work[Match]:
    """Replay a record by the rules of the game that it names."""
    if record.game not in CATALOGUE:
        raise RecordError(
            "unknown-game", "the record is of an unknown game, '{game}'", game=excerpt(record.game)
        )
    return replay(rules_for(record.game), record)
