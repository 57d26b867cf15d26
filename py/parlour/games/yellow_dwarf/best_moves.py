"""The best few cards to play, for hints and for `parlour.analyse`. A value is in chips."""

from dataclasses import replace

from parlour.core.chance import Chance
from parlour.core.notes import Note
from parlour.core.rules import Advice, Ranked
from parlour.core.work import Work
from parlour.games.yellow_dwarf.bots import planned_lead
from parlour.games.yellow_dwarf.coach import EFFORT, plainly
from parlour.games.yellow_dwarf.comparison import Comparison
from parlour.games.yellow_dwarf.outlook import Outlook
from parlour.games.yellow_dwarf.playout import BIT
from parlour.games.yellow_dwarf.search import PLAYOUTS_PER_DEAL, Search
from parlour.games.yellow_dwarf.view import DEAL, DwarfView

LONE_EFFORT = 300
"""Enough to put a figure on a card that has no rival."""


def analyse(view: DwarfView, chance: Chance, top: int) -> Work[Ranked]:
    """One card of each rank, all played out on the same deals."""
    if view.settled:
        return (Advice(DEAL, Note("deal")),)
    outlook = Outlook(view)
    sure, several = outlook.way_out(outlook.choices), len(outlook.choices) > 1
    guess = sure.cards[0] if sure else planned_lead(outlook)
    yield (plainly(outlook, guess),)
    search = Search(outlook, chance)
    ways_out = {card: outlook.way_out([card]) for card in (guess, *outlook.choices)}
    totals, weights = dict.fromkeys(ways_out, 0.0), 0.0
    while not weights:
        for dealt in search.deals(EFFORT if several else LONE_EFFORT):
            if dealt is None:
                yield None
                continue
            deal, weight = dealt
            weights += weight
            share = PLAYOUTS_PER_DEAL // len(totals)
            for card, way in ways_out.items():
                end = search.go_out(deal, way) if way else search.play(deal, weight, deal, BIT[card], share)
                totals[card] += weight * end[0]
    best, *others = sorted(totals, key=lambda card: -round(totals[card] / weights, 2))
    reasons = {card: Note("alternative", {"card": card}) for card in others}
    reasons[best] = plainly(outlook, best).reason
    if others and not ways_out[best]:
        comparison = Comparison(search, best, others[0])
        yield from comparison.run()
        reasons[best] = yield from comparison.main_cause(comparison.ahead())
    return tuple(
        replace(plainly(outlook, card), reason=reasons[card], value=round(totals[card] / weights, 2))
        for card in (best, *others)[:top]
    )
