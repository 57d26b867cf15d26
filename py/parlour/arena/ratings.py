"""Ratings on Elo's scale, for three bots or more, by the Bradley-Terry model."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import permutations
from math import log10
from random import Random
from statistics import fmean, geometric_mean, quantiles
from typing import TypeAlias

from parlour.arena.games import Result
from parlour.arena.stats import Estimate

Wins: TypeAlias = Mapping[tuple[str, str], float]
"""How often the first bot finished ahead of the second."""

DRAWS = 400
ROUNDS = 40
PRIOR = 0.5
"""The wins that each of a pair is given beforehand, so that a clean sweep has a finite rating."""


def head_to_head(games: Sequence[Sequence[Result]]) -> Wins:
    """Each game counts once, shared between its pairs of seats. A tie is half a win for each."""
    wins: dict[tuple[str, str], float] = defaultdict(float)
    for seats in games:
        pairs = [(one, other) for one, other in permutations(seats, 2) if one.level != other.level]
        for one, other in pairs:
            points = 2 if one.score > other.score else 1 if one.score == other.score else 0
            wins[one.level, other.level] += points / len(pairs)
    return wins


def ratings(deals: Sequence[Wins]) -> dict[str, Estimate]:
    """Best first, with a mean of 0. The intervals come from weighting the deals at random (Rubin, 1981)."""
    centre = _fit(deals, lambda weight: weight)
    chance = Random(0)
    count = DRAWS if len(deals) > 1 else 0
    draws = [_fit(deals, lambda weight: chance.gammavariate(weight, 1)) for _ in range(count)]
    found = {}
    for bot in sorted(centre, key=centre.__getitem__, reverse=True):
        cuts = quantiles([draw[bot] for draw in draws], n=40) if draws else None
        found[bot] = Estimate(centre[bot], cuts[0], cuts[-1]) if cuts else Estimate(centre[bot])
    return found


def _fit(deals: Sequence[Wins], weigh: Callable[[float], float]) -> dict[str, float]:
    """The likeliest strengths, by Newman's iteration (2023)."""
    wins: dict[tuple[str, str], float] = {}
    for deal in deals:
        weight = weigh(1)
        for pair, count in deal.items():
            wins[pair] = (wins[pair] if pair in wins else weigh(PRIOR)) + weight * count
    strength = {bot: 1.0 for bot, _ in wins}
    for _ in range(ROUNDS):
        for bot, own in strength.items():
            met = [(other, strength[other]) for first, other in wins if first == bot]
            won = fmean(wins[bot, other] * theirs / (own + theirs) for other, theirs in met)
            strength[bot] = won / fmean(wins[other, bot] / (own + theirs) for other, theirs in met)
    middle = geometric_mean(strength.values())
    return {bot: 400 * log10(own / middle) for bot, own in strength.items()}
