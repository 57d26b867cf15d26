"""Fit the medium Yellow Dwarf bot's `WORTH`: `PYTHONPATH=py python benchmarks/dwarf_fit.py`.

Medium bots play matches at tables of three to six. At each free lead, every choice is played out on the
same sampled deals, and least squares explains the differences between their gains by their merits.
"""

from itertools import cycle
from statistics import fmean

import parlour
from parlour.core.chance import Chance
from parlour.games.yellow_dwarf.bots import merits
from parlour.games.yellow_dwarf.outlook import Outlook
from parlour.games.yellow_dwarf.playout import BIT
from parlour.games.yellow_dwarf.search import Search

SEEDS = range(1_000_000, 1_000_300)  # far from those of the benchmarks
EFFORT = 150


def leads():
    for seed, players in zip(SEEDS, cycle((3, 4, 4, 5, 6))):
        match = parlour.new_match("yellow-dwarf", players, seed)
        while match.to_move is not None:
            view = match.view(match.to_move)
            outlook = Outlook(view)
            if len(outlook.choices) > 1 and not outlook.way_out(outlook.choices):
                yield outlook
            match.play(parlour.choose(view, "medium"))


def rows(outlook, chance):
    """For each choice its merits and then its gain, all less their means over the choices."""
    search, gains, total = Search(outlook, chance), dict.fromkeys(outlook.choices, 0.0), 0.0
    for deal, weight in filter(None, search.deals(EFFORT)):
        total += weight
        for card in gains:
            gains[card] += weight * search.play(deal, weight, deal, BIT[card], 0)[0]
    table = [[*merits(outlook, card).values(), gain / total] for card, gain in gains.items() if total]
    means = [fmean(column) for column in zip(*table, strict=True)]
    return [[value - mean for value, mean in zip(row, means, strict=True)] for row in table]


def least_squares(table):
    """The weights that best give the last column from the others, by the normal equations."""
    count = len(table[0]) - 1
    system = [[sum(row[i] * row[j] for row in table) for j in range(count + 1)] for i in range(count)]
    for i in range(count):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]


if __name__ == "__main__":
    chance, outlooks = Chance("fit"), list(leads())
    weights = least_squares([row for outlook in outlooks for row in rows(outlook, chance)])
    names = merits(outlooks[0], outlooks[0].choices[0])
    print(f"{len(outlooks)} leads")
    print("WORTH =", {name: round(weight, 2) for name, weight in zip(names, weights, strict=True)})
