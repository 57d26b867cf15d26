"""The chart of the lead, and the costly turns. A phone shows them small, and in full in a dialog."""

import htpy as h
from htpy import Node

from parlour.ui.kit.chart import line_chart
from parlour.ui.kit.faces import face
from parlour.ui.kit.i18n import _
from parlour.ui.kit.names import about
from parlour.ui.screens.review.analysis import Analysis, Moment
from parlour.ui.screens.review.story import leads
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.session.replay import Replay

MOST_MOMENTS = 5


def lead_chart(replay: Replay, analysis: Analysis) -> Node:
    alone = replay.view.players == 1
    name = replay.host.name(replay.home)
    title = _("Score") if alone else about(name, _("Lead: {name}"), _("Your lead")).format(name=name)
    steps = [(lead,) for lead in leads(replay.scores, replay.home)]
    marked = [moment.step + 1 for moment in analysis.moments()[:MOST_MOMENTS]]
    return line_chart(title, [title], steps, marked=marked, cursor=replay.step, action="review-to")


def costly_turns(replay: Replay, analysis: Analysis, judged: int | None = None) -> Node:
    moments = analysis.moments()[:MOST_MOMENTS]
    status = _("Each turn is judged only on what its player could know then.")
    if not analysis.done:
        status = waiting_words(analysis)
    elif not moments:
        status = _("The coach found nothing clearly given away.")
    return h.div(".costly")[
        h.h2[_("Costly turns")],
        bool(moments) and h.ol(".moments")[(h.li[_moment(replay, each, judged)] for each in moments)],
        h.p(".note")[status],
    ]


def waiting_words(analysis: Analysis) -> str:
    words = _("The coach has looked at {done} of {total} turns…")
    return words.format(done=analysis.judged, total=len(analysis.steps))


def _moment(replay: Replay, moment: Moment, judged: int | None) -> Node:
    loss = round(moment.advice.loss)
    return h.button(
        type="button",
        data_action=f"review-moment {moment.step}",
        aria_current="step" if judged == moment.step else None,
    )[
        h.strong[
            len(replay.host.seats) > 1 and face(replay.host.seats, moment.seat),
            _("Move {number}").format(number=moment.step + 1),
        ],
        h.span[replay.ui.gave_away(replay.host.name(moment.seat), loss)],
    ]


class Findings(AppDialog):
    passing = True

    def __init__(self, app: Shell, replay: Replay, analysis: Analysis) -> None:
        super().__init__(app)
        self.replay, self.analysis = replay, analysis

    def title(self) -> str:
        return _("Review")

    def render(self) -> Node:
        return [lead_chart(self.replay, self.analysis), costly_turns(self.replay, self.analysis)]
