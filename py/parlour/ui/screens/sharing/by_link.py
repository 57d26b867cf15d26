"""The screen at `#/turn`: a match in which each turn goes to the next device as a link."""

from dataclasses import replace
from zlib import crc32

import htpy as h
from htpy import Node

from parlour.core.errors import RecordError
from parlour.core.match import Match
from parlour.ui.api.request import MatchRequest
from parlour.ui.api.share.exhibit import Offer
from parlour.ui.kit.address import Address
from parlour.ui.kit.effects import Focus
from parlour.ui.kit.faces import face
from parlour.ui.kit.i18n import _
from parlour.ui.kit.widgets import button
from parlour.ui.screens.sharing.apart import ApartScreen
from parlour.ui.session.session import Session
from parlour.ui.session.shared import SharedSession, Tempo, players_apart
from parlour.ui.storage.apart import Apart
from parlour.ui.storage.identity import deal_id
from parlour.ui.storage.save import Save

TEMPO = Tempo(beat=0.5, look=None)


class ByLink(ApartScreen):
    _arriving = False
    _asked = False

    def enter(self) -> None:
        try:
            save = self.app.saves.get(self.address.query.get("match", ""))
        except RecordError as error:
            self._cannot_open(error)
            return
        if save is None:
            self.not_here()
        elif save.apart is None:
            self.app.go(save.address(), replace=True)
        else:
            self._arriving = "seen" in self.address.query
            self._open(save)

    def seated(self, match: Match, save: Save) -> Session:
        assert save.apart
        players = players_apart(match.seats, save.apart.seats)
        return SharedSession(
            self.app, match, players, save.assisted, save.draft, seen=self.seen(save), tempo=TEMPO
        )

    def home(self, save: Save) -> Address:
        return save.address()

    def settle(self) -> None:
        super().settle()
        if self.session and self.shared.at_rest:
            if self._arriving and self.shared.match.to_move in self.apart.seats:
                self.app.say(self.status())
            self._arriving = False
        if (owing := self._owing) and not self._asked:
            self.app.emit(Focus("#send-turn"))
        self._asked = owing

    @property
    def _may_send(self) -> bool:
        """A link never leaves a bot to play, so no two devices move the same one."""
        if not (self.session and self.shared.at_rest):
            return False
        seat = self.session.match.to_move
        theirs = seat in self.session.company.people and seat not in self.apart.seats
        return seat is None or (theirs and not self.session.table.intermission)

    @property
    def _owing(self) -> bool:
        return self._may_send and self.autosave.save.owes_a_link

    def links(self) -> dict[str, Offer]:
        turn = {"turn": Offer(_("This turn"), self.turn_link(), self.turn_note())}
        return (turn if self._may_send else {}) | super().links()

    # Actions

    def on_send(self) -> None:
        self.sending().send()

    def on_show_code(self) -> None:
        sending = self.sending()
        self.app.open(sending)
        sending.sent()  # nothing tells when a code has been scanned

    def on_rematch(self) -> None:
        """The deal and the id follow from the last one, so that two who ask for a rematch get the same."""
        record = self.shared.match.record()
        seed = crc32(repr((record.setup.seed, record.moves)).encode()) % 10**7

        def dealt(match: Match) -> None:
            self.app.play(
                match, id=deal_id(match.record()), apart=Apart(self.apart.seats, turn=match.to_move)
            )

        replace(MatchRequest.like(record), seed=seed).deal(self.jobs, dealt)

    # Drawing

    def status(self) -> str:
        return _("Not sent yet") if self._owing else super().status()

    def panel(self, session: Session) -> Node:
        if not self._owing:
            return super().panel(session)
        if session.ended:
            send = button(_("Send the last move"), "send", kind="primary", picture="share", id="send-turn")
            return self.result(session, send)
        seat = session.match.to_move
        return h.section("#send.panel.hand-over", aria_labelledby="awaited")[
            seat is not None and h.span(f".awaited-face.seat-{seat}")[face(session.host.seats, seat)],
            h.h2("#awaited")[_("{name} is next").format(name=session.host.name(seat))],
            h.div(".buttons")[
                button(_("Send the turn"), "send", kind="primary", picture="share", id="send-turn"),
                button(_("QR code"), "show-code", kind="quiet"),
            ],
        ]

    def foot(self) -> Node:
        session = self.shared
        own = session.latest.to_move in self.apart.seats
        words = _("Showing what was played…") if session.behind else self.status()
        again = _("Send") if self._owing else _("Send again")
        return h.aside("#company", class_=["company", "by-link", {"own": own and not session.behind}])[
            h.strong[words], self._may_send and h.button(type="button", data_action="show-code")[again]
        ]
