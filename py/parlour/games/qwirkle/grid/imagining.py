"""A state that agrees with a view, and with all that its log has shown of the hidden hands."""

from dataclasses import fields

from parlour.core.chance import Chance
from parlour.core.match import SEEDS
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.grid.state import OpenState, QwirkleView, State
from parlour.games.qwirkle.grid.variants.cubes import rolled
from parlour.games.qwirkle.pieces.hidden import Pile, deal_piles, note_opener
from parlour.games.qwirkle.pieces.placement import Cell
from parlour.games.qwirkle.pieces.tiles import TILES, Tile


def imagine(view: QwirkleView, chance: Chance) -> State:
    if view.hands:  # cubes, of which only those in the bag are hidden
        hands, bag = view.hands, rolled(chance.shuffled(view.unseen), chance)
    else:
        *dealt, bag = deal_piles(view.unseen, _piles(view), chance)
        hands = tuple(
            view.hand if seat == view.seat else tuple(sorted(hand)) for seat, hand in enumerate(dealt)
        )
    return State(
        **{field.name: getattr(view, field.name) for field in fields(OpenState)},
        hands=hands,
        bag=bag,
        scores=view.scores,
        seed=chance.pick(SEEDS),
        mover=view.to_move or 0,
        over=view.to_move is None,
    )


def _piles(view: QwirkleView) -> list[Pile]:
    """What is known of each hand, and last of the bag."""
    hands = [Pile(0 if seat == view.seat else size) for seat, size in enumerate(view.hand_sizes)]
    bag = Pile(view.bag_count)
    board: dict[Cell, Tile] = {}
    before = ""
    for event in view.log:
        seat = event.seat or 0
        hand = hands[seat]
        match event.kind:
            case "opens":
                note_opener(hands, seat, event["count"])
            case "laid-out":
                board.update(event["tiles"])
            case "placed":
                board.update(event["tiles"])
                hand.loses(tile for _, tile in event["tiles"])
            case "drew":
                hand.gains()
                bag.loses(event.values.get("tiles"))
            case "traded":
                hand.loses()
                hand.gains()
                bag.loses(event.values.get("drawn"))
                bag.gains(event.values.get("tiles", ()))
            case "took":
                hand.gains([board.pop(event["cell"])])
            case "asked":
                _note_asking(hands, seat, event["giver"], event["tile"])
            case "passed" if before != "took":  # a tile just taken may fit only where it cannot go
                hand.lacks.update(filter(Board(board, view.board.size).fits, TILES))
        before = event.kind
    return [*hands, bag]


def _note_asking(hands: list[Pile], asker: int, giver: int | None, tile: Tile) -> None:
    for step in range(1, len(hands)):
        seat = (asker + step) % len(hands)
        if seat == giver:
            hands[seat].loses([tile])
            hands[asker].gains([tile])
            return
        hands[seat].lacks.add(tile)
