"""The `site` fixture, for the tests of the build and for those in a browser."""

import os
import time

import pytest

from parlour.site.publish import LEDGER, publish


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built once a run: under xdist the first worker to ask builds, and the others wait for it."""
    from parlour.site.build import build  # here, so that the engine's tests do not import the screens

    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, finished = shared / "site", shared / "site-finished"
    try:
        folder.mkdir()
    except FileExistsError:
        while not finished.exists():
            time.sleep(0.1)
        assert (folder / "sw.js").exists(), "the build failed in another worker"
        return folder
    try:
        publish(build(), folder)
    finally:
        finished.touch()
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The built site's files by path."""
    paths = (path for path in site_folder.rglob("*") if path.is_file() and path.name != LEDGER)
    return {path.relative_to(site_folder).as_posix(): path.read_bytes() for path in paths}
