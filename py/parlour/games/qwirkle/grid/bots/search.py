"""Which search suits a position, and how hard each level tries."""

from parlour.core.chance import Chance
from parlour.games.qwirkle.grid.bots.endgame import Endgame, is_endgame
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.lookahead import Effort, Lookahead

EFFORTS = {
    # Strength comes quickly with effort: much more than this, and hard would be a second expert.
    "hard": Effort(fields=(8, 4), turns=100),
    "coach": Effort(fields=(24, 12, 6, 3), turns=900),
    "expert": Effort(fields=(36, 18, 9, 5, 3, 2), turns=1200),
}


def search_for(position: Knowledge, level: str, chance: Chance) -> Lookahead | Endgame:
    effort = EFFORTS[level]
    if is_endgame(position):
        return Endgame(position, effort.turns * len(effort.fields))
    return Lookahead(position, chance, effort)
