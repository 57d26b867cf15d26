"""Six action tokens for the plain board. What each one does is a house rule."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from parlour.core.errors import IllegalMoveError, excerpt
from parlour.core.notes import Event
from parlour.games.qwirkle.grid.linchpins import linchpins
from parlour.games.qwirkle.grid.state import Log, Scoring, Situation, State, changed
from parlour.games.qwirkle.grid.variants.classic import Verb, check_nothing_follows
from parlour.games.qwirkle.grid.variants.taking import Taking
from parlour.games.qwirkle.pieces.hands import selections, without
from parlour.games.qwirkle.pieces.placement import Cell, Laid, Placement, write_cell
from parlour.games.qwirkle.pieces.tiles import TILES, Tile, write_tiles

TOKENS = ("draw", "ask", "swap", "take", "twice", "double")
EXTRA_TILES = 3
NEED_THE_BAG = ("draw", "ask", "swap")


class Tokens(Taking):
    name = "tokens"

    def set_up(self, state: State, log: Log) -> State:
        """Tokens are dealt face up and evenly; any left over stay out."""
        pile, players = state.chance("tokens").shuffled(TOKENS), len(state.hands)
        each = len(TOKENS) // players
        shares = (pile[each * seat : each * (seat + 1)] for seat in range(players))
        tokens = tuple(tuple(sorted(share, key=TOKENS.index)) for share in shares)
        log.extend(Event("dealt-tokens", {"tokens": share}, seat) for seat, share in enumerate(tokens))
        return super().set_up(replace(state, tokens=tokens), log)

    # What the seat to play may do

    def token_refusal(self, at: Situation, token: str) -> IllegalMoveError | None:
        if token not in TOKENS:
            return IllegalMoveError(
                "not-a-token", "'{text}' is not a token: " + ", ".join(TOKENS), text=excerpt(token)
            )
        if token not in at.tokens[at.mover]:
            return IllegalMoveError("token-not-held", "the player holds no {token} token", token=token)
        if at.opening:
            return IllegalMoveError("token-on-opening", "no token may be used on the opening")
        if at.action:
            return IllegalMoveError("one-token-a-turn", "only one token may be used in a turn")
        if token in NEED_THE_BAG and not at.bag_count:
            return IllegalMoveError(
                "token-needs-bag", "the {token} token needs a tile in the bag", token=token
            )
        return None

    def takeable(self, at: Situation) -> tuple[Cell, ...]:
        if self.token_refusal(at, "take"):
            return ()
        needed = linchpins(at.board)
        return tuple(cell for cell in self.loose_cells(at) if cell not in needed)

    def check_take(self, at: Situation, cell: Cell) -> None:
        super().check_take(at, cell)
        if cell in linchpins(at.board):
            raise IllegalMoveError(
                "take-splits", "without that {tile} the rest would not stay joined", tile=at.board[cell]
            )

    def usable_tokens(self, at: Situation) -> tuple[str, ...]:
        allowed = (token for token in at.tokens[at.mover] if not self.token_refusal(at, token))
        return tuple(token for token in allowed if token != "take" or self.takeable(at))

    def actions(self, at: Situation) -> Iterator[str]:
        for token in self.usable_tokens(at):
            yield from (f"token {token} {words}".strip() for words in self._uses(at, token))

    def _uses(self, at: Situation, token: str) -> Iterator[str]:
        match token:
            case "ask":
                yield from map(str, TILES)
            case "swap":
                yield from map(write_tiles, selections(at.hand, at.bag_count))
            case "take":
                yield from map(write_cell, self.takeable(at))
            case _:
                yield ""

    # Using a token. The turn then goes on as any other does.

    def verbs(self) -> dict[str, Verb]:
        return {**super().verbs(), "token": self.use_token}

    def use_token(self, state: State, text: str, log: Log) -> State:
        token, _, rest = text.partition(" ")
        if refusal := self.token_refusal(state, token):
            raise refusal
        log.append(Event("used-token", {"token": token}, state.mover))
        left = tuple(other for other in state.tokens[state.mover] if other != token)
        state = replace(state, tokens=changed(state.tokens, state.mover, left), action=token)
        match token:
            case "ask":
                return self._ask(state, Tile.parse(rest), log)
            case "swap":
                return self.exchange(state, rest, log)
            case "take":
                return self.take_tile(state, rest, log)
        check_nothing_follows(f"token {token}", rest)
        return self.draw(state, state.mover, EXTRA_TILES, log) if token == "draw" else state

    def _ask(self, state: State, tile: Tile, log: Log) -> State:
        players = len(state.hands)
        round_the_table = ((state.mover + step) % players for step in range(1, players))
        giver = next((seat for seat in round_the_table if tile in state.hands[seat]), None)
        log.append(Event("asked", {"tile": tile, "giver": giver}, state.mover))
        if giver is None:
            return state
        state = state.holding(without(state.hands[giver], [tile]), giver).holding((*state.hand, tile))
        return self.refill(state, giver, log)

    # Double

    def judge(self, at: Situation, tiles: Laid) -> Scoring:
        scoring = super().judge(at, tiles)
        return replace(scoring, points=2 * scoring.points) if at.action == "double" else scoring

    def placements(self, at: Situation) -> Sequence[Placement]:
        found = super().placements(at)
        return [Placement(each.tiles, 2 * each.score) for each in found] if at.action == "double" else found

    # Twice

    def place(self, state: State, tiles: Laid, log: Log) -> State:
        if state.action == "twice":
            return replace(self.lay(state, tiles, log), action="second", passes=0)
        return super().place(state, tiles, log)

    def most_to_trade(self, at: Situation) -> int:
        return 0 if at.action == "second" else super().most_to_trade(at)

    def trade(self, state: State, text: str, log: Log) -> State:
        if state.action == "second":
            raise IllegalMoveError("trade-after-placing", "after one placement, make another or pass")
        return super().trade(state, text, log)

    def may_pass(self, at: Situation) -> bool:
        return at.action == "second" or super().may_pass(at)

    def pass_turn(self, state: State, text: str, log: Log) -> State:
        if state.action != "second":
            return super().pass_turn(state, text, log)
        # The player has placed, so this does not count towards a round of passes.
        check_nothing_follows("pass", text)
        log.append(Event("forwent", {}, state.mover))
        return self.end_turn(state, log)
