"""What the tables of a match by link and of a live room have in common."""

from dataclasses import replace

from parlour.ui.api.share.box import ShareBox
from parlour.ui.api.share.exhibit import Offer
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.screens.play import PlayScreen
from parlour.ui.screens.shell import Shell
from parlour.ui.session.shared import SharedSession
from parlour.ui.storage.apart import Apart
from parlour.ui.storage.links import LinkData, Sender
from parlour.ui.storage.save import Save


class ApartScreen(PlayScreen):
    def __init__(self, app: Shell, address: Address) -> None:
        super().__init__(app, address)
        self.game = ""

    @property
    def shared(self) -> SharedSession:
        assert isinstance(self.session, SharedSession), "actions arrive only while there is a session"
        return self.session

    @property
    def apart(self) -> Apart:
        assert self.autosave.save.apart
        return self.autosave.save.apart

    def seen(self, save: Save) -> int:
        """How many moves need no acting out. A link that has just brought more says so in the address."""
        number = self.address.query.get("seen", "")
        return int(number) if number.isdecimal() and len(number) < 9 else len(save.record.moves)

    def not_here(self) -> None:
        self.trouble = _("That match is not on this device."), _("Ask another player to send you its link.")

    # Links

    def links(self) -> dict[str, Offer]:
        """What Share offers in the menu."""
        note = _("Open it on another device of your own, to play your seat there. It shows your hand.")
        return {"match": Offer(_("My other device"), self.carried(), note)} if self.apart.seats else {}

    def turn_link(self) -> Address:
        sender = Sender(self.apart.seats, self.apart.taken)
        return LinkData.of(self.autosave.save, sender=sender).address("link")

    def turn_note(self) -> str:
        if (seat := self.shared.latest.to_move) is None:
            return _("Send it to the others, so that they see how the match ended.")
        return _(
            "Send it to {name}, who plays and sends a new link back. This is on trust: the link holds "
            "every hand and all that is still to be drawn."
        ).format(name=self.shared.host.name(seat))

    def sending(self) -> ShareBox:
        count = len(self.shared.latest.turns)

        def sent() -> None:
            if self.autosave.apart:
                self.autosave.apart = replace(self.autosave.apart, sent=max(count, self.autosave.apart.sent))

        return ShareBox(
            self.app,
            self.turn_link(),
            _("Send the turn"),
            self.turn_note(),
            code="shown",
            share_sheet=True,
            sent=sent,
        )

    # Drawing

    def status(self) -> str:
        """Whose turn it is on the table."""
        session = self.shared
        seat = session.match.to_move
        if seat is None:
            return _("The match is over.")
        if seat in session.company.here and len(session.company.here) == 1:
            return _("Your turn")
        if seat in session.company.here:
            return _("Your turn, {name}").format(name=session.host.name(seat))
        return _("Waiting for {name}").format(name=session.host.name(seat))

    def stored_match(self) -> None:
        """Other devices may have moved by the next visit."""

    def heading(self) -> str:
        return self.session.title if self.session else _("Shared match")

    def title(self) -> str:
        playing = self.session and self.session.match.to_move is not None
        return f"{self.status()} · {self.heading()}" if playing else self.heading()
