"""Qwirkle's four bots and its coach."""

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import Work, at_once
from parlour.games.qwirkle.bots.position import Position
from parlour.games.qwirkle.bots.simple import easy, medium

__all__ = ["Position", "advise", "choose"]


def choose(position: Position, level: str, chance: Chance) -> Work[str]:
    """A placement, a trade or a pass."""
    return at_once((easy if level == "easy" else medium)(position, chance))


def advise(position: Position, chance: Chance, played: str | None = None) -> Work[Advice]:
    """The top-scoring move."""
    top = max((placement.score for placement in position.placements), default=0)
    scored = position.board.score(played) if played and "@" in played else 0
    loss = 0 if played is None else max(0, top - scored)
    return at_once(Advice(medium(position, chance), Note("top-score", {"points": top}), loss))
