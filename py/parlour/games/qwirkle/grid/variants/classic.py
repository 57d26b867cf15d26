"""The rules of the base game. Each variant is a subclass that says only what it changes."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, permutations
from typing import ClassVar, TypeAlias

from parlour.core.chance import Chance
from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Event
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import HAND, Log, QwirkleView, Scoring, Situation, State, Variant
from parlour.games.qwirkle.pieces.hands import largest_group, selections, without
from parlour.games.qwirkle.pieces.lines import groups, points
from parlour.games.qwirkle.pieces.placement import Laid, Placement, parse_placement, write_cell
from parlour.games.qwirkle.pieces.tiles import COPIES, TILES, Tile, Tiles, parse_tiles, write_tiles

GOING_OUT = 6

Verb: TypeAlias = Callable[[State, str, Log], State]


@dataclass(frozen=True)
class Classic(Variant):
    name: ClassVar[str] = "classic"
    laid_out: ClassVar[int] = 0
    """How many tiles start on the board."""
    sets: int = COPIES
    """How many copies of each tile are in play."""

    # Setting up

    def full_bag(self, chance: Chance) -> Tiles:
        return tuple(chance.shuffled(TILES * self.sets))

    def deal(self, players: int, seed: int, log: Log) -> State:
        bag = self.full_bag(Chance(seed, "bag"))
        hands = tuple(tuple(sorted(bag[HAND * seat : HAND * (seat + 1)])) for seat in range(players))
        state = State(
            variant=self,
            board=Board(),
            hands=hands,
            bag=bag[HAND * players :],
            scores=(0,) * players,
            seed=seed,
        )
        return self.set_up(state, log)

    def set_up(self, state: State, log: Log) -> State:
        """The largest group opens. House: of tied players, the earliest."""
        sizes = [largest_group(hand) for hand in state.hands]
        opener = sizes.index(max(sizes))
        log.append(Event("opens", {"count": max(sizes)}, opener))
        return replace(state, mover=opener)

    # What the seat to play may do

    def legal_moves(self, at: Situation) -> Iterator[str]:
        yield from map(str, self.placements(at))
        for tiles in selections(at.hand, self.most_to_trade(at)):
            yield f"trade {write_tiles(tiles)}"
        if self.may_pass(at):
            yield "pass"
        yield from self.actions(at)

    def placements(self, at: Situation) -> Sequence[Placement]:
        return self._openings(at.hand) if at.opening else at.board.placements(at.hand)

    def _openings(self, hand: Tiles) -> list[Placement]:
        x, y = self.centre[0]
        row = [(x + step, y) for step in range(largest_group(hand))]
        return [
            Placement(tuple(zip(row, order, strict=True)), points(order))
            for group in groups(hand)
            if len(group) == len(row)
            for order in permutations(group)
        ]

    def can_place(self, at: Situation) -> bool:
        return at.opening or any(map(at.board.fits, at.hand))

    def most_to_trade(self, at: Situation) -> int:
        """House: no more tiles than the bag holds."""
        return 0 if at.opening else min(len(at.hand), at.bag_count)

    def may_pass(self, at: Situation) -> bool:
        """House: only when neither placing nor trading is possible."""
        return not self.most_to_trade(at) and not self.can_place(at)

    def judge(self, at: Situation, tiles: Laid) -> Scoring:
        """What laying these tiles would score, or the rule that it breaks."""
        without(at.hand, (tile for _, tile in tiles))
        score = at.board.score(tiles)
        if at.opening:
            self._check_opening(at.hand, tiles)
        bonus = sum(at.board.bonus.get(cell, 0) for cell, _ in tiles)
        return Scoring(score, at.board.lines(tiles), bonus)

    def _check_opening(self, hand: Tiles, tiles: Laid) -> None:
        if not any(cell in self.centre for cell, _ in tiles):
            raise IllegalMoveError(
                "opening-off-centre",
                "the opening must cover {where}",
                where=" or ".join(map(write_cell, self.centre)),
            )
        if len(tiles) != largest_group(hand):
            raise _open_with_largest_group(hand)

    # A turn

    def verbs(self) -> dict[str, Verb]:
        """The moves that begin with a word. Any other is a placement."""
        return {"trade": self.trade, "pass": self.pass_turn}

    def play(self, state: State, move: str, log: Log) -> State:
        word, _, rest = move.partition(" ")
        verb = self.verbs().get(word)
        state = verb(state, rest, log) if verb else self.place(state, parse_placement(move), log)
        return self._end_if_over(replace(state, moves=state.moves + 1), log)

    def place(self, state: State, tiles: Laid, log: Log) -> State:
        return self.end_turn(self.lay(state, tiles, log), log)

    def lay(self, state: State, tiles: Laid, log: Log) -> State:
        scoring = self.judge(state, tiles)
        values = {"tiles": tuple(sorted(tiles)), **vars(scoring), "qwirkles": scoring.qwirkles}
        log.append(Event("placed", values, state.mover))
        state = state.holding(without(state.hand, (tile for _, tile in tiles))).gaining(scoring.points)
        if not state.hand and not state.bag:
            log.append(Event("went-out", {"points": GOING_OUT}, state.mover))
            state = state.gaining(GOING_OUT)
        return replace(state, board=state.board.with_tiles(tiles))

    def trade(self, state: State, text: str, log: Log) -> State:
        return self.end_turn(self.exchange(state, text, log), log)

    def exchange(self, state: State, text: str, log: Log) -> State:
        """Draw the new tiles first, and then mix the old ones into the bag."""
        old = tuple(sorted(parse_tiles(text)))
        if state.opening:
            raise _open_with_largest_group(state.hand)
        if not old:
            raise IllegalMoveError("none-chosen", "name at least one tile")
        kept = without(state.hand, old)
        if len(old) > state.bag_count:
            raise IllegalMoveError(
                "bag-too-small", "the bag holds only {count} to trade for", count=state.bag_count
            )
        new, rest = state.bag[: len(old)], state.bag[len(old) :]
        log.append(Event("traded", {"count": len(old)}, state.mover, {"tiles": old, "drawn": new}))
        return replace(state.holding(kept + new), bag=tuple(state.chance("trade").shuffled(rest + old)))

    def pass_turn(self, state: State, text: str, log: Log) -> State:
        check_nothing_follows("pass", text)
        if not self.may_pass(state):
            raise self.no_passing(state)
        log.append(Event("passed", {}, state.mover))
        return replace(self.end_turn(state, log), passes=state.passes + 1)

    def no_passing(self, at: Situation) -> IllegalMoveError:
        return IllegalMoveError("cannot-pass", "a player who can place or trade may not pass")

    def end_turn(self, state: State, log: Log) -> State:
        state = self.refill(state, state.mover, log)
        return replace(state, mover=(state.mover + 1) % len(state.hands), passes=0, action=None, taken=None)

    def refill(self, state: State, seat: int, log: Log) -> State:
        return self.draw(state, seat, max(0, HAND - len(state.hands[seat])), log)

    def draw(self, state: State, seat: int, count: int, log: Log) -> State:
        drawn = state.bag[:count]
        if not drawn:
            return state
        log.append(self.drew(seat, drawn))
        return replace(state.holding(state.hands[seat] + drawn, seat), bag=state.bag[count:])

    def drew(self, seat: int, tiles: Tiles) -> Event:
        return Event("drew", {"count": len(tiles)}, seat, {"tiles": tiles})

    # The end

    def _end_if_over(self, state: State, log: Log) -> State:
        if any(event.kind == "went-out" for event in log):
            cause = "went-out"
        elif not any(self.could_fit(state.board, tile) for tile in chain(*state.hands, state.bag)):
            cause = "blocked"
        elif state.passes == len(state.hands):
            cause = "passes"
        else:
            return state
        log.append(Event("ended", {"cause": cause}))
        return replace(state, over=True)

    def could_fit(self, board: Board, tile: Tile) -> bool:
        return board.fits(tile)

    # What is hidden

    def unseen(self, view: QwirkleView) -> Tiles:
        seen = Counter(chain(view.board.values(), view.hand))
        return tuple(tile for tile in TILES for _ in range(self.sets - seen[tile]))

    def pieces(self, state: State) -> Counter[Hashable]:
        return Counter(chain(state.board.values(), state.bag, *state.hands))


def check_nothing_follows(move: str, rest: str) -> None:
    if rest:
        raise IllegalMoveError("extra-words", "nothing may follow '{move}'", move=move)


def _open_with_largest_group(hand: Tiles) -> IllegalMoveError:
    return IllegalMoveError(
        "opening-size", "the game opens with the hand's largest group, of {count}", count=largest_group(hand)
    )
