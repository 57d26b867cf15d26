"""What lies over the table: the hand-over, the result, and bad news. None of it is modal, so that an embed
never takes the focus from the post around it.
"""

import htpy as h
from htpy import Element, Node

from parlour.core.notes import Note
from parlour.core.record import MAX_MOVES
from parlour.ui.api.wording import explain
from parlour.ui.kit.address import Address
from parlour.ui.kit.faces import face
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import winners_line
from parlour.ui.kit.widgets import button, icon_button, link_button, ranking
from parlour.ui.session.session import Session


def hand_over(session: Session, seat: int) -> Element:
    name = session.host.name(seat)
    return h.section("#hand-over.panel.hand-over", aria_labelledby="awaited")[
        h.h2("#awaited")[h.span(f".seat-dot.seat-{seat}"), _("Pass the device to {name}").format(name=name)],
        h.div(".buttons")[
            button(_("Show my hand"), "reveal", kind="primary", picture="eye", id="reveal"),
            session.company.here == session.company.people
            and button(_("Send as a link"), "open send-off", kind="quiet"),
        ],
    ]


def _verdict(session: Session) -> str:
    winners, host = session.view.winners, session.host
    if host.you in winners:
        return _("You win!") if len(winners) == 1 else _("You share the win!")
    return winners_line([host.name(seat) for seat in winners]) if winners else _("The match is over.")


def _lacks_people(session: Session) -> bool:
    here, people = session.company.here, session.company.people
    return len(here) == len(people) > 1 and not all(session.match.seats[seat].person for seat in here)


def ending(session: Session, match_id: str, epilogue: Node, main: Node = None) -> Element:
    """`main` takes the place of the button for another match."""
    view, seats = session.view, session.host.seats
    faces = [face(seats, seat) for seat in range(view.players)]
    review = Address("review", {"match": match_id})
    mistakes = Address("review", {"match": match_id, "mistakes": "true"})
    return h.section("#ending.panel.ending", aria_labelledby="verdict")[
        h.div(".sheet-head")[
            h.h2("#verdict", tabindex="-1")[session.table.verdict() or _verdict(session)],
            icon_button("close", _("Look at the table"), "result"),
        ],
        h.div(".sheet-body", tabindex="0", role="group", aria_labelledby="verdict")[
            view.players > 1 and ranking(session.host.addressed, view.scores, view.winners, faces),
            _lacks_people(session)
            and button(_("Say who played"), "names", kind="quiet", picture="person", id="add-names"),
            session.match.at_limit and h.p[explain(Note("too-many-moves", {"limit": MAX_MOVES}))],
            session.table.summary(),
            epilogue,
            bool(session.company.here)
            and link_button(_("Learn from your mistakes"), mistakes, picture="hint"),
            session.assisted and h.p(".note")[_("Played with the help of hints or undo.")],
        ],
        h.div(".sheet-foot")[
            link_button(_("Review"), review, picture="chart"),
            button(_("Share"), "open share", picture="share"),
            main
            or button(
                _("Rematch") if view.players > 1 else _("New deal"), "rematch", kind="primary", id="rematch"
            ),
        ],
    ]
