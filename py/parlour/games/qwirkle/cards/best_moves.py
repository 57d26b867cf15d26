"""The best few moves of a turn, for hints and for `parlour.analyse`. A value is in Qwirkles."""

from math import inf

from parlour.core.notes import Note
from parlour.core.rules import Advice, Ranked
from parlour.core.work import Work
from parlour.games.qwirkle.cards.bots import STYLES, reporting
from parlour.games.qwirkle.cards.coach import reason_among
from parlour.games.qwirkle.cards.planner import Planner
from parlour.games.qwirkle.cards.view import CardsView


def analyse(view: CardsView, top: int) -> Work[Ranked]:
    choices = yield from reporting(
        Planner(view, STYLES["expert"]), lambda first: (Advice(first.move, reason_among(view, first, [])),)
    )
    ranked: list[Advice] = []
    value = inf
    for choice in choices[:top]:
        outlook = choice.outlook
        reason = Note("alternative") if ranked else reason_among(view, choice, choices[1:])
        facts = {"count": outlook.qwirkles, "risk": round(100 * min(1, sum(outlook.risks)))}
        played = {"cards": choice.played} if choice.played else {}
        # Hopes can count on the same card twice, so they lift no move above one that takes more Qwirkles.
        value = min(value, round(outlook.value, 2))
        ranked.append(
            Advice(choice.move, Note(reason.kind, {**facts, **played, **reason.values}), value=value)
        )
    return tuple(ranked)
