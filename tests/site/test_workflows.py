"""What the GitHub workflows promise. `make lint` checks their syntax."""

import os
import re
import subprocess
import sys
import textwrap

import pytest

from parlour.site import sources

WORKFLOWS = {path.stem: path.read_text() for path in (sources.ROOT / ".github/workflows").glob("*.yml")}


def test_publishing_waits_for_no_test():
    targets = {name: re.findall(r"run: make (\w+)", text) for name, text in WORKFLOWS.items()}
    assert targets == {"test": ["test"], "pages": ["zip"], "release": ["zip"]}


def test_every_job_names_its_runner_s_version():
    runners = re.findall(r"runs-on: (.*)", "".join(WORKFLOWS.values()))
    assert runners and all(re.fullmatch(r"ubuntu-\d\d\.04", runner) for runner in runners)


@pytest.mark.skipif(sys.platform == "win32", reason="the step is a shell script")
@pytest.mark.parametrize(("released", "verb"), [(True, "upload"), (False, "create")])
def test_a_tag_gets_the_zip_whether_or_not_it_has_a_release(released, verb):
    gh = f'gh() {{ if [ "$2" = view ]; then {str(released).lower()}; else echo "$@"; fi; }}\n'
    step = textwrap.dedent(WORKFLOWS["release"].partition("run: |\n")[2])
    said = subprocess.check_output(["sh", "-ec", gh + step], env=os.environ | {"TAG": "v2"}, text=True)
    assert said.split()[:4] == ["release", verb, "v2", "parlour-site.zip"]
