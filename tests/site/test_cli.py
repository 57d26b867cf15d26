"""The `parlour` command, as installed from a wheel, far from the checkout."""

import io
import os
import re
import signal
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from parlour import cli
from parlour.cli import main
from parlour.site import archives, sources
from parlour.site.build import build
from parlour.site.server import Server


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A function that starts the command."""
    folder = tmp_path_factory.mktemp("installed")
    packaging = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(packaging, cwd=sources.ROOT, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    for path, content in archives.unzipped(wheel.read_bytes()).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return lambda *arguments: subprocess.Popen(
        [sys.executable, "-m", "parlour", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdout=subprocess.PIPE,
        text=True,
        # A test run that was started in the background ignores Ctrl+C, and its children would inherit that.
        preexec_fn=None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_build_writes_the_very_site_that_the_checkout_builds(installed, site, tmp_path):
    with installed("build", tmp_path / "my site") as command:
        assert f"Wrote {len(site)} files" in command.stdout.read()
    assert command.returncode == 0
    assert [path for path in site if (tmp_path / "my site" / path).read_bytes() != site[path]] == []


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl+C there")
def test_it_serves_on_loopback_until_interrupted(installed, site):
    def get(path):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request("GET", path)
        return connection.getresponse()

    with installed("--port", "0", "--no-browser") as command:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/ ", command.stdout.readline())[1])
            assert get("/?from=bookmark").read() == site["index.html"]
            for ending, kind in {".mjs": "text/javascript", ".wasm": "application/wasm"}.items():
                response = get("/" + next(path for path in site if path.endswith(ending)))
                assert response.headers.get_content_type() == kind
                assert response.headers["Access-Control-Allow-Origin"] == "*"
                response.close()
            assert get("/pyproject.toml").status == 404
        finally:
            command.send_signal(signal.SIGINT)
            command.communicate()
    assert command.returncode == 0


def test_a_busy_port_is_named(capsys):
    with Server({}) as other:
        port = other.server_address[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert re.fullmatch(rf"parlour: port {port} is busy.*--port\.\n", capsys.readouterr().err)


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_port_that_is_none_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_a_folder_s_name_that_the_console_cannot_show_is_no_fault(site, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "build", lambda _imprint, _relay: {"index.html": site["index.html"]})
    monkeypatch.setattr(sys, "stdout", console := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert cli.main(["build", str(tmp_path / "Гра")]) == 0
    console.seek(0)
    assert "Wrote 1 files" in console.read()


@pytest.mark.parametrize("place", [0, 2])
def test_a_relay_is_written_into_the_page_and_there_is_none_by_default(site, tmp_path, monkeypatch, place):
    asked, words = [], ["build", str(tmp_path)]
    monkeypatch.setattr(cli, "build", lambda _imprint, relay: asked.append(relay) or {})
    assert main([*words[:place], "--relay", "Example.org/a?b&c", *words[place:]]) == 0
    assert asked == ["wss://example.org/a?b&c"]
    assert b"parlour-relay" not in site["index.html"]
    if place:
        tag = b'<meta name="parlour-relay" content="wss://example.org/a?b&amp;c">'
        assert tag in build(relay=asked[0])["index.html"]


def test_a_relay_that_is_no_websocket_address_is_refused(capsys, tmp_path):
    with pytest.raises(SystemExit):
        main(["build", str(tmp_path), "--relay", "mqtt://example.org:1883"])
    assert "a relay is a WebSocket address" in capsys.readouterr().err
