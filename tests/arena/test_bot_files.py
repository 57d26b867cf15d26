import json
import re
from pathlib import Path

import pytest

import parlour
from parlour.arena import command as arena
from parlour.arena.games import Result
from parlour.arena.ratings import head_to_head, ratings
from parlour.core.chance import Chance
from tests.arena.test_arena import arguments, contests, figures
from tests.ui.harness import Visit

SHORT = "--option sets=1 --jobs 1 --quiet"
FIRST = "def choose(view):\n    return view.legal_moves()[0]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def write(source, name="mybot.py"):
    Path(name).write_text(source, encoding="utf-8")


def records_in(folder):
    return {path.name: path.read_text() for path in Path(folder).iterdir()}


def test_a_file_may_print_import_its_neighbour_and_use_chance_on_any_number_of_cores(capfd):
    write("import random\ndef pick(moves):\n    return random.choice(moves)\n", "helper.py")
    write(
        "from helper import pick\ndef other(view):\n    print('hmm')\n    return pick(view.legal_moves())\n"
    )
    line = "yellow-dwarf mybot.py:other easy --option rounds=1 --deals 2 --seed 0"
    alone, together = (figures(f"{line} --jobs {jobs}", capfd)["contests"][0] for jobs in (1, 2))
    assert [row["level"] for row in alone["standings"]] == ["mybot.py:other", "easy"]
    assert alone["standings"][0]["score"] == together["standings"][0]["score"]


@pytest.mark.parametrize(
    ("misdeed", "told"),
    [
        ("1 / 0", 'mybot.py", line 7, in choose.*ZeroDivisionError'),
        ("return 'red-circle@40,40'", "illegal move 'red-circle@40,40'"),
        ("return None", "returned None"),
        ("time.sleep(600)", "more than the 4 s"),
        ("os._exit(3)", "status 3"),
    ],
)
def test_a_failure_is_reported_with_a_record_and_the_earlier_games_count(misdeed, told, capsys):
    write(
        "import os, time\nbegun = []\ndef choose(view):\n"
        "    if not any(e.seat == view.seat and e.kind in ('placed', 'traded') for e in view.log):\n"
        f"        begun.append(1)\n    if len(begun) == 3:\n        {misdeed}\n"
        "    return view.legal_moves()[0]\n"
    )
    limit = "--move-time 4" if "sleep" in misdeed else ""
    assert arena.run(arguments(f"qwirkle mybot.py easy {SHORT} {limit} --seed 0 --json")) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["contests"][0]["games"] == 2
    assert re.search(f"mybot.py .*{told}", err, re.DOTALL)
    names = {"parlour": parlour}
    exec("\n".join(map(str.strip, err.partition("To replay it:")[2].splitlines())), names)
    assert str(names["view"]) in err
    assert names["view"].legal_moves()


def test_a_failure_on_another_core_is_reported_too(capsys):
    write("def choose(view):\n    raise KeyError('oops')\n")
    assert arena.run(arguments("qwirkle mybot.py easy --jobs 2 --quiet")) == 1
    assert "KeyError: 'oops'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (FIRST, "other.py", "no file other.py"),
        (FIRST, "mybot", "such as mybot.py"),
        (FIRST, "mybot.py:think", "no function 'think'"),
        ("def choose(view)\n", "mybot.py", "SyntaxError"),
        (FIRST, "easy --move-time 0", "--move-time must be"),
        (FIRST, "easy --move-time nan", "--move-time must be"),
        (FIRST, "easy --save mybot.py", "--save cannot write"),
    ],
)
def test_what_cannot_work_is_refused_before_any_game(source, line, cause, capsys):
    write(source)
    assert arena.run(arguments(f"qwirkle {line}")) == 2
    assert cause in capsys.readouterr().err


def test_our_levels_are_not_told_the_seed(monkeypatch, capsys):
    asked, choose = [], parlour.choose
    monkeypatch.setattr(parlour, "choose", lambda view, *rest: asked.append(rest) or choose(view, *rest))
    figures(f"qwirkle easy {SHORT} --deals 1 --seed 77", capsys)
    assert set(asked) == {("easy",)}


