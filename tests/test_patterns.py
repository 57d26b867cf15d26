"""No regular expression of ours takes more than linear time. benchmarks/inputs.py has the timings."""

import re

import pytest

from tests.patterns import Backtracker, Usage, in_python


def slow_text(usage):
    matcher = Backtracker(usage)
    return next((text for text in matcher.worst_texts() if not matcher.is_linear_on(*text)), None)


@pytest.mark.parametrize(("usages", "fewest"), [(in_python, 40)])
def test_every_pattern_is_linear(usages, fewest):
    found = list(usages())
    assert len(found) >= fewest
    assert {usage.place: text for usage in found if (text := slow_text(usage))} == {}


@pytest.mark.parametrize(
    ("slow", "quick"),
    [
        (r"[a-z]+-", r"(?<![a-z])[a-z]+-"),
        (r"@[ \t]*\(?\s*1", r"@[ \t]*+\(?\s*1"),
        (r"\s*,", r"\s{0,99},"),
        (r"<b>.*?</b>", r"<b>[^<]*</b>"),
        (r"^(a|aa)+$", r"^(?>a|aa)+$"),
        (r"x(?=.*y)", r"x(?=[^x]*y)"),
    ],
)
def test_the_check_tells_slow_from_quick(slow, quick):
    assert slow_text(Usage("", re.compile(slow)))
    assert not slow_text(Usage("", re.compile(quick)))
