"""The rules of Qwirkle Cubes. A cube is held as the tile that it shows."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import chain

from parlour.core.chance import Chance
from parlour.core.errors import IllegalMoveError
from parlour.core.notes import Event
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import Log, QwirkleView, Situation, State
from parlour.games.qwirkle.grid.variants.classic import Classic, Verb
from parlour.games.qwirkle.pieces.hands import selections, without
from parlour.games.qwirkle.pieces.tiles import COLOURS, SHAPES, TILES, Tile, Tiles, parse_tiles, write_tiles

PER_COLOUR = 15
_FACES = {colour: tuple(tile for tile in TILES if tile.colour == colour) for colour in COLOURS}


def faces(cube: Tile) -> Tiles:
    return _FACES[cube.colour]


def rolled(cubes: Iterable[Tile], chance: Chance) -> Tiles:
    return tuple(chance.pick(faces(cube)) for cube in cubes)


def _cubes(counts: Counter[str]) -> Tiles:
    """So many cubes of each colour, all on their first face."""
    return tuple(tile for tile in TILES[:: len(SHAPES)] for _ in range(counts[tile.colour]))


_ALL = Counter(dict.fromkeys(COLOURS, PER_COLOUR))


class Cubes(Classic):
    name = "cubes"

    def full_bag(self, chance: Chance) -> Tiles:
        # Nobody sees into the bag, so rolling every cube now is the same as rolling each one as it is drawn.
        return rolled(chance.shuffled(_cubes(_ALL)), chance)

    def could_fit(self, board: Board, tile: Tile) -> bool:
        return any(map(board.fits, faces(tile)))

    def most_to_trade(self, at: Situation) -> int:
        return 0

    def may_pass(self, at: Situation) -> bool:
        """House: pass if no face of any cube in the hand fits."""
        return not at.opening and not any(self.could_fit(at.board, cube) for cube in at.hand)

    def rollable(self, at: Situation) -> str | None:
        """Any cubes once a turn, then all until one fits. House: the opening is laid as first rolled."""
        if at.opening or self.may_pass(at):
            return None
        if not at.action:
            return "any"
        return None if self.can_place(at) else "all"

    def actions(self, at: Situation) -> Iterator[str]:
        match self.rollable(at):
            case "any":
                yield from (f"roll {write_tiles(cubes)}" for cubes in selections(at.hand, len(at.hand)))
            case "all":
                yield f"roll {write_tiles(at.hand)}"

    def verbs(self) -> dict[str, Verb]:
        return {**super().verbs(), "roll": self.roll}

    def roll(self, state: State, text: str, log: Log) -> State:
        old = tuple(sorted(parse_tiles(text)))
        if not old:
            raise IllegalMoveError("none-chosen", "name at least one cube")
        kept = without(state.hand, old)
        self._check_roll(state, kept)
        new = rolled(old, state.chance("roll"))
        log.append(Event("rolled", {"tiles": old, "faces": new, "forced": bool(state.action)}, state.mover))
        return replace(state.holding(kept + new), action="roll")

    def _check_roll(self, at: Situation, kept: Tiles) -> None:
        if at.opening:
            raise IllegalMoveError("roll-on-opening", "there is no re-roll before the opening")
        if self.may_pass(at):
            raise IllegalMoveError("roll-hopeless", "no face of these cubes fits, so the player must pass")
        if at.action and self.can_place(at):
            raise IllegalMoveError("one-roll-a-turn", "a player who can place may re-roll only once")
        if at.action and kept:
            raise IllegalMoveError("roll-all", "a player who still cannot place must re-roll all the cubes")

    def trade(self, state: State, text: str, log: Log) -> State:
        raise IllegalMoveError("no-trading", "cubes are not traded; re-roll them instead")

    def no_passing(self, at: Situation) -> IllegalMoveError:
        return IllegalMoveError("cube-could-fit", "a player may not pass while a face of a cube in hand fits")

    def drew(self, seat: int, tiles: Tiles) -> Event:
        return Event("drew", {"count": len(tiles), "tiles": tiles}, seat)

    def unseen(self, view: QwirkleView) -> Tiles:
        """The cubes in the bag. Only their colours mean anything."""
        return _cubes(_ALL - Counter(cube.colour for cube in chain(view.board.values(), *view.hands)))

    def pieces(self, state: State) -> Counter[Hashable]:
        return Counter(cube.colour for cube in chain(state.board.values(), state.bag, *state.hands))
