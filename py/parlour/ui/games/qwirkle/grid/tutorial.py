"""Four turns that need no words: one colour, one shape, two lines at once, and a Qwirkle."""

from parlour import new_match
from parlour.games.qwirkle.grid.board import Board
from parlour.games.qwirkle.pieces.placement import parse_placement
from parlour.games.qwirkle.pieces.tiles import TILES, parse_tiles
from parlour.ui.api.tutorial import Touch, Tutorial, staged
from parlour.ui.kit.i18n import N_

BOARD = parse_placement("red-circle@0,0 red-square@1,0")
HANDS = (
    parse_tiles("red-diamond yellow-star4 green-circle blue-circle blue-square purple-clover"),
    parse_tiles("red-clover red-star4 orange-diamond yellow-circle green-star4 purple-star8"),
)
DRAWS = parse_tiles(
    "orange-star8 blue-star8 green-diamond purple-diamond orange-clover red-star8 yellow-clover"
)


def tutorial() -> Tutorial:
    placed = {*dict(BOARD).values(), *HANDS[0], *HANDS[1], *DRAWS}
    bag = DRAWS + tuple(tile for tile in TILES if tile not in placed)
    match = staged(new_match("qwirkle", seed=0, sets=1), board=Board(BOARD), hands=HANDS, bag=bag, mover=0)
    return Tutorial(
        match,
        touches=(
            Touch("slot 0", N_("Tiles of one colour make a line.")),
            Touch("cell 2,0"),
            Touch("confirm"),
            Touch("slot 3", N_("So do tiles of one shape. You may lay several in one line.")),
            Touch("cell 0,1"),
            Touch("slot 2"),
            Touch("cell 0,2"),
            Touch("confirm"),
            Touch("slot 4", N_("A tile in two lines scores for both.")),
            Touch("cell 1,1"),
            Touch("confirm"),
            Touch("slot 4", N_("A line of six is a Qwirkle, and scores 6 more.")),
            Touch("cell 5,0"),
            Touch("confirm", then=N_("You are ready to play.")),
        ),
        replies=("red-clover@3,0", "red-star4@4,0", "yellow-circle@0,-1"),
        wordless=True,
    )
