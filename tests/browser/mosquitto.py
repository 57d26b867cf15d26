"""A real Mosquitto on loopback. Run as a script, this installs one if there is none."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from parlour.ui.api.relay import MAX_MESSAGE

ADVICE = "No Mosquitto found. Install it with apt or Homebrew, and put it on PATH or in PARLOUR_MOSQUITTO"

# Debian's 2.0.11 does not start with a WebSocket listener alone, and needs the last line to keep to loopback.
CONFIG = """
allow_anonymous true
message_size_limit {limit}
set_tcp_nodelay true
listener {plain} 127.0.0.1
listener {port} 127.0.0.1
protocol websockets
socket_domain ipv4
"""


def find():
    places = os.pathsep.join(
        [os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"]
    )
    return os.environ.get("PARLOUR_MOSQUITTO") or shutil.which("mosquitto", path=places)


def install():
    """Debian's or Ubuntu's package: as root, or where sudo asks for no password, as on a CI runner."""
    if not find() and shutil.which("apt-get"):
        print("Installing Mosquitto for the tests of live rooms...", flush=True)
        sudo = ["sudo", "--non-interactive"] if os.geteuid() and shutil.which("sudo") else []
        for words in (["update", "-qq"], ["install", "-qqy", "--no-install-recommends", "mosquitto"]):
            subprocess.run([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", *words])
    if not find():
        sys.exit(ADVICE)


def program(folder):
    """Ubuntu 26.04 lets the program at this path read no configuration but the system's. Tests run a copy."""
    path = find()
    assert path, ADVICE
    return shutil.copy(path, folder) if os.path.realpath(path) == "/usr/sbin/mosquitto" else path


class Mosquitto:
    """It keeps nothing on disk, so it starts empty each time, on the same port."""

    def __init__(self, folder, limit=MAX_MESSAGE, config=CONFIG):
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self.port, plain = one.getsockname()[1], other.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}"
        self._config, self._log = folder / "mosquitto.conf", folder / "mosquitto.log"
        self._config.write_text(config.format(port=self.port, plain=plain, limit=limit))
        self._program = program(folder)

    def start(self):
        with self._log.open("w") as log:
            self._process = subprocess.Popen([self._program, "-c", self._config], stdout=log, stderr=log)
        while " running" not in self._log.read_text():
            assert self._process.poll() is None, self._log.read_text()
            time.sleep(0.02)
        return self

    def kill(self):
        self._process.kill()
        self._process.wait()

    @contextmanager
    def paused(self):
        """Whatever is sent meanwhile is passed on afterwards."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    __enter__ = start

    def __exit__(self, *exception):
        self.kill()


if __name__ == "__main__":
    install()
