"""From a view to a bot's move or the coach's advice, with each variant's own decisions."""

from parlour.core.chance import Chance
from parlour.games.qwirkle.tactics.cubes import CubesTactics
from parlour.games.qwirkle.tactics.plain import Tactics
from parlour.games.qwirkle.tactics.select import SelectTactics
from parlour.games.qwirkle.tactics.tokens import TokensTactics
from parlour.games.qwirkle.view import QwirkleView

_BY_VARIANT = {
    "classic": Tactics,
    "connect": Tactics,
    "select": SelectTactics,
    "tokens": TokensTactics,
    "cubes": CubesTactics,
}


def tactics_for(view: QwirkleView, level: str, chance: Chance) -> Tactics:
    return _BY_VARIANT[view.variant.name](view, level, chance)
