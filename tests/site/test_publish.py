import json

import pytest

from parlour.site import publish as publishing
from parlour.site.cache import digest
from parlour.site.errors import SiteError
from parlour.site.publish import LEDGER, publish

OLD = {"index.html": b"old page", "app-1/py/main.py": b"old code", "sw.js": b"old worker"}
NEW = {"index.html": b"new page", "app-2/py/main.py": b"new code", "sw.js": b"new worker"}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_rebuild_replaces_the_old_site_and_its_folders(tmp_path):
    folder = tmp_path / "not" / "there yet"
    publish(OLD, folder)
    publish(NEW, folder)
    assert contents(folder) == NEW
    assert not (folder / "app-1").exists()


def test_other_files_stay_even_inside_an_old_folder_of_ours(tmp_path):
    publish(OLD, tmp_path)
    theirs = {"CNAME": b"example.org", "app-1/notes.txt": b"mine"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    publish(NEW, tmp_path)
    assert contents(tmp_path) == NEW | theirs


def test_an_old_file_that_someone_edited_stays(tmp_path):
    publish(OLD, tmp_path)
    (tmp_path / "app-1/py/main.py").write_bytes(b"edited")
    publish(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"app-1/py/main.py": b"edited"}


@pytest.mark.parametrize("built_before", [False, True])
def test_a_page_that_is_not_ours_is_not_overwritten(tmp_path, built_before):
    if built_before:
        publish(OLD, tmp_path)
    (tmp_path / "index.html").write_bytes(b"my blog")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=r"index\.html is in the way"):
        publish(NEW, tmp_path)
    assert contents(tmp_path) == before


def test_an_interrupted_build_can_be_finished(tmp_path, monkeypatch):
    publish(OLD, tmp_path)
    write = publishing._write

    def fill_up(path, content):
        if path.name == "sw.js":
            raise OSError(28, "No space left on device", str(path))
        write(path, content)

    with monkeypatch.context() as patched, pytest.raises(SiteError, match=r"sw\.js: No space left"):
        patched.setattr(publishing, "_write", fill_up)
        publish(NEW, tmp_path)
    publish(OLD, tmp_path)
    assert contents(tmp_path) == OLD


def test_a_ledger_cannot_name_files_outside_the_folder(tmp_path):
    (tmp_path / "diary").write_bytes(b"dear diary")
    publish(OLD, tmp_path / "site")
    (tmp_path / "site" / LEDGER).write_text(json.dumps({"../diary": [digest(b"dear diary")]}))
    publish(OLD, tmp_path / "site")
    assert (tmp_path / "diary").exists()


@pytest.mark.parametrize("ledger", ["{", "[]", '{"index.html": 3}'])
def test_a_damaged_ledger_is_named(tmp_path, ledger):
    publish(OLD, tmp_path)
    (tmp_path / LEDGER).write_text(ledger)
    with pytest.raises(SiteError, match="is damaged"):
        publish(NEW, tmp_path)
    assert contents(tmp_path) == OLD


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "file").write_bytes(b"mine")
    with pytest.raises(SiteError, match="cannot write"):
        publish(NEW, tmp_path / "file")
    assert contents(tmp_path) == {"file": b"mine"}
