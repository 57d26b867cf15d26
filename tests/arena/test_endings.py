"""However a run ends, it leaves no process behind.

Every process of a run inherits its standard error, so that pipe closes only when the last of them has gone.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from subprocess import PIPE

import pytest

from parlour.site.sources import PACKAGE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

BOT = """
import os, signal, subprocess, sys, time
CHILD = "import signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(120)"
subprocess.Popen([sys.executable, "-IS", "-c", CHILD])
begun = []
def choose(view):
    if not any(e.seat == view.seat and e.kind in ("placed", "traded") for e in view.log):
        begun.append(1)
    if len(begun) == 4:
        os.write(2, b"fourth game\\n")
        {}
    return view.legal_moves()[0]
"""
STUCK = "signal.alarm(120); sum(range(10**15))"  # no thread of the bot's process can run meanwhile


def heed_signals():
    """The tests themselves may run under `nohup`, or in the background."""
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)


@pytest.fixture
def start(tmp_path):
    runs = []

    def start(deed, line, before=(), **streams):
        (tmp_path / "mybot.py").write_text(BOT.format(deed))
        line = f"-m parlour arena qwirkle mybot.py easy --option sets=1 --json --save games {line}"
        run = subprocess.Popen(
            [*before, sys.executable, *line.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(PACKAGE.parent)},
            start_new_session=True,
            preexec_fn=heed_signals,
            **{"stdin": subprocess.DEVNULL, "stdout": PIPE, "stderr": PIPE, **streams},
        )
        runs.append(run)
        return run

    yield start
    for run in runs:
        if run.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
        run.wait()


def reach_the_fourth_game(lines):
    assert any(b"fourth game" in line for line in lines)


def end_of(run):
    """It fails if any process of the run stays."""
    out, err = run.communicate(timeout=60)
    return out.decode(), (err or b"").decode()


@pytest.mark.parametrize(
    ("name", "send", "jobs"),
    [("SIGTERM", "kill", 1), ("SIGTERM", "kill", 2), ("SIGHUP", "killpg", 2), ("SIGINT", "killpg", 2)],
)
def test_a_signal_ends_every_process_and_the_report_and_records_are_there(name, send, jobs, start, tmp_path):
    run, number = start(STUCK, f"--jobs {jobs} --move-time 600 --quiet"), signal.Signals[name]
    reach_the_fourth_game(run.stderr)
    getattr(os, send)(run.pid, number)
    out, err = end_of(run)
    assert run.returncode == 128 + number
    assert (
        err.replace("fourth game\n", "")
        == "parlour arena: interrupted; reporting the deals that were finished\n"
    )
    assert len(list((tmp_path / "games").iterdir())) >= 2
    assert json.loads(out)["contests"][0]["games"] == 2 or jobs > 1  # two jobs may leave no deal whole


def test_the_report_reaches_a_file_when_the_terminal_has_closed(start):
    screen, terminal = os.openpty()
    run = start(STUCK, "--jobs 1 --move-time 600", stderr=terminal)
    os.close(terminal)
    with os.fdopen(screen, "rb") as lines:
        reach_the_fourth_game(lines)
    run.send_signal(signal.SIGHUP)
    assert json.loads(end_of(run)[0])["contests"][0]["games"] == 2


def test_under_nohup_a_hang_up_is_ignored(start):
    run = start("os.kill(os.getppid(), signal.SIGHUP)", "--jobs 1 --deals 2", before=["nohup"])
    assert json.loads(end_of(run)[0])["contests"][0]["games"] == 4
    assert run.returncode == 0


def test_a_run_that_is_killed_outright_takes_its_bots_along(start):
    run = start(STUCK, "--jobs 2 --move-time 600")
    reach_the_fourth_game(run.stderr)
    run.kill()
    assert end_of(run)[0] == ""


@pytest.mark.parametrize(
    ("deed", "line", "status", "told"),
    [
        ("pass", "--jobs 2 --deals 2", 0, "4/4"),
        (STUCK, "--jobs 1 --move-time 3", 1, "took more than the 3 s"),
        ("os._exit(3) if os.fork() else time.sleep(120)", "--jobs 1", 1, "with status 3"),
        ("os.kill(os.getppid(), signal.SIGKILL)", "--jobs 2", 1, "ended without a result"),
    ],
    ids=["a good run", "a time-out", "a crash", "a killed job"],
)
def test_a_bot_s_children_end_with_it(deed, line, status, told, start):
    run = start(deed, line)
    assert told in end_of(run)[1]
    assert run.returncode == status
