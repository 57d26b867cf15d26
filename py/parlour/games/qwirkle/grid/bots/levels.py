"""What each level of bot does with a position."""

from parlour.core.chance import Chance
from parlour.core.work import Work
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.search import search_for
from parlour.games.qwirkle.grid.bots.simple import easy, medium


def choose(position: Knowledge, level: str, chance: Chance) -> Work[str]:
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
