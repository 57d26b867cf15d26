"""Using an action token, and the tray in which each explains itself."""

from dataclasses import dataclass
from typing import cast

import htpy as h
from htpy import Node

from parlour.games.qwirkle.grid.variants.tokens import Tokens
from parlour.games.qwirkle.pieces.tiles import Tile
from parlour.ui.games.qwirkle.grid import dock
from parlour.ui.games.qwirkle.grid.actions.taking import ChoosingTile
from parlour.ui.games.qwirkle.grid.coins import coin, effect, token_entry, token_name
from parlour.ui.games.qwirkle.grid.modes import Confirming, Picking
from parlour.ui.games.qwirkle.grid.tabletop import Action, Tabletop
from parlour.ui.games.qwirkle.grid.unseen import tally
from parlour.ui.games.qwirkle.names import tile_name
from parlour.ui.kit.actions import Dialog
from parlour.ui.kit.i18n import _
from parlour.ui.kit.icons import icon
from parlour.ui.kit.widgets import button


class UsingTokens(Action):
    def tool(self) -> Node:
        own = self.table.view.tokens[self.table.view.seat or 0]
        picture = h.span(".q-pair")[map(coin, own)] if own else icon("info")
        return dock.tool(picture, _("Tokens"), "tokens", data_key="k")

    def main_button(self) -> Node:
        return (
            self.table.view.action == "second"
            and self.host.can_act
            and dock.main_button(_("End turn"), "pass")
        )

    def on_tokens(self) -> None:
        self.host.open(TokenTray(self.table))

    def on_token(self, token: str) -> None:
        view = self.table.view
        if not self.host.may_act():
            return
        if refusal := cast(Tokens, view.variant).token_refusal(view, token):
            self.table.refuse(refusal.note)
        elif token not in self.table.choices.tokens:
            self.host.refuse(_("No tile on the board can be taken now."))
        elif token == "ask":
            self.host.open(Asking(self.table))
        else:
            self.host.close()
            self.stage(f"token {token}")

    def on_ask(self, tile: str) -> None:
        self.host.close()
        self.stage(f"token ask {tile}")

    def stage(self, move: str) -> bool:
        table = self.table
        match move.split(maxsplit=2):
            case ["token", token, *_rest] if token not in table.choices.tokens:
                return False
            case ["token", "take", *cell]:
                ChoosingTile(table, "token take", _("Take"), effect("take")).begin(*cell)
            case ["token", "swap", *tiles]:
                prompt = _("Choose the tiles to swap. You still place this turn.")
                Picking(table, "token swap", token_name("swap"), prompt).begin("".join(tiles))
            case ["token", "ask", tile]:
                prompt = _("Ask for this: {tile}?").format(tile=tile_name(Tile.parse(tile)))
                table.offer(Confirming(table, move, token_name("ask"), prompt), "#q-main")
            case ["token", token]:
                label = _("Use “{token}”").format(token=token_name(token))
                table.offer(Confirming(table, move, label, effect(token)), "#q-main")
        return move.startswith("token ")


@dataclass
class TokenTray(Dialog):
    """Every unused token, the player's own first."""

    table: Tabletop

    def title(self) -> str:
        return _("Action tokens")

    def render(self) -> Node:
        view = self.table.view
        seats = sorted(range(view.players), key=lambda seat: seat != view.seat)
        return [
            h.p(".note")[_("Each works once: one a turn, before placing, and not on the opening.")],
            (
                [h.h3[h.bdi[self.table.host.name(seat)]], self._tokens(seat)]
                for seat in seats
                if view.tokens[seat]
            ),
            not any(view.tokens) and h.p[_("All the tokens have been used.")],
        ]

    def _tokens(self, seat: int) -> Node:
        def use(token: str) -> Node:
            label = _("Use “{token}”").format(token=token_name(token))
            usable = token in self.table.choices.tokens
            return button(_("Use"), f"token {token}", kind="primary", enabled=usable, aria_label=label)

        own = seat == self.table.view.seat
        return h.ul(".q-tokens")[
            (h.li[token_entry(token), own and use(token)] for token in self.table.view.tokens[seat])
        ]


@dataclass
class Asking(Dialog):
    table: Tabletop

    def title(self) -> str:
        return _("Ask for a tile")

    def render(self) -> Node:
        counting = self.table.shows_tally
        return [
            counting and h.p(".note")[_("The numbers say how many of each you have not yet seen.")],
            tally(self.table.piece, self.table.view.unseen if counting else None, "ask"),
        ]
