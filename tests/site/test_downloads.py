"""Downloads, against a stand-in for npm."""

import sys

import pytest

from parlour.site import cache, downloads, tools
from parlour.site.errors import SiteError

PIN = downloads.Pin("tiles", "npm", "1.0.0", downloads.integrity(b"genuine"))


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def npm_does(monkeypatch):
    return lambda code: monkeypatch.setattr(tools, "node_tool", lambda name: [sys.executable, "-c", code])


def test_a_package_is_downloaded_once(npm_does):
    npm_does("open('tiles.tgz', 'w').write('genuine')")
    assert PIN.archive() == b"genuine"
    npm_does("raise SystemExit('asked twice')")
    assert PIN.archive() == b"genuine"


def test_a_package_with_another_hash_is_refused_and_not_kept(npm_does):
    npm_does("open('tiles.tgz', 'w').write('forged')")
    with pytest.raises(SiteError, match=r"tiles 1\.0\.0 does not match its pinned hash"):
        PIN.archive()
    assert not cache.folder().exists()


def test_a_damaged_copy_in_the_cache_is_downloaded_again(npm_does):
    npm_does("open('tiles.tgz', 'w').write('genuine')")
    PIN.archive()
    [kept] = cache.folder().glob("downloads/*")
    kept.write_bytes(b"genu")
    assert PIN.archive() == b"genuine"
    assert kept.read_bytes().endswith(b"genuine")


def test_a_failed_download_names_the_package_and_the_cause(npm_does):
    npm_does("raise SystemExit('npm error network ETIMEDOUT')")
    with pytest.raises(SiteError, match=r"(?s)could not download tiles 1\.0\.0 from npm.*ETIMEDOUT"):
        PIN.archive()


def test_without_npm_it_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=r"npm is not on PATH.*Node\.js"):
        PIN.archive()


def test_a_cache_that_cannot_be_written_names_the_remedy():
    cache.folder().write_text("a file is in the way")
    with pytest.raises(SiteError, match="Set PARLOUR_CACHE"):
        cache.write("entry", b"")


def test_any_entry_that_was_cut_short_is_made_again():
    cache.write("bytecode/a", b"whole\nthing")
    path = cache.folder() / "bytecode/a"
    path.write_bytes(path.read_bytes()[:-3])
    assert cache.remember("bytecode/a", lambda: b"anew") == cache.read("bytecode/a") == b"anew"


def test_on_windows_npm_is_the_batch_file_and_not_the_shell_script(monkeypatch):
    monkeypatch.setattr(tools.shutil, "which", {"npm": "npm", "npm.cmd": "npm.cmd"}.get)
    monkeypatch.setattr(sys, "platform", "win32")
    assert tools.node_tool("npm") == ["npm.cmd"]
