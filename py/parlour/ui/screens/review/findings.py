"""The score chart and the turning points: beside the table on a wide screen, in a dialog on a phone."""

import htpy as h
from htpy import Node

from parlour.ui.kit.chart import line_chart
from parlour.ui.kit.i18n import _
from parlour.ui.screens.review.analysis import Analysis, Moment
from parlour.ui.screens.shell import AppDialog, Shell
from parlour.ui.session.replay import Replay


def findings(replay: Replay, analysis: Analysis) -> Node:
    names = replay.host.names
    moments = analysis.moments()
    marked = [moment.step for moment in moments]
    status = ""
    if not analysis.done:
        status = _("The coach has looked at {done} of {total} turns…").format(
            done=analysis.judged, total=len(analysis.steps)
        )
    elif not moments:
        status = _("The coach found nothing clearly given away.")
    return [
        line_chart(
            _("Score by move"), names, replay.scores, marked=marked, cursor=replay.step, action="review-to"
        ),
        h.div(".stack")[
            h.h2[_("Turning points")],
            bool(moments) and h.ol(".moments")[(h.li[_moment(replay, moment)] for moment in moments)],
            h.p(".note")[status or _("Each turn is judged only on what its player could know then.")],
        ],
    ]


def _moment(replay: Replay, moment: Moment) -> Node:
    loss = round(moment.advice.loss)
    cost = replay.ui.gave_away(loss)
    return h.button(
        type="button",
        data_action=f"review-moment {moment.step}",
        aria_current="step" if replay.step == moment.step else None,
    )[
        h.strong[_("Move {number}").format(number=moment.step + 1)],
        h.span[cost.format(name=replay.host.name(moment.seat), count=loss)],
    ]


class Findings(AppDialog):
    passing = True

    def __init__(self, app: Shell, replay: Replay, analysis: Analysis) -> None:
        super().__init__(app)
        self.replay, self.analysis = replay, analysis

    def title(self) -> str:
        return _("Review")

    def render(self) -> Node:
        return findings(self.replay, self.analysis)
