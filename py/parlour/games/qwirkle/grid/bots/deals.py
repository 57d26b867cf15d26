"""Guesses at where the unseen tiles lie."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from parlour.core.chance import Chance
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import generate
from parlour.games.qwirkle.grid.generator.sets import FULL_LINES, TileSet, singly, tile_set
from parlour.games.qwirkle.grid.state import HAND
from parlour.games.qwirkle.grid.variants.cubes import faces
from parlour.games.qwirkle.pieces.tiles import SHAPES

ROLLS = 2 * HAND

TRUST = 0.8
"""The share of deals that heed the clues. Not all, because good players do sometimes hold a tile back."""


class Guess(NamedTuple):
    """One way things may stand. Each tile is a set of one."""

    rivals: list[list[TileSet]]
    bag: list[TileSet]
    rolls: list[int]
    """With cubes, the shapes that re-rolls will show."""


class Clue(NamedTuple):
    """What a rival's last turn gave away: the tiles they `kept` include none of the `unlikely` ones."""

    kept: int = 0
    unlikely: TileSet = 0


def read_clues(position: Knowledge) -> Generator[None, None, list[Clue]]:
    """A clue for each rival. Whoever could have scored more with some tile probably did not hold it."""
    clues = [Clue()] * len(position.rivals)
    board = position.board
    for rival, laid in reversed(list(enumerate(position.last_laid))):
        if not laid or not isinstance(position.rivals[rival], int):
            continue
        covered = dict(laid)
        board = Board(
            {cell: tile for cell, tile in board.items() if cell not in covered}, board.size, board.bonus
        )
        played = tuple(covered.values())
        scored = board.top_score(played)
        yield None
        better = 0
        # A placement is of one colour or one shape, so each is tried with only the tiles that it can use.
        layout, own = Layout.of(dict(board), board.size, board.bonus), tile_set(played)
        for spot in layout.spots.values():
            if spot.score > scored:
                better |= spot.fits
        for full in FULL_LINES:
            if own & full:
                yield None
                for tile in singly(set(position.unseen)):
                    if tile & full & ~own & ~better:
                        hand = own & full | tile
                        top = max(generate(layout, hand), default=(0,))[0] if board else hand.bit_count()
                        better |= tile * (top > scored)
        clues[rival] = Clue(max(0, HAND - len(played)), better & tile_set(position.unseen))
    return clues


def deals(position: Knowledge, clues: Sequence[Clue], chance: Chance) -> Iterator[Guess]:
    """Deals without end, in which each unseen tile gets its fair share of turns in a rival's hand.

    One shuffle is dealt several times, each time from a hand further on. Whether a rival holds some one tile
    decides most turns, so this evens out luck much sooner than a fresh shuffle for each deal.
    """
    # Sorted, so that the order in which they were listed can tell nothing.
    unseen = sorted(position.unseen)
    while True:
        tiles = chance.shuffled(unseen)
        if position.cubes:
            tiles = [chance.pick(faces(cube)) for cube in tiles]
        pile = singly(tiles)
        for cut in range(0, max(1, len(pile) - HAND // 2), HAND):
            bag = pile[cut:] + pile[:cut]
            rivals = []
            for rival, clue in zip(position.rivals, clues, strict=True):
                if not isinstance(rival, int):
                    rivals.append(singly(rival))
                    continue
                if clue.unlikely and chance.fraction() < TRUST:
                    _heed(clue, bag, chance)
                rivals.append(bag[:rival])
                del bag[:rival]
            yield Guess(rivals, bag, [chance.below(len(SHAPES)) for _ in range(ROLLS * position.cubes)])


def _heed(clue: Clue, pile: list[TileSet], chance: Chance) -> None:
    """Make the top of the pile fit the clue, by changing each unlikely tile for a likely one from below."""
    for place, tile in enumerate(pile[: clue.kept]):
        if tile & clue.unlikely:
            likely = [other for other in range(clue.kept, len(pile)) if not pile[other] & clue.unlikely]
            if likely:
                other = chance.pick(likely)
                pile[place], pile[other] = pile[other], tile
