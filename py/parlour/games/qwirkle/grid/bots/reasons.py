"""Why one move is better than another, from the parts of the difference that the search found.

Every reason has `points`, what the move scores, and `fewer`, how far that is below the top score. Among the
best few moves it also has `keeps`, the tiles left in hand, and `opens`, those that would then make a Qwirkle.

| Reason | Further values | Meaning |
| --- | --- | --- |
| top-score | | Simply the most points |
| alternative | | One of the best few, but not the first |
| qwirkle | | The most points, with a Qwirkle |
| goes-out | | Lays the last tile, for the bonus |
| no-open-five | tiles | Leaves a rival no line of five; the top score leaves one that wants `tiles` |
| blocks | tiles | Spoils a line of five that a rival could finish with one of `tiles` |
| gives-less | gain | The rivals' replies score about `gain` less |
| sets-up-qwirkle | tiles | The `tiles` kept can finish a Qwirkle on the board that the move leaves |
| keeps-for-qwirkle | tiles, percent | The `tiles` kept give about that chance of a Qwirkle next turn |
| better-next-turn | gain | The next turn scores about `gain` more |
| wins-disc | | Covers a cell with `worth`: a star disc in Select |
| goes-out-first | | Makes it likely that the player goes out first |
| better-finish | gain | Played to the end, finishes about `gain` points better |
| trade-stuck | tiles | Nothing fits: trade, keeping `tiles` |
| trade-better | tiles | A trade that keeps `tiles` promises more than any placement |
| pass | | Nothing fits, and no trade is possible |
"""

from typing import Any, TypeAlias

from parlour.games.qwirkle.grid.bots.candidates import Candidate, Valuation
from parlour.games.qwirkle.grid.bots.knowledge import Knowledge
from parlour.games.qwirkle.grid.bots.lookahead import plays_to_the_end
from parlour.games.qwirkle.grid.generator.layout import Layout
from parlour.games.qwirkle.grid.generator.moves import generate
from parlour.games.qwirkle.grid.generator.sets import TILE_OF, tile_set
from parlour.games.qwirkle.grid.variants.cubes import faces
from parlour.games.qwirkle.pieces.lines import groups
from parlour.games.qwirkle.pieces.tiles import Tile

Reason: TypeAlias = tuple[str, dict[str, Any]]

LIKELIER_QWIRKLE = 0.08
LIKELIER_OUT = 0.4
WORTH_A_WORD = 0.5


def plain_reason(position: Knowledge, candidate: Candidate) -> Reason:
    """What there is to say of a move without comparing it: a trade, a pass, going out or the top score."""
    kept = candidate.kept(position.hand)
    if candidate.traded:
        return "trade-better" if position.placements else "trade-stuck", {"tiles": kept}
    if not candidate.laid:
        return "pass", {}
    if not kept and not position.bag:
        return "goes-out", {}
    layout = position.layout()
    if layout.makes_qwirkle(layout.grid.encode(candidate.laid)):
        return "qwirkle", {}
    return "wins-disc" if candidate.worth else "top-score", {}


def aftermath(position: Knowledge, candidate: Candidate) -> dict[str, Any]:
    """What a move keeps, and the tiles with which a rival could then finish a line of five."""
    opens = _threats(position, _after(position.layout(), candidate))
    return {"keeps": candidate.kept(position.hand), "opens": tuple(sorted(opens))}


def reason_over(position: Knowledge, best: Valuation, other: Valuation) -> Reason:
    """Why `best` beats `other`, which has the top score."""
    plain = plain_reason(position, best.candidate)
    if best is other or not best.candidate.laid or plain[0] == "goes-out":
        return plain
    saved, gained = other.conceded - best.conceded, best.later - other.later
    if best.candidate.worth - other.candidate.worth >= max(saved, gained, 1):
        return "wins-disc", {}
    if best.goes_out - other.goes_out >= LIKELIER_OUT:
        return "goes-out-first", {}
    # An open line of five is the plainest reason there is, so it is given whenever it is enough by itself.
    enough = saved >= min(gained, max(1, other.candidate.points - best.candidate.points))
    found = _defence(position, best, other) if enough else None
    if not found and gained > saved:
        found = _attack(position, best, other)
    if found:
        return found
    if best.candidate.points == other.candidate.points and max(saved, gained) < WORTH_A_WORD:
        return plain
    if plays_to_the_end(position):
        return "better-finish", _gain(best.value - other.value)
    return ("gives-less", _gain(saved)) if saved >= gained else ("better-next-turn", _gain(gained))


def _defence(position: Knowledge, best: Valuation, other: Valuation) -> Reason | None:
    start = position.layout()
    now, left, otherwise = (
        _threats(position, layout)
        for layout in (start, _after(start, best.candidate), _after(start, other.candidate))
    )
    if blocked := (now & otherwise) - left:
        return "blocks", {"tiles": tuple(sorted(blocked))}
    if otherwise and not left:
        return "no-open-five", {"tiles": tuple(sorted(otherwise))}
    return None


def _attack(position: Knowledge, best: Valuation, other: Valuation) -> Reason | None:
    kept, start = best.candidate.kept(position.hand), position.layout()
    ready = _qwirkle_from(kept, _after(start, best.candidate))
    if ready and not _qwirkle_from(other.candidate.kept(position.hand), _after(start, other.candidate)):
        return "sets-up-qwirkle", {"tiles": ready}
    if plays_to_the_end(position) or best.qwirkles - other.qwirkles < LIKELIER_QWIRKLE:
        return None
    # Only tiles that the other move would have spent can be what is kept for a Qwirkle.
    held_back = set(kept) - set(other.candidate.kept(position.hand))
    group = ready or next((group for group in groups(kept) if held_back.intersection(group)), ())
    return ("keeps-for-qwirkle", {"tiles": group, "percent": round(100 * best.qwirkles)}) if group else None


def _after(start: Layout, candidate: Candidate) -> Layout:
    return start.after(start.grid.encode(candidate.laid))


def _threats(position: Knowledge, layout: Layout) -> set[Tile]:
    """The tiles that would finish an open line of five, and that a rival may come to hold."""
    abroad = set(position.unseen).union(*(rival for rival in position.rivals if not isinstance(rival, int)))
    if position.cubes:
        abroad = {face for cube in abroad for face in faces(cube)}
    return {TILE_OF[tile] for tile in layout.finishers()} & abroad


def _qwirkle_from(hand: tuple[Tile, ...], layout: Layout) -> tuple[Tile, ...]:
    """The fewest tiles of a hand that make a Qwirkle, if any do."""
    ways = [steps for _, steps in generate(layout, tile_set(hand)) if layout.makes_qwirkle(steps)]
    return tuple(sorted(TILE_OF[tile] for _, tile in min(ways, key=len, default=())))


def _gain(points: float) -> dict[str, Any]:
    return {"gain": round(float(points), 1)}
