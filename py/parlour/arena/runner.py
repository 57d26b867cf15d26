"""The process in which a bot file runs: `python -m parlour.arena.runner FILE FUNCTION`.

It is sent views and nothing else, so no match and no seed is anywhere in it. Each answer is a line of JSON.
"""

import json
import os
import pickle
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from parlour.arena.groups import take_children_along
from parlour.core.errors import excerpt
from parlour.core.rules import View


def load(path: Path, name: str) -> Callable[[View], object] | None:
    """Run the file as a module that can import its neighbours, and find the function."""
    sys.path.insert(0, str(path.parent))
    spec = spec_from_file_location(path.stem if path.stem not in sys.modules else "__bot__", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    function = getattr(module, name, None)
    return function if callable(function) else None


def answer(function: Callable[[View], object], view: View) -> dict[str, Any]:
    # A bot that uses `random` then plays the same in every run, whichever process has the game.
    random.seed(f"{len(view.log)} {view}")
    began = time.process_time()
    move = function(view)
    if not isinstance(move, str):
        return {"fault": f"returned {excerpt(repr(move), 80)}, which is not a move's text"}
    return {"move": move, "seconds": time.process_time() - began}


def raised(error: BaseException) -> dict[str, Any]:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [
        frame for frame in report.stack if frame.filename != __file__ and "<frozen" not in frame.filename
    ]
    return {"fault": "raised an error:\n" + "".join(report.format()).rstrip()}


def serve(path: Path, name: str) -> None:
    take_children_along()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Windows Ctrl-C reaches it, and must print no traceback
    # The bot may print and read as it likes, so the arena's pipes are moved out of its way.
    views, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def tell(message: dict[str, Any]) -> None:
        sys.stdout.flush()
        print(json.dumps(message), file=answers, flush=True)

    try:
        function = load(path, name)
        tell({} if function else {"fault": f"has no function '{name}'"})
        while function and views.peek(1):
            tell(answer(function, pickle.load(views)))
    except BrokenPipeError:
        pass  # the arena has gone
    except BaseException as error:
        tell(raised(error))


if __name__ == "__main__":
    serve(Path(sys.argv[1]), sys.argv[2])
