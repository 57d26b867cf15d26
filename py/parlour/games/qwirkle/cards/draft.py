"""Judging a table that a player is still arranging, so that a screen needs no rule of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Note
from parlour.games.qwirkle.cards.sets import Cards, cards_on, check_set, without, write_table
from parlour.games.qwirkle.cards.view import CardsView
from parlour.games.qwirkle.pieces.lines import QWIRKLE, Line, is_line
from parlour.games.qwirkle.pieces.tiles import Tile

T = TypeVar("T")


@dataclass(frozen=True)
class Verdict:
    """Places count the draft's sets as they were given, the empty ones too."""

    faults: tuple[Note | None, ...]
    """What is wrong with each set, if anything."""
    qwirkles: tuple[int, ...]
    """The places of the sound sets of six."""
    played: Cards
    hand: Cards
    """The cards still in the hand."""
    refusal: Note | None
    """Why the move would be refused, or None if it is legal."""
    move: str


def judge(view: CardsView, draft: Sequence[Line]) -> Verdict:
    """Judge the draft as this seat's move. An empty set is only a gap: it has no fault and is left out."""
    sets = [cards for cards in draft if cards]
    faults = tuple(_refusal(check_set, cards) if cards else None for cards in draft)
    played = without(cards_on(sets).elements(), cards_on(view.table).elements())
    return Verdict(
        faults=faults,
        qwirkles=tuple(
            place for place, cards in enumerate(draft) if len(cards) == QWIRKLE and faults[place] is None
        ),
        played=played,
        hand=without(view.hand, played),
        refusal=_refusal(view.turn.check_play, sets),
        move=write_table(sets),
    )


def places_for(card: Tile, draft: Sequence[Line]) -> tuple[int, ...]:
    """The places of the sets that the card fits, even if they would still be too short."""
    return tuple(place for place, cards in enumerate(draft) if cards and is_line((*cards, card)))


def _refusal(check: Callable[[T], None], subject: T) -> Note | None:
    try:
        check(subject)
    except IllegalMoveError as error:
        return error.note
    return None
