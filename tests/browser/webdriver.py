"""Just enough WebDriver for the smoke test. Playwright drives only its own patched Firefox and WebKit.

WebKitWebDriver speaks it over HTTP. Firefox speaks the same commands over a socket, as "Marionette".
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

LOOPBACK = "127.0.0.1"
TIMEOUT = 120


class Browser:
    """Has the two methods of a Playwright page that moves.py uses, and `goto`."""

    def __init__(self, send, capabilities):
        self._send = send
        self.version = f"{capabilities['browserName']} {capabilities['browserVersion']}"

    def goto(self, url):
        self._send("Navigate", "url", {"url": url})

    def evaluate(self, expression):
        script = {"script": f"return {expression}", "args": [], "sandbox": None, "newSandbox": False}
        return self._send("ExecuteScript", "execute/sync", script)

    def click(self, selector):
        [element] = self._send(
            "FindElement", "element", {"using": "css selector", "value": selector}
        ).values()
        self._send("ElementClick", f"element/{element}/click", {"id": element})


@contextmanager
def firefox():
    port = _free_port()
    # Firefox's own background requests go to a proxy that is not there; loopback never uses a proxy.
    proxy = {f"network.proxy.{kind}": LOOPBACK for kind in ("http", "ssl")}
    proxy |= dict.fromkeys([f"{name}_port" for name in proxy], _free_port())
    preferences = {"marionette.port": port, "network.proxy.type": 1, **proxy}
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in preferences.items()
        )
        Path(profile, "user.js").write_text("".join(lines))
        command = [_program("firefox", "firefox-esr"), "--headless", "--marionette", "--profile", profile]
        with _running(command), _connect(port) as connection, connection.makefile("rb") as incoming:

            def receive():
                length = b"".join(iter(lambda: incoming.read(1) or b":", b":"))
                return json.loads(incoming.read(int(length)))

            def send(name, _path, parameters):
                message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = receive()
                assert not error, error
                return result.get("value", result) if result else None

            receive()  # its greeting
            yield Browser(send, send("NewSession", "", {})["capabilities"])


@contextmanager
def webkit():
    port = _free_port()

    def post(path, parameters):
        connection = HTTPConnection(LOOPBACK, port, timeout=TIMEOUT)
        connection.request("POST", path, json.dumps(parameters), {"Content-Type": "application/json"})
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    screen = [] if os.environ.get("DISPLAY") else [_program("xvfb-run"), "-a", "-s", "-screen 0 1280x1024x24"]
    with _running([*screen, _program("WebKitWebDriver"), f"--host={LOOPBACK}", f"--port={port}"]):
        _connect(port).close()
        session = post("/session", {"capabilities": {}})
        prefix = f"/session/{session['sessionId']}/"
        yield Browser(
            lambda _name, path, parameters: post(prefix + path, parameters), session["capabilities"]
        )


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(
        f"{names[0]} is not on PATH. On Debian: apt install firefox-esr webkit2gtk-driver xvfb"
    )


def _free_port():
    with socket.create_server((LOOPBACK, 0)) as taken:
        return taken.getsockname()[1]


def _connect(port):
    deadline = time.monotonic() + TIMEOUT
    while True:
        try:
            return socket.create_connection((LOOPBACK, port), TIMEOUT)
        except ConnectionRefusedError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.2)


@contextmanager
def _running(command):
    """Run a program in a process group of its own, so that its children end with it."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        subprocess.Popen(
            command, start_new_session=True, env=os.environ | {"TMPDIR": scratch}, **quiet
        ) as process,
    ):
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
