"""Qwirkle's four bots and its coach."""

from parlour.core.chance import Chance
from parlour.core.work import Work
from parlour.games.qwirkle.bots.coach import advise
from parlour.games.qwirkle.bots.position import Position
from parlour.games.qwirkle.bots.search import search_for
from parlour.games.qwirkle.bots.simple import easy, medium

__all__ = ["Position", "advise", "choose"]


def choose(position: Position, level: str, chance: Chance) -> Work[str]:
    """A placement, a trade or a pass."""
    if level == "easy":
        return easy(position, chance)
    if level == "medium":
        return medium(position, chance)
    search = search_for(position, level, chance)
    told = None
    for _ in search.run():
        yield None if search.leader is told else (told := search.leader).text
    return search.leader.text
