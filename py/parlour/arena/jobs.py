"""Playing games in several processes at once."""

import os
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.context import SpawnProcess
from threading import Thread
from typing import Any

from parlour.arena.entrants import stop_all
from parlour.arena.games import Fixture, Played, play
from parlour.arena.groups import take_children_along
from parlour.arena.signals import GLANCE, StopSignals
from parlour.core.errors import ParlourError


def play_all(games: Sequence[Fixture], jobs: int, move_time: float) -> Generator[Played, None, None]:
    """Each game as it finishes. After a bot's fault no more are begun. Closing this ends every process."""
    if jobs > 1:
        yield from _in_processes(games, jobs, move_time)
        return
    try:
        for game in games:
            yield (played := play(game, move_time))
            if played.fault:
                break
    finally:
        stop_all()


def _in_processes(games: Sequence[Fixture], jobs: int, move_time: float) -> Generator[Played, None, None]:
    context = get_context("spawn")  # the one start method that every system has
    waiting = list(reversed(games))
    processes: list[SpawnProcess] = []
    busy: list[Any] = []
    try:
        while waiting and len(processes) < jobs:
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, move_time), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            ours.send(waiting.pop())
            busy.append(ours)
        while busy:
            pipe = _first_ready(busy)
            busy.remove(pipe)
            played = pipe.recv()
            if isinstance(played, ParlourError):
                raise played
            if played.fault:
                waiting.clear()
            if waiting:
                pipe.send(waiting.pop())
                busy.append(pipe)
            yield played
    except (EOFError, ConnectionError):
        raise ParlourError("job-ended", "one of the arena's processes ended without a result") from None
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.join()


def _first_ready(pipes: Sequence[Any]) -> Any:
    while not (ready := wait(pipes, GLANCE)):
        pass
    return ready[0]


def _work(pipe: Any, move_time: float) -> None:
    """Play each game that comes down the pipe, until a signal or the end of the arena."""
    take_children_along()
    Thread(target=_end_with_the_arena, daemon=True).start()
    with StopSignals() as signals:
        with suppress(KeyboardInterrupt, EOFError, ConnectionError), signals.allowed():
            while True:
                try:
                    pipe.send(play(_first_ready([pipe]).recv(), move_time))
                except ParlourError as error:
                    pipe.send(error)
        stop_all()


def _end_with_the_arena() -> None:
    """For an arena that is killed outright, and so cannot end its jobs."""
    if arena := parent_process():
        arena.join()
        os._exit(1)
