"""A process that ends together with all that it has started."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from subprocess import PIPE

_KEEPER = "import os, signal; os.read(0, 1); os.killpg(os.getpid(), signal.SIGKILL)"


class ProcessGroup:
    """A command, with pipes to and from it. On Windows, it must call `take_children_along` itself.

    Elsewhere it runs in a process group, whose leader is a keeper. Even if this process is killed outright,
    the keeper sees its pipe close, and kills the group.
    """

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        group = None
        if sys.platform != "win32":
            self._keeper = subprocess.Popen(
                [sys.executable, "-IS", "-c", _KEEPER], stdin=PIPE, process_group=0
            )
            group = self._keeper.pid
        self.process = subprocess.Popen(
            command, stdin=PIPE, stdout=PIPE, env=environment, process_group=group
        )

    def end(self) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # all have ended; macOS raises the second
                os.killpg(self._keeper.pid, signal.SIGKILL)
            self._keeper.communicate()
        self.process.kill()
        self.process.wait()


def take_children_along() -> None:
    """On Windows, join a new job object. Its one handle closes with this process, which ends the rest."""
    if sys.platform == "win32":
        from ctypes import Structure, WinDLL, WinError, byref, c_int64, c_size_t, get_last_error, sizeof
        from ctypes.wintypes import DWORD, HANDLE

        class Limits(Structure):  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
            _fields_ = (
                ("times", c_int64 * 2),
                ("flags", DWORD),
                ("working_set", c_size_t * 2),
                ("processes", DWORD),
                ("affinity", c_size_t),
                ("classes", DWORD * 2),
                ("io", c_int64 * 6),
                ("memory", c_size_t * 4),
            )

        extended_limits, kill_on_job_close = 9, 0x2000
        kernel = WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job, limits = HANDLE(kernel.CreateJobObjectW(None, None)), Limits(flags=kill_on_job_close)
        if not (
            job
            and kernel.SetInformationJobObject(job, extended_limits, byref(limits), sizeof(limits))
            and kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))
        ):
            raise WinError(get_last_error())
