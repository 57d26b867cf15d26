"""Qwirkle Cards' pieces and refusals."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from htpy import Node

from parlour.core.notes import Note
from parlour.core.options import Options
from parlour.games.qwirkle.tiles import Tile
from parlour.ui.catalogue import load
from parlour.ui.i18n import N_, ngettext
from parlour.ui.qwirkle.art import Piece, face
from parlour.ui.qwirkle.family import FamilyFront
from parlour.ui.qwirkle.names import tile_names

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting
    from parlour.ui.table import Table


@dataclass(frozen=True)
class Card(Piece):
    def front(self, tile: Tile) -> str:
        return face(tile, 7, 15, 50) + face(tile, 6.5, 6.5, 11) + face(tile, 46.5, 62.5, 11)


CARD = Card(
    "card",
    '<rect x="1" y="2" width="62" height="78" rx="7" fill="#0006"/>'
    '<rect x="1" y="1" width="62" height="77.5" rx="7" fill="#f7f2e4"/>'
    '<rect x="4" y="4" width="56" height="71.5" rx="4.5" fill="url(#q-lacquer)"/>',
    height=80,
)


class CardsFront(FamilyFront):
    piece: ClassVar[Piece] = CARD
    refusals: ClassVar[Mapping[str, str]] = {
        **FamilyFront.refusals,
        "line-too-long": N_("A set holds six cards at most, and this one has {count}."),
        "line-repeats": N_("A set cannot hold the same card twice: {tile}."),
        "line-mismatch": N_("A set has one colour or one shape. These share neither: {tile} and {other}."),
        "set-too-short": N_("A set needs at least three cards. This is too few: {cards}."),
        "card-not-held": N_("This card is neither in the hand nor on the table: {card}."),
        "card-left-table": N_("A card that was on the table must stay there: {card}."),
        "opening-group": N_(
            "The game opens with the largest group, laid whole as one set. Here it is {count}."
        ),
        "can-play": N_("There is still something to play: {cards}."),
        "no-card-played": N_("Play at least one card from your hand."),
        "exchange-first": N_("Exchange your hand before you pass."),
        "exchanged-already": N_("You may exchange only once in a turn."),
        "deck-empty": N_("The deck is empty, so there is nothing to exchange."),
    }

    def refusal(self, note: Note) -> str | None:
        named = {"cards": tile_names(note["cards"])} if "cards" in note.values else {}
        return super().refusal(Note(note.kind, {**note.values, **named}))

    def gave_away(self, count: int) -> str:
        return ngettext(
            "{name} gave away about {count} Qwirkle", "{name} gave away about {count} Qwirkles", count
        )

    def table(self, sitting: "Sitting") -> "Table[Any]":
        table: Table[Any] = load("qwirkle.cards.table:CardsTable")(sitting)
        return table

    def rules(self, options: Options) -> Node:
        from parlour.ui.qwirkle.cards.rules import page

        return page()
