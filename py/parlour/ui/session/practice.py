"""A position to try moves in. A legal move is passed on to be judged, and is not made."""

from collections.abc import Callable

from parlour.core.errors import IllegalMoveError
from parlour.core.match import Match
from parlour.ui.api.wording import explain
from parlour.ui.session.display import Display, Surroundings


class Practice(Display):
    live = True

    def __init__(
        self, app: Surroundings, match: Match, tried: Callable[[str], None], refused: Callable[[str], None]
    ) -> None:
        super().__init__(app, match)
        self.seat, self._tried, self._refused = match.to_move, tried, refused

    def play(self, move: str) -> bool:
        if not self.host.may_act():
            return False
        trial = self.match.copy()
        try:
            trial.play(move)
        except IllegalMoveError as error:
            self.app.refuse(explain(error.note, self.view.game))
            self._refused(move)
            return False
        self._tried(trial.turns[-1].move)
        return True
