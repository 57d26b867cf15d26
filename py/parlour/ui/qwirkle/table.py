"""The table of the base game. A variant's table is a subclass that fills in the hooks at the end."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, cast

import htpy as h
from htpy import Node
from markupsafe import Markup

from parlour.core.notes import Event, Note
from parlour.core.rules import Advice
from parlour.games.qwirkle.choices import Choices, choices
from parlour.games.qwirkle.draft import Draft
from parlour.games.qwirkle.hands import largest_group
from parlour.games.qwirkle.lines import QWIRKLE
from parlour.games.qwirkle.placement import Cell, parse_cell, parse_placement
from parlour.games.qwirkle.state import Tiles
from parlour.games.qwirkle.tiles import Tile, parse_tiles, write_tiles
from parlour.games.qwirkle.view import QwirkleView
from parlour.ui.effects import Announce, Fly, Focus, Sound
from parlour.ui.i18n import N_, _, language, pgettext
from parlour.ui.icons import icon
from parlour.ui.parts import steady
from parlour.ui.qwirkle import board, cheer, dock, words
from parlour.ui.qwirkle.art import Piece
from parlour.ui.qwirkle.family import FamilyFront, marks_button, toggle_marks
from parlour.ui.qwirkle.laying import Laying
from parlour.ui.qwirkle.modes import Arranging, Mode, Picking, move_slot, show_order
from parlour.ui.qwirkle.motion import Motion
from parlour.ui.qwirkle.rack import Rack, Slot
from parlour.ui.qwirkle.seats import seats
from parlour.ui.qwirkle.sheet import feats, score_sheet
from parlour.ui.qwirkle.turns import Turn, turns_of
from parlour.ui.qwirkle.unseen import Unseen, tally
from parlour.ui.table import Table
from parlour.ui.wording import explain

if TYPE_CHECKING:
    from parlour.ui.sitting import Sitting


class QwirkleTable(Table[QwirkleView]):
    reasons: ClassVar[Mapping[str, str]] = words.REASONS
    prompts: ClassVar[Mapping[str, str]] = {
        "opening": N_("{name} opens with the largest group of one colour or one shape: {count}."),
        "choose": N_("{name}, choose a tile."),
        "stuck": N_("Nothing fits. Trade some tiles."),
        "pass": N_("Nothing fits, so the turn must end here."),
    }
    """What to do next, by situation or by the action that began the turn."""

    mode: Mode
    turns: list[Turn]
    choices: Choices

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__(sitting)
        self.piece: Piece = cast(FamilyFront, sitting.front).piece
        self._racks: dict[int | None, Rack] = {}
        self.cheered: Sequence[Sequence[Cell]] = ()
        """The Qwirkles that are being celebrated."""
        self._side: tuple[object, Markup] | None = None

    @property
    def rack(self) -> Rack:
        if self.view.seat not in self._racks:
            self._racks[self.view.seat] = Rack()
        return self._racks[self.view.seat]

    @property
    def open_hands(self) -> Sequence[Tiles]:
        return [cast(QwirkleView, view).hand for view in self.sitting.open_views] or self.view.hands

    @property
    def names(self) -> list[str]:
        return [self.sitting.name(seat) for seat in range(self.view.players)]

    # Following the match

    def refresh(self) -> None:
        self.rack.fill(self.view.hand)
        self.turns, self.choices = turns_of(self.view.log), choices(self.view)
        self.cheered, self._side = (), None
        if not (hasattr(self, "mode") and self.mode.lasting and self.mode.rack is self.rack):
            self.mode = Laying(self)

    def animate(self, events: Sequence[Event]) -> float:
        motion = Motion(self)
        for event in events:
            self.act_out(event, motion)
            if event.values.get("qwirkles"):
                self._cheer([line for line in event["lines"] if len(line) == QWIRKLE], motion.time)
        return motion.time + cheer.SECONDS * any(event.values.get("qwirkles") for event in events)

    def _cheer(self, lines: Sequence[Sequence[Cell]], start: float) -> None:
        def show(lines: Sequence[Sequence[Cell]]) -> None:
            self.cheered = lines

        pace = self.sitting.settings.pace
        self.sitting.emit(Sound("fanfare", start))
        self.sitting.jobs.after(start * pace, lambda: show(lines))
        self.sitting.jobs.after((start + cheer.SECONDS) * pace, lambda: show(()))

    def show_advice(self, advice: Advice) -> str:
        self.enter(Laying(self))
        self.stage(advice.move)
        return words.reason(advice.reason, self.reasons[advice.reason.kind], places=bool(self.rack.tried))

    # Drawing

    def render(self) -> Node:
        view, rack, live = self.view, self.rack, self.sitting.live
        tried = [cell for cell, _tile in rack.laid]
        return h.div(class_=["q-table", live and "live"])[
            self._players(),
            h.div(".q-felt")[
                board.viewport(
                    self.in_sight([*view.board, *tried]),
                    self.ground(),
                    board.empty_layer(view.board, tried),
                    board.laid_layer(view.board, self.piece),
                    board.recent_layer(self._recent()),
                    board.tried_layer(rack, self.piece),
                    self.mode.marks(),
                ),
                bool(self.cheered) and cheer.cheer(len(view.log), cheer.lie_high(self.cheered, view.board)),
            ],
            h.div(".q-dock")[
                live and h.p("#q-status.q-status")[h.span[self.mode.prompt()]],
                live and dock.rack_row(rack, self.piece, self.mode.fits, partial(self.over_piece, view.seat)),
                h.div(".q-actions")[
                    dock.bag(view.bag_count), live and view.seat is not None and self.mode.buttons()
                ],
            ],
        ]

    def _players(self) -> Markup:
        """The seats and, beside a wide board, the sheet and the tally. Taps in play do not change them."""
        key = language(), None if self.sitting.live else (self.rack.laid, self.rack.picked)
        if self._side is None or self._side[0] != key:
            side = h.div("#q-side.q-side")[
                seats(self),
                self.strip(),
                h.div(".q-paper", tabindex="0", role="group", aria_label=_("Score sheet"))[self._sheet()],
                h.div(".q-unseen")[h.h2[_("Not yet seen")], self.tally()],
            ]
            self._side = key, steady(str(side))
        return self._side[1]

    def restyle_seats(self) -> None:
        self._side = None

    def _recent(self) -> dict[int, Turn]:
        """Each rival's last turn, and one's own until somebody answers it."""
        count = len(self.turns)
        return {
            number: self.turns[number]
            for number in range(max(0, count - self.view.players), count)
            if self.turns[number].seat != self.view.seat or number == count - 1
        }

    def situation(self) -> str:
        """What the player is waiting for or should do, after any news that the board does not show."""
        view, name = self.view, self.sitting.name(self.view.to_move)
        if view.to_move is None:
            return self.describe(view.log[-1]) or ""
        latest = self.turns[-1].events if self.turns else ()
        news = next((self.news(event) for event in reversed(latest) if event.kind != "placed"), "")
        if not self.sitting.can_act:
            return f"{news} {_('{name} to play.').format(name=name)}".strip()
        group = largest_group(view.hand) if view.opening else 0
        prompt = _(self.prompts[self._predicament()]).format(name=name, count=group)
        return prompt if view.action in self.prompts else f"{news} {prompt}".strip()

    def _predicament(self) -> str:
        if self.view.opening:
            return "opening"
        if not self.choices.can_place:
            return "pass" if self.choices.may_pass else "stuck"
        return self.view.action if self.view.action and self.view.action in self.prompts else "choose"

    def pair(self, tiles: Iterable[Tile]) -> Node:
        return h.span(".q-pair")[map(self.piece.svg, tiles)]

    def _sheet(self) -> Node:
        return score_sheet(self.names, self.turns, self.turns[0].seat if self.turns else self.view.mover)

    def sheet(self) -> Node:
        return [self._sheet(), super().sheet()]

    def tools(self) -> Node:
        return marks_button(self.sitting.settings)

    def summary(self) -> Node:
        last = next((event for event in self.view.log[-2:] if event.kind in ("went-out", "ended")), None)
        return [h.p[self.describe(last)] if last else None, feats(self.names, self.turns)]

    # Actions

    def may_act(self) -> bool:
        """Whether the person at the screen is to play. If not, they are told."""
        if not self.sitting.can_act:
            over = self.view.to_move is None
            wait = _("Wait for {name} to play.").format(name=self.sitting.name(self.view.to_move))
            self.sitting.app.refuse(explain(Note("match-over")) if over else wait)
        return self.sitting.can_act

    def refuse(self, kind: str, **values: object) -> None:
        self.sitting.app.refuse(explain(Note(kind, values), self.view.game))

    def enter(self, mode: Mode) -> None:
        """Begin another kind of move, with every tile back in the rack."""
        self.rack.clear()
        self.mode = mode

    def offer(self, mode: Mode, focus: str = "#q-slot-0") -> None:
        self.enter(mode)
        self.sitting.emit(Announce(mode.prompt()), Focus(focus))

    def _slot(self, name: str) -> Slot | None:
        """A move by somebody else may have shortened the rack in the middle of a drag."""
        place = int(name.removeprefix("slot "))
        return self.rack.slots[place] if place < len(self.rack.slots) else None

    def on_slot(self, place: str) -> None:
        if slot := self._slot(place):
            self.mode.tap_slot(slot)

    def on_cell(self, cell: str) -> None:
        if self.sitting.live or parse_cell(cell) in self.view.board:
            self.mode.tap_cell(parse_cell(cell))

    def on_grab(self, source: str) -> None:
        if self.sitting.live and (slot := self._slot(source)):
            self.mode.grab(slot)

    def on_drop(self, source: str, target: str) -> None:
        kind, _space, where = target.partition(" ")
        if not self.sitting.live or (slot := self._slot(source)) is None:
            return
        if kind in ("cell", "felt"):
            self.mode.drop(slot, parse_cell(where) if where else None)
        elif target == source:
            return  # an unsteady tap: the tile stays chosen
        elif kind == "slot":
            move_slot(self, slot, int(where))
        self.rack.held = None

    def on_confirm(self) -> None:
        self.mode.confirm()

    def on_cancel(self) -> None:
        for slot in self.rack.slots:
            slot.picked = False
        self.rack.held, self.mode = None, Laying(self)
        self.sitting.emit(Focus("#q-slot-0"))

    def on_arrange(self) -> None:
        self.rack.held, self.mode = None, Arranging(self)
        self.sitting.emit(Announce(self.mode.prompt()), Focus("#q-slot-0"))

    def on_sort(self, by: str) -> None:
        before = list(self.rack.slots)
        self.rack.slots.sort(key=lambda slot: (slot.tile.shape if by == "shape" else "", slot.tile))
        show_order(self, before)

    def on_trade(self) -> None:
        if self.choices.most_to_trade:
            self.offer(self._trading())
        elif self.may_act():
            # The rules say why not, whichever tile is named.
            self.sitting.play(f"trade {write_tiles(self.view.hand[:1])}")

    def _trading(self) -> Picking:
        prompt = _("Choose the tiles to trade, up to {count}. A trade takes the whole turn.")
        return Picking(self, "trade", _("Trade"), prompt.format(count=self.choices.most_to_trade))

    def on_pass(self) -> None:
        self.sitting.play("pass")

    def on_unseen(self) -> None:
        self.sitting.app.open(Unseen(self))

    def on_marks(self) -> None:
        toggle_marks(self.sitting.settings)

    # The draft

    @property
    def drafting(self) -> bool:
        return bool(self.rack.tried) or not isinstance(self.mode, Laying | Arranging)

    def take_back(self) -> bool:
        drafting = self.drafting
        if self.rack.tried:
            Laying(self).take_back(self.rack.tried[-1])
        elif drafting:
            self.on_cancel()
        return drafting

    def draft(self) -> Any:
        racks = {str(seat): rack.to_json() for seat, rack in self._racks.items() if seat is not None}
        if isinstance(self.mode, Picking):
            racks[str(self.view.seat)] |= self.mode.to_json()
        return racks

    def restore(self, draft: Any) -> None:
        self._racks = {int(seat): Rack.from_json(stored) for seat, stored in draft.items()}
        if sorted(slot.tile for slot in self.rack.slots) != list(self.view.hand):
            self.rack.fill(self.view.hand)
        if self.rack.tried and not (
            self.view.on_turn and Draft(self.view, self.rack.laid).can_be_completed()
        ):
            self.rack.clear()
        self.mode = Laying(self)
        for picking in self.pickings():
            picking.resume(draft.get(str(self.view.seat), {}))

    # What a variant may change

    def describe(self, event: Event) -> str | None:
        return words.describe(event, self.sitting.name(event.seat))

    def news(self, event: Event) -> str | None:
        """The event as a short line above the rack."""
        return self.describe(event)

    def act_out(self, event: Event, motion: Motion) -> None:
        if step := {"placed": motion.placed, "drew": motion.drew, "traded": motion.traded}.get(event.kind):
            step(event)

    def stage(self, move: str) -> None:
        """Set out the coach's move, so that the main button makes it."""
        verb, _space, rest = move.partition(" ")
        if verb == "trade":
            self.stage_picks(self._trading(), rest)
        elif verb != "pass":
            for cell, tile in parse_placement(move):
                slot = self.rack.free(tile)
                self.rack.lay(slot, cell)
                source = f"#{dock.slot_id(self.rack.slots.index(slot))}"
                self.sitting.emit(Fly(source, f"#{board.cell_id('try', cell)}", self.piece.svg(tile)))
                self.sitting.emit(Announce(f"{board.tile_at(tile, cell)}."))

    def stage_picks(self, picking: Picking, tiles: str) -> None:
        self.offer(picking, "#q-main" if tiles else "#q-slot-0")
        picking.pick(parse_tiles(tiles))

    def pickings(self) -> list[Picking]:
        """The choices from the rack that could be made now."""
        return [self._trading()] if self.choices.most_to_trade else []

    def special_tools(self) -> Node:
        return dock.tool(icon("swap"), _("Trade"), "trade", bool(self.choices.most_to_trade), data_key="t")

    def other_move(self) -> Node:
        """The main button while nothing is laid, if there is something else to do."""
        if self.choices.may_pass:
            return dock.main_button(pgettext("a move", "Pass"), "pass")
        if self.choices.most_to_trade and not self.choices.can_place:
            return dock.main_button(_("Trade"), "trade")
        return None

    def ground(self) -> Node:
        """What lies under the tiles."""
        centre = self.view.variant.centre if self.view.opening else ()
        return h.div("#q-ground")[(h.i(".q-cell.q-centre", style=board.spot(cell)) for cell in centre)]

    def in_sight(self, covered: Sequence[Cell]) -> str:
        """What the camera fits to the screen."""
        return board.extent(covered or self.view.variant.centre)

    def cell_note(self, cell: Cell) -> str:
        """What is printed on a cell, for a screen reader."""
        return ""

    def strip(self) -> Node:
        """What lies between the players and the board."""
        return None

    def holdings(self, seat: int) -> Node:
        return None

    def over_piece(self, seat: int | None, place: int, tile: Tile) -> Node:
        """What is drawn on top of a piece in a hand."""
        return None

    def tally(self) -> Node:
        return tally(self.piece, self.view.unseen)
