"""The screen at `#/link/...`: it checks the match in the address, and takes the player to its table."""

from htpy import Node

from parlour.core.errors import ParlourError, RecordError
from parlour.core.match import Match
from parlour.games import restore
from parlour.ui.api.wording import explain
from parlour.ui.kit.address import Address
from parlour.ui.kit.i18n import _
from parlour.ui.screens.panels import bare_table
from parlour.ui.screens.shell import Screen
from parlour.ui.storage.links import LinkData


class OpenLink(Screen):
    name = "play"

    def enter(self) -> None:
        try:
            link = LinkData.from_address(self.address)
            self.jobs.run(restore(link.record), lambda match: self._arrived(match, link), self._failed)
        except RecordError as error:
            self._failed(error)

    def _arrived(self, match: Match, link: LinkData) -> None:
        """A link opens as a save of its own, so it never overwrites one."""
        record, saves = match.record(), self.app.saves
        known = next(
            (s for s in saves.opened(saves.with_seed(record.setup.seed)) if s.record == record), None
        )
        if known and saves.is_latest(known):
            self.app.go(Address(record.game, {"match": known.id}), replace=True)
        else:
            self.app.play(match, replace=True, assisted=link.assisted, draft=link.draft, notes=link.notes)
        if match.to_move is not None and sum(seat.bot is None for seat in match.seats) > 1:
            self.app.say(_("Play by link is on trust: the link holds every hand. Look only at your own."))

    def _failed(self, error: ParlourError) -> None:
        self.trouble = _("This link cannot be opened"), explain(error.note)

    def title(self) -> str:
        return _("Shared match")

    def render(self) -> Node:
        return bare_table(self.title(), self.trouble)
