"""Qwirkle on its grid, with Connect, Select and the action tokens."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from htpy import Node

from parlour.core.options import Options
from parlour.ui.catalogue import load
from parlour.ui.i18n import N_
from parlour.ui.qwirkle.family import FamilyFront

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting
    from parlour.ui.table import Table

TABLES = {
    "classic": "qwirkle.table:QwirkleTable",
    "connect": "qwirkle.printed:PrintedTable",
    "select": "qwirkle.select:SelectTable",
    "tokens": "qwirkle.tokens:TokensTable",
}


class QwirkleFront(FamilyFront):
    refusals: ClassVar[Mapping[str, str]] = {
        **FamilyFront.refusals,
        "not-a-cell": N_("“{text}” is not a cell."),
        "not-a-placement": N_("“{text}” is not a piece on a cell."),
        "not-a-token": N_("“{text}” is not a token."),
        "extra-words": N_("Nothing may follow “{move}”."),
        "none-chosen": N_("Choose at least one from the rack."),
        "no-tiles": N_("Lay something on the board first."),
        "cell-twice": N_("Two pieces cannot share a cell."),
        "cell-empty": N_("That cell is empty."),
        "cell-taken": N_("That cell already holds the {tile}."),
        "off-board": N_("That is outside the board."),
        "line-gap": N_("Everything laid in a turn must end up in one line, with no gap."),
        "not-one-line": N_("Everything laid in a turn goes in one row or one column."),
        "not-touching": N_("A move must touch what is already on the board."),
        "opening-size": N_(
            "The game opens with the largest group of one colour or one shape. Here it is {count}."
        ),
        "opening-off-centre": N_("The opening must cover the centre."),
        "bag-too-small": N_("The bag has too few tiles for that trade. It holds {count}."),
        "cannot-pass": N_("You may pass only if you can neither place nor trade."),
        "trade-after-placing": N_("After one placement, make another or end the turn."),
        "no-disc": N_("Taking a tile costs a star disc. Cover a star to win one."),
        "one-disc-a-turn": N_("Only one disc may be spent in a turn."),
        "take-only-tile": N_("The board’s only tile cannot be taken."),
        "take-qwirkle": N_("A tile in a Qwirkle cannot be taken: {tile}."),
        "take-splits": N_("The rest would not stay joined without this tile: {tile}."),
        "take-same-cell": N_("The {tile} cannot go back to the cell it was just taken from."),
        "token-not-held": N_("That token is not yours to use."),
        "token-needs-bag": N_("That token needs a tile in the bag."),
        "token-on-opening": N_("No token may be used on the opening."),
        "one-token-a-turn": N_("Only one token may be used in a turn."),
        "tokens-need-plain-board": N_("Action tokens go with the plain board, not with Connect or Select."),
    }

    def table(self, sitting: "Sitting") -> "Table[Any]":
        table: Table[Any] = load(TABLES[_edition(sitting.match.setup.options)])(sitting)
        return table

    def rules(self, options: Options) -> Node:
        from parlour.ui.qwirkle.rules import PAGES

        return PAGES[_edition(options)]()

    def picture(self) -> str:
        from parlour.ui.qwirkle.picture import picture

        return picture()


def _edition(options: Options) -> str:
    return "tokens" if options.get("tokens") else str(options.get("variant", "classic"))
