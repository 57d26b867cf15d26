"""The relay of docs/hosting.md, run with TLS. Only its paths, ports and bind address are changed.

Run as root, as in CI, the key is root's and Mosquitto is another user. Anyone else has to be both.
"""

import os
import re
import ssl
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from parlour.site import downloads, sources
from parlour.ui.api.relay import MAX_MESSAGE
from tests.browser.mosquitto import Mosquitto

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the recipe is a shell script")

CONFIG = "/etc/mosquitto/conf.d/parlour.conf"
HOOK = "/etc/letsencrypt/renewal-hooks/deploy/mosquitto"
LIVE = "/etc/letsencrypt/live/example.org"

# A broker keeps the order of one client's messages, so what has not come before the last never will.
PASSED_ON = """async ([relay, messages]) => {
  const client = await mqtt.connectAsync(relay, {reconnectPeriod: 0, timerVariant: "native"});
  const heard = [];
  const finished = new Promise(resolve => client.on("message", (topic, data) =>
    topic === "parlour/last" ? resolve() : heard.push([topic, data.length])));
  await client.subscribeAsync("#", {qos: 1});
  for (const [topic, size] of [...messages, ["parlour/last", 1]])
    await client.publishAsync(topic, new Uint8Array(size), {qos: 1});
  await finished;
  await client.endAsync();
  return heard;
}"""


class Machine:
    """A folder that stands for the server's root, with the recipe's files in it."""

    def __init__(self, root):
        self.root, self.running = root, False
        root.chmod(0o755)
        for folder in ("/bin", "/etc/mosquitto/certs", LIVE):
            self.at(folder).mkdir(parents=True)
        self.at(LIVE).parent.chmod(0o700)
        page = (sources.ROOT / "docs/hosting.md").read_text(encoding="utf-8")
        for path, text in re.findall(r"^`(/etc/\S+)`:\n\n```\w*\n(.*?)```", page, re.MULTILINE | re.DOTALL):
            text = text.replace("/etc/", f"{root}/etc/")
            self.at(path).parent.mkdir(parents=True, exist_ok=True)
            self.at(path).write_text(text.replace("-o mosquitto", f"-o {os.getuid() or 'mosquitto'}"))
        self.at("/bin/systemctl").write_text('#!/bin/sh\necho "$@"')
        for script in (HOOK, "/bin/systemctl"):
            self.at(script).chmod(0o755)
        config = self.at(CONFIG).read_text().replace("listener 1883", "listener {plain}")
        config = config.replace("listener 8884\n", "listener {port} 127.0.0.1\nsocket_domain ipv4\n")
        assert all(line.endswith(" 127.0.0.1") for line in re.findall(r"(?m)^listener.*", config))
        self.broker = Mosquitto(root, config=config)

    def at(self, path):
        return self.root / path.lstrip("/")

    def renew(self):
        """What Certbot does: a new certificate, a key for its own eyes, and then the hook."""
        request = (
            "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(["openssl", *request.split()], cwd=self.at(LIVE), check=True, capture_output=True)
        (self.at(LIVE) / "privkey.pem").chmod(0o600)
        path = f"{self.at('/bin')}{os.pathsep}{os.environ['PATH']}"
        asked = subprocess.check_output([self.at(HOOK)], env=os.environ | {"PATH": path}, text=True)
        assert asked == "restart mosquitto\n"
        self.stop()
        self.broker.start()
        self.running = True
        return (self.at(LIVE) / "fullchain.pem").read_text()

    def stop(self):
        if self.running:
            self.broker.kill()


@pytest.fixture
def machine():
    with TemporaryDirectory() as folder:  # Mosquitto's own user cannot enter pytest's folders
        machine = Machine(Path(folder))
        yield machine
        machine.stop()


def test_it_serves_each_new_certificate_and_keeps_the_key_private(machine):
    for _renewal in range(2):
        issued = machine.renew()
        assert ssl.get_server_certificate(("127.0.0.1", machine.broker.port)) == issued
        assert machine.at("/etc/mosquitto/certs/privkey.pem").stat().st_mode & 0o077 == 0


def test_it_passes_on_a_room_s_largest_message_and_nothing_larger_or_foreign(machine, browser):
    machine.renew()
    largest = ["parlour/room/largest", MAX_MESSAGE]
    refused = [["parlour/room/over", MAX_MESSAGE + 1], ["parlour/room/huge", 10**6], ["other/topic", 1]]
    with browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        page.add_script_tag(content=downloads.package("mqtt")["dist/mqtt.min.js"].decode())
        relay = f"wss://127.0.0.1:{machine.broker.port}"
        assert page.evaluate(PASSED_ON, [relay, [*refused, largest]]) == [largest]
