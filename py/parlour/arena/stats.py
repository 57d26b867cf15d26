"""Means with 95% confidence intervals. Each sample is one deal, since a deal's games are not independent."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, variance

Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


@dataclass(frozen=True)
class Estimate:
    """A single deal gives no interval."""

    mean: float
    low: float | None = None
    high: float | None = None

    def against(self, even: float) -> str:
        if self.low is None or self.high is None or self.low <= even <= self.high:
            return "unclear"
        return "better" if self.low > even else "worse"


def student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t: from a table, then by Fisher's expansion."""
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return _T_FOR_FEW.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))


def mean_of(deals: Sequence[float]) -> Estimate:
    mean = fmean(deals)
    if len(deals) < 2:
        return Estimate(mean)
    reach = student_t(len(deals) - 1) * sqrt(variance(deals) / len(deals))
    return Estimate(mean, mean - reach, mean + reach)


def share_of(deals: Sequence[float], games: int) -> Estimate:
    """A share of wins, by Wilson's interval, which stays honest near 0 and 1.

    The deals count for as many independent games as their spread shows them to be worth, and never for
    more than were played. If every deal went the same way, each counts as one.
    """
    share = fmean(deals)
    if len(deals) < 2:
        return Estimate(share)
    spread, t = variance(deals), student_t(len(deals) - 1)
    worth = min(games, len(deals) * share * (1 - share) / spread) if spread else len(deals)
    centre = (worth * share + t * t / 2) / (worth + t * t)
    reach = t * sqrt(worth * share * (1 - share) + t * t / 4) / (worth + t * t)
    return Estimate(share, max(0.0, centre - reach), min(1.0, centre + reach))
