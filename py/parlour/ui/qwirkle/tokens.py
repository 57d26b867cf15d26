"""The table with action tokens, and the tray in which each explains itself."""

from collections.abc import Mapping
from typing import ClassVar, cast

import htpy as h
from htpy import Node

from parlour.core.notes import Event
from parlour.games.qwirkle.tiles import Tile
from parlour.games.qwirkle.tokens import Tokens
from parlour.ui.effects import Sound
from parlour.ui.i18n import N_, _, listing
from parlour.ui.icons import icon
from parlour.ui.qwirkle import dock
from parlour.ui.qwirkle.coins import coin, effect, token_entry, token_name
from parlour.ui.qwirkle.modes import Confirming, Picking
from parlour.ui.qwirkle.motion import Motion, seat_of
from parlour.ui.qwirkle.names import tile_name
from parlour.ui.qwirkle.taking import TakingTable
from parlour.ui.qwirkle.unseen import tally
from parlour.ui.screen import Dialog
from parlour.ui.widgets import button


class TokensTable(TakingTable):
    reasons: ClassVar[Mapping[str, str]] = {
        **TakingTable.reasons,
        "token-draw": N_(
            "Use Draw. Three more tiles should raise the top score from {without} to about {points}."
        ),
        "token-twice": N_("Use Twice. It raises this turn’s score from {without} to {points}."),
        "token-double": N_("Use Double. It raises this turn’s score from {without} to {points}."),
        "token-swap": N_(
            "Use Swap on the marked tiles. That should raise the top score from {without} to about {points}."
        ),
        "token-ask": N_(
            "Use Ask, and name: {tile}. There is a {odds}% chance that a rival holds it, "
            "and it raises the top score from {without} to {if_held}."
        ),
        "best-pair": N_("This scores {first}, and with the second placement it comes to {points}."),
        "no-second-placement": N_("There is no second placement to make, so end the turn."),
    }
    prompts: ClassVar[Mapping[str, str]] = {
        **TakingTable.prompts,
        "twice": N_("Twice: make the first of two placements."),
        "second": N_("Twice: make a second placement, or end the turn."),
        "double": N_("Double: this placement scores double."),
    }

    def holdings(self, seat: int) -> Node:
        return [
            h.span(role="img", aria_label=token_name(token), title=f"{token_name(token)}: {effect(token)}")[
                coin(token)
            ]
            for token in self.view.tokens[seat]
        ]

    def special_tools(self) -> Node:
        own = self.view.tokens[self.view.seat or 0]
        picture = h.span(".q-pair")[map(coin, own)] if own else icon("info")
        return [super().special_tools(), dock.tool(picture, _("Tokens"), "tokens", data_key="k")]

    def other_move(self) -> Node:
        if self.view.action == "second" and self.sitting.can_act:
            return dock.main_button(_("End turn"), "pass")
        return super().other_move()

    def on_tokens(self) -> None:
        self.sitting.app.open(Tray(self))

    def on_token(self, token: str) -> None:
        if not self.may_act():
            return
        if refusal := cast(Tokens, self.view.variant).token_refusal(self.view, token):
            self.refuse(refusal.note.kind, **refusal.note.values)
        elif token not in self.choices.tokens:
            self.sitting.app.refuse(_("No tile on the board can be taken now."))
        elif token == "ask":
            self.sitting.app.open(Asking(self))
        else:
            self.sitting.app.close()
            self.stage(f"token {token}")

    def on_ask(self, tile: str) -> None:
        self.sitting.app.close()
        self.stage(f"token ask {tile}")

    def _swapping(self) -> Picking:
        prompt = _("Choose the tiles to swap. You still place this turn.")
        return Picking(self, "token swap", token_name("swap"), prompt)

    def pickings(self) -> list[Picking]:
        return super().pickings() + ([self._swapping()] if "swap" in self.choices.tokens else [])

    def stage(self, move: str) -> None:
        match move.split(maxsplit=2):
            case ["token", "take", *cell]:
                self.begin_taking("token take", effect("take"), *cell)
            case ["token", "swap", *tiles]:
                self.stage_picks(self._swapping(), "".join(tiles))
            case ["token", "ask", tile]:
                prompt = _("Ask for this: {tile}?").format(tile=tile_name(Tile.parse(tile)))
                self.offer(Confirming(self, move, token_name("ask"), prompt), "#q-main")
            case ["token", token]:
                label = _("Use “{token}”").format(token=token_name(token))
                self.offer(Confirming(self, move, label, effect(token)), "#q-main")
            case _:
                super().stage(move)

    def describe(self, event: Event) -> str | None:
        name = self.sitting.name(event.seat)
        match event.kind:
            case "dealt-tokens":
                tokens = listing([token_name(token) for token in event["tokens"]])
                return _("{name} is dealt: {tokens}.").format(name=name, tokens=tokens)
            case "used-token":
                return _("{name} uses the “{token}” token.").format(
                    name=name, token=token_name(event["token"])
                )
            case "asked" if event["giver"] is None:
                return _("{name} asks for: {tile}. Nobody holds it.").format(
                    name=name, tile=tile_name(event["tile"])
                )
            case "asked":
                return _("{name} asks for: {tile}. {giver} hands it over.").format(
                    name=name, tile=tile_name(event["tile"]), giver=self.sitting.name(event["giver"])
                )
            case "forwent":
                return _("{name} makes no second placement.").format(name=name)
        return super().describe(event)

    def act_out(self, event: Event, motion: Motion) -> None:
        if event.kind == "used-token":
            motion.emit(Sound("chips"))
            motion.fly((seat_of(event.seat), "#q-board", coin(event["token"])), lands=False)
            motion.time += 0.5  # time to read what it was
        elif event.kind == "asked" and event["giver"] is not None:
            motion.to_hand(seat_of(event["giver"]), event.seat, [self.piece.svg(event["tile"])])
        super().act_out(event, motion)


class Tray(Dialog):
    """Every unused token, the player's own first."""

    def __init__(self, table: TokensTable) -> None:
        super().__init__(table.sitting.app)
        self.table = table

    def title(self) -> str:
        return _("Action tokens")

    def render(self) -> Node:
        view = self.table.view
        seats = sorted(range(view.players), key=lambda seat: seat != view.seat)
        return [
            h.p(".note")[_("Each works once: one a turn, before placing, and not on the opening.")],
            (
                [h.h3[h.bdi[self.table.sitting.name(seat)]], self._tokens(seat)]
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


class Asking(Dialog):
    def __init__(self, table: TokensTable) -> None:
        super().__init__(table.sitting.app)
        self.table = table

    def title(self) -> str:
        return _("Ask for a tile")

    def render(self) -> Node:
        return [
            h.p(".note")[_("The numbers say how many of each you have not yet seen.")],
            tally(self.table.piece, self.table.view.unseen, "ask"),
        ]
