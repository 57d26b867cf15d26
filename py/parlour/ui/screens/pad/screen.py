"""The screen at `#/pad`."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

import htpy as h
from htpy import Node

from parlour.core.errors import RecordError
from parlour.ui.api.wording import explain
from parlour.ui.kit.actions import Confirm
from parlour.ui.kit.effects import Announce, Sound
from parlour.ui.kit.i18n import _, listing
from parlour.ui.kit.icons import icon
from parlour.ui.kit.names import name_tag, winners_line
from parlour.ui.kit.widgets import button, icon_button, top_bar
from parlour.ui.screens.pad.dialogs import Players
from parlour.ui.screens.pad.scores import MOST_POINTS, MOST_QWIRKLES, Entry, Scores
from parlour.ui.screens.shell import Screen
from parlour.ui.screens.warning import storage_warning

KEY = "pad"


class Pad(Screen):
    name = "pad"
    scores: Scores
    _fresh = False
    """Whether the points on the keys came off the sheet, so that the first digit replaces them."""

    def enter(self) -> None:
        text = self.app.store.read(KEY)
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

    def stored_elsewhere(self, key: str | None) -> None:
        if key in (None, KEY):
            self.enter()

    def player(self, seat: int) -> str:
        return self.scores.shown_names[seat]

    def _change(self, **changes: Any) -> None:
        entry = replace(self.scores.entry, **changes)
        self._fresh = self._fresh and "points" not in changes
        if self.scores.correction:
            self.scores.correction = self.scores.correction[0], entry
        else:
            self.scores.pending = entry
        self.app.emit(Sound("tap"), Announce(f"{self.player(entry.seat)}: {entry.total}"))

    # Actions

    def on_digit(self, digit: str) -> None:
        points = (0 if self._fresh else 10 * self.scores.entry.points) + int(digit)
        if points > MOST_POINTS:
            self.app.refuse(_("An entry has three digits at most."))
        else:
            self._change(points=points)

    def on_erase(self) -> None:
        if self.scores.entry.points:
            self._change(points=self.scores.entry.points // 10)
        else:
            self._change(qwirkles=0, out=False)

    def on_qwirkle(self) -> None:
        self._change(qwirkles=min(self.scores.entry.qwirkles + 1, MOST_QWIRKLES))

    def on_out(self) -> None:
        if self.scores.entry.out or self._nobody_else_is_out():
            self._change(out=not self.scores.entry.out)

    def _nobody_else_is_out(self) -> bool:
        """If somebody is, the player is told."""
        own = self.scores.correction[0] if self.scores.correction else None
        out = [entry for number, entry in enumerate(self.scores.entries) if entry.out and number != own]
        if out:
            self.app.refuse(_("{name} has gone out already.").format(name=self.player(out[0].seat)))
        return not out

    def on_seat(self, seat: str) -> None:
        self._change(seat=int(seat))

    def on_write(self) -> None:
        scores, entry = self.scores, replace(self.scores.entry, blank=False)
        if entry.out and not self._nobody_else_is_out():
            return
        self._fresh = False
        if self.scores.correction:
            scores.correct(self.scores.correction[0], entry)
            self.scores.correction = None
        else:
            scores.entries.append(entry)
            scores.pending = Entry((entry.seat + 1) % len(scores.names))
        standing = listing([f"{self.player(seat)} {total}" for seat, total in enumerate(scores.totals)])
        self.app.emit(Sound("fanfare" if entry.qwirkles else "place"), Announce(standing))

    def on_correct(self, number: str) -> None:
        chosen = self.scores.correction and self.scores.correction[0] == int(number)
        self.scores.correction = None if chosen else (int(number), self.scores.entries[int(number)])
        self._fresh = not chosen

    def on_strike(self) -> None:
        """Take the entry being corrected off the sheet, or else put the last one back on the keys."""
        if self.scores.correction:
            self.scores.strike(self.scores.correction[0])
            self.scores.correction, self._fresh = None, False
        elif self.scores.entries:
            self.scores.pending, self._fresh = self.scores.strike(-1), True

    def on_names(self) -> None:
        self.app.open(Players(self.app, self.scores))

    def on_clean(self) -> None:
        def wipe() -> None:
            self.scores = Scores(self.scores.names)

        wiped = _("The names stay, and the scores are wiped.")
        self.app.open(Confirm(_("Start a clean sheet?"), wiped, _("Keep it"), _("Clean sheet"), wipe))

    # Drawing

    def title(self) -> str:
        return _("Score pad")

    def render(self) -> Node:
        strike = _("Take this entry back") if self.scores.correction else _("Take the last entry back")
        return h.div(".play")[
            top_bar(
                self.title(),
                icon_button("person", _("Players"), "names"),
                icon_button("undo", strike, "strike", enabled=bool(self.scores.entries), data_key="u"),
                icon_button("again", _("Clean sheet"), "clean"),
            ),
            h.main(".stage")[h.div(".table.pad", translate="no")[self._sheet(), self._keys()]],
            storage_warning(self.app),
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
                        aria_pressed=str(seat == self.scores.entry.seat).lower(),
                    )[name_tag(self.scores.shown_names, seat), h.strong[total]]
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
            aria_pressed=str(bool(self.scores.correction and self.scores.correction[0] == number)).lower(),
        )[
            h.span(".spoken")[label.format(name=self.player(entry.seat), turn=turn)],
            "–" if entry.blank else entry.total,
            entry.qwirkles > 0 and h.small["Q" * entry.qwirkles],
            entry.out and icon("flag"),
        ]

    def _keys(self) -> Node:
        entry = self.scores.entry
        working = " + ".join(map(str, entry.parts)) + " =" if len(entry.parts) > 1 else ""
        return h.div(".pad-keys", data_arrows=True)[
            h.p(f".pad-entry.seat-{entry.seat}")[
                h.bdi[self.player(entry.seat)], h.small[working], h.strong[entry.total]
            ],
            (
                button(digit, f"digit {digit}", kind="digit", data_key=digit, data_repeats=True)
                for digit in "1234567890"
            ),
            icon_button("back", _("Erase"), "erase", data_key="Backspace", data_repeats=True),
            button([_("Qwirkle"), h.small["+12"]], "qwirkle", kind="extra", data_key="q", data_repeats=True),
            button(
                [_("Went out"), h.small["+6"]],
                "out",
                kind="extra",
                aria_pressed=str(entry.out).lower(),
                data_key="o",
            ),
            button(
                _("Correct") if self.scores.correction else _("Add"),
                "write",
                kind="primary",
                data_key="Enter",
            ),
        ]
