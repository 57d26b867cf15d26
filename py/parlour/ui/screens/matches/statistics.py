"""Simple statistics, worked out from the results of finished matches."""

from collections.abc import Iterable
from dataclasses import dataclass

from parlour.ui.api.catalogue import title_of
from parlour.ui.storage.save import Save


@dataclass
class Tally:
    """One game's finished matches. Wins and the best score count only what was done unassisted."""

    finished: int = 0
    alone: int = 0
    """Matches with one person at the table: only there is it clear whose win it is."""
    won: int = 0
    best: int | None = None


def tallies(results: Iterable[Save]) -> dict[str, Tally]:
    """A tally for each edition that has been played to the end, by its title."""
    found: dict[str, Tally] = {}
    for save in results:
        tally = found.setdefault(title_of(save.record.game, save.record.setup.options), Tally())
        tally.finished += 1
        people = [seat for seat, who in enumerate(save.record.seats) if who.bot is None]
        if save.assisted or not people:
            continue
        tally.best = max(tally.best or 0, *(save.standing.scores[seat] for seat in people))
        if len(people) == 1:
            tally.alone += 1
            if people[0] in save.standing.winners:
                tally.won += 1
    return dict(sorted(found.items()))
