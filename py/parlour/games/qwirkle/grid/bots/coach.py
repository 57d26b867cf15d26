"""The coach: the search's move, why it beats the top score, and what a move played gave away."""

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import Work
from parlour.games.qwirkle.grid.bots.candidates import Candidate, read_candidate, top_scoring
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.reasons import Reason, plain_reason, reason_over
from parlour.games.qwirkle.grid.bots.search import search_for
from parlour.games.qwirkle.grid.bots.simple import stuck


def advise(position: Knowledge, chance: Chance, played: str | None = None) -> Work[Advice]:
    """The move advised does not depend on the one `played`, which is judged on the same guessed deals."""
    obvious = top_scoring(position)[0] if position.placements else stuck(position)

    def advice(candidate: Candidate, reason: Reason, loss: float = 0.0) -> Advice:
        kind, values = reason
        fewer = max(0, obvious.points - candidate.points)
        return Advice(
            candidate.text, Note(kind, {"points": candidate.points, "fewer": fewer, **values}), loss
        )

    yield advice(obvious, plain_reason(position, obvious))
    search = search_for(position, "coach", chance)
    yield from search.run()
    best = yield from search.judge(search.leader)
    usual = yield from search.judge(obvious)
    # A subtle move needs evidence, or its reason would only be the luck of the deals.
    if best.value - usual.value <= search.doubt / 2:
        best = usual
    loss = 0.0
    if played is not None:
        actual = yield from search.judge(read_candidate(position, played))
        if best.value - actual.value > search.doubt:
            loss = round(float(best.value - actual.value), 1)
            if actual.candidate.points == obvious.points:
                # "It scores most" would not tell the player what was wrong with theirs.
                usual = actual
    return advice(best.candidate, reason_over(position, best, usual), loss)
