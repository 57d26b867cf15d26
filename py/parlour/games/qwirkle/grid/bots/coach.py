"""The coach: the search's move, why it beats the top score, and what a move played gave away."""

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice, Ranked
from parlour.core.work import Work
from parlour.games.qwirkle.grid.bots.candidates import Candidate, read_candidate, shortlist, top_scoring
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.reasons import Reason, aftermath, plain_reason, reason_over
from parlour.games.qwirkle.grid.bots.search import search_for
from parlour.games.qwirkle.grid.bots.simple import stuck

SPARE = 3
"""How many more moves are weighed in full than are asked for."""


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


def rank(position: Knowledge, chance: Chance, top: int) -> Work[Ranked]:
    """The search's leaders and the most promising other moves, all judged on the same guessed deals."""
    obvious = top_scoring(position)[0] if position.placements else stuck(position)

    def advice(candidate: Candidate, reason: Reason, value: float) -> Advice:
        kind, values = reason
        fewer = max(0, obvious.points - candidate.points)
        facts = {"points": candidate.points, "fewer": fewer, **aftermath(position, candidate)}
        return Advice(candidate.text, Note(kind, facts | values), value=round(float(value), 2))

    # A device with no time to search still gets moves to compare, by their points alone.
    glance = _distinct([obvious, *shortlist(position, SPARE * top + SPARE)])
    yield tuple(
        advice(each, ("alternative", {}) if place else plain_reason(position, each), each.points)
        for place, each in enumerate(glance[:top])
    )
    search, leaders = search_for(position, "coach", chance), [obvious]
    for _step in search.run():
        if search.leader is not leaders[-1]:
            leaders.append(search.leader)
        yield None
    judged = []
    for candidate in _distinct([search.leader, *leaders, *glance])[: top + SPARE]:
        judged.append((yield from search.judge(candidate)))
    judged.sort(key=lambda valuation: -valuation.value)
    best, usual = judged[0], (yield from search.judge(obvious))
    # Of several top scores, the one to explain is why this and not the next.
    if best.candidate.points == obvious.points:
        usual = next((other for other in judged[1:] if other.candidate.points == obvious.points), best)
    reasons = [reason_over(position, best, usual), *[("alternative", {})] * (len(judged) - 1)]
    ranked = zip(judged[:top], reasons, strict=False)
    return tuple(advice(each.candidate, reason, each.value) for each, reason in ranked)


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """The same tiles on the same cells, in another order, would teach nothing new."""
    firsts: dict[object, Candidate] = {}
    for each in candidates:
        firsts.setdefault((*map(frozenset, zip(*each.laid, strict=True)), each.traded), each)
    return list(firsts.values())
