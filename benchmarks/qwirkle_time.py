"""CPU time a move against another checkout's, on the same positions, turn about in one run.

git worktree add ../before COMMIT
PYTHONPATH=py python benchmarks/qwirkle_time.py ../before/py
"""

import os
import subprocess
import sys
from statistics import fmean

import parlour

SEEDS = range(920_000, 920_003)
LEVELS = ("hard", "expert")

TIMER = """
import sys, time, parlour
for line in sys.stdin:
    level, record = line.split(" ", 1)
    match = parlour.loads(record)
    view, began = match.view(match.to_move), time.process_time()
    parlour.choose(view, level)
    print(time.process_time() - began, flush=True)
"""


def positions():
    for seed in SEEDS:
        match = parlour.new_match("qwirkle", 2, seed)
        while match.to_move is not None:
            yield match.dumps()
            match.play(parlour.choose(match.view(match.to_move), ("medium", "hard")[match.to_move]))


def timer(path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", TIMER], env=os.environ | {"PYTHONPATH": path}, **pipes)


def seconds(process, level, record):
    print(level, record, file=process.stdin, flush=True)
    return float(process.stdout.readline())


if __name__ == "__main__":
    records = list(positions())
    with timer(os.environ["PYTHONPATH"]) as this, timer(sys.argv[1]) as other:
        for level in sys.argv[2:] or LEVELS:
            times = [(seconds(this, level, record), seconds(other, level, record)) for record in records]
            now, before = (1000 * fmean(column) for column in zip(*times, strict=True))
            print(
                f"{level}: {now:.0f} ms against {before:.0f}, or {now / before:.2f}; {len(times)} positions"
            )
