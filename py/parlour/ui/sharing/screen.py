"""The screen at `#/link/...`: it checks the match in the address, and takes the player to its table."""

from htpy import Node

from parlour.core.errors import ParlourError, RecordError
from parlour.core.match import Match
from parlour.games import restore
from parlour.ui.address import Address
from parlour.ui.i18n import _
from parlour.ui.screen import Screen
from parlour.ui.sharing.links import Parcel
from parlour.ui.shell.panels import bare_table
from parlour.ui.wording import explain


class OpenLink(Screen):
    name = "play"
    _trouble: tuple[str, str] | None = None

    def enter(self) -> None:
        try:
            parcel = Parcel.from_address(self.address)
            self.jobs.run(restore(parcel.record), lambda match: self._arrived(match, parcel), self._failed)
        except RecordError as error:
            self._failed(error)

    def _arrived(self, match: Match, parcel: Parcel) -> None:
        """A link opens as a save of its own, so it never overwrites one."""
        record, saves = match.record(), self.app.saves
        known = next(
            (s for s in saves.opened(saves.with_seed(record.setup.seed)) if s.record == record), None
        )
        if known and saves.is_latest(known):
            self.app.go(Address(record.game, {"match": known.id}), replace=True)
        else:
            self.app.play(
                match, replace=True, assisted=parcel.assisted, draft=parcel.draft, notes=parcel.notes
            )
        if match.to_move is not None and sum(seat.bot is None for seat in match.seats) > 1:
            self.app.say(_("Play by link is on trust: the link holds every hand. Look only at your own."))

    def _failed(self, error: ParlourError) -> None:
        self._trouble = _("This link cannot be opened"), explain(error.note)

    def title(self) -> str:
        return _("Shared match")

    def render(self) -> Node:
        return bare_table(self.title(), self._trouble)
