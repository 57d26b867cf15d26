"""Yellow Dwarf as the shell knows it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from htpy import Node

from parlour.core.notes import Note
from parlour.core.options import Options
from parlour.ui.front import Field, Front
from parlour.ui.i18n import _, ngettext, pgettext
from parlour.ui.storage.settings import Settings
from parlour.ui.yellow_dwarf import words
from parlour.ui.yellow_dwarf.art import board
from parlour.ui.yellow_dwarf.table import AUTO_PLAY, DwarfTable

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting


class DwarfFront(Front):
    players = 4

    def table(self, sitting: "Sitting") -> DwarfTable:
        return DwarfTable(sitting)

    def sprites(self, settings: Settings) -> str:
        return board.sprites()

    def rules(self, options: Options) -> Node:
        from parlour.ui.yellow_dwarf.rules import rules

        return rules()

    def picture(self) -> str:
        from parlour.ui.yellow_dwarf.art.picture import picture

        return picture()

    def gave_away(self, count: int) -> str:
        return ngettext("{name} gave away about {count} chip", "{name} gave away about {count} chips", count)

    def refusal(self, note: Note) -> str | None:
        return words.refusal(note)

    def fields(self) -> Sequence[Field]:
        return (
            Field("chips", _("Chips each"), help=_("At least 50. With so few, someone is soon broke.")),
            Field(
                "target",
                _("Target"),
                help=_("Left empty, it is the starting chips plus 50 for each player: five to eight rounds."),
            ),
            Field(
                "claims",
                _("Claiming a box"),
                {"auto": pgettext("claims", "Automatic"), "strict": pgettext("claims", "Strict")},
                _("Strict: press Announce before you play a board card, or you double its box instead."),
            ),
            Field("ace", _("An ace left in hand costs"), {10: "10", 1: _("1, as in France")}),
            Field(
                "grand_opera",
                _("Who can make a Grand Opera"),
                {"leader": _("The leader"), "anyone": _("Anyone")},
                _("A whole hand played in one turn takes all five boxes."),
            ),
        )

    def preferences(self) -> Sequence[Field]:
        return (
            Field(
                AUTO_PLAY,
                _("Play forced cards for me"),
                help=_("Under strict claims, every 7, 10, jack, queen and king is still left to you."),
                default=False,
            ),
        )
