"""What every game of the family shares: the look of its pieces, and the words for a broken line."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import htpy as h
from htpy import Element
from markupsafe import Markup

from parlour.core.notes import Note
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.front import Field, Front
from parlour.ui.i18n import N_, _
from parlour.ui.qwirkle.art import TILE, TILE_SETS, Piece, faces
from parlour.ui.qwirkle.names import tile_name
from parlour.ui.storage.settings import Settings

TILE_SET, MARKS = "qwirkle-tiles", "qwirkle-marks"

_MARKS_ICON = Markup(
    '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="8.3" r="5.6"/>'
    '<circle cx="7.8" cy="15.5" r="5.6"/><circle cx="16.2" cy="15.5" r="5.6"/></svg>'
)


class FamilyFront(Front):
    piece: ClassVar[Piece] = TILE
    refusals: ClassVar[Mapping[str, str]] = {
        "not-a-tile": N_("“{text}” names no colour and shape."),
        "not-in-hand": N_("This is not in the hand: {tile}."),
        "too-few-in-hand": N_("The hand does not hold that many of these: {tile}."),
        "line-too-long": N_("A line holds six at most, and this would make {count}."),
        "line-repeats": N_("This line already has the {tile}."),
        "line-mismatch": N_("A line has one colour or one shape. These share neither: {tile} and {other}."),
    }
    """Messages by kind. They may use the refusal's values, in which a tile becomes its name."""

    def sprites(self, settings: Settings) -> str:
        tile_set = settings.get(TILE_SET, "classic")
        look = faces(tile_set if tile_set in TILE_SETS else "classic", settings.get(MARKS, False))
        return look + self.piece.symbols

    def preferences(self) -> Sequence[Field]:
        return (
            Field(
                TILE_SET,
                _("Tile set"),
                {"classic": _("Classic"), "patchwork": _("Patchwork")},
                _("In Patchwork each colour is also a pattern."),
                "classic",
            ),
            Field(
                MARKS, _("Colour-blind marks"), help=_("Each colour has a mark of its own."), default=False
            ),
        )

    def refusal(self, note: Note) -> str | None:
        if note.kind not in self.refusals:
            return None
        values = {name: tile_name(v) if isinstance(v, Tile) else v for name, v in note.values.items()}
        return _(self.refusals[note.kind]).format_map(values)


def marks_button(settings: Settings) -> Element:
    """For `Table.tools`. The table's `on_marks` calls `toggle_marks`."""
    label = _("Colour-blind marks")
    return h.button(
        "#marks.icon-button",
        type="button",
        data_action="marks",
        data_key="c",
        aria_label=label,
        title=label,
        aria_pressed=str(settings.get(MARKS, False)).lower(),
    )[_MARKS_ICON]


def toggle_marks(settings: Settings) -> None:
    settings.set(MARKS, not settings.get(MARKS, False))
