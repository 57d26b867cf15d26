"""Endgames for two, proved by searching every move. Best play wins by a point, and the top score does not."""

from dataclasses import dataclass
from typing import NamedTuple

from parlour.core.chance import Chance
from parlour.core.match import Match
from parlour.core.notes import Note
from parlour.core.puzzles import Puzzle, PuzzleKind, Stage
from parlour.core.rules import Ranked
from parlour.core.work import Steps, Work, finish
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import generate
from parlour.games.qwirkle.grid.generator.sets import TileSet, singly, union
from parlour.games.qwirkle.grid.puzzles.boards import grown, in_order
from parlour.games.qwirkle.grid.puzzles.posing import advice_to, posed
from parlour.games.qwirkle.grid.state import QwirkleView
from parlour.games.qwirkle.grid.variants.classic import GOING_OUT
from parlour.games.qwirkle.pieces.hands import without
from parlour.games.qwirkle.pieces.placement import Placement, parse_placement
from parlour.games.qwirkle.pieces.tiles import TILES, Tiles

HANDS = {1: (2, 2), 2: (3, 2), 3: (4, 3)}
"""By level, how many tiles the player and the rival hold. The rest of one set of 36 is on the board."""
DEALS_PER_BOARD = 6
MOST_PLACEMENTS = 24
"""More choice than this for either hand is too much to see through, and slow to prove."""
TRAP = 2
"""The top score finishes at least this many points worse than the answer."""
BEYOND_ANY_SCORE = 1000


class Proof(NamedTuple):
    """A move, and how many points its player gains on the other from here on, if both play perfectly."""

    move: str
    gain: int


@dataclass(frozen=True)
class LastTiles:
    """The bag is empty, so each player knows the other's tiles."""

    board: Board
    hand: Tiles
    rival: Tiles

    @classmethod
    def of(cls, match: Match) -> "LastTiles":
        """As the seat to play has it."""
        view = match.view(match.to_move, QwirkleView)
        return cls(view.board, view.hand, view.hands[1 - view.mover])

    def gain(self, placement: Placement, floor: int = -BEYOND_ANY_SCORE) -> Steps[int]:
        """Exact if it is above `floor`. Otherwise the true gain is no higher."""
        kept = singly(without(self.hand, (tile for _cell, tile in placement.tiles)))
        if not kept:
            return placement.score + GOING_OUT
        layout = Layout.of(self.board.with_tiles(placement), None, {})
        reply = yield from _gain(layout, singly(self.rival), kept, -BEYOND_ANY_SCORE, placement.score - floor)
        return placement.score - reply

    def solve(self, floor: int = -BEYOND_ANY_SCORE) -> Steps[Proof]:
        """If no move gains more than `floor`, the answer has that gain and its move means nothing."""
        best = Proof("pass", floor)
        for placement in in_order(self.board.placements(self.hand)) or [Placement((), 0)]:
            if (gain := (yield from self.gain(placement, best.gain))) > best.gain:
                best = Proof(str(placement) or "pass", gain)
        return best


@dataclass
class EndgamePuzzle(Puzzle):
    """A move that throws the win away is handed back. After any other, the rival makes its best reply."""

    position: LastTiles
    scores: tuple[int, int]
    proof: Proof

    def pose(self) -> Match:
        return posed(self.position.board, self.position.hand, self.position.rival, self.scores)

    def judge(self, stage: Stage, after: Match) -> Steps[Stage]:
        position, move = LastTiles.of(stage.match), after.turns[-1].move
        laid = () if move == "pass" else parse_placement(move)
        gain = yield from position.gain(Placement(laid, position.board.score(laid) if laid else 0))
        own, other = stage.match.scores
        if own + gain <= other:
            return stage.handed_back(Note("beaten", {"short": other - own - gain}))
        while after.to_move == 1:
            after.play((yield from LastTiles.of(after).solve()).move)
        return stage.moved_to(after, Note("right"))

    def answer(self, match: Match) -> Ranked:
        """Only the first move takes a search worth the name, so the rest are solved on the spot."""
        proof = finish(LastTiles.of(match).solve()) if match.turns else self.proof
        return (advice_to(proof.move),)

    def solution(self, match: Match) -> Match:
        won = match.copy()
        while won.to_move is not None:
            won.play(self.answer(won)[0].move)
        return won

    def gained(self, stage: Stage) -> int:
        """Only the win counts."""
        return 0


def endgame_for(seed: int, level: int) -> Work[EndgamePuzzle]:
    (own, other), chance = HANDS[level], Chance(seed, "endgame", level)
    while True:
        board, left = yield from grown(len(TILES) - own - other, 1, chance)
        for _deal in range(DEALS_PER_BOARD if len(left) == own + other else 0):
            left = chance.shuffled(left)
            position = LastTiles(board, tuple(sorted(left[:own])), tuple(sorted(left[own:])))
            if proof := (yield from _trapped(position)):
                score = 40 + chance.below(15)
                fresh = LastTiles(Board(board), position.hand, position.rival)
                return EndgamePuzzle(fresh, (score, score + proof.gain - 1), proof)


def _trapped(position: LastTiles) -> Steps[Proof | None]:
    """The best move, if there is a choice and every top-scoring move falls well short of that."""
    placements = in_order(position.board.placements(position.hand))
    if not 2 * len(position.hand) <= len(placements) <= MOST_PLACEMENTS:
        return None
    if len(position.board.placements(position.rival)) > MOST_PLACEMENTS:
        return None
    greedy = -BEYOND_ANY_SCORE
    for placement in placements:
        if placement.score == placements[0].score:
            greedy = max(greedy, (yield from position.gain(placement, greedy)))
    best = yield from position.solve(floor=greedy + TRAP - 1)
    return best if best.gain >= greedy + TRAP else None


def _gain(
    layout: Layout, hand: list[TileSet], other: list[TileSet], floor: int, ceiling: int, passed: bool = False
) -> Steps[int]:
    """Alpha-beta search to the last tile, with no move left out."""
    yield
    moves = sorted(generate(layout, union(hand), every_order=True), reverse=True)
    if not moves:
        return 0 if passed else -(yield from _gain(layout, other, hand, -ceiling, -floor, True))
    best = -BEYOND_ANY_SCORE
    for score, steps in moves:
        rest = hand.copy()
        for _key, tile in steps:
            rest.remove(tile)
        if rest:
            window = score - ceiling, score - max(floor, best)
            best = max(best, score - (yield from _gain(layout.after(steps), other, rest, *window)))
        else:
            best = max(best, score + GOING_OUT)
        if best >= ceiling:
            break
    return best


ENDGAME = PuzzleKind(range(1, len(HANDS) + 1), endgame_for)
