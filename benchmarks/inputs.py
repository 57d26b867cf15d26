"""How long the worst input takes to read: `python -m benchmarks.inputs`.

Each figure is the least CPU time of three. In linear time, twice the size takes twice as long.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import parlour
from parlour.core.document import MAX_BYTES, read_json
from parlour.core.match import MAX_MOVE_LENGTH
from parlour.core.record import tidy_name
from parlour.ui.games.qwirkle.editor import arrangement
from parlour.ui.kit.address import Address
from parlour.ui.kit.finder import find_address
from parlour.ui.screens.lessons import inbox
from tests.patterns import Backtracker, Usage, in_python, in_scripts

EDITOR, MAIL, PATTERN = arrangement.LONGEST_TEXT, inbox.LONGEST_TEXT, 20_000
position, move = arrangement.Tableau.parse, parlour.new_match("qwirkle", seed=0).play

# A name, what reads it, its size, and the text as a start, a part to repeat and an end.
CASES: list[tuple[str, Callable[[str], object], int, tuple[str, str, str]]] = [
    ("editor, one word", position, EDITOR, ("", "a", "")),
    ("editor, spaces", position, EDITOR, ("red-circle", " ", "")),
    ("editor, accents", position, EDITOR, ("", "\u0301\u0316", "")),
    ("move, accents", move, MAX_MOVE_LENGTH, ("", "\u0301\u0316", "")),
    ("address, spaces", Address.parse, MAX_BYTES, ("#/qwirkle?seats=a", " ", "b")),
    ("paste, pieces", find_address, MAX_BYTES, ("#/link/", "abc ", "")),
    ("paste, escapes", find_address, MAX_BYTES, ("%", "25", "23/qwirkle")),
    ("paste, false starts", find_address, MAX_BYTES, ("", "eNo", "")),
    ("results, false starts", inbox.Inbox.of, MAIL, ("", "1" + "abcdefg" * 2, "")),
    ("results, escapes", inbox.Inbox.of, MAIL, ("", "%2525&amp;lt;\\n", "")),
    ("results, gaps", inbox.Inbox.of, MAIL, ("", "#" + " " * 39, "")),
    ("results, spoilt", inbox.Inbox.of, MAIL, ("", "#/result/" + "\n" * 3991, "")),
    ("record, brackets", read_json, MAX_BYTES, ('{"a":[', "[],", "")),
    ("name, accents", tidy_name, MAX_BYTES, ("a", "\u0301", "")),
]


def seconds(read: Callable[[str], object], size: int, shape: tuple[str, str, str]) -> float:
    start, part, end = shape
    text, times = start + part * ((size - len(start + end)) // len(part)) + end, []
    for _round in range(3):
        began = time.process_time()
        with suppress(ValueError):
            read(text)
        times.append(time.process_time() - began)
    return min(times)


def show(name: str, read: Callable[[str], object], size: int, shape: tuple[str, str, str]) -> None:
    half, whole = seconds(read, size // 2, shape), seconds(read, size, shape)
    print(f"{name:56} {size:>9,} characters {1000 * whole:8.1f} ms  x{whole / half:.1f}", flush=True)


def scan(usage: Usage, text: str) -> object:
    return usage.pattern.findall(text) if usage.searches else usage.pattern.fullmatch(text)


def main() -> None:
    for case in CASES:
        show(*case)
    for usage in (*in_python(), *in_scripts()):
        read = partial(scan, usage)
        if shapes := Backtracker(usage).worst_texts():
            show(usage.place, read, PATTERN, max(shapes, key=partial(seconds, read, 1000)))


if __name__ == "__main__":
    main()
