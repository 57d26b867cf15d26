"""`--base-url` and `--relay`."""

import pytest

from parlour import cli
from parlour.site.imprint import Imprint


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Gives the status of `parlour build` and its complaints, without building."""
    monkeypatch.setattr(cli, "build", lambda _imprint, _relay: {})

    def run(*options):
        try:
            status = cli.main(["build", str(tmp_path), *options])
        except SystemExit as stop:
            status = stop.code
        return status, capsys.readouterr().err

    return run


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" HTTPS://Example.org ", "https://example.org/"),
        ("https://example.org./@ann/my%20games/index.html", "https://example.org./%40ann/my%20games/"),
        ("https://example.org/myindex.html", "https://example.org/myindex.html/"),
        ("https://ігри.укр/гра", "https://xn--c1akx0g.xn--j1amh/%D0%B3%D1%80%D0%B0/"),
        ("https://faß.example", "https://xn--fa-hia.example/"),
        ("http://127.0.0.1:8000", "http://127.0.0.1:8000/"),
        ("http://[::1]:8000/a", "http://[::1]:8000/a/"),
    ],
)
def test_a_base_url_is_published_in_its_clean_form(typed, clean):
    assert Imprint.typed(None, None, typed).base_url == clean


@pytest.mark.parametrize(
    ("option", "typed", "cause"),
    [
        ("--base-url", "https://exa mple.org:port/", "port is not a number"),
        ("--base-url", "https://example.org:0/", "port is not a number"),
        ("--base-url", "https://example.org:65536/", "port is not a number"),
        ("--base-url", "https://exa mple.org/", "not a host"),
        ("--base-url", "https://example..org/", "not a host"),
        ("--base-url", 'https://"example.org"/', "not a host"),
        ("--base-url", "https://127.0.0.256/", "not a host"),
        ("--base-url", "https:///games", "not a host"),
        ("--base-url", "https://exam\tple.org/", "control character"),
        ("--base-url", "https://example.org\\games", "backslash"),
        ("--base-url", "https://example.org/100%/", "%25"),
        ("--base-url", "https://ann:secret@example.org/", "password would be published"),
        ("--base-url", "ann:secret@example.org", "does not begin with"),
        ("--base-url", "https://ann:secret/1@example.org/", "port is not a number"),
        ("--relay", "wss://ann:secret@local..host", "not a host"),
        ("--relay", "wss://127.0.0.256", "not a host"),
        ("--relay", "wss://[:::]", "WebSocket address"),
        ("--relay", "mqtt://ann:secret@localhost", "WebSocket address"),
    ],
)
def test_a_wrong_address_is_refused_with_its_cause_and_without_its_password(run, option, typed, cause):
    status, said = run(option, typed)
    assert status and cause in said
    assert "secret" not in said


def test_a_relay_that_browsers_would_forbid_is_refused(run):
    relay = "--relay", "ws://relay.invalid"
    status, said = run("--base-url", "https://example.org", *relay)
    assert status and "must begin with wss://" in said
    assert run("--base-url", "http://example.org", *relay) == (0, "")


def test_the_owner_is_told_that_a_relay_s_password_is_public(run):
    status, said = run("--relay", "wss://ann:secret@localhost:9")
    assert status == 0 and "every visitor can read" in said
