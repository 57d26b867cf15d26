"""`parlour arena`: bots against each other, in any game."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor
from itertools import combinations, pairwise, permutations
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from tqdm import tqdm

from parlour.arena import entrants
from parlour.arena.games import MOVE_TIME, Contest, Fixture, Result, Terms, play_all
from parlour.arena.report import RATED_FROM, as_json, as_text, rate, report
from parlour.catalogue import CATALOGUE
from parlour.core.errors import OptionError, ParlourError, excerpt
from parlour.core.match import SEEDS, checked_setup
from parlour.core.options import Value, check_number
from parlour.core.rules import LEVELS, Rules
from parlour.games import rules_for

DEFAULT_GAMES = ("qwirkle", "yellow-dwarf")
DEALS = range(1, 100_001)
LONGEST_MOVE = 86_400
JOBS = range(1, 62 if sys.platform == "win32" else 1025)  # Windows can wait on 61 processes at most
FAILED, BAD_ARGUMENTS, INTERRUPTED = 1, 2, 130


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", nargs="?", help=f"{', '.join(CATALOGUE)} (default: {' and '.join(DEFAULT_GAMES)})")
    add(
        "levels",
        nargs="*",
        metavar="bot",
        help=f"{', '.join(LEVELS)}, FILE.py for its function `choose`, or FILE.py:NAME. A file is code"
        " that runs with your rights. Three or more play in all pairs, and are rated (default: the ladder)",
    )
    add("--ladder", action="store_true", help="play each level against a table of the one named before it")
    add("--players", type=int, metavar="N", help="seats at the table (default: as few as will do)")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="a game option; may be repeated")
    add("--deals", type=int, default=50, metavar="N", help="deals, each played from every seat (default: 50)")
    add("--seed", type=int, default=0, metavar="N", help="the first deal's seed (default: 0)")
    add("--jobs", type=int, metavar="N", help="processes (default: one for each core)")
    add(
        "--move-time",
        type=float,
        default=MOVE_TIME,
        metavar="SECONDS",
        help=f"how long a bot file may take over a move (default: {MOVE_TIME:g})",
    )
    add("--save", type=Path, metavar="DIR", help="keep each game's record, which the page can open")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--quiet", action="store_true", help="show no progress bar")


def run(args: Namespace) -> int:
    try:
        count = check_number("--deals", args.deals, DEALS)
        first = check_number("--seed", args.seed, range(SEEDS.stop - count + 1))
        jobs = check_number("--jobs", min(cores(), JOBS[-1]) if args.jobs is None else args.jobs, JOBS)
        names = DEFAULT_GAMES if args.game is None else [args.game]
        contests = [contest for name in names for contest in contests_of(rules_for(name), args)]
        for bot in dict.fromkeys(args.levels):
            entrants.check(bot)
        terms = terms_of(args)
    except OptionError as error:
        print(f"parlour arena: {error}", file=sys.stderr)
        return BAD_ARGUMENTS

    # Deal by deal, so that a run cut short has something to say about every contest.
    seeds = range(first, first + count)
    games = list(dict.fromkeys(game for seed in seeds for each in contests for game in each.games(seed)))
    results: dict[Fixture, Sequence[Result]] = {}
    status, pace = 0, 0.1 if sys.stderr.isatty() else 10
    try:
        with tqdm(total=len(games), unit="game", disable=args.quiet, mininterval=pace) as bar:
            for game, seats in play_all(games, jobs, terms):
                results[game] = seats
                bar.update()
    except KeyboardInterrupt:
        print("parlour arena: interrupted; reporting the deals that were finished", file=sys.stderr)
        status = INTERRUPTED
    except (ParlourError, BrokenExecutor, OSError) as error:
        print(f"parlour arena: a game could not be finished: {error}", file=sys.stderr)
        status = FAILED

    reports = [report(contest, seeds, results) for contest in contests]
    rated = rate(contests, seeds, results)
    text = json.dumps(as_json(reports, rated, seeds), indent=2) if args.json else as_text(reports, rated)
    sys.stdout.write(text + "\n")  # in one piece, so that `| head` cannot close the pipe half-way
    return status


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def terms_of(args: Namespace) -> Terms:
    if not 0 < args.move_time <= LONGEST_MOVE:
        raise OptionError(
            "move-time", "--move-time must be above 0 and at most {most} seconds", most=LONGEST_MOVE
        )
    if args.save is None:
        return Terms(args.move_time)
    try:
        folder = args.save.expanduser().resolve()
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise OptionError(
            "no-folder", "--save cannot write to {folder}: {why}", folder=str(args.save), why=error.strerror
        ) from None
    return Terms(args.move_time, folder)


def contests_of(rules: Rules[Any, Any], args: Namespace) -> list[Contest]:
    for bot in args.levels:
        if bot not in LEVELS:
            entrants.source_of(bot)
    bots, solitaire = list(dict.fromkeys(args.levels)), rules.players[-1] == 1
    tables = [tuple(args.levels)]
    if args.ladder or not args.levels:
        tables = [(upper, lower) for lower, upper in pairwise(args.levels or LEVELS)]
        if not tables:
            raise OptionError("short-ladder", "a ladder needs at least two levels, the weakest first")
    elif len(args.levels) == len(bots) >= RATED_FROM and (args.players or 0) < len(bots) and not solitaire:
        # At a larger table the second of a pair fills the other seats, so each takes a turn at being alone.
        larger = (args.players or rules.usual_players) > 2
        tables = list(permutations(bots, 2) if larger else combinations(bots, 2))

    named = len(tables[0])
    fewest = 1 if solitaire else max(named, rules.usual_players)
    options = parse_options(args.option)
    setup = checked_setup(rules, fewest if args.players is None else args.players, 0, options)
    if named > setup.players and not solitaire:
        raise OptionError(
            "too-many-levels", "{named} levels do not fit {players} seats", named=named, players=setup.players
        )
    return [
        Contest(
            rules.name, setup.players, tuple(options.items()), table + table[-1:] * (setup.players - named)
        )
        for table in tables
    ]


def parse_options(settings: Sequence[str]) -> dict[str, Value]:
    options: dict[str, Value] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise OptionError(
                "option-form", "write an option as NAME=VALUE, not '{text}'", text=excerpt(setting)
            )
        if name in options:
            raise OptionError("option-twice", "the option {name} is given twice", name=excerpt(name))
        try:
            options[name] = int(text)
        except ValueError:
            options[name] = {"true": True, "false": False}.get(text.lower(), text)
    return options
