"""Which Chromium the browser tests run."""

import sys
from types import SimpleNamespace

import pytest

from tests.browser import chromium

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="about Ubuntu")


def test_ubuntu_s_snap_of_chromium_is_passed_over(tmp_path, monkeypatch):
    programs = {"snap": "", "chromium-browser": 'exec /snap/bin/chromium "$@"', "google-chrome": ""}
    for name, text in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "chromium").symlink_to("snap")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PARLOUR_CHROMIUM", raising=False)
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=""))
    assert chromium.find(playwright) == str(tmp_path / "google-chrome")
