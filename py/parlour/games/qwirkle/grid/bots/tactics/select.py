"""Winning star discs, and spending them."""

from dataclasses import replace

from parlour.core.work import Steps
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.tactics.plain import Idea, Tactics
from parlour.games.qwirkle.grid.bots.tactics.taking import weigh_take

# The points that the best take adds to a turn, on average.
DISC_GAIN = 5.2


class SelectTactics(Tactics):
    def position(self) -> Knowledge:
        another_disc = self.worth_keeping(DISC_GAIN, self.view.discs[self.view.mover] + 1)
        return replace(super().position(), worth=dict.fromkeys(self.view.stars, round(another_disc)))

    def weigh(self, move: str) -> Steps[Idea]:
        yield from ()
        return weigh_take(self, move, self.worth_keeping(DISC_GAIN, self.view.discs[self.view.mover]))
