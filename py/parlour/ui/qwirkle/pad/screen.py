"""The screen at `#/pad`."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

import htpy as h
from htpy import Node

from parlour.core.errors import RecordError
from parlour.core.record import Seat, tidy_name
from parlour.ui.effects import Announce, Sound
from parlour.ui.i18n import _, listing
from parlour.ui.icons import icon
from parlour.ui.names import seat_name, winners_line
from parlour.ui.qwirkle.pad.dialogs import CleanSheet, Players
from parlour.ui.qwirkle.pad.scores import MOST_POINTS, MOST_QWIRKLES, Entry, Scores
from parlour.ui.screen import Screen
from parlour.ui.widgets import button, icon_button, top_bar
from parlour.ui.wording import explain

KEY = "pad"


class Pad(Screen):
    name = "pad"
    scores: Scores
    correction: tuple[int, Entry] | None = None
    """The number of the entry being corrected, and what it is to become."""

    def enter(self) -> None:
        text, self.correction = self.app.store.read(KEY), None
        try:
            self.scores = Scores.loads(text) if text else Scores()
        except RecordError as error:
            self.app.store.set_aside(KEY)
            self.app.refuse(
                _("The stored sheet is set aside under Matches. {reason}").format(reason=explain(error.note))
            )
            self.scores = Scores()
        self._stored = self.scores.dumps()

    def settle(self) -> None:
        if (text := self.scores.dumps()) != self._stored:
            self._stored = text
            self.app.store.write(KEY, text)

    def stored_elsewhere(self, key: str) -> None:
        if key == KEY:
            self.enter()

    def player(self, seat: int) -> str:
        return seat_name([Seat(tidy_name(name)) for name in self.scores.names], seat)

    @property
    def entry(self) -> Entry:
        """What the keys are changing."""
        return self.correction[1] if self.correction else self.scores.pending

    def _change(self, **changes: Any) -> None:
        entry = replace(self.entry, **changes)
        if self.correction:
            self.correction = self.correction[0], entry
        else:
            self.scores.pending = entry
        self.app.emit(Sound("tap"), Announce(f"{self.player(entry.seat)}: {entry.total}"))

    # Actions

    def on_digit(self, digit: str) -> None:
        points = 10 * self.entry.points + int(digit)
        self._change(points=points if points <= MOST_POINTS else int(digit))

    def on_erase(self) -> None:
        if self.entry.points:
            self._change(points=self.entry.points // 10)
        else:
            self._change(qwirkles=0, out=False)

    def on_qwirkle(self) -> None:
        self._change(qwirkles=min(self.entry.qwirkles + 1, MOST_QWIRKLES))

    def on_out(self) -> None:
        self._change(out=not self.entry.out)

    def on_seat(self, seat: str) -> None:
        self._change(seat=int(seat))

    def on_write(self) -> None:
        scores, entry = self.scores, self.entry
        if self.correction:
            scores.entries[self.correction[0]], self.correction = entry, None
        else:
            scores.entries.append(entry)
            scores.pending = Entry((entry.seat + 1) % len(scores.names))
        standing = listing([f"{self.player(seat)} {total}" for seat, total in enumerate(scores.totals)])
        self.app.emit(Sound("fanfare" if entry.qwirkles else "place"), Announce(standing))

    def on_correct(self, number: str) -> None:
        chosen = self.correction and self.correction[0] == int(number)
        self.correction = None if chosen else (int(number), self.scores.entries[int(number)])

    def on_strike(self) -> None:
        """Take an entry off the sheet and back onto the keys: the one being corrected, or else the last."""
        if self.scores.entries:
            struck = self.scores.entries.pop(self.correction[0] if self.correction else -1)
            self.scores.pending, self.correction = struck, None

    def on_names(self) -> None:
        self.app.open(Players(self))

    def on_clean(self) -> None:
        self.app.open(CleanSheet(self))

    # Drawing

    def title(self) -> str:
        return _("Score pad")

    def render(self) -> Node:
        strike = _("Take this entry back") if self.correction else _("Take the last entry back")
        return h.div(".play")[
            top_bar(
                self.title(),
                icon_button("person", _("Players"), "names"),
                icon_button("undo", strike, "strike", enabled=bool(self.scores.entries), data_key="u"),
                icon_button("again", _("Clean sheet"), "clean"),
            ),
            h.main(".stage")[h.div(".table.pad", translate="no")[self._sheet(), self._keys()]],
            self.app.store.failing
            and h.aside(".banner")[_("Parlour cannot save here: storage is blocked or full.")],
        ]

    def _sheet(self) -> Node:
        scores = self.scores
        seats = range(len(scores.names))
        rounds = list(zip_longest(*map(scores.column, seats)))
        winners = [self.player(seat) for seat in scores.winners]
        return h.div(".pad-sheet")[
            h.div(".pad-totals")[
                (
                    h.button(
                        f"#pad-seat-{seat}.seat-{seat}",
                        type="button",
                        data_action=f"seat {seat}",
                        aria_pressed=str(seat == self.entry.seat).lower(),
                    )[h.bdi[self.player(seat)], h.strong[total]]
                    for seat, total in enumerate(scores.totals)
                )
            ],
            bool(winners) and h.h2[icon("cup"), winners_line(winners)],
            # The latest round is on top, so that it is in sight however long the sheet grows.
            h.div(".pad-rounds", data_arrows=True, data_scrolls=True)[
                (
                    h.div[(self._cell(number, turn) for number in row)]
                    for turn, row in reversed([*enumerate(rounds, 1)])
                ),
                not rounds and h.p(".note")[_("Type each turn’s points. Tap an entry to correct it.")],
            ],
        ]

    def _cell(self, number: int | None, turn: int) -> Node:
        if number is None:
            return h.span
        entry = self.scores.entries[number]
        label = _("Correct turn {turn} of {name}:")
        return h.button(
            id=f"pad-entry-{number}",
            type="button",
            data_action=f"correct {number}",
            aria_pressed=str(bool(self.correction and self.correction[0] == number)).lower(),
        )[
            h.span(".spoken")[label.format(name=self.player(entry.seat), turn=turn)],
            entry.total,
            entry.qwirkles > 0 and h.small["Q" * entry.qwirkles],
            entry.out and icon("flag"),
        ]

    def _keys(self) -> Node:
        entry = self.entry
        working = " + ".join(map(str, entry.parts)) + " =" if len(entry.parts) > 1 else ""
        return h.div(".pad-keys", data_arrows=True)[
            h.p(f".pad-entry.seat-{entry.seat}")[
                h.bdi[self.player(entry.seat)], h.small[working], h.strong[entry.total]
            ],
            (button(digit, f"digit {digit}", kind="digit", data_key=digit) for digit in "1234567890"),
            icon_button("back", _("Erase"), "erase", data_key="Backspace"),
            button([_("Qwirkle"), h.small["+12"]], "qwirkle", kind="extra", data_key="q"),
            button(
                [_("Went out"), h.small["+6"]],
                "out",
                kind="extra",
                aria_pressed=str(entry.out).lower(),
                data_key="o",
            ),
            button(_("Correct") if self.correction else _("Add"), "write", kind="primary", data_key="Enter"),
        ]
