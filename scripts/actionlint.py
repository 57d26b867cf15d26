"""Checks GitHub workflows with conda-forge's build of actionlint, which it installs at first use.

python -m scripts.actionlint .github/workflows/*.yml
"""

import asyncio
import subprocess
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

VERSION = "1.7.12"
FOLDER = Path(sys.prefix) / f"actionlint-{VERSION}"
PROGRAM = FOLDER / "bin" / "actionlint"


async def fetch() -> None:
    print(f"Downloading actionlint {VERSION} (once)...", flush=True)
    wanted = [f"actionlint =={VERSION}"]
    packages = await solve(["conda-forge"], wanted, virtual_packages=VirtualPackage.detect())
    await install(packages, FOLDER, show_progress=False)


if __name__ == "__main__":
    if not PROGRAM.exists():
        asyncio.run(fetch())
    # It would also use these two wherever they happen to be installed, and so differ between machines.
    sys.exit(subprocess.run([PROGRAM, "-shellcheck=", "-pyflakes=", *sys.argv[1:]]).returncode)
