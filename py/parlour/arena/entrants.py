"""Who may play in the arena: one of our levels, or a function in a file."""

import atexit
import json
import os
import pickle
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

import parlour
from parlour.arena.groups import ProcessGroup
from parlour.arena.signals import GLANCE
from parlour.core.errors import OptionError, excerpt
from parlour.core.record import Seat, tidy_name
from parlour.core.rules import LEVELS, View

LOADING_TIME = 60.0


class BotError(Exception):
    """What a bot did wrong, in words that follow its name."""


def source_of(bot: str) -> tuple[Path, str]:
    """The file and the function that `mybot.py` or `mybot.py:name` stands for."""
    file, _, name = (bot, "", "choose") if bot.endswith(".py") else bot.rpartition(":")
    if not file.endswith(".py"):
        raise OptionError(
            "not-a-bot",
            "a level must be one of {levels}, or a file such as mybot.py or mybot.py:name, not '{text}'",
            levels=", ".join(LEVELS),
            text=excerpt(bot),
        )
    path = Path(file).expanduser().resolve()
    if not os.path.isfile(path):  # noqa: PTH113 (`Path.is_file` raises on a name that is too long)
        raise OptionError("no-bot-file", "there is no file {file}", file=excerpt(file, 200))
    return path, name


def seat_of(bot: str) -> Seat:
    """How a record names the bot."""
    return Seat(bot=bot) if bot in LEVELS else Seat(tidy_name(Path(bot).name))


class BotProcess:
    """A bot file, in a process of its own that can be stopped, with its children, whatever it is doing."""

    def __init__(self, bot: str) -> None:
        path, name = source_of(bot)
        # It must find this `parlour`, installed or not. A fixed hash seed fixes the order of its sets.
        paths = [str(Path(parlour.__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self._group = ProcessGroup(
            [sys.executable, "-P", "-m", "parlour.arena.runner", str(path), name],
            os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONHASHSEED": "0"},
        )
        self._process = self._group.process
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")

    def send(self, view: View) -> None:
        assert self._process.stdin
        with suppress(OSError):  # it has ended, which `hear` reports
            self._process.stdin.write(pickle.dumps(view))
            self._process.stdin.flush()

    def hear(self, seconds: float, late: str) -> dict[str, Any]:
        deadline, line = time.monotonic() + seconds, None
        while line is None:
            ended = self._process.poll() is not None
            try:
                line = self._lines.get(timeout=max(0, min(GLANCE, deadline - time.monotonic())))
            except Empty:
                if ended:
                    line = b""  # a process that it forked holds the pipe open
                elif time.monotonic() >= deadline:
                    raise BotError(late) from None
        if not line:
            raise BotError(f"ended its process, with status {self._process.wait()}")
        answer: dict[str, Any] = json.loads(line)
        if "fault" in answer:
            raise BotError(answer["fault"])
        return answer

    def stop(self) -> None:
        assert self._process.stdin
        self._group.end()
        with suppress(OSError):
            self._process.stdin.close()


_running: dict[str, BotProcess] = {}


def started(bot: str) -> BotProcess:
    """The bot's process. Its file is run once, and then serves every game that this process plays."""
    if bot not in _running:
        _running[bot] = BotProcess(bot)
        _running[bot].hear(LOADING_TIME, f"took more than {LOADING_TIME:g} s to load")
    return _running[bot]


@atexit.register
def stop_all() -> None:
    while _running:
        _running.popitem()[1].stop()


def check(bot: str) -> None:
    """Refuse a bot that cannot play, before any game is begun."""
    if bot not in LEVELS:
        try:
            started(bot)
        except BotError as error:
            raise OptionError("bad-bot", "{bot} {why}", bot=bot, why=str(error)) from None
        finally:
            stop_all()


def ask(bot: str, view: View, move_time: float) -> tuple[str, float]:
    """The bot's move, and the CPU time that it took."""
    if bot in LEVELS:
        began = time.process_time()
        return parlour.choose(view, bot), time.process_time() - began
    process = started(bot)
    process.send(view)
    answer = process.hear(move_time, f"took more than the {move_time:g} s that --move-time allows")
    return answer["move"], answer["seconds"]
