"""A tutorial as data: a position, each touch that the learner makes in it, and the rivals' replies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from parlour.core.match import Match
from parlour.core.record import Seat
from parlour.core.rules import Outcome


class Touch(NamedTuple):
    """Words are marked with `N_`. They stay up until there are others."""

    action: str
    """The `data-action` of the control to press."""
    words: str = ""
    then: str = ""
    """What to say after it, while the rivals reply or at the end."""


@dataclass(frozen=True)
class Tutorial:
    match: Match
    """The learner has the first seat."""
    touches: Sequence[Touch]
    replies: Sequence[str] = ()
    wordless: bool = False
    """Whether the words are only for a screen reader, because the table shows it all."""
    sequel: str = ""
    """The page to go on to, if that is not a match. The lobby's Play keeps its own way."""


def staged(match: Match, **fields: Any) -> Match:
    """A new match against easy bots, with some fields of its state set by hand. It has no true record."""
    match.seats = (Seat(), *[Seat(bot="easy")] * (match.setup.players - 1))
    match.opening = Outcome(replace(match.state, **fields), match.opening.events)
    return match
