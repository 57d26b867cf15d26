"""The screen at `#/link/...`: it checks the match in the address, and takes the player to its table."""

from dataclasses import replace

import htpy as h
from htpy import Node

from parlour.core.errors import ParlourError, RecordError
from parlour.core.match import Match
from parlour.core.record import shared_start
from parlour.games import restore
from parlour.ui.api.catalogue import title_of
from parlour.ui.api.wording import explain
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import score_line, seat_names
from parlour.ui.kit.widgets import bare_table, button, link_button, top_bar
from parlour.ui.screens.shell import Screen
from parlour.ui.session.arrivals import Arrival, arrival, held_for, last_seen, seats_on_offer
from parlour.ui.storage.apart import Apart, people_of
from parlour.ui.storage.links import LinkData
from parlour.ui.storage.save import Save


class OpenLink(Screen):
    name = "play"
    _link: LinkData
    _match: Match
    _held: Save | None = None
    """The save of this match that the device has already."""
    _question: Node = None

    def enter(self) -> None:
        try:
            self._link = LinkData.from_address(self.address)
            self.jobs.run(restore(self._link.record), self._arrived, self._failed)
        except RecordError as error:
            self._failed(error)

    def _failed(self, error: ParlourError) -> None:
        self.trouble = _("This link cannot be opened"), explain(error.note)

    def _find_held(self) -> Arrival | None:
        record = self._match.record()
        self._held = held_for(record, self.app.saves.lines(self._id))
        return arrival(record, self._held.record) if self._held else None

    def _arrived(self, match: Match) -> None:
        self._match, self._id = match, self._link.id or self.app.saves.id_for(match.record())
        how, sender = self._find_held(), self._link.sender
        apart = self._held and self._held.apart
        if apart and how is Arrival.DIFFERENT:
            self._question = self._which_line
        elif sender and sender.moving and not (apart and apart.seats):
            self._take(sender.seats)
        elif apart and (apart.seats or apart.room):
            self._take(apart.seats)
        elif sender and seats_on_offer(match, sender):
            self._question = self._which_seat
        else:
            self._take(() if sender or apart else None)

    def on_sit(self, seat: str) -> None:
        self._take((int(seat),))

    def on_both(self) -> None:
        assert self._held and self._held.apart
        self._take(self._held.apart.seats)

    def _take(self, seats: tuple[int, ...] | None) -> None:
        """Bring the match up to date, with these seats as this device's own. No move is ever written over."""
        how = self._find_held()  # again, because another tab may have played while a question was up
        held, match, link = self._held, self._match, self._link
        several = len(people_of(match.record())) > 1
        marks = {"assisted": link.assisted, "notes": link.notes, "parent": link.parent, "helped": link.helped}
        save = Save.of(match, self.app.host.now(), self._id, draft=link.draft, **marks)
        seen = last_seen(match, seats or ())
        if held and how is not Arrival.DIFFERENT:
            seen = len(held.record.moves)
            save = replace(save, branch=held.branch, draft=link.draft or held.draft)
            if how is Arrival.SAME:
                save = replace(held.marked_like(save), record=save.record)
        save = self.app.saves.add(save)
        own = bool(link.sender and held and held.apart and seats and link.sender.seats == seats)
        if seats is not None:
            apart = self._apart(save, seats, own and how in (Arrival.SAME, Arrival.OLDER))
            save = replace(save, apart=apart)
            self.app.saves.put(save)
        address = save.address()
        if seats is not None and (seen < len(save.record.moves) or not held):
            address = replace(address, query={**address.query, "seen": str(seen)})
        self.app.go(address, replace=True)
        if words := self._remark(how, own, several and seats is None):
            self.app.say(words)

    def _apart(self, save: Save, seats: tuple[int, ...], own: bool) -> Apart:
        apart, sender, match = save.apart or Apart(seats), self._link.sender, self._match
        taken = {*apart.taken, *(sender.seats + sender.taken if sender else ())} - set(seats)
        if len(match.turns) == len(save.record.moves):
            apart = replace(apart, turn=match.to_move)
        sent = apart.sent if own or (sender and sender.moving) else max(apart.sent, len(match.turns))
        return replace(apart, seats=seats, taken=tuple(sorted(taken)), sent=sent, room=apart.room or None)

    def _remark(self, how: Arrival | None, own: bool, shared_screen: bool) -> str:
        if how is Arrival.OLDER:
            return _("That link is from earlier in the match. This is where the match stands now.")
        if how is Arrival.SAME and own:
            return _("That is your own link. It is for the other players to open.")
        if how is Arrival.SAME and self._link.sender and self._held and self._held.apart:
            return _("That link has no new moves.")
        if how is Arrival.DIFFERENT:
            return _("That link has other moves than the match on this device. Both are kept under Matches.")
        if shared_screen and self._match.to_move is not None:
            return _("Play by link is on trust: the link holds every hand. Look only at your own.")
        return ""

    # Drawing

    def title(self) -> str:
        return _("Shared match")

    def render(self) -> Node:
        if self._question is None:
            return bare_table(self.title(), self.trouble)
        title = title_of(self._link.record.game, self._link.record.setup.options)
        return h.div(".play")[top_bar(title), h.main(".stage")[h.section(".panel.trouble")[self._question]]]

    def _which_seat(self) -> Node:
        assert self._link.sender
        match, names = self._match, seat_names(self._match.seats)
        offered = seats_on_offer(match, self._link.sender)
        return [
            h.h2[_("Who are you?")],
            h.p[score_line(match.seats, match.scores)],
            h.div(".buttons.stacked")[
                (
                    button(
                        _("I am {name}").format(name=names[seat]),
                        f"sit {seat}",
                        kind="primary" if seat == match.to_move or len(offered) == 1 else "",
                    )
                    for seat in offered
                )
            ],
            h.p(".note")[
                _(
                    "This device will show only your hand. Play by link is on trust, "
                    "because the link holds them all."
                )
            ],
        ]

    def _which_line(self) -> Node:
        held = self._held
        assert held and held.apart
        number = shared_start(held.record.moves, self._match.record().moves) + 1
        return [
            h.h2[_("This link disagrees with your match")],
            h.p[
                _(
                    "From move {number} on, it has other moves than this device has. Nothing has been "
                    "changed. To go on from the link, open it as a second match."
                ).format(number=number)
            ],
            h.div(".buttons.stacked")[
                link_button(_("Back to my match"), held.address(), kind="primary"),
                button(_("Open as a second match"), "both"),
            ],
        ]