def test_a_bot_file_meets_a_secret_seed_which_the_report_gives(capsys):
    write(FIRST)
    line = f"qwirkle mybot.py easy {SHORT} --deals 1"
    assert arena.run(arguments(f"{line} --save first")) == 0
    seed = int(capsys.readouterr().out.rpartition("--seed ")[2])
    assert 10**15 <= seed != figures(line, capsys)["first_seed"] >= 10**15
    assert figures(f"{line} --seed {seed} --save again", capsys)["first_seed"] == seed
    assert records_in("first") == records_in("again") != {}
    assert figures(f"{line} --seed 0", capsys)["first_seed"] == 0
    assert figures(f"qwirkle easy {SHORT} --deals 1", capsys)["first_seed"] == 0


NOSY = """
import os, pathlib, pickle, pickletools, sys
def choose(view):
    files = [(path, path.read_bytes()) for path in pathlib.Path().rglob("*.json")]
    sent = [value for _code, value, _at in pickletools.genops(pickle.dumps(view))]
    print(sys.orig_argv, dict(os.environ), files, sent, file=open("seen.txt", "a"))
    return view.legal_moves()[0]
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_does_not_come_on_the_secret_seed(jobs, capsys):
    write(NOSY)
    seed = figures(f"qwirkle mybot.py easy {SHORT} --jobs {jobs} --deals 2 --save games", capsys)[
        "first_seed"
    ]
    seen = Path("seen.txt").read_text()
    assert "QwirkleView" in seen
    assert [number for number in (seed, seed + 1) if str(number) in seen] == []
    assert sorted(json.loads(text)["seed"] - seed for text in records_in("games").values()) == [0, 0, 1, 1]


def test_a_later_run_keeps_the_records_of_an_earlier_one(capsys):
    line = f"qwirkle mybot.py easy {SHORT} --deals 1 --seed 3 --save games"
    write(FIRST)
    figures(line, capsys)
    earlier = records_in("games")
    write("def choose(view):\n    return max(view.legal_moves(), key=lambda move: move.count('@'))\n")
    figures(line, capsys)
    assert earlier.items() < records_in("games").items()
    assert len(set(records_in("games").values())) == 4


def test_saved_records_replay_and_open_in_the_review(capsys):
    write(FIRST)
    (contest,) = figures(f"qwirkle mybot.py medium {SHORT} --deals 1 --save kept/games", capsys)["contests"]
    files = sorted(Path("kept/games").iterdir())
    matches = [parlour.loads(file.read_bytes()) for file in files]
    scores = [match.scores[[seat.name for seat in match.seats].index("mybot.py")] for match in matches]
    assert (len(files), sum(scores) / 2) == (2, contest["standings"][0]["score"]["mean"])
    visit = Visit("#/matches")
    visit.app.act("import", files[0].read_bytes())
    (link,) = [each["href"] for each in visit.wait().find(tag="a") if "review" in each["href"]]
    assert "mybot.py" in visit.go(link).text
    assert visit.app.screen.name == "review"


def test_three_bots_play_in_all_pairs_unless_the_table_is_asked_for():
    def tables(line):
        return [" ".join(level[0] for level in contest.levels) for contest in contests(line)]

    assert tables("qwirkle easy medium hard") == ["e m", "e h", "m h"]
    assert tables("qwirkle easy medium hard --players 3") == ["e m h"]
    assert tables("yellow-dwarf easy medium hard") == ["e m m", "e h h", "m e e", "m h h", "h e e", "h m m"]


def test_three_bots_are_rated(capsys):
    write("def choose(view):\n    return min(view.legal_moves(), key=lambda m: ('@' not in m, len(m)))\n")
    line = f"qwirkle easy mybot.py medium {SHORT} --deals 5 --seed 0"
    rows = figures(line, capsys)["ratings"]
    assert [row["level"] for row in rows] == ["medium", "easy", "mybot.py"]
    assert all(row["rating"]["low"] < row["rating"]["mean"] < row["rating"]["high"] for row in rows)
    arena.run(arguments(line))
    assert re.search(r"ratings\n  medium +\+\d+ \[", capsys.readouterr().out)


def test_ratings_find_the_strengths_that_made_the_games():
    truth, chance = {"a": 200, "b": 0, "c": -200}, Chance("ratings")

    def game(one, other):
        won = chance.fraction() < 1 / (1 + 10 ** ((truth[other] - truth[one]) / 400))
        return [Result(one, int(won), 0, 0, 0), Result(other, int(not won), 0, 0, 0)]

    found = ratings([head_to_head([game(*pair) for pair in ("ab", "ac", "bc")]) for _ in range(300)])
    assert list(found) == ["a", "b", "c"]
    assert all(found[bot].high - 70 < found[bot].low < truth[bot] < found[bot].high for bot in truth)
