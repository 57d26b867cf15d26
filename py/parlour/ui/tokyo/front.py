"""EQUALIS Tokyo as the shell knows it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from htpy import Node

from parlour.core.notes import Note
from parlour.core.options import Options
from parlour.core.rules import Setup
from parlour.ui.address import Address
from parlour.ui.dates import day_name
from parlour.ui.front import Field, Front
from parlour.ui.i18n import N_, _, pgettext
from parlour.ui.invitation import Invitation
from parlour.ui.storage.settings import Settings
from parlour.ui.table import Table
from parlour.ui.tokyo import words
from parlour.ui.tokyo.days import day_of

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting


def worksheet_address(setup: Setup) -> Address:
    always = {"seed": setup.seed, "level": setup.options["level"], "deal": setup.options["deal"]}
    query = {name: str(value) for name, value in always.items()}
    return Address("tokyo/worksheet", {**query, **Invitation("tokyo", (), setup.options).address().query})


class TokyoFront(Front):
    players = 1
    deal_label = N_("Deal number")

    def table(self, sitting: "Sitting") -> Table[Any]:
        from parlour.ui.tokyo.table import TokyoTable

        return TokyoTable(sitting)

    def sprites(self, settings: Settings) -> str:
        return ""

    def rules(self, options: Options) -> Node:
        from parlour.ui.tokyo.rules import rules

        return rules()

    def picture(self) -> str:
        from parlour.ui.tokyo.picture import picture

        return picture()

    def occasion(self, setup: Setup, notes: Mapping[str, Any]) -> str:
        day = day_of(setup, notes)
        words = _("daily puzzle of {date}, level {level}")
        return words.format(date=day_name(day), level=setup.options["level"]) if day else ""

    def refusal(self, note: Note) -> str | None:
        return words.refusal(note)

    def fields(self) -> Sequence[Field]:
        return (
            Field(
                "level",
                _("Level"),
                {1: "1", 2: "2", 3: "3"},
                _("Level 1 adds and subtracts. Level 2 also multiplies, and level 3 divides too."),
            ),
            Field(
                "deal",
                pgettext("the cards as laid", "Deal"),
                {"winnable": pgettext("deal", "Winnable"), "shuffled": pgettext("deal", "Shuffled")},
                _("A winnable deal has a par to aim at. A shuffled one may have no solution."),
            ),
            Field("moves", _("Moves"), {20: "20", 30: "30"}),
            Field(
                "prove", _("Prove it"), help=_("Nothing is found for you: you build each equality yourself.")
            ),
        )
