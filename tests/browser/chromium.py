"""Finding Chromium. Run as a script, this installs one if there is none."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell is the same engine without windows, and opens a page at a fraction of the cost.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
ADVICE = "No Chromium found. Put one on PATH or in PARLOUR_CHROMIUM, or run: playwright install chromium"

# Only the loopback address resolves, so a stray request is noticed without being sent.
FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--disable-gpu"]

# Optimising the interpreter in the background costs more than it saves a page that lives for one test.
UNOPTIMISED = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"


def find(playwright):
    if chosen := os.environ.get("PARLOUR_CHROMIUM"):
        return chosen
    candidates = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((path for path in candidates if path and Path(path).exists() and not _is_snap(path)), None)


def _is_snap(path):
    """Ubuntu's Chromium is a snap, or a script that starts one. A snap cannot share /tmp with a test."""
    with Path(path).open("rb") as file:
        return Path(path).resolve().name == "snap" or b"/snap/bin/chromium" in file.read(4096)


def options(playwright, timing=False):
    if not (path := find(playwright)):
        raise RuntimeError(ADVICE)
    return {"executable_path": path, "args": FLAGS if timing else [*FLAGS, UNOPTIMISED]}


def launch(playwright, timing=False):
    """Benchmarks pass `timing`, to get WebAssembly at the speed that players get."""
    return playwright.chromium.launch(**options(playwright, timing))


def launch_partitioned(playwright, usual):
    """Like the `usual` browser, but a frame on another site has storage of its own, as it has for readers.

    Playwright switches that off, among other features. Of two such lists, Chromium takes the last.
    """
    command = usual.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    features = set(re.search(r"--disable-features=(\S+)", command)[1].split(","))
    chosen = options(playwright)
    chosen["args"].append(f"--disable-features={','.join(features - {'ThirdPartyStoragePartitioning'})}")
    return playwright.chromium.launch(**chosen)


def install(playwright):
    """Root on Debian gets the package. Anyone else gets Playwright's; root on Ubuntu, its libraries too."""
    routes = [[[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Its recommendations would bring in a printing system and network daemons.
        packages = ["--no-install-recommends", NAMES[0], "fonts-dejavu-core", "fonts-liberation"]
        routes[0][0].append("--with-deps")
        routes.insert(0, [["apt-get", "update", "-qq"], ["apt-get", "install", "-qqy", *packages]])
    for commands in routes:
        if find(playwright):
            return
        print("Installing Chromium for the browser tests...", flush=True)
        for command in commands:
            subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not find(playwright):
        sys.exit(ADVICE)


if __name__ == "__main__":
    with sync_playwright() as started:
        install(started)
