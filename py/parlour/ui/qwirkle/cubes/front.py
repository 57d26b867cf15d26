"""Qwirkle Cubes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from htpy import Node

from parlour.core.options import Options
from parlour.ui.i18n import N_
from parlour.ui.qwirkle.cubes.art import CUBE
from parlour.ui.qwirkle.front import QwirkleFront

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting
    from parlour.ui.table import Table


class CubesFront(QwirkleFront):
    piece = CUBE
    refusals: ClassVar[Mapping[str, str]] = {
        **QwirkleFront.refusals,
        "no-trading": N_("Cubes are not traded. Roll them instead."),
        "cube-could-fit": N_("You may not pass while a face of one of your cubes fits."),
        "roll-on-opening": N_("There is no re-roll before the opening."),
        "roll-hopeless": N_("No face of these cubes fits, so pass."),
        "one-roll-a-turn": N_("You have had this turn’s re-roll. Now place."),
        "roll-all": N_("Still nothing fits, so all the cubes must be rolled."),
    }

    def table(self, sitting: "Sitting") -> "Table[Any]":
        from parlour.ui.qwirkle.cubes.table import CubesTable

        return CubesTable(sitting)

    def rules(self, options: Options) -> Node:
        from parlour.ui.qwirkle.cubes.rules import rules

        return rules()
