"""What the arena's games show, as data for JSON and as a table."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, TypeAlias

from parlour.arena.games import Contest, Fixture, Result
from parlour.arena.ratings import head_to_head, ratings
from parlour.arena.stats import Estimate, mean_of, share_of

FORMAT = 1
RATED_FROM = 3

Rated: TypeAlias = Mapping[str, Mapping[str, Estimate]]
"""By game, and then by bot."""


@dataclass(frozen=True)
class Performance:
    """One level in one contest, over all the seats that it holds."""

    level: str
    wins: Estimate
    even_share: float | None
    """The wins that its seats would get among equals. None in a solitaire."""
    score: Estimate
    margin: Estimate | None
    """Its score less the mean score of the other levels on the same deal. None if there are no others."""
    seconds_per_move: float

    @property
    def verdict(self) -> dict[str, str]:
        if self.margin is None:
            return {}
        on_wins = {} if self.even_share is None else {"wins": self.wins.against(self.even_share)}
        return {**on_wins, "score": self.margin.against(0)}


@dataclass(frozen=True)
class Report:
    contest: Contest
    deals: int
    games: int
    standings: tuple[Performance, ...]


def standing(contest: Contest, level: str, deals: Sequence[Sequence[Result]]) -> Performance:
    own = [[result for result in deal if result.level == level] for deal in deals]
    others = [[result.score for result in deal if result.level != level] for deal in deals]
    seats = 1 if contest.players == 1 else contest.levels.count(level)
    games_per_deal = len(own[0]) // seats
    wins = [sum(result.win for result in deal) / games_per_deal for deal in own]
    scores = [fmean(result.score for result in deal) for deal in own]
    margins = [score - fmean(rest) for score, rest in zip(scores, others, strict=True) if rest]
    every = [result for deal in own for result in deal]
    return Performance(
        level,
        share_of(wins, games_per_deal * len(deals)),
        None if contest.players == 1 else seats / contest.players,
        mean_of(scores),
        mean_of(margins) if margins else None,
        sum(result.seconds for result in every) / max(1, sum(result.moves for result in every)),
    )


def report(contest: Contest, seeds: range, results: Mapping[Fixture, Sequence[Result]]) -> Report:
    """Only the deals that were played from every seat count."""
    whole = [games for games in map(contest.games, seeds) if all(game in results for game in games)]
    deals = [[result for game in games for result in results[game]] for games in whole]
    standings = tuple(standing(contest, level, deals) for level in dict.fromkeys(contest.levels) if deals)
    return Report(contest, len(deals), sum(map(len, whole)), standings)


def rate(contests: Sequence[Contest], seeds: range, results: Mapping[Fixture, Sequence[Result]]) -> Rated:
    """For each game with three bots or more, their ratings on the deals that all its contests finished."""
    found = {}
    for name in dict.fromkeys(contest.game for contest in contests):
        own = [contest for contest in contests if contest.game == name]
        deals = []
        for seed in seeds:
            fixtures = dict.fromkeys(game for contest in own for game in contest.games(seed))
            if all(game in results for game in fixtures):
                games = [results[game] for game in fixtures]
                # In a solitaire, those who played the same deal met on it.
                deals.append(head_to_head([[only for (only,) in games]] if own[0].players == 1 else games))
        if deals and len({bot for contest in own for bot in contest.levels}) >= RATED_FROM:
            found[name] = ratings(deals)
    return found


def as_json(reports: Sequence[Report], rated: Rated, seeds: range) -> dict[str, Any]:
    contests = [
        {
            **asdict(each.contest),
            "options": dict(each.contest.options),
            "deals": each.deals,
            "games": each.games,
            "standings": [{**asdict(row), "verdict": row.verdict} for row in each.standings],
        }
        for each in reports
    ]
    rows = [
        {"game": game, "level": bot, "rating": asdict(rating)}
        for game, bots in rated.items()
        for bot, rating in bots.items()
    ]
    head = {"format": FORMAT, "confidence": 0.95, "first_seed": seeds.start}
    return {**head, "contests": contests, "ratings": rows}


def as_text(reports: Sequence[Report], rated: Rated, secret_seed: int | None = None) -> str:
    rankings = (
        _aligned(f"{game}: ratings", [(bot, _figure(rating, "+.0f")) for bot, rating in bots.items()])
        for game, bots in rated.items()
    )
    footnote = "Brackets hold 95% confidence intervals."
    if secret_seed is not None:
        footnote += f"\nThe seed was drawn in secret. For the same deals again, add --seed {secret_seed}"
    return "\n\n".join([*map(_table, reports), *rankings, footnote])


def _table(report: Report) -> str:
    contest = report.contest
    options = "".join(f" {name}={value}" for name, value in contest.options)
    title = (
        f"{contest.game}{options}: {', '.join(contest.levels)}; deals {report.deals}, games {report.games}"
    )
    rows = [("level", "wins", "even", "score", "margin", "ms/move", "verdict")]
    rows += [
        (
            row.level,
            _figure(row.wins, ".1%"),
            "-" if row.even_share is None else f"{row.even_share:.1%}",
            _figure(row.score, ".1f"),
            _figure(row.margin, "+.1f"),
            f"{1000 * row.seconds_per_move:.2f}",
            ", ".join(f"{verdict} on {measure}" for measure, verdict in row.verdict.items()) or "-",
        )
        for row in report.standings
    ]
    return _aligned(title, rows)


def _aligned(title: str, rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join([title, *("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)])


def _figure(estimate: Estimate | None, style: str) -> str:
    if estimate is None:
        return "-"
    interval = "" if estimate.low is None else f" [{estimate.low:{style}}, {estimate.high:{style}}]"
    return f"{estimate.mean:{style}}{interval}"
