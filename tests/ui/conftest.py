import os
import random

import pytest

from parlour.core.work import at_once
from parlour.games.tokyo.solver import Solution
from parlour.ui.games.tokyo import best_line
from parlour.ui.kit import i18n


@pytest.fixture(autouse=True)
def english():
    """The language is one for the whole page, so a test that changes it must not leave it changed."""
    with i18n.speaking("en"):
        yield


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """A deal with no seed, and each new id, is the same in every run."""
    drawn = random.Random(0).randbytes
    monkeypatch.setattr(os, "urandom", drawn)
    monkeypatch.setattr(random, "_urandom", drawn)  # for `SystemRandom`


@pytest.fixture
def no_search(monkeypatch):
    """For tests that end many games of Tokyo, and do not look at the best line."""
    monkeypatch.setattr(best_line, "solve", lambda _view: at_once(Solution((), 0)))
