import json
from argparse import ArgumentParser
from itertools import islice

import pytest

import parlour
from parlour.arena import command as arena
from parlour.arena import games as arena_games
from parlour.arena.games import Contest, Fixture, Result
from parlour.arena.jobs import play_all
from parlour.arena.report import report
from parlour.arena.stats import Estimate, mean_of, share_of, student_t
from parlour.core.chance import Chance
from parlour.games import rules_for

# Someone is nearly always a chip ahead after one round, which keeps these matches short.
SHORT = "yellow-dwarf medium easy --option target=251"


def arguments(line):
    parser = ArgumentParser()
    arena.add_arguments(parser)
    return parser.parse_args(line.split())


def contests(line):
    args = arguments(line)
    return arena.contests_of(rules_for(args.game), args)


def figures(line, capsys, status=0):
    assert arena.run(arguments(f"{line} --json")) == status
    return json.loads(capsys.readouterr().out)


def test_each_deal_is_played_from_every_seat():
    (contest,) = contests("yellow-dwarf hard easy --players 4")
    assert sorted(game.levels.index("hard") for game in contest.games(7)) == [0, 1, 2, 3]
    assert {(game.seed, game.levels.count("easy")) for game in contest.games(7)} == {(7, 3)}


def test_a_seating_that_repeats_is_played_once():
    assert len(contests("yellow-dwarf hard easy hard easy")[0].games(0)) == 2


def test_the_ladder_sets_each_level_against_the_one_below():
    assert [contest.levels for contest in contests("yellow-dwarf")] == [
        ("medium", "easy", "easy"),
        ("hard", "medium", "medium"),
        ("expert", "hard", "hard"),
    ]
    assert [c.levels for c in contests("yellow-dwarf easy hard --ladder")] == [("hard", "easy", "easy")]


def test_the_figures_are_those_of_the_matches(capsys):
    (contest,) = figures(f"{SHORT} --deals 2 --seed 5 --jobs 1", capsys)["contests"]
    scores, wins = [], 0
    for seed in (5, 6):
        for seat in range(3):
            match = parlour.new_match("yellow-dwarf", 3, seed, target=251)
            while match.to_move is not None:
                level = "medium" if match.to_move == seat else "easy"
                match.play(parlour.choose(match.view(match.to_move), level))
            scores.append(match.scores[seat])
            wins += match.winners.count(seat) / len(match.winners)
    medium, easy = contest["standings"]
    assert (contest["deals"], contest["games"], contest["options"]) == (2, 6, {"target": 251})
    assert medium["score"]["mean"] == pytest.approx(sum(scores) / 6)
    assert (medium["wins"]["mean"], easy["wins"]["mean"]) == pytest.approx((wins / 6, 1 - wins / 6))
    assert (medium["even_share"], easy["even_share"]) == pytest.approx((1 / 3, 2 / 3))
    assert medium["margin"]["mean"] == pytest.approx(medium["score"]["mean"] - easy["score"]["mean"])


def test_spawned_workers_give_the_same_figures(capsys):
    alone, together = (figures(f"{SHORT} --deals 3 --jobs {jobs}", capsys) for jobs in (1, 2))
    for row in alone["contests"][0]["standings"] + together["contests"][0]["standings"]:
        assert row.pop("seconds_per_move") >= 0
    assert alone == together


def test_the_table_goes_to_stdout_and_the_progress_bar_to_stderr(capsys):
    assert arena.run(arguments(f"{SHORT} --deals 2 --jobs 1")) == 0
    out, err = capsys.readouterr()
    assert out.startswith("yellow-dwarf target=251: medium, easy, easy; deals 2, games 6\n")
    assert "33.3%" in out
    assert "6/6" in err
    arena.run(arguments(f"{SHORT} --deals 1 --jobs 1 --quiet"))
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("trouble", "status"), [(KeyboardInterrupt(), 130), (parlour.IllegalMoveError("bad", "a bad move"), 1)]
)
def test_a_run_cut_short_reports_its_whole_deals(trouble, status, capsys, monkeypatch):
    def seven_games(*arguments):
        yield from islice(play_all(*arguments), 7)
        raise trouble

    monkeypatch.setattr(arena, "play_all", seven_games)
    (contest,) = figures(f"{SHORT} --jobs 1", capsys, status)["contests"]
    assert (contest["deals"], contest["games"]) == (2, 6)


def test_a_tie_is_a_shared_win(monkeypatch):
    monkeypatch.setattr(parlour.Match, "winners", (0, 2))
    results = arena_games.play(Fixture("yellow-dwarf", (("target", 251),), ("easy",) * 3, 1)).results
    assert [result.win for result in results] == [0.5, 0, 0.5]


def test_a_solitaire_is_compared_by_score_on_the_same_deals():
    contest = Contest("tokyo", 1, (), ("hard", "easy"))
    scores = {"hard": [12, 23, 30], "easy": [10, 20, 28]}
    results = {
        game: [Result(game.levels[0], scores[game.levels[0]][seed], 0, 4, 2.0)]
        for seed in range(3)
        for game in contest.games(seed)
    }
    hard, easy = report(contest, range(3), results).standings
    # The scores' own intervals overlap widely; pairing the deals is what tells the levels apart.
    assert hard.score.low < easy.score.mean
    assert (hard.verdict, easy.verdict) == ({"score": "better"}, {"score": "worse"})
    assert (hard.margin.mean, hard.seconds_per_move) == pytest.approx((7 / 3, 0.5))


@pytest.mark.parametrize(("freedom", "printed"), [(1, 12.706), (6, 2.447), (10, 2.228), (100, 1.984)])
def test_students_t_agrees_with_the_tables(freedom, printed):
    assert student_t(freedom) == pytest.approx(printed, abs=0.002)


def test_one_deal_gives_no_interval_and_a_clean_sweep_a_wide_one():
    assert mean_of([3.0]) == Estimate(3.0)
    assert share_of([1.0], 2).against(0.5) == "unclear"
    assert share_of([1.0] * 3, 6).against(0.5) == "unclear"
    assert share_of([1.0] * 20, 40).against(0.5) == "better"


def test_intervals_cover_the_truth_when_a_deal_decides_all_its_games():
    chance = Chance("coverage")
    runs = [share_of([float(chance.fraction() < 0.3) for _ in range(40)], games=160) for _ in range(400)]
    assert 0.93 <= sum(run.against(0.3) == "unclear" for run in runs) / len(runs) <= 0.99


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess", "no game 'chess'"),
        ("yellow-dwarf wizard", "level must be one of"),
        ("yellow-dwarf hard --ladder", "at least two levels"),
        ("yellow-dwarf --players 9", "players must be"),
        ("yellow-dwarf easy easy easy hard --players 3", "4 levels do not fit 3 seats"),
        ("yellow-dwarf --option chips=49", "chips must be"),
        ("yellow-dwarf --option seed=1", "no option seed"),
        ("yellow-dwarf --option chips", "NAME=VALUE"),
        ("yellow-dwarf --option ace=1 --option ace=10", "twice"),
        ("yellow-dwarf --deals 0", "--deals must be"),
        ("yellow-dwarf --seed -1", "--seed must be"),
        ("yellow-dwarf --jobs 0", "--jobs must be"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(line, cause, capsys):
    assert arena.run(arguments(line)) == 2
    out, err = capsys.readouterr()
    assert not out
    assert cause in err
