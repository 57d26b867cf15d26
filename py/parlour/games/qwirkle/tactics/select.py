"""Winning star discs, and spending them."""

from dataclasses import replace

from parlour.games.qwirkle.bots import Position
from parlour.games.qwirkle.tactics.plain import Idea, Steps, Tactics
from parlour.games.qwirkle.tactics.taking import weigh_take

# The points that the best take adds to a turn, on average.
DISC_GAIN = 5.2


class SelectTactics(Tactics):
    def position(self) -> Position:
        another_disc = self.worth_keeping(DISC_GAIN, self.view.discs[self.view.mover] + 1)
        return replace(super().position(), worth=dict.fromkeys(self.view.stars, round(another_disc)))

    def weigh(self, move: str) -> Steps[Idea]:
        yield from ()
        return weigh_take(self, move, self.worth_keeping(DISC_GAIN, self.view.discs[self.view.mover]))
