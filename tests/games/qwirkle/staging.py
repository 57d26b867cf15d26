"""Matches set up in a chosen position."""

from dataclasses import replace

import pytest

import parlour
from parlour.core.rules import Outcome
from parlour.games.qwirkle.pieces.placement import parse_placement
from parlour.games.qwirkle.pieces.tiles import COLOURS, SHAPES, parse_tiles, write_tiles

FIVE_REDS = "red-circle@0,0 red-clover@1,0 red-diamond@2,0 red-square@3,0 red-star4@4,0"
SIX_REDS = f"{FIVE_REDS} red-star8@5,0"
BLOCK = [f"{colour}-{shape}@{x},{y}" for y, colour in enumerate(COLOURS) for x, shape in enumerate(SHAPES)]
PLENTY = "green-star8 " * 12


def staged(board, hands, bag=PLENTY, game="qwirkle", options=None, **table):
    """Seat 0 is to play. The board keeps the size and the bonus cells of its variant."""
    match = parlour.new_match(game, len(hands), seed=1, **(options or {}))
    empty = match.state.board
    for cell in match.state.board:
        empty = empty.without(cell)
    state = replace(
        match.state,
        board=empty.with_tiles(parse_placement(board)) if board else empty,
        hands=tuple(tuple(sorted(parse_tiles(hand))) for hand in hands),
        bag=parse_tiles(bag),
        mover=0,
        **table,
    )
    match.opening = Outcome(state)
    return match


def refusal(match, move):
    """The kind of refusal that the move gets."""
    with pytest.raises(parlour.IllegalMoveError) as caught:
        match.play(move)
    return caught.value.note.kind


def hand(match, seat):
    return write_tiles(match.view(seat).hand)


def happened(match, kind, seat=None):
    """The values of the latest event of a kind, as a seat saw it."""
    return next(event.values for event in reversed(match.events(seat)) if event.kind == kind)


def moves(match, word):
    return [move for move in match.legal_moves() if move.startswith(word)]
