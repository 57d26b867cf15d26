"""The coach: the expert's move, and the thing that most sets it apart from another.

docs/qwirkle-cards.md lists the reasons with their values.
"""

from parlour.core.notes import Note
from parlour.core.rules import Advice
from parlour.core.work import Work
from parlour.games.qwirkle.cards.bots import STYLES, reporting
from parlour.games.qwirkle.cards.mover import EXCHANGE, PASS
from parlour.games.qwirkle.cards.planner import Choice, Planner
from parlour.games.qwirkle.cards.search import QWIRKLES, cards_of
from parlour.games.qwirkle.cards.sets import compare, parse_table
from parlour.games.qwirkle.cards.view import CardsView

# An outlook is an estimate, so moves this close together, in Qwirkles, count as equally good.
AS_GOOD = 0.05


def advise(view: CardsView, played: str | None) -> Work[Advice]:
    planner = Planner(view, STYLES["expert"])
    best, *others = yield from reporting(planner, lambda first: Advice(first.move, _reason(view, first)))
    if played is not None:
        own = planner.assess(played)
        if (loss := _gap(best, own)) >= AS_GOOD:
            return Advice(best.move, _reason(view, best, own), round(loss, 2))
        best, others = own, [best, *others]
    return Advice(best.move, reason_among(view, best, others))


def reason_among(view: CardsView, best: Choice, others: list[Choice]) -> Note:
    """With no mistake to explain, the move is set against the most tempting of the worse ones."""
    worse = [other for other in others if _gap(best, other) >= AS_GOOD]
    rival = max(worse, key=lambda other: (other.outlook.qwirkles, len(other.played)), default=None)
    # A Qwirkle needs no other reason, unless it is chosen over more of them.
    if rival and 0 < best.outlook.qwirkles >= rival.outlook.qwirkles:
        rival = None
    return _reason(view, best, rival)


def _gap(better: Choice, worse: Choice) -> float:
    return better.outlook.value - worse.outlook.value


def _reason(view: CardsView, best: Choice, rival: Choice | None = None) -> Note:
    if best.move in (EXCHANGE, PASS):
        return Note(best.move)
    if best.outlook.qwirkles > (rival.outlook.qwirkles if rival else 0):
        moved = compare(view.table, parse_table(best.move)).moved
        return Note("qwirkle", {"count": best.outlook.qwirkles, "cards": best.played, "moved": moved})
    if rival:
        return _advantage(best, rival)
    return Note("opening" if view.opening else "as-good", {"cards": best.played})


def _advantage(best: Choice, rival: Choice) -> Note:
    """Whichever counts for more: what the move denies the next player, or what it does for the next turn."""
    ours, theirs = best.outlook, rival.outlook
    safer = [other - risk for risk, other in zip(ours.risks, theirs.risks, strict=True)]
    likelier = [hope - other for hope, other in zip(ours.hopes, theirs.hopes, strict=True)]
    if sum(safer) >= sum(likelier):
        worst = safer.index(max(safer))
        return Note(
            "safer",
            {
                "cards": best.played,
                "qwirkle": cards_of(QWIRKLES[worst]),
                "percent": round(100 * ours.risks[worst]),
                "instead_of": round(100 * theirs.risks[worst]),
            },
        )
    if len(best.played) > len(rival.played):
        return Note("draws-more", {"cards": best.played, "more": len(best.played) - len(rival.played)})
    aim = cards_of(QWIRKLES[likelier.index(max(likelier))])
    return Note("prepares", {"cards": best.played, "qwirkle": aim})
