"""The bots that do not look ahead."""

from parlour.core.chance import Chance
from parlour.games.qwirkle.grid.bots.candidates import Candidate, top_scoring, trading
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.generator.sets import QWIRKLE_POINTS
from parlour.games.qwirkle.pieces.lines import groups

EASY_GLANCES = 2
GROUP_WORTH_KEEPING = 3
FEW_FIT = 0.25


def easy(position: Knowledge, chance: Chance) -> str:
    """Play as a beginner does: take the better of two moves noticed, but finish any open line of five."""
    placements = position.placements
    if not placements:
        return stuck(position).text
    obvious = [p for p in placements if len(p.tiles) == 1 and p.score >= QWIRKLE_POINTS]
    noticed = obvious or [chance.pick(placements) for _ in range(EASY_GLANCES)]
    begun = set(max(noticed, key=lambda placement: placement.score).tiles)
    # Stopping with a tile in hand that plainly goes on the same line would look silly.
    return str(max((p for p in placements if begun.issubset(p.tiles)), key=lambda p: p.score))


def medium(position: Knowledge, chance: Chance) -> str:
    """Always take the top score."""
    return (chance.pick(top_scoring(position)) if position.placements else stuck(position)).text


def stuck(position: Knowledge) -> Candidate:
    """With nothing to place: trade, or pass.

    A group that is well on the way to a Qwirkle is kept, unless few of the unseen tiles fit.
    """
    group = groups(position.hand)[0]
    fitting = sum(map(position.board.fits, position.unseen))
    keep = GROUP_WORTH_KEEPING <= len(group) < len(position.hand) and fitting > FEW_FIT * len(position.unseen)
    return trading(position, group if keep else ())
