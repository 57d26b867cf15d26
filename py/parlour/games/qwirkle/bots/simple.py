"""The bots that do not look ahead."""

from parlour.core.chance import Chance
from parlour.games.qwirkle.bots.position import Position
from parlour.games.qwirkle.lines import QWIRKLE, groups, points
from parlour.games.qwirkle.placement import Placement
from parlour.games.qwirkle.tiles import TILES, Tile, write_tiles

QWIRKLE_POINTS = points(TILES[:QWIRKLE])
EASY_GLANCES = 3


def easy(position: Position, chance: Chance) -> str:
    """Play as a beginner does: the best of the first few places noticed, but never miss an easy Qwirkle."""
    if not position.placements:
        return stuck(position)
    obvious = [p for p in position.placements if len(p.tiles) == 1 and p.score >= QWIRKLE_POINTS]
    noticed = obvious or [chance.pick(position.placements) for _ in range(EASY_GLANCES)]
    chosen = max(noticed, key=lambda placement: placement.score)
    # Whoever starts a line lays all they have for it.
    finished = [
        p for p in position.placements if chosen.tiles[0] in p.tiles and set(chosen.tiles) <= set(p.tiles)
    ]
    return str(max(finished, key=lambda placement: len(placement.tiles)))


def medium(position: Position, chance: Chance) -> str:
    """Always take the top score."""
    return str(chance.pick(top_scoring(position))) if position.placements else stuck(position)


def top_scoring(position: Position) -> list[Placement]:
    """The placements with the top score; of those, the ones that cover the most `worth`."""
    top = max(placement.score for placement in position.placements)
    tied = [placement for placement in position.placements if placement.score == top]
    most = max(worth_covered(position, placement) for placement in tied)
    return [placement for placement in tied if worth_covered(position, placement) == most]


def worth_covered(position: Position, placement: Placement) -> int:
    return sum(position.worth.get(cell, 0) for cell, _ in placement.tiles) if position.worth else 0


def stuck(position: Position) -> str:
    """With nothing to place: trade, keeping only a group that is well on the way to a Qwirkle."""
    if not position.most_traded:
        return "pass"
    group = groups(position.hand)[0]
    return write_trade(
        spare_tiles(position, group if QWIRKLE // 2 <= len(group) < len(position.hand) else ())
    )


def spare_tiles(position: Position, kept: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """The hand without `kept`, or as much of that as may be traded, duplicates first."""
    spare = list(position.hand)
    for tile in kept:
        spare.remove(tile)
    spare.sort(key=lambda tile: (-position.hand.count(tile), tile))
    return tuple(sorted(spare[: position.most_traded]))


def write_trade(tiles: tuple[Tile, ...]) -> str:
    return f"trade {write_tiles(tiles)}"
